"""The one next thing."""

import pytest

from tests.checks import cases
from tests.fake.memory.hub import BACKLOG, IN_PROGRESS, IN_REVIEW

AGE = "3h"  # fresh, yet long enough ago for the brake


def waiting(hub, n=7, **fields):
    return hub.dead(n, age=AGE, **fields)


# In order of precedence: each kind, the issue that shows it, and how it gets there.
ORDER = [
    ("outage", None, lambda h: h.configure(outage_machines=3)),
    ("merge", 9, lambda h: waiting(h, 9, column=IN_REVIEW).pull(AGE, 9, ci="passed")),
    ("spec", 8, lambda h: waiting(h, 8).label("status:spec-review", n=8).proposal(n=8)),
    ("replies", 7, lambda h: waiting(h).label("status:addressing").pull(AGE).thread(AGE, AGE)),
    ("orphaned", 6, lambda h: h.orphan(6)),
    ("question", 5, lambda h: waiting(h, 5).label("needs-decision", n=5)),
    ("adopt", 4, lambda h: h.reaped(4)),
    ("stuck", 3, lambda h: h.dead(3).drop("heartbeats/box-3")),
    ("pick", 2, lambda h: h.ready(2, priority=0)),
    ("nothing", None, lambda h: h.issue(BACKLOG, 1, labels=("status:ready",))),
]


@pytest.mark.parametrize("removed", range(len(ORDER)), ids=[kind for kind, _, _ in ORDER])
def test_remove_the_winner_and_the_next_kind_wins(hub, removed):
    hub.configure(outage_machines=0)
    for _, _, build in reversed(ORDER[removed:]):
        build(hub)
    report = hub.sweep()
    winner, *others = [(kind, issue) for kind, issue, _ in ORDER[removed:]]
    assert (report.next.kind, report.next.issue) == winner
    assert [(thing.kind, thing.issue) for thing in report.waiting] == others[:-2]
    assert report.picks == (() if winner[0] == "nothing" else (2,))
    assert report.next.action and report.next.summary
    assert bool(report.next.why_first) == (winner[0] != "nothing")
    assert not any(thing.why_first or thing.proposal for thing in report.waiting)


def test_within_a_kind_product_then_priority_then_the_longest_wait(hub):
    hub.green(1, labels=("tooling",), priority=0).green(2).green(3, priority=1).green(4, priority=1)
    report = hub.move(IN_REVIEW, "2h", 4).green(5, labels=("P0",)).survey()
    assert [thing.issue for thing in (report.next, *report.waiting)] == [5, 4, 3, 2, 1]
    assert "Of 5 such" in report.next.why_first


def test_a_wait_of_unknown_length_comes_last(hub):
    report = hub.live(1, labels=("needs-decision",)).live(2).label("needs-decision", "1m", 2).survey()
    assert (report.next.issue, report.waiting[0].summary) == (
        2,
        "It waits for your answer: it has the label needs-decision. Answer on the issue, then remove the label.",
    )
    assert "Of 2 such" in report.next.why_first


def test_an_issue_is_named_once(hub):
    assert (hub.green().label("needs-decision").survey().next.kind, hub.survey().waiting) == ("question", ())
    report = hub.unlabel("needs-decision").survey()
    assert (report.next.kind, report.waiting) == ("merge", ())
    assert (report.next.title, report.next.why_first) == ("Task 7", "Finished work comes before all else.")
    assert (report.next.url, report.next.pull_url) == tuple(
        f"https://github.test/acme/app/{path}" for path in ("issues/7", "pull/107")
    )


def test_a_spec_is_shown_inline(hub):
    hub.live().label("status:spec-review", "2h").branch("1h", "issue-7-a").proposal("# Plan", slug="b+c", is_cut=True)
    thing = hub.survey().next
    assert (thing.proposal.path, thing.proposal.text) == ("openspec/changes/b+c/proposal.md", "# Plan")
    assert thing.proposal.url.endswith(f"/app/blob/{hub.sha('heads/issue-7-b+c')}/openspec/changes/b%2Bc/proposal.md")
    assert (thing.since, thing.proposal.is_cut) == (hub.at("2h"), True)
    assert thing.summary == "Its spec was put up for review 2h ago. To approve it, add the label resume-dont-ask."


def test_with_no_approved_label_a_spec_is_approved_by_removing_its_own(hub):
    hub.configure(labels={"approved": []}).live(labels=("status:spec-review",)).proposal()
    assert hub.survey().next.summary == "Its spec is up for review. To approve it, remove the label status:spec-review."


def test_replies_are_counted(hub):
    thing = hub.green().label("status:addressing").thread("3h", "2h", "1h").survey().next
    assert (thing.pull, thing.since) == (107, hub.at("1h"))
    assert thing.summary.startswith("Its review has 2 replies, the last 1h ago. Read them")


def test_a_question_says_how_long_it_has_waited(hub):
    thing = hub.ready().label("bug", "1m").label("needs-decision", "3d").survey().next
    assert (thing.kind, thing.since) == ("question", hub.at("3d"))
    assert "needs-decision was added 3d ago" in thing.summary


@cases(
    {
        "a spec review with no proposal": (lambda h: h.live().label("status:spec-review").branch("1h"), "question"),
        "an approved spec": (lambda h: h.live().label("status:spec-review").label("spec-approved").proposal(), None),
        "an exempt spec": (lambda h: h.live().label("status:spec-review").label("epic").proposal(), None),
        "an exempt question": (lambda h: h.live().label("needs-decision").label("epic"), None),
        "addressing, with no reply yet": (lambda h: h.green().label("status:addressing").thread("1h"), None),
        "replies, with no addressing label": (lambda h: h.live().pull("1h").thread("1h", "1h"), None),
        "quiet": (lambda h: h.dead().beat("1m", n=8), "stuck"),
        "hung under a timer": (lambda h: h.dead().lane("1m", every=60), "stuck"),
        "stalled": (lambda h: h.issue(IN_PROGRESS), "stuck"),
        "silent In Review with no pull request": (lambda h: h.dead(column=IN_REVIEW), "stuck"),
        "silent after a slice": (lambda h: h.dead().pull(merged="8h", closes=()), "stuck"),
        "silent and locked": (lambda h: h.dead(locked=True), "stuck"),
        "silent in Ready, never reaped": (lambda h: h.ready().claim("9h"), "stuck"),
        "just claimed in Ready": (lambda h: h.ready().claim("1m"), None),
        "a timer in Ready": (lambda h: h.ready().claim("9h").lane("1m", every=60), None),
        "no heartbeat, but a commit": (lambda h: h.dead().drop("heartbeats/box-7").branch("1h"), None),
        "silent, with a moving pull request": (lambda h: h.dead().pull("1h"), None),
        "silent and exempt": (lambda h: h.dead().label("epic"), None),
    }
)
def test_what_waits(hub, build, expected):
    assert build(hub).sweep().next.kind == (expected or "nothing")


@cases(
    {
        "due": (lambda h: h, "The next sweep returns it to Ready"),
        "locked": (lambda h: h.edit(7, locked=True), "The issue is locked"),
        "reaps are off": (lambda h: h.configure(max_reaps=0), "max-reaps is 0"),
        "In Review": (lambda h: h.move(IN_REVIEW, "9h"), "box-7 last beat 9h ago. Last sign of life"),
    }
)
def test_stuck_promises_a_reap_only_if_one_is_coming(hub, build, expected):
    thing = build(hub.dead()).survey().next
    assert (thing.kind, thing.command, thing.since) == ("stuck", "flow-board reconcile --reap 7", hub.at("9h"))
    assert expected in thing.summary
    assert ("next sweep" in thing.summary) == ("next sweep" in expected)


@cases(
    {
        "empty": (lambda h: h, "Ready is empty."),
        "all taken": (lambda h: h.ready().assign(), "Ready holds 1 issue, and none can be offered."),
        "hidden cards": (lambda h: h.set(board_fields={"hidden": 2}), "Ready shows no issue of this repository."),
        "drafts": (lambda h: h.set(board_fields={"left_out": {"drafts": 2}}), "Ready shows no issue"),
    }
)
def test_nothing_says_why(hub, build, expected):
    assert build(hub).survey().next.summary.startswith(expected)
