"""Each kind of evidence gets from GitHub's reply to the rule that needs it."""

import pytest

MOVEMENTS = {
    "reopened": lambda github: (github.close(8, age="6h"), github.reopen(8, age="5m")),
    "left draft": lambda github: github.mark_ready(8, age="5m"),
    "an old commit force-pushed": lambda github: github.force_push(8, age="5m", committed="3d"),
    "an old commit pushed": lambda github: (github.branch("issue-7-x", age="3d"), github.check(8, "test", age="5m")),
    "a review reply": lambda github: github.review_comment(8, thread=github.review_comment(8, age="8h"), age="5m"),
    "a person's comment": lambda github: github.comment(8, "Looking.", age="5m"),
}


def kinds(flow_board):
    return {finding["kind"] for finding in flow_board("--format", "json").json["findings"]}


@pytest.mark.parametrize("move", MOVEMENTS.values(), ids=MOVEMENTS)
def test_a_pull_request_that_moves_is_no_orphan(github, flow_board, move):
    github.dead_claim(7)
    github.pull(8, head="issue-7-x")
    github.comment(8, "Coverage is unchanged.", author="coverage[bot]", age="5m")
    assert "orphaned" in kinds(flow_board)
    move(github)
    assert "orphaned" not in kinds(flow_board)


def test_an_issue_reopened_after_its_merge_is_not_finished(github, flow_board):
    github.issue(7, status="In Review", moved="9h")
    github.pull(8, body="Closes #7", merged="2h", close_issues=True)
    assert kinds(flow_board) == {"finished"}
    github.reopen(7, age="1h")
    assert kinds(flow_board) == {"merged-still-open"}


def test_a_priority_field_ranks_by_the_order_of_its_options(github, flow_board):
    github.columns(priorities=("🌋 Urgent", "🏔 High", "🏕 Medium", "🏝 Low"))
    for number, priority in enumerate((None, "🏝 Low", "🌋 Urgent", "🏔 High"), 1):
        github.issue(number, status="Ready", priority=priority)
    assert flow_board("--format", "json").json["picks"] == [3, 4, 2, 1]


def test_a_column_with_several_options_is_read_whole_and_written_to_its_first(github, flow_board):
    github.columns(("Up next", "Todo", "Doing", "Rework", "Done"))
    github.file(".github/flow-board.yml", "statuses: {ready: [Up next, Todo], in-progress: [Doing, Rework]}")
    github.issue(1, status="Todo")
    github.dead_claim(7, status="Rework")
    assert (flow_board("reconcile", "--format", "json").json["picks"], github.status(7)) == ([1], "Up next")
