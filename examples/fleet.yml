# Takes the place of .github/workflows/flow-board.yml. See docs/machines.md.
name: flow-board
on:
  schedule:
    - cron: "7,37 * * * *" # off the hour, when runs are most often dropped
  workflow_dispatch:
    inputs:
      dry-run: { type: boolean, default: true, description: Show the writes and send none }
      reap: { type: string, description: "Issues to reap now, such as 12, 15" }
permissions: {}
jobs:
  sweep:
    runs-on: ubuntu-slim
    timeout-minutes: 10
    concurrency: flow-board # on the job, so that no sweep waits for an agent
    permissions:
      contents: write # deletes dead heartbeat refs, and records messages
      issues: write # comments and unassigns
      pull-requests: write # comments on orphans
      checks: read # these three show whether a pull request is green
      statuses: read
      actions: read
    outputs:
      queue: ${{ steps.sweep.outputs.queue }}
    steps:
      - uses: OWNER/flow-board@main # zizmor: ignore[unpinned-uses] put a commit here
        id: sweep
        with:
          project-token: ${{ secrets.FLOW_BOARD_PROJECT_TOKEN }}
          ntfy-url: ${{ secrets.FLOW_BOARD_NTFY_URL }} # optional
          notify-url: ${{ secrets.FLOW_BOARD_NOTIFY_URL }} # optional
          dry-run: ${{ inputs.dry-run }}
          reap: ${{ inputs.reap }}

  agents:
    needs: sweep
    if: needs.sweep.outputs.queue != '[]' && !inputs.dry-run
    strategy:
      fail-fast: false
      matrix:
        slot: [1, 2, 3] # the most agents at one time, over all runs of this workflow
    concurrency: flow-board-agent-${{ matrix.slot }}
    runs-on: ubuntu-latest
    timeout-minutes: 350
    permissions:
      contents: read # for the checkout; all else is done as the App
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: OWNER/flow-board@main # zizmor: ignore[unpinned-uses] put a commit here
        with:
          install-only: true
      - name: Install the agent
        # Install what your project's tests need here too.
        run: npm install --global @anthropic-ai/claude-code@2.1.358 # zizmor: ignore[adhoc-packages] it is not the project's own
      - name: Name the author of commits
        run: |
          git config user.name "Agent"
          git config user.email "agent@flow-board.invalid"
      - name: Work
        env:
          CLAIM_MACHINE: actions # shared, so that the jobs pause together
          CLAIM_ACTOR: slot-${{ matrix.slot }}
          FLOW_BOARD_APP_ID: ${{ vars.FLOW_BOARD_APP_ID }}
          FLOW_BOARD_APP_KEY: ${{ secrets.FLOW_BOARD_APP_KEY }}
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
        # A cancelled job signals only the step's own process, so without exec no end would be recorded.
        run: exec flow-board work --loop --drain --timeout 2h -- run-agent.py claude
