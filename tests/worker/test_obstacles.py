"""`work` goes by the sweep's test for starting work, and by its idea of a spent branch."""

import pytest

from reconciler.config.settings import Settings
from reconciler.model.branches import BranchPatterns
from tests.worker.test_board import TELL


def test_work_n_is_refused_whatever_would_stop_a_pick(github, box):
    github.issue(1, status="Ready", assignees=["owner"])
    github.issue(2, status="Ready", blocked_by=[1])
    github.issue(3, status="Ready", sub_issues=[1])
    github.issue(4, status="Ready", labels=["hold"])
    github.issue(5, status="Ready", labels=["needs-decision"])
    github.issue(6, status="Ready", assignees=["someone"])

    for issue, why in enumerate(["blocked by", "1 open sub-issue", "held", "waits on", "assigned to someone"], 2):
        refused = box("work", issue, *TELL)
        assert (refused.code, why in refused.stderr, github.writes) == (2, True, []), refused.stderr
    assert box("work", 1, *TELL).stdout == "1 issue-1 false\n"


def test_a_reaped_issue_that_gains_a_blocker_starts_no_agent(github, box, flow_board):
    sha = github.dead_claim(7)
    flow_board("reconcile")
    github.find(7).blocked_by.append(github.issue(8))

    assert box("work", "--next", *TELL).stderr.startswith("CLAIM: NONE ")
    assert box("adopt", 7, "--expect", sha).code == 0
    assert "blocked by acme/app#8" in box("work", 7, *TELL).stderr


def test_a_container_is_offered_only_once_its_children_are_closed(github, flow_board):
    github.issue(2, status="Ready")
    github.issue(3, closed=True)
    github.issue(1, status="Ready", priority="P0", sub_issues=[2, 3])

    assert flow_board("board", "--format", "json").json["picks"] == [2]
    github.close(2)
    assert flow_board("board", "--format", "json").json["picks"] == [1]


def spend(github, name="issue-7"):
    github.branch(name, age="40d")
    github.pull(20, head=name, age="40d", merged="39d")


@pytest.mark.parametrize("how", [7, "--next", "adoption"])
def test_a_spent_branch_is_no_lock_and_the_agent_gets_a_fresh_name(github, box, flow_board, how):
    spend(github)
    if how == "adoption":
        github.dead_claim(7)
        flow_board("reconcile")
    else:
        github.issue(7, status="Ready")

    done = box("work", 7 if how == 7 else "--next", *TELL)

    assert done.stdout == "7 issue-7-work false\n", done.stderr


def test_claim_has_no_token_so_a_spent_branch_locks_it_and_it_names_the_way_out(github, box):
    spend(github)
    refused = box("claim", 7)
    assert (refused.code, "reason=legacy-branch-lock" in refused.stdout) == (2, True)
    assert "flow-board work 7" in refused.stdout


@pytest.mark.parametrize("patterns", [Settings().branches, ["issue-{number}"], ["*{number}"], ["a/{number}*"]])
def test_a_fresh_name_is_new_and_matches_its_issue(patterns):
    patterns, taken = BranchPatterns(patterns), set()
    for _ in range(5):
        taken.add(name := patterns.fresh_name(7, taken))
        assert patterns.match(name)[0] == 7
    assert len(taken) == 5


@pytest.mark.parametrize("age, code", [("20m", 2), ("61m", 0)])
def test_adopt_waits_for_two_promised_beats(github, box, age, code):
    sha = github.dead_claim(7)
    github.lane("box-7", 7, age=age, every=1800)
    done = box("adopt", 7, "--expect", sha, "--threshold", "15m")
    assert (done.code, "over 1h of silence" in done.stdout) == (code, bool(code))
