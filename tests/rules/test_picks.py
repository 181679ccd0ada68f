"""The pick-list."""

import pytest

from reconciler.model.issues import Readiness
from reconciler.model.snapshot import Need
from tests.checks import cases, item
from tests.fake.memory.hub import BACKLOG, IN_PROGRESS

TOOLING = ("tooling",)


def test_the_board_decides_and_labels_do_not(hub):
    hub.issue(BACKLOG, 1, labels=("status:ready", "P0")).issue(IN_PROGRESS, 2, moved="1m", labels=("status:ready",))
    report = hub.assign(n=2).ready(3, priority=0).ready(4, labels=("status:in-progress",)).sweep()
    assert (report.picks, report.next.issue, report.next.command) == ((3, 4), 3, "flow-board work 3 -- YOUR-AGENT")
    assert (item(report, 3).is_offered, item(report, 3).offer) == (True, None)


@cases(
    {
        "claimed": (lambda h: h.claim("1m"), "claimed by box-7"),
        "a branch": (lambda h: h.branch("9d"), "branch"),
        "a pull request": (lambda h: h.pull(), "open pull request"),
        "assigned": (lambda h: h.assign(), "assigned to worker"),
        "assigned to a bot": (lambda h: h.edit(7, bots=("copilot",)), "assigned to copilot"),
        "exempt": (lambda h: h.label("epic"), "epic"),
        "a question": (lambda h: h.label("needs-decision"), "waits on the owner"),
        "a spec in review": (lambda h: h.label("status:spec-review"), "waits on the owner"),
        "blocked": (lambda h: h.ready(blockers=("acme/lib#3",)), "blocked by acme/lib#3"),
        "closed": (lambda h: h.edit(7, is_open=False), "closed"),
        "a card that is a pull request": (lambda h: h.edit(7, is_pull=True), "is a pull request"),
        "tooling beside product": (lambda h: h.label("flow-meta"), "product work comes first"),
        "unreadable blockers": (lambda h: h.set(unreadable={Need(Readiness, 7)}), "could not be read"),
    }
)
def test_an_issue_that_is_not_offered_says_why(hub, build, expected):
    report = build(hub.ready().ready(8)).survey()
    assert (report.picks, item(report).is_offered) == ((8,), False)
    assert expected in item(report).offer


def test_a_lane_or_a_beat_takes_nothing_off_the_list(hub):
    assert hub.ready().lane("1m").beat("1m").survey().picks == (7,)


def test_the_order_and_the_five(hub):
    hub.ready(1, labels=(*TOOLING, "blocking"), priority=0, milestone="v2", milestone_is_open=True)
    hub.ready(2, opened="1d").ready(3, opened="2d").ready(4, opened="2d").ready(5, priority=3)
    hub.ready(6, priority=0, milestone="v1").ready(7, priority=2, milestone="v2", milestone_is_open=True)
    report = hub.survey()
    assert (report.queue, report.picks) == ((7, 6, 5, 3, 4, 2, 1), (7, 6, 5, 3, 4))
    assert report.next.summary == "It is product work in the open milestone v2 at priority P2, opened 50d ago."


@pytest.mark.parametrize(
    "ranked",
    [
        ["P0", "P1", "P2", "P3"],
        ["p0", "priority/p1", "priority-2", "prio: P3"],
        ["priority: critical", "priority: high", "Priority/Medium", "priority-low"],
        ["priority: urgent", "P1", "priority: normal", "P3"],
        ["P0", "priority: high", "priority/p2", "priority: low"],
    ],
    ids=", ".join,
)
def test_priority_labels(hub, ranked):
    hub.ready(1, labels=("P10", "p2p", "priority", "priority: someday", "high"))
    for n, label in zip((5, 4, 3, 2), ranked, strict=True):
        hub.ready(n, labels=("bug", label))
    report = hub.survey()
    assert report.queue == (5, 4, 3, 2, 1)
    assert [each.priority for each in report.items] == [None, *reversed(ranked)]


@pytest.mark.parametrize("word, rank", [("critical", 0), ("urgent", 0), ("high", 1), ("normal", 2), ("low", 3)])
def test_a_word_ties_with_its_number(hub, word, rank):
    hub.ready(1, priority=rank).ready(2, labels=(f"priority: {word}",)).ready(3, priority=rank)
    assert hub.survey().queue == (1, 2, 3)


def test_the_field_beats_a_label_and_the_most_urgent_label_counts(hub):
    hub.ready(1, priority=2, labels=("P0",)).ready(2, labels=("P3", "P1"))
    assert hub.survey().queue == (2, 1)


def test_priority_labels_are_a_setting(hub):
    hub.configure(labels={"priority": ["Now", "Soon"]}).ready(1, labels=("P0",)).ready(2, labels=("soon",))
    assert hub.ready(3, labels=("NOW",)).survey().queue == (3, 2, 1)


def test_tooling_is_offered_when_no_product_can_be(hub):
    report = hub.ready(labels=TOOLING).ready(8).assign(n=8).survey()
    assert (report.picks, item(report).is_tooling) == ((7,), True)
    assert report.next.summary == "It is tooling, opened 50d ago."


def test_tooling_waits_while_product_is_unknown(hub):
    report = hub.ready(labels=TOOLING).ready(8).set(unreadable={Need(Readiness, 8)}).survey()
    assert (report.picks, report.next) == ((), None)


@cases(
    {
        "a label": (lambda h: h.ready(labels=(*TOOLING, "False-Pass")), '"False-Pass"'),
        "the title": (lambda h: h.ready(labels=TOOLING, title="A false-pass in CI"), '"false-pass"'),
        "the body": (lambda h: h.ready(labels=TOOLING, body="It recurred\n  Twice."), '"recurred Twice"'),
        "part of a word": (lambda h: h.ready(labels=TOOLING, body="a false password, a plane blocked"), None),
    }
)
def test_tooling_with_a_blocking_cause_is_offered_and_quoted(hub, build, expected):
    row = item(build(hub).ready(8).survey())
    assert row.is_offered == bool(expected)
    assert (expected or "product work comes first") in row.offer


def test_no_milestone_is_tooling_by_a_setting(hub):
    assert hub.ready().ready(8, milestone="v1").survey().picks == (7, 8)
    assert hub.configure(unmilestoned_is_tooling=True).survey().picks == (8,)
