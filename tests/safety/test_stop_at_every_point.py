"""A sweep that is stopped at any request is finished by the next, with no second comment and no message lost."""

import os
import re
import signal
from functools import partial
from itertools import product

import pytest

from reconciler.model.ref_format import TOLD
from tests.fake import differences
from tests.safety import small_world
from tests.safety.harness import at, fresh_world, sample, told, writes
from tests.safety.small_world import ABANDONED

TOLD_OF = {small_world.ORPHANED: "/pull/13$", small_world.COLLISION: "/issues/4$"}


def fail(github, sweep, when, *, after):
    return github.fail(when, 502, after=after), sweep()


def drop(github, sweep, when, *, after):
    return github.drop(when, after=after), sweep()


def go_dark(github, sweep, when, *, after):
    """A single failure is retried, so here every later request fails too."""
    first = github.drop(when, after=after)
    github.fail(lambda request: first.fired and not when(request), 503, times=None)
    return first, sweep()


def kill(github, sweep, when, *, after):
    def act(_request, proceed):
        if after:
            proceed()
        os.killpg(sweep.command.process.pid, signal.SIGKILL)

    fault = github.inject(when, act)
    with sweep.command.start("reconcile", env=sweep.env, start_new_session=True) as process:
        process.communicate(timeout=90)
    assert process.returncode == -signal.SIGKILL
    return fault, None


STOPS = {
    f"{stop.__name__} {moment} it takes effect": partial(stop, after=moment == "after")
    for stop in (fail, drop, go_dark, kill)
    for moment in ("before", "after")
}


def test_an_undisturbed_sweep_does_all_of_the_work_and_nothing_else(undisturbed):
    assert undisturbed.result.code == 0
    assert set(differences(undisturbed.before, undisturbed.after)) == {
        *(("board", number) for number in (*ABANDONED, *small_world.FINISHED)),
        *(("issues", number, what) for number in ABANDONED for what in ("comments", "assignees")),
        *(("refs", f"refs/heartbeats/box-{number}") for number in ABANDONED),
        ("pulls", small_world.ORPHANED_PULL, "comments"),
        ("refs", TOLD),
    }
    assert [page["title"] for page in undisturbed.pages] == ["orphaned endgame #3", "your turn on #4"]


@pytest.mark.parametrize("stop", STOPS)
def test_the_next_sweep_finishes_a_stopped_one(stop, undisturbed, tmp_path_factory):
    writing = {point for point, request in undisturbed.points.items() if request.is_write}
    chosen = sample(writing, 2, seed=stop) + sample(undisturbed.points.keys() - writing, 1, seed=stop)
    for point in chosen:
        print(f"stopped: {stop}, at {point} {undisturbed.points[point].summary}")
        with fresh_world(tmp_path_factory, small_world.subscribed) as (github, sweep):
            fault, result = STOPS[stop](github, sweep, at(github, point))
            assert fault.fired
            assert_every_change_has_its_comment(github)
            if result:
                assert_the_page_is_true(result, github.state(), undisturbed)
            github.heal()
            recorded = on_record(github)
            assert sweep().code == 0
            assert left_undone(undisturbed, github.state()) == {}
            assert_every_message_arrived(github, recorded)


def test_a_cancelled_run_leaves_a_page(github, sweep):
    github.dead_claim(1)
    github.after("/comments", lambda: os.kill(sweep.command.process.pid, signal.SIGINT))
    # A shell ignores the signal in its background jobs, and their children inherit that.
    sweep.at_startup("import signal; signal.signal(signal.SIGINT, signal.default_int_handler)")
    result = sweep()
    assert (result.code, "interrupted" in result.summary) == (1, True)
    assert (sweep().code, github.status(1), len(github.comments(1))) == (0, "Ready", 1)


def left_undone(undisturbed, state):
    return {path: change for path, change in differences(undisturbed.after, state).items() if path != ("refs", TOLD)}


def assert_every_message_arrived(github, recorded):
    """A message comes twice only if the stop fell between its arrival and its record."""
    channels = {"ntfy": github.pages} | ({"json": github.hooked} if github.has_hook else {})
    for (channel, messages), (number, link) in product(channels.items(), TOLD_OF.items()):
        arrivals = sum(bool(re.search(link, each["message"], re.MULTILINE)) for each in messages)
        print(f"message for {number} on {channel}: arrived {arrivals} times")
        assert (channel, str(number)) in on_record(github)
        assert arrivals == 1 or (arrivals == 2 and (channel, str(number)) not in recorded)


def on_record(github):
    return {(each["channel"], each["subject"]) for each in told(github) if "subject" in each}


def assert_every_change_has_its_comment(github):
    for number in ABANDONED:
        is_untouched = github.status(number) == "In Progress" and github.find(number).logins == ["worker"]
        assert len(github.comments(number)) == 1 or (is_untouched and not github.comments(number))


def assert_the_page_is_true(result, state, undisturbed):
    left_to_do = left_undone(undisturbed, state)
    assert result.summary and "crashed" not in result.summary and "Traceback" not in result.stderr
    assert result.code == 1 or (result.code == 0 and not left_to_do)
    # Only a message that has to wait leaves the exit code alone.
    if result.code == 0:
        assert {*writes(undisturbed.result)} - {*writes(result)} <= {("page", number) for number in TOLD_OF}
    for kind, number in writes(result):
        changed = {
            "comment": {("issues", number, "comments"), ("pulls", number + 10, "comments")},
            "unassign": {("issues", number, "assignees")},
            "status": {("board", number)},
            "ref": {("refs", f"refs/heartbeats/box-{number}")},
        }
        assert not changed.get(kind, set()) & left_to_do.keys()
