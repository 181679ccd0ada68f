"""Workers and the sweep together."""

import re
import shlex

from tests.worker.fleet import eventually
from tests.worker.test_claims import REF


def found(report, kind):
    return {finding["issue"]: finding for finding in report["findings"] if finding["kind"] == kind}


def test_the_whole_life_of_a_claim(github, fleet, box, flow_board):
    github.issue(7, status="Ready")
    github.issue(8, status="Ready")
    push = (
        "git pull --quiet origin main && "
        f"GIT_COMMITTER_DATE={github.now:%FT%TZ} git -c user.name=a -c user.email=a@example.invalid "
        "commit --quiet --allow-empty --message=Half && git push --quiet origin HEAD:refs/heads/$FLOW_BOARD_BRANCH"
    )
    doomed, sibling = fleet.agent(first=push), fleet.agent()
    doomed_run = box.start("work", 7, "--every", "1s", *doomed.command)
    sibling_run = box.start("work", 8, "--every", "1s", *sibling.command)
    assert (doomed.given[0], sibling.given[0]) == ("7", "8")
    claim, half_done = github.refs()[REF], github.refs()["refs/heads/issue-7"]

    doomed_run.kill()
    doomed.kill()
    github.advance("5h")
    eventually(lambda: f"ts={github.now:%FT%H}" in github.message("refs/lane-claims/box-1/8"))
    swept = flow_board("reconcile", "--format", "json")

    assert (swept.code, list(found(swept.json, "abandoned"))) == (0, [7])
    assert (github.status(7), github.status(8), github.comments(8)) == ("Ready", "In Progress", [])
    assert (github.refs()[REF], sibling_run.is_running) == (claim, True)

    github.advance("1m")
    second = fleet.machine("box-2")
    (comment,) = github.comments(7)
    adopted = second(*shlex.split(re.search(r"flow-board (adopt [^`\n]+)", comment)[1]))
    resumed = second("work", 7, "--", "sh", "-c", "git fetch -q origin $FLOW_BOARD_BRANCH && git rev-parse FETCH_HEAD")

    assert adopted.stdout.endswith(f" machine=box-2 actor=flow from={claim} branch=issue-7\n")
    assert (resumed.code, resumed.stdout, github.status(7)) == (0, f"{half_done}\n", "In Progress")

    for command in (["verify", 7], ["beat", 7], ["work", 7, "--", "echo", "started"]):
        told = box(*command)
        assert (told.code, "started" in told.stdout) == (2, False)
        assert "holder-machine=box-2" in told.stdout + told.stderr
    sibling.end()
    assert sibling_run.wait().code == 0


def test_whatever_the_page_offers_as_adoptable_adopt_accepts(github, box, flow_board):
    github.file(".github/flow-board.yaml", "threshold: 2h\nmax-reaps: 20\nbranches: ['fix/{number}-*']\n")
    # Just over a threshold that only the default branch's settings give.
    github.dead_claim(1, age="2h1m")
    # On a machine that still beats for another issue.
    github.dead_claim(2, machine="busy")
    github.lane("busy", 2, age="9h", every=300)
    github.beat("busy", 99)
    # With a stale branch, and a fresh one that no pattern matches.
    github.dead_claim(3)
    github.branch("fix/3-parser", age="3h")
    github.branch("issue-3", age="1m")
    # Spelled with a zero, and with no actor.
    github.dead_claim(4)
    github.delete_ref("refs/claims/issue-4")
    github.ref("refs/claims/issue-04", f"claim machine=box-4 ts={github.ago('9h'):%FT%TZ}")
    # Our own old claim.
    github.dead_claim(5, machine="box-1")
    # Reaped on the owner's word, with a card moved a minute ago.
    github.dead_claim(6, moved="1m")
    # Reaped, but its holder comes back.
    github.dead_claim(7)
    assert flow_board("reconcile", "--reap", 6).code == 0
    github.advance("1m")
    github.beat("box-7", 7)

    offered = found(flow_board("board", "--format", "json").json, "adoptable")

    assert list(offered) == [1, 2, 3, 4, 5, 6]
    for finding in offered.values():
        adopted = box(*shlex.split(finding["command"])[1:])
        assert (adopted.code, adopted.stdout[:15]) == (0, "CLAIM: ADOPTED "), adopted
    assert box("adopt", 7, "--expect", github.refs()[REF]).code == 2
