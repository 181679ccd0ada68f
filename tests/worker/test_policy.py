"""When to beat and when to stop, on a clock of the test's own."""

from copy import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reconciler.worker.process import policy
from reconciler.worker.process.policy import BeatBegan, BeatResult, Limits, Passed, Probed

HOUR = 3600
LIMITS = Limits(every=300, threshold=4 * HOUR)
LANDED, FAILED, LOST, GONE, RELEASED = BeatResult


def run(answer, *, limits=LIMITS, first=(), changes_until=0):
    """Who stops the agent and when, and the times of the beats. A beat hangs if `answer` gives None."""
    state, beats = policy.at_start(limits), []
    for event in first:
        state = policy.after(state, event, limits)
    while not (reason := policy.reason_to_stop(state, limits)) and state.now < 5 * HOUR:
        events = [Passed(3), Probed(state.now < changes_until)]
        if policy.should_beat(state):
            beats.append(state.now)
            events = [BeatBegan(), *filter(None, [answer(state.now)])]
        for event in events:
            state = policy.after(state, event, limits)
    return reason, state.now, beats


def test_a_healthy_run_beats_on_time_and_is_never_stopped():
    assert run(lambda _: LANDED) == (None, 5 * HOUR, list(range(300, 5 * HOUR, 300)))


@pytest.mark.parametrize(
    ("answer", "reason", "at"),
    [
        (lambda _: LOST, "claim-lost", 300),
        (lambda _: FAILED, "no-beat", 3 * HOUR),
        (lambda _: None, "no-beat", 3 * HOUR),
        (lambda now: FAILED if now < 2.9 * HOUR else LANDED, None, 5 * HOUR),
        (lambda _: GONE, "claim-lost", 900),
        (lambda now: GONE if now < 400 else LOST, "claim-lost", 420),
        (lambda _: RELEASED, None, 5 * HOUR),
        (lambda now: RELEASED if now < 400 else LOST, "claim-lost", 420),
    ],
)
def test_what_the_beats_find(answer, reason, at):
    assert run(answer)[:2] == (reason, at)


@pytest.mark.parametrize(
    ("answer", "reason", "at"),
    [
        (lambda _: LANDED, "timeout", HOUR),
        (lambda now: FAILED if now < 20 else LANDED, "timeout", HOUR),
        (lambda _: FAILED, "no-beat", 30),
        (lambda _: LOST, "claim-lost", 0),
        (lambda _: GONE, "claim-lost", 0),
    ],
)
def test_after_a_suspend_it_beats_before_it_decides_and_the_sleep_is_not_the_agents_time(answer, reason, at):
    stopped_by, when, beats = run(
        answer, limits=replace(LIMITS, timeout=HOUR), first=[BeatBegan(), Passed(0, 9 * HOUR)]
    )
    assert (stopped_by, when, beats[0]) == (reason, at, 0)


def test_a_stall_counts_from_the_last_change():
    assert run(lambda _: LANDED, limits=replace(LIMITS, stall=HOUR), changes_until=600)[:2] == ("stall", 4200)


def test_a_suspend_shows_on_either_clock():
    assert policy.time_passed(0.1, 0.1) == Passed(0.1)
    assert (
        policy.time_passed(0.1, 600) == policy.time_passed(600, 600) == policy.time_passed(0.1, -600) == Passed(0, 600)
    )


@given(st.lists(st.sampled_from([LANDED, FAILED, FAILED, None]), min_size=1))
def test_no_agent_runs_when_its_issue_could_be_adopted(answers):
    landed = [0]

    def answer(now):
        result = answers.pop() if answers else FAILED
        landed.extend([now] * (result is LANDED))
        return result

    reason, at, _ = run(answer, limits=Limits(every=60, threshold=240))

    assert (reason, at) == ("no-beat", landed[-1] + 180)
