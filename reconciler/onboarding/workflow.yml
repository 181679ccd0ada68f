name: flow-board
on:
  schedule:
    - cron: "7,37 * * * *" # off the hour, when runs are most often dropped
  workflow_dispatch:
    inputs:
      dry-run: { type: boolean, default: true, description: Show the writes and send none }
      reap: { type: string, description: "Issues to reap now, such as 12, 15" }
permissions: {}
concurrency: flow-board
jobs:
  sweep:
    runs-on: ubuntu-slim
    timeout-minutes: 10
    permissions:
      contents: write # deletes dead heartbeat refs, and records messages
      issues: write # comments and unassigns
      pull-requests: write # comments on orphans
      checks: read # these three show whether a pull request is green
      statuses: read
      actions: read
    steps:
      - uses: OWNER/flow-board@main
        with:
          project: acme/1
          project-token: ${{ secrets.FLOW_BOARD_PROJECT_TOKEN }}
          ntfy-url: ${{ secrets.FLOW_BOARD_NTFY_URL }} # optional
          notify-url: ${{ secrets.FLOW_BOARD_NOTIFY_URL }} # optional
          dry-run: ${{ inputs.dry-run }}
          reap: ${{ inputs.reap }}
