"""A board's list can answer with no cards and every count 0. That is believed only once it has been checked."""

import pytest

from tests.safety.harness import found, unknown, writes


@pytest.fixture(params=["graphql", "rest"])
def either_route(request, github):
    if request.param == "rest":
        github.exhaust(github.project_token)


def labelled_work(github, sweep):
    sweep.settings("mirror-labels: true")
    github.issue(1, status="Ready", labels=["status:ready"])
    github.dead_claim(2, age="5m", labels=["status:in-progress"])


def test_one_empty_answer_is_read_again(github, sweep, either_route):
    labelled_work(github, sweep)
    fault = github.empty_index()
    result = sweep()
    assert (fault.fired, result.code, result.json["picks"], github.writes) == (1, 0, [1], [])


def test_an_index_that_stays_empty_is_unknown_and_nothing_follows_from_it(github, sweep, either_route):
    labelled_work(github, sweep)
    github.empty_index(times=None)
    result = sweep()
    assert (result.code, result.json["next"], unknown(result), github.writes) == (1, None, {"cards"}, [])
    assert (found(result, "leaked-ref"), "Nothing is ready" in result.summary) == ([], False)


def test_a_backlog_card_that_the_counts_deny_shows_that_the_index_is_failing(github, sweep):
    github.issue(1, status="Backlog")
    github.empty_index(times=None)
    assert "but issue 1 is in Backlog" in sweep().json["unknown"][0]["why"]


@pytest.mark.parametrize(("times", "code", "queued"), [(1, 0, 101), (None, 1, 0)])
def test_an_empty_second_page_does_not_end_the_list(github, sweep, times, code, queued):
    for number in range(1, 102):
        github.issue(number, status="Ready")
    github.empty_index(after=1, times=times)
    result = sweep()
    assert (result.code, len(result.json["queue"])) == (code, queued)


@pytest.mark.parametrize("status", [None, "Backlog", "Done"])
def test_a_board_with_no_active_card_works(github, sweep, status):
    sweep.settings("mirror-labels: true")
    github.issue(1, status=status, labels=["status:ready"])
    result = sweep()
    assert (result.code, result.json["next"]["kind"], writes(result)) == (0, "nothing", [("labels", 1)])


def test_a_card_that_the_list_misses_keeps_its_label(github, sweep):
    labelled_work(github, sweep)
    github.lag()
    github.issue(3, status="Ready", labels=["status:ready"])
    assert (sweep().code, github.writes) == (0, [])
