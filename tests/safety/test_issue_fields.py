"""Priority as one of the organisation's issue fields, and not a field of the board's own."""

import pytest

from tests.safety.harness import reaped, unknown


@pytest.fixture
def priority(github):
    github.columns(priorities=None)
    field = github.add_issue_field("Priority", ["Urgent", "High", "Medium", "Low"])
    for number, name in enumerate(["Low", None, "High", "Urgent", "Medium"], 1):
        field.chosen[github.issue(number, status="Ready", age=f"{20 - number}d")] = name
    return field


@pytest.mark.parametrize("through", ["graphql", "rest"])
def test_picks_follow_the_organisations_order(github, sweep, priority, through):
    if through == "rest":
        github.exhaust(github.project_token)
    report = sweep().json
    assert report["queue"] == [4, 3, 5, 1, 2]
    assert [item["priority"] for item in report["items"]] == ["Low", None, "High", "Urgent", "Medium"]


def test_it_is_read_once_and_a_card_keeps_it_through_a_second_look(github, sweep, priority):
    github.dead_claim(6)
    priority.chosen[github.find(6)] = "High"
    result = sweep()
    assert (reaped(result), result.json["items"][-1]["priority"]) == ([6], "High")
    assert len(github.sent("IssueFieldSingleSelect")) == 1


def test_priorities_that_cannot_be_read_stop_the_picks_and_not_the_reaps(github, sweep, priority):
    github.dead_claim(6)
    priority.chosen[github.find(6)] = "High"
    github.break_field("ProjectV2ItemIssueFieldValue.issueFieldValue")
    result = sweep()
    assert (result.code, unknown(result), result.json["picks"], reaped(result)) == (1, {"cards"}, [], [6])


def test_a_board_without_one_never_names_the_types_that_older_servers_lack(github, sweep):
    github.issue(1, status="Ready", priority="P1")
    github.dead_claim(2)
    assert (reaped(sweep()), github.sent("IssueField")) == ([2], [])
