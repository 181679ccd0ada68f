"""What the page says will become of a claim, against what then happens."""

from datetime import timedelta

from tests.checks import cases, item, verdict, writes
from tests.fake.memory.hub import IN_PROGRESS, IN_REVIEW, READY


@cases(
    {
        "the heartbeat": (lambda h: h.beat("3h20m"), "40m"),
        "a beat for other work": (lambda h: h.beat("1m", n=8), "3h 59m"),
        "a commit after the beat": (lambda h: h.beat("3h").branch("1h"), "3h"),
        "a timer on a busy machine": (lambda h: h.lane("3h", every=60).beat("1m", n=8), "1h"),
        "a move": (lambda h: h.move(IN_PROGRESS, "2h58m30s"), "1h 1m"),
        "a minute over the hour": (lambda h: h.assign("2h59m"), "1h 1m"),
        "under a minute over the hour": (lambda h: h.assign("2h59m30s"), "1h"),
        "the end of an outage": (lambda h: h.outage(start="5h", end="2h"), "2h"),
        "a beat in the future": (lambda h: h.beat("-2d"), "2d 4h"),
        "a day and some minutes": (lambda h: h.beat("-20h30m"), "1d"),
    }
)
def test_the_reap_comes_when_it_was_said_to(hub, build, expected):
    row = item(build(hub.dead()).sweep())
    assert row.forecast == f"Reaped in {expected} unless box-7 beats."
    assert verdict(hub, "abandoned").changes_at == row.reap_at == row.alive_at + timedelta(hours=4)
    assert writes(hub.set(now=row.reap_at).sweep()) == []
    assert "status 7" in writes(hub.wait("1s").sweep())


@cases(
    {
        "the heartbeat": (lambda h: h.beat("1h"), "3h"),
        "the pull request": (lambda h: h.event("reviewed", "1h"), "3h"),
        "the heartbeat, after the pull request": (lambda h: h.beat("1h").event("reviewed", "2h"), "3h"),
        "the pull request, after the heartbeat": (lambda h: h.beat("2h").event("reviewed", "1h"), "3h"),
        "the newest of its events": (lambda h: h.pull("3h").pull_is(committed_at=h.at("1h")), "3h"),
        "the newer of two pull requests": (lambda h: h.event("reviewed", "3h").pull("1h", number=90), "3h"),
        "a comment that only explain reads": (lambda h: h.beat("2h").comment("1h", on=107), "2h"),
    }
)
def test_the_orphan_notice_comes_when_it_was_said_to(hub, build, expected):
    row = item(build(hub.orphan()).sweep())
    assert f"Orphaned in {expected} at the earliest, unless box-7 beats." in row.forecast
    assert (row.reap_at, verdict(hub, "orphaned").changes_at) == (None, hub.at("-3h"))
    assert writes(hub.wait("3h").sweep()) == []
    assert "comment 7" in writes(hub.wait("1s").sweep())


@cases(
    {
        "a question": (lambda h: h.label("needs-decision"), "waits on the owner"),
        "exempt": (lambda h: h.label("epic"), "exempts"),
        "In Review": (lambda h: h.move(IN_REVIEW), "Never reaped unasked from In Review"),
        "no heartbeat": (lambda h: h.drop("heartbeats/box-7"), "no heartbeat"),
        "no heartbeat, and a pull request": (lambda h: h.drop("heartbeats/box-7").pull("1h"), "no heartbeat"),
        "a slice": (lambda h: h.pull(merged="1m", closes=()), "has merged"),
        "an unreadable commit": (lambda h: h.branch("?"), "unreadable time"),
        "locked": (lambda h: h.edit(7, locked=True), "locked"),
        "reaps are off": (lambda h: h.configure(max_reaps=0), "max-reaps is 0"),
        "the brake is on": (lambda h: h.outage(start="1m"), "outage brake"),
        "orphaned": (lambda h: h.orphan(), "It is orphaned"),
    }
)
def test_no_time_is_given_for_a_reap_that_will_not_come(hub, build, expected):
    row = item(build(hub.live()).sweep())
    assert row.reap_at is None
    assert expected in row.forecast
    assert "status 7" not in writes(hub.wait("30d").sweep())


def test_a_reap_that_is_due(hub):
    row = item(hub.dead().dry_run())
    assert (row.reap_at, row.forecast) == (hub.now, "Due to be reaped by the next sweep.")


def test_only_claims_at_work_have_a_forecast(hub):
    report = hub.live(column=READY).issue(IN_PROGRESS, 8).survey()
    assert [(row.forecast, row.alive_at) for row in report.items] == [(None, None)] * 2


def test_a_head_that_moved_between_two_reads_counts_from_now(hub):
    assert verdict(hub.orphan().pull_is(head_sha="abc"), "orphaned").changes_at == hub.at("-4h")
