"""The work of the busy reference board, on a board small enough to sweep hundreds of times."""

from tests.safety.harness import FULL

ABANDONED = (1, 2)
ORPHANED, ORPHANED_PULL = 3, 13
COLLISION = 4
FINISHED = (5, 6)
ALIVE = 7
READY = 8


def busy(github):
    for number in ABANDONED:
        github.dead_claim(number, age=f"{8 + number}h")
        github.branch(f"issue-{number}-work", age="11h")
    orphan(github, ORPHANED, ORPHANED_PULL)
    github.issue(COLLISION, status="Ready")
    github.branch(f"issue-{COLLISION}-work", age="20m")
    closed, merged = FINISHED
    github.issue(closed, status="In Progress", assignees=["worker"], moved="6h", closed="1h")
    github.issue(merged, status="In Review", assignees=["worker"], moved="6h")
    github.pull(16, body=f"Closes #{merged}", age="6h", merged="1h")
    live_claim(github, ALIVE)
    github.issue(READY, status="Ready")
    return github


def subscribed(github):
    """`busy`, with an owner who is sent messages. Apprise is slow to load, so only a full run has both channels."""
    return busy(github.subscribe(hook=FULL))


def orphan(github, number, pull, **details):
    github.dead_claim(number, status="In Review")
    usual = {"head": f"issue-{number}-work", "body": f"Closes #{number}", "checks": {"test": "FAILURE"}}
    return github.pull(pull, **usual | details)


def live_claim(github, number=99):
    """Someone can push, so the outage brake stays off."""
    return github.dead_claim(number, age="5m")


def reap_comment(github, number, claim, **details):
    marker = f"<!-- flow-board v=1 rule=abandoned issue={number} claim={claim} -->"
    return github.comment(number, f"{marker}\n\nReaped.", **{"author": "github-actions[bot]", "age": "5h"} | details)


def more_findings(github):
    """With `busy`, one of every finding but the outage, which would hold the others back. Issue 30 can merge."""
    reap_comment(github, 20, github.dead_claim(20, status="Ready", assignees=()))
    reap_comment(github, 21, github.dead_claim(21, status="Ready", assignees=()))
    github.beat("box-21", 21, age="5m")
    thrice = github.dead_claim(22, status="Ready", assignees=())
    for claim in ("a" * 40, "b" * 40, thrice):
        reap_comment(github, 22, claim)
    github.dead_claim(23)
    github.delete_ref("refs/heartbeats/box-23")
    github.dead_claim(24, machine=f"box-{ALIVE}")
    github.beat(f"box-{ALIVE}", ALIVE, age="5m")
    github.issue(25, status="In Progress", moved="6d")
    github.issue(26, status="In Review", assignees=["worker"], moved="1h")
    github.issue(27, status="Ready", labels=["spec-approved"])
    github.issue(28, status="In Progress", assignees=["worker"], moved="1h")
    github.pull(38, head="issue-28-slice", merged="2h")
    github.branch("issue-28-second")
    github.branch("issue-28-third")
    github.dead_claim(29, status="Done", closed=True)
    github.ref("refs/heartbeats/garbled", "no fields")
    green_pull(github, 30, 40)


def green_pull(github, number, pull, *, issue=None, **details):
    github.require("test")
    github.issue(number, status="In Review", assignees=["worker"], moved="1h", **issue or {})
    usual = {"head": f"issue-{number}-work", "body": f"Closes #{number}", "age": "1h", "checks": {"test": "SUCCESS"}}
    return github.pull(pull, **usual | details)
