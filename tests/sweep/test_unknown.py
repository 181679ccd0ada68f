"""A read that fails blocks what rests on it, and nothing else."""

import pytest

from reconciler.model.cards import Listed, Placement
from reconciler.model.issues import Ahead, ChangeFolders, Comments, Issue, Readiness
from reconciler.model.pulls import Activity, Checks, MergedPulls, OpenPulls, RequiredChecks
from reconciler.model.refs import Refs
from reconciler.model.snapshot import Need
from reconciler.sweep.reading import Offline
from reconciler.sweep.run import Sweep
from tests.checks import cases, item, kinds, writes
from tests.fake.memory.hub import BACKLOG

REAPED, ORPHAN, CLOSED, GREEN, PICK = 1, 2, 3, 4, 5


def busy(hub):
    hub.dead(REAPED).branch("9h", "issue-1").orphan(ORPHAN).ready(CLOSED, is_open=False)
    return hub.green(GREEN).ready(PICK)


@pytest.mark.parametrize(
    "broken, written, next_kind, picks",
    [
        (Refs, {CLOSED}, None, ()),
        (OpenPulls, {CLOSED}, None, ()),
        (Issue, set(), None, ()),
        (Listed, {REAPED, ORPHAN, CLOSED}, None, ()),
        (MergedPulls, {ORPHAN, CLOSED}, "merge", (PICK,)),
        (Ahead, {ORPHAN, CLOSED}, "merge", (PICK,)),
        (Comments, {ORPHAN, CLOSED}, None, (PICK,)),
        (Activity, {REAPED, CLOSED}, None, (PICK,)),
        (Checks, {REAPED, CLOSED}, None, (PICK,)),
        (RequiredChecks, {REAPED, ORPHAN, CLOSED}, None, (PICK,)),
        (Readiness, {REAPED, ORPHAN, CLOSED}, "merge", ()),
        (ChangeFolders, {REAPED, ORPHAN, CLOSED}, "merge", (PICK,)),
        (Need(Issue, REAPED), {ORPHAN, CLOSED}, "merge", (PICK,)),
        (Need(Checks, 100 + ORPHAN), {REAPED, CLOSED}, "merge", (PICK,)),
    ],
    ids=lambda value: value.key if isinstance(value, Need) else getattr(value, "__name__", ""),
)
def test_what_a_failed_read_blocks(hub, broken, written, next_kind, picks):
    report = busy(hub).set(unreadable={broken}).sweep()
    assert {write.issue for write in report.writes} == written
    assert (report.next and report.next.kind, report.picks) == (next_kind, picks)
    assert (report.exit_code, [each.why for each in report.unknown]) == (1, ["it broke"])


def test_a_second_look_that_fails_sends_nothing(hub):
    report = busy(hub).set(unreadable={Placement}).sweep()
    assert (hub.sent, report.exit_code) == ([], 1)


def test_a_list_cut_short_keeps_the_heartbeat_and_gives_no_counts(hub):
    report = hub.dead().set(unreadable={Listed}).sweep()
    assert writes(report) == ["comment 7", "unassign 7", "status 7"]
    assert [column.count for column in report.columns] == [0, None, None, None, 0]


def test_a_sibling_that_cannot_be_placed_keeps_the_heartbeat(hub):
    hub.dead().dead(8, machine="box-7", column=BACKLOG).set(unreadable={Need(Placement, 8)})
    assert writes(hub.sweep()) == ["comment 7", "unassign 7", "status 7"]


def test_what_is_known_to_wait_is_still_named(hub):
    report = hub.green(4).live().label("needs-decision").set(unreadable={Checks}).survey()
    assert (report.next, [thing.kind for thing in report.waiting]) == (None, ["question"])


def test_a_row_with_a_gap_is_marked(hub):
    report = hub.live().ready(8).set(unreadable={Need(Issue, 7)}).survey()
    assert [(row.unknown, row.title, row.machine) for row in report.items] == [
        (True, None, "box-7"),
        (False, "Task 8", None),
    ]


@cases(
    {
        "no-heartbeat": (lambda h: h.dead().drop("heartbeats/box-7"), "no-heartbeat"),
        "two branches": (lambda h: h.live().branch("1h").branch("1h", "issue-7"), "mismatch"),
        "an unreadable lane": (lambda h: h.live().lane("?"), "unreadable-ref"),
    }
)
def test_what_the_refs_show_is_reported_without_the_pull_requests(hub, build, expected):
    assert kinds(build(hub).set(unreadable={OpenPulls, ChangeFolders}).survey()) == {expected}


def test_one_mismatch_does_not_hide_that_another_is_unknown(hub):
    hub.live().branch("1h").branch("1h", "issue-7").pull("1m").pull_is(is_armed=True).set(unreadable={Comments})
    assert (kinds(hub.survey()), len(hub.survey().unknown)) == ({"mismatch"}, 1)


@cases(
    {
        "a worktree": lambda h: h.worktree("/w", "issue-7"),
        "a change folder": lambda h: h.set(folders=("fix",)),
    }
)
def test_nothing_is_called_a_stray_while_the_list_is_cut_short(hub, build):
    assert build(hub).set(unreadable={Listed}).survey().findings == ()


def test_a_listed_issue_that_cannot_be_found(hub):
    report = hub.ready().set(issues={}).survey()
    assert (report.next, item(report).unknown) == (None, True)
    assert "issue 7" in report.unknown[0].why


def test_what_a_replay_lacks_is_unknown(hub):
    report = Sweep(Offline(), "").dry_run(hub.dead().board()).report
    assert (report.writes, report.next) == ((), None)
    assert {each.what for each in report.unknown} == {"claim refs and branches", "issues"}
    assert all("not read" in each.why for each in report.unknown)


def test_every_gap_in_one_rule_is_named(hub):
    hub.green().pull_is(is_armed=True).set(unreadable={Comments, ChangeFolders})
    assert {each.what for each in hub.survey().unknown} == {"comments", "change folders"}
