"""The label mirror writes three labels, on issues alone, and only when it is on."""

import pytest

from tests.safety.harness import unknown, writes


@pytest.fixture(autouse=True)
def drifted(github):
    github.issue(1, status="Ready", labels=["bug", "status:in-review", "status:spec-review"])
    github.dead_claim(2, labels=["status:in-progress"])
    github.issue(3, status="Backlog", labels=["status:ready"])
    github.issue(4, status="In Review", labels=["status:in-review"], closed=True)
    github.issue(5, status="Ready", labels=["epic"])
    github.pull(6, status="In Review")


def labels(github):
    return {number: sorted(github.find(number).label_names) for number in range(1, 7)}


def test_labels_follow_the_board_as_the_sweep_leaves_it(github, sweep):
    sweep.settings("mirror-labels: true")
    dry = sweep("--dry-run")
    assert github.writes == []
    assert writes(sweep()) == writes(dry, "planned")
    assert labels(github) == {
        1: ["bug", "status:ready", "status:spec-review"],
        2: ["status:ready"],
        3: [],
        4: [],
        5: ["epic"],
        6: [],
    }
    assert (sweep().code, github.writes) == (0, [])


def test_no_label_is_written_while_it_is_off(github, sweep):
    assert (sweep().code, github.sent("/labels")) == (0, [])


def test_no_label_is_written_while_the_labelled_issues_are_unknown(github, sweep):
    sweep.settings("mirror-labels: true")
    github.break_field("Repository.issues")
    assert (unknown(sweep()), github.sent("/labels")) == ({"status labels"}, [])


def test_a_label_that_is_already_off_is_fine_but_an_issue_that_is_gone_is_not(github, sweep):
    sweep.settings("mirror-labels: true")
    github.fail("/1/labels/", after=True)
    github.before("/3/labels/", lambda: github.delete_issue(3))
    result = sweep()
    assert (("labels", 1) in writes(result), writes(result, "failed")) == (True, [("labels", 3)])
