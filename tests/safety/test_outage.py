"""The outage brake, over several sweeps."""

import pytest

from tests.safety.harness import found, reaped, writes
from tests.safety.small_world import orphan

RECORD = "refs/flow-board/outage"


@pytest.fixture(autouse=True)
def silent_fleet(github):
    github.subscribe().dead_claim(1)
    github.dead_claim(2)
    orphan(github, 3, 13)


def test_an_outage_is_recorded_paged_once_ended_by_a_push_and_followed_by_grace(github, sweep):
    first = sweep()
    assert (first.code, first.json["next"]["kind"], writes(first)) == (0, "outage", [("ref", None), ("page", None)])
    assert "start=2026-03-10T12:00:00Z" in github.message(RECORD)

    github.advance("5h")
    assert (sweep().json["next"]["kind"], github.writes) == ("outage", [])

    github.beat("box-1", 1)
    github.advance("10m")
    assert writes(sweep()) == [("ref", None)]
    assert "end=2026-03-10T17:10:00Z" in github.message(RECORD)

    github.advance("4h")
    github.beat("box-1", 1)
    assert (sweep().code, github.writes) == (0, [])

    github.advance("1s")
    last = sweep()
    assert (reaped(last), found(last, "orphaned")) == ([2], [3])
    assert [(page["title"], page["priority"]) for page in github.pages] == [
        ("fleet outage", 3),
        ("orphaned endgame #3", 5),
    ]


def test_machines_that_never_came_back_do_not_trip_it_again(github, sweep):
    sweep()
    github.advance("1h")
    github.beat("newcomer", 99)
    sweep()
    github.advance("5h")
    assert reaped(sweep()) == [1, 2]


def test_a_sweep_that_cannot_push_its_record_still_brakes_and_does_not_page(github, sweep):
    result = sweep(GITHUB_TOKEN=github.token("workflow", contents="read"))
    assert (result.code, result.json["next"]["kind"]) == (1, "outage")
    assert (writes(result), writes(result, "failed"), github.pages) == ([], [("ref", None)], [])
    assert github.message(RECORD) is None


def test_a_record_whose_reply_was_lost_is_still_paged_once(github, sweep):
    fault = github.drop("write", after=True)
    assert (sweep().code, sweep().code, fault.fired, len(github.pages)) == (0, 0, 1, 1)


def test_of_two_sweeps_that_record_an_outage_only_the_first_pages(github, sweep):
    github.before("service=git-receive-pack", lambda: github.ref(RECORD, "outage v=1 start=2026-03-10T11:59:59Z"))
    result = sweep()
    assert (result.code, writes(result), github.pages) == (0, [], [])


def test_a_time_in_the_future_does_not_end_it(github, sweep):
    sweep()
    github.beat("wrong-clock", 99, age="-3h")
    assert (sweep().json["next"]["kind"], github.writes) == ("outage", [])


def test_the_owner_can_reap_through_the_brake(sweep):
    assert reaped(sweep("--reap", 2)) == [2]
