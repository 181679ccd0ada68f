"""The outage brake."""

from reconciler.model.cards import Placement
from reconciler.model.ref_format import OUTAGE, parse_outage
from tests.checks import cases, finding, item, writes
from tests.fake.memory.hub import BACKLOG, READY


def silent(hub):
    return hub.dead(1).dead(2).orphan(3)


def record(hub):
    outage = parse_outage("", hub.refs[OUTAGE].message)
    return outage.start, outage.end, outage.earlier_start


def reaped(report):
    return [write.issue for write in report.writes if write.kind == "status"]


@cases(
    {
        "three silent machines": lambda h: h,
        "a push just over half a threshold ago": lambda h: h.beat("2h1s", 9, "other"),
        "a time in the future": lambda h: h.beat("-1h", 9, "other"),
        "an unreadable time": lambda h: h.beat("?", 9, "other"),
        "a commit on an unclaimed branch": lambda h: h.branch("1m", "issue-9-x"),
        "the third claim is in Ready": lambda h: h.move(READY, "9h", 2),
        "the third card is missing from the list": lambda h: h.off_board(2).lag().dead(2),
        "a lower limit": lambda h: h.drop("claims/issue-2").configure(outage_machines=2),
        "an unreadable record": lambda h: h.outage(start="?"),
    }
)
def test_it_trips_records_and_pages_once(hub, build):
    report = build(silent(hub)).sweep()
    assert (writes(report), report.exit_code, report.next.kind) == (["ref", "page"], 0, "outage")
    assert record(hub) == (hub.now, None, None)
    assert [(write.rule, write.url) for write in report.writes] == [("outage", None)] * 2
    assert writes(hub.wait("30m").sweep()) == []


@cases(
    {
        "two machines": lambda h: h.claim("9h", 2, "box-1"),
        "a third whose machine cannot be read": lambda h: h.claim("9h", 2, ""),
        "a third claim in Backlog": lambda h: h.move(BACKLOG, "9h", 2),
        "a beat half a threshold ago": lambda h: h.beat("2h", 9, "other"),
        "a beat ten minutes ahead": lambda h: h.beat("-10m", 9, "other"),
        "a fresh lane": lambda h: h.lane("1h", 9),
        "a fresh claim": lambda h: h.claim("1h", 9),
        "a commit on a claimed branch": lambda h: h.branch("1h", "issue-2-x"),
        "the brake is off": lambda h: h.configure(outage_machines=0).outage(start="1h"),
    }
)
def test_it_does_not_trip(hub, build):
    assert 1 in reaped(build(silent(hub)).sweep())


def test_it_is_silent_while_nothing_is_due(hub):
    report = hub.dead(1, age="3h").dead(2, age="3h").dead(3, age="3h").sweep()
    assert (writes(report), report.findings) == ([], ())


def test_the_page_says_what_it_holds(hub):
    report = silent(hub).sweep()
    summary = "The last push was 9h ago, with claims on 3 machines. The brake holds back 3 reaps or orphan notices."
    page = hub.sent[-1]
    assert (page.title, page.message.splitlines()[2], page.is_urgent) == ("fleet outage", summary, False)
    assert page.click == report.next.url == report.context.board_url
    assert (finding(report, "outage").summary, report.next.since) == (summary, hub.at("9h"))
    assert report.next.summary.startswith(f"{summary} Check that")
    assert finding(report, "outage").url is None
    assert [write.summary for write in report.writes] == [
        "Record in refs/flow-board/outage: outage v=1 start=2026-03-02T12:00:00Z told=ref.",
        "Send a message through ntfy.",
    ]
    assert all("brake holds it back" in each.remedy for each in report.findings[1:])
    assert (item(report, 1).reap_at, item(report, 1).forecast) == (None, "The outage brake holds it back.")


def test_no_target_no_page(hub):
    assert writes(silent(hub).sweep(can_notify=False)) == ["ref"]


def test_it_holds_although_its_record_cannot_be_pushed(hub):
    report = silent(hub).set(refused={"ref"}).sweep()
    assert (writes(report), report.next.kind) == (["ref failed"], "outage")


def test_the_sweep_that_loses_the_race_for_the_record_does_not_page(hub):
    assert writes(silent(hub).set(meanwhile=lambda h: h.outage(start="0s")).sweep()) == ["ref skipped"]


def test_it_stays_on_for_fewer_machines_and_for_a_push_in_its_first_second(hub):
    silent(hub).swept().drop("claims/issue-2").beat("0s", 9, "other").wait("1h")
    assert (writes(hub.sweep()), hub.survey().next.kind) == ([], "outage")


def test_a_push_ends_it_and_gives_everyone_a_threshold(hub):
    start = silent(hub).swept().now
    report = hub.wait("3h").beat("1m", 9, "other").sweep()
    assert (writes(report), record(hub), report.remaining) == (["ref"], (start, hub.now, None), ())
    assert writes(hub.wait("4h").sweep()) == []
    assert reaped(hub.wait("1s").sweep()) == [1, 2]


def test_an_end_that_cannot_be_recorded_still_gives_grace(hub):
    silent(hub).swept().wait("3h").beat("1m", 9, "other").set(refused={"ref"})
    assert writes(hub.sweep()) == ["ref failed"]


def test_a_second_outage_keeps_the_first_start_and_lets_its_dead_go(hub):
    hub.dead(1, age="30h").dead(2).dead(3).dead(4).outage(start="20h", end="15h")
    assert reaped(hub.set(refused={"comment"}).sweep()) == [1]
    assert record(hub) == (hub.now, None, hub.at("20h"))
    assert writes(hub.set(refused=set()).sweep()) == ["comment 1", "unassign 1", "status 1", "ref 1"]


@cases(
    {
        "nothing": (lambda h: h, False),
        "a time in the future": (lambda h: h.branch("-1d", "issue-3-x"), False),
        "a beat for other work": (lambda h: h.beat("19h", 9, "box-3"), True),
        "a commit in the outage's first second": (lambda h: h.branch("20h", "issue-3-x"), True),
    }
)
def test_a_machine_counts_only_if_it_pushed_since_the_last_outage_began(hub, build, expected):
    hub.dead(1).dead(2).dead(3, age="30h").outage(start="20h", end="15h")
    assert (1 not in reaped(build(hub).sweep())) == expected


def test_it_lets_other_writes_through(hub):
    hub.dead(4).set(refused={"status"}).swept().set(refused=set())
    report = silent(hub).ready(5, is_open=False).sweep()
    assert writes(report) == ["ref", "page", "status 4", "status 5", "ref 4"]


def test_nothing_is_reaped_while_a_claim_that_could_trip_it_cannot_be_placed(hub):
    hub.dead(1).green(3).claim("9h", 3, "box-3").beat("9h", 3, "box-3").lag().dead(2)
    report = hub.set(unreadable={Placement}).dry_run()
    assert (writes(report), report.next, report.exit_code) == ([], None, 1)
    assert "could not be read" in finding(report, "abandoned").remedy


def test_a_claim_that_cannot_be_placed_holds_nothing_if_it_could_not_trip_it(hub):
    assert reaped(hub.dead(1).lag().dead(2).set(unreadable={Placement}).dry_run()) == [1]


def test_what_it_holds_keeps_its_other_advice(hub):
    report = silent(hub).edit(1, assignees=()).survey()
    assert finding(report, "unassigned").remedy.startswith("Assign")
    assert "Have a worker adopt" in next(thing.summary for thing in report.waiting if thing.kind == "orphaned")


def test_it_trips_on_the_claims_that_it_can_place(hub):
    silent(hub).lag().dead(4).set(unreadable={Placement})
    assert writes(hub.dry_run()) == ["ref", "page"]
