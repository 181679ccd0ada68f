name: flow-board
description: Reap dead agents' claims on a Projects board, surface orphaned pull requests, and name the one next thing.
branding:
  icon: activity
  color: green

inputs:
  project:
    description: The board, as OWNER/NUMBER or its URL. Optional if the settings file names it.
  project-token:
    description: A token that can read and write the board. A workflow's own token cannot.
  token:
    description: The token for issues, pull requests, refs and comments.
    default: ${{ github.token }}
  repository:
    description: The repository to sweep, as OWNER/NAME. By default, the workflow's.
  dry-run:
    description: true shows every write and sends none. Empty is false.
  reap:
    description: Issues to reap on the owner's word, such as 12, 15.
  config:
    description: The settings file, in the workspace or else on the default branch. By default, .github/flow-board.yml.
  ntfy-url:
    description: The ntfy topic for messages to the owner, as a URL. Keep it in a secret.
  ntfy-token:
    description: The topic's access token, if it needs one.
  notify-url:
    description: Apprise addresses for the same messages, such as Slack, Discord, Telegram or mail. Keep them in a secret.
  install-only:
    description: true makes no sweep, and puts flow-board and run-agent.py on PATH for the job's later steps.

outputs:
  next-kind:
    description: The kind of the one next thing. Empty if that is unknown.
    value: ${{ steps.sweep.outputs.next-kind }}
  next-issue:
    description: The issue of the one next thing, if it has one.
    value: ${{ steps.sweep.outputs.next-issue }}
  picks:
    description: Up to five issues to start, best first, as a JSON array.
    value: ${{ steps.sweep.outputs.picks }}
  queue:
    description: The issues that a worker would take now, in order, as a JSON array.
    value: ${{ steps.sweep.outputs.queue }}
  reaped:
    description: The issues that this run reaped, as a JSON array.
    value: ${{ steps.sweep.outputs.reaped }}
  orphaned:
    description: The issues with an orphaned pull request, as a JSON array.
    value: ${{ steps.sweep.outputs.orphaned }}
  collisions:
    description: The Ready issues with a branch and no claim, as a JSON array.
    value: ${{ steps.sweep.outputs.collisions }}
  report:
    description: The path of the whole report, as JSON.
    value: ${{ steps.sweep.outputs.report }}

runs:
  using: composite
  steps:
    - name: Check the runner
      shell: bash
      run: |
        stop() { echo "::error::$1"; echo "## There was no sweep: $1" >> "$GITHUB_STEP_SUMMARY"; exit 64; }
        cd "$RUNNER_TEMP"
        [ "$RUNNER_OS" != Windows ] || stop "flow-board does not run on Windows. Give this job a Linux or macOS runner."
        python3 -c 'import pip' || stop "flow-board needs python3 with pip. Add actions/setup-python before it."

    - name: Get uv
      shell: bash
      # By hash and into a folder of its own, so that later steps find the same PATH and variables.
      run: |
        trap 'echo "## flow-board could not get uv, so there was no sweep" >> "$GITHUB_STEP_SUMMARY"' ERR
        cd "$RUNNER_TEMP"
        PIP_ROOT_USER_ACTION=ignore PIP_USER=0 PIP_REQUIRE_VIRTUALENV=0 python3 -m pip install --quiet \
          --disable-pip-version-check --no-cache-dir --upgrade --target flow-board-uv \
          --require-hashes --only-binary :all: --requirement "$GITHUB_ACTION_PATH/requirements-uv.txt"

    - name: Install
      shell: bash
      # --no-config and --no-project keep the swept repository's own Python set-up out of it.
      # The lock has wheels for one Python, which uv downloads if the runner lacks it.
      run: |
        trap 'echo "## flow-board could not be installed, so there was no sweep" >> "$GITHUB_STEP_SUMMARY"' ERR
        cd "$RUNNER_TEMP"
        export UV_PYTHON_INSTALL_DIR="${RUNNER_TOOL_CACHE:-$RUNNER_TEMP}/flow-board-python"
        flow-board-uv/bin/uv venv --quiet --no-config --no-project --clear \
          --python "$(cat "$GITHUB_ACTION_PATH/.python-version")" flow-board
        flow-board-uv/bin/uv pip install --quiet --no-config --python "$RUNNER_TEMP/flow-board" \
          --require-hashes --no-deps --only-binary :all: --requirements "$GITHUB_ACTION_PATH/requirements.txt"

    - name: Offer the commands
      if: inputs.install-only == 'true'
      shell: bash
      # From a folder of their own, so that the job keeps its own python, and with no PYTHONPATH for agents to inherit.
      run: | # zizmor: ignore[github-env] the path is the runner's own
        cd "$RUNNER_TEMP"
        echo "$GITHUB_ACTION_PATH" > "$(echo flow-board/lib/python*/site-packages)/flow-board.pth"
        mkdir -p flow-board-bin
        printf '#!/usr/bin/env bash\nexec %q -I -m reconciler "$@"\n' "$PWD/flow-board/bin/python" > flow-board-bin/flow-board
        cp "$GITHUB_ACTION_PATH/examples/run-agent.py" flow-board-bin
        chmod +x flow-board-bin/*
        echo "$PWD/flow-board-bin" >> "$GITHUB_PATH"

    - name: Sweep
      id: sweep
      if: inputs.install-only != 'true'
      shell: bash
      env:
        GITHUB_TOKEN: ${{ inputs.token }}
        FLOW_BOARD_PROJECT_TOKEN: ${{ inputs.project-token }}
        FLOW_BOARD_NTFY_URL: ${{ inputs.ntfy-url }}
        FLOW_BOARD_NTFY_TOKEN: ${{ inputs.ntfy-token }}
        FLOW_BOARD_NOTIFY_URL: ${{ inputs.notify-url }}
        # Only to record that the board is unreachable, when the token above has expired.
        FLOW_BOARD_WORKFLOW_TOKEN: ${{ github.token }}
        INPUT_PROJECT: ${{ inputs.project }}
        INPUT_REPOSITORY: ${{ inputs.repository }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_DRY_RUN: ${{ inputs.dry-run }}
        INPUT_REAP: ${{ inputs.reap }}
      # -P keeps the workspace off the import path, and exec lets a cancellation reach the sweep.
      run: PYTHONPATH="$GITHUB_ACTION_PATH" exec "$RUNNER_TEMP/flow-board/bin/python" -P -m reconciler action
