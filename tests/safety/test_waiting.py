"""A run never waits long: there is another sweep in half an hour."""

import threading
from contextlib import suppress
from types import SimpleNamespace

import pytest

from reconciler import limits, retry
from reconciler.errors import Fault, TransientError
from tests.fake import Reply
from tests.fake.faults import taking
from tests.safety import small_world
from tests.safety.harness import reaped, unknown, writes


@pytest.fixture
def clock(monkeypatch):
    def sleep(seconds):
        clock.now += seconds

    clock = SimpleNamespace(now=0, sleep=sleep, monotonic=lambda: clock.now)
    monkeypatch.setattr(retry, "time", clock)
    return clock


def lose_a_request(budget, clock, *, share=1.0, retry_after=0):
    """The request fails after that share of its timeout, however often it is tried."""

    def attempt():
        clock.sleep(budget.timeout() * share)
        raise TransientError("lost", retry_after=retry_after)

    with suppress(Fault):
        budget.retry(attempt)


@pytest.mark.parametrize("share", [0, 0.1, 0.5, 0.9, 1])
@pytest.mark.parametrize("retry_after", [0, 5, 3600])
def test_all_waiting_together_stays_under_the_limit(clock, share, retry_after):
    budget = retry.RetryBudget()
    for _ in range(100):
        lose_a_request(budget, clock, share=share, retry_after=retry_after)
    assert clock.now < limits.WAITING_SECONDS


def test_one_request_that_keeps_hanging_leaves_time_for_the_others(clock):
    budget = retry.RetryBudget()
    lose_a_request(budget, clock)
    assert budget.timeout() == retry.LONGEST_TIMEOUT


def test_pauses_stay_under_the_limit_when_every_write_fails(github, sweep):
    for number in range(1, 16):
        github.issue(number, status="Ready", closed=True)
    github.fail("write", 503, times=None)
    result = sweep()
    assert (result.code, len(writes(result, "failed"))) == (1, 15)
    assert 0 < sum(sweep.pauses) < limits.WAITING_SECONDS


def test_a_long_retry_after_is_obeyed_by_sending_nothing_more(github, sweep):
    small_world.busy(github)
    github.retry_after("/comments", 120)
    result = sweep()
    assert (result.code, sweep.pauses, len(github.sent("/comments")), reaped(result)) == (1, [], 1, [])
    assert "until 12:02 UTC" in result.summary


@pytest.mark.parametrize(
    ("error", "headers", "pause"),
    [
        ({"message": "You have exceeded a secondary rate limit."}, {"Retry-After": "3"}, 3),
        ({"type": "RESOURCE_LIMITS_EXCEEDED", "path": ["a0"], "message": "Too much."}, {}, 0.25),
        ({"message": "Something went wrong while executing your query."}, {}, 0.25),
        ({"message": "Timeout on validation of query"}, {}, 0.25),
    ],
)
def test_a_passing_fault_inside_a_200_is_retried(github, sweep, error, headers, pause):
    github.dead_claim(1)
    github.respond("issueOrPullRequest", Reply.of({"data": {"a0": None}, "errors": [error]}, headers=headers))
    assert (reaped(sweep()), sweep.pauses) == ([1], [pause])


def test_a_git_server_that_hangs_blocks_only_what_rests_on_refs(github, sweep):
    small_world.busy(github)
    sweep.patch("retry", "LONGEST_TIMEOUT", 3)
    sweep.patch("retry", "ATTEMPTS", 1)
    github.hang("git", times=None)
    result = sweep()
    assert (result.code, unknown(result), writes(result)) == (1, {"claim refs and branches"}, [("status", 5)])


def test_a_comment_that_times_out_is_not_sent_again_since_it_may_yet_land(github, sweep):
    github.dead_claim(1)
    sweep.patch("retry", "LONGEST_TIMEOUT", 3)
    released, landed = threading.Event(), threading.Event()

    def land_late(_request, proceed):
        released.wait(90)
        proceed()
        landed.set()

    github.inject("/comments", land_late)
    result = sweep()
    released.set()
    assert landed.wait(90)
    assert (result.code, github.status(1)) == (1, "In Progress")
    assert (reaped(sweep()), len(github.comments(1))) == ([1], 1)


def test_a_query_that_is_too_slow_is_asked_in_smaller_pieces(github, sweep):
    for number in range(1, 21):
        small_world.green_pull(github, number, 100 + number)
    github.max_rollups = 8
    result = sweep()
    assert (result.code, result.json["next"]["kind"]) == (0, "merge")
    assert [request.status for request in github.api_requests].count(502) == 1


def ready(github, count):
    for number in range(1, count + 1):
        github.issue(number, status="Ready")


def widths(github, text="issueOrPullRequest"):
    return [request.cost.parts for request in github.sent(text) if request.cost]


def test_a_502_after_ten_seconds_leaves_time_for_a_healthy_slow_answer(github, sweep):
    github.dead_claim(1)
    sweep.simulate_time()
    github.respond("issueOrPullRequest", taking(10, Reply.message(502, "Server Error")))
    github.slow("issueOrPullRequest", 6, times=None)
    result = sweep()
    assert (result.code, reaped(result)) == (0, [1])


def test_what_was_really_sent_is_halved_until_it_fits(github, sweep):
    ready(github, 40)
    sweep.simulate_time()
    github.seconds_a_part = 1.2
    assert (sweep().code, widths(github)) == (0, [40, 20, 10, *[5] * 8])


def test_a_query_too_wide_to_validate_is_halved(github, sweep):
    ready(github, 20)
    github.max_parts = 12
    assert (sweep().code, widths(github)) == (0, [20, 10, 10])


def test_one_timeout_of_a_narrow_request_does_not_narrow_the_wide_ones(github, sweep):
    ready(github, 40)
    github.fail("states: OPEN", 502)
    assert (sweep().code, widths(github)) == (0, [40])


def test_an_outage_is_not_asked_for_every_issue_in_turn(github, sweep):
    ready(github, 100)
    github.fail("issueOrPullRequest", 502, times=None)
    result = sweep()
    assert (result.code, unknown(result), len(github.sent("issueOrPullRequest"))) == (1, {"issues"}, 12)


def test_requests_that_all_time_out_end_at_the_limit(github, sweep):
    ready(github, 100)
    sweep.simulate_time()
    github.slow("issueOrPullRequest", 3600, times=None)
    result = sweep()
    assert (result.code, unknown(result)) == (1, {"issues"})
    assert len(github.sent("issueOrPullRequest")) <= limits.WAITING_SECONDS / retry.LONGEST_TIMEOUT + 1


def test_a_reply_that_trickles_is_given_up_and_there_is_a_page(github, sweep):
    github.dead_claim(1)
    sweep.patch("retry", "LONGEST_TIMEOUT", 3)
    sweep.patch("retry", "ATTEMPTS", 1)
    github.trickle("issueOrPullRequest", times=None)
    result = sweep()
    assert (result.code, unknown(result), "did not answer in 3 seconds" in result.summary) == (1, {"issues"}, True)


def test_an_ntfy_reply_that_trickles_is_given_up(github, sweep):
    small_world.orphan(github.subscribe(), 2, 12)
    sweep.patch("limits", "MESSAGE_SECONDS", 1)
    github.trickle("ntfy")
    assert [kind for kind, _ in writes(sweep(), "failed")] == ["page"]
