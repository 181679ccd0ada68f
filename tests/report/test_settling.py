"""Doing just what the next thing says settles it. Each act checks the page's words or command, then does that."""

from typing import get_args

from reconciler.evidence.issue import IssueEvidence
from reconciler.model.issues import Readiness
from reconciler.model.pulls import Check
from reconciler.model.report import NextKind
from reconciler.sweep.reading import read_and_decide
from reconciler.worker.decisions import Taker, named_offer
from tests.checks import cases, item
from tests.fake.memory.hub import BACKLOG, DONE, IN_PROGRESS, IN_REVIEW, READY


def works_on(hub, n=7, machine="laptop"):
    """`work N`, as far as its first beat."""

    def offered(board):
        return board.attempt(lambda: named_offer(IssueEvidence(board, hub.cards[n]), Taker(machine, "flow", "worker")))

    return hub.running("0s", n, machine, task=read_and_decide(hub, hub.board(), offered)[0].task).move(IN_PROGRESS, n=n)


def merges(hub):
    return hub.pull_is(is_open=False, merged_at=hub.now).edit(7, is_open=False)


def broken_machine(hub):
    for n in (7, 8, 9):
        hub.given_back(n, "bad", tip=None)
    return hub.wait("1h").polls(machine="bad")


def mends_the_machine(hub):
    return works_on(hub, 7, "bad").pull("0s", ci="pending").move(IN_REVIEW).ends("0s", 0, "open-pull", tip="a" * 40)


def hung(hub):
    return hub.issue(IN_PROGRESS, moved="9h").assign("9h").running("9h").lane("1m", every=300)


def stops_and_asks_again(hub):
    return hub.move(BACKLOG).wait("5m").ends(exit=130, saw="shelved", stopped_by="backlog").wait("1m").move(READY)


def asked(hub):
    hub.issue(IN_PROGRESS, moved="1h").assign("1h").running("1h")
    return hub.label("needs-decision", "30m").ends("30m", 0, "waiting", asked=True)


def edited(hub):
    hub.ready().readiness[7] = Readiness(stranger_edited_at=hub.at("1h"))
    return hub


def checks_are(hub, result):
    return hub.pull_is(runs=(Check("test", result, hub.now),), awaits_approval=False)


def answered_review(hub):
    hub.handed_over().pull_is(changes_requested_at=hub.at("30m"), review="changes-requested")
    return hub.running("10m", task="revise").ends("5m", 0, "open-pull")


def unlabels(name):
    return lambda h: h.unlabel(name)


# By kind and case: the board, the words or command that the page gives, doing that, and the turn that follows.
SETTLED = {
    "outage": (lambda h: h.dead().dead(8).dead(9), "lifts after the next push", lambda h: h.polls("0s"), "agent"),
    "machine, paused": (broken_machine, "flow-board work 7 --", mends_the_machine, "github"),
    "machine, started again": (lambda h: h.ready().polls("1h"), "Start it again", lambda h: h.polls("0s"), "fleet"),
    "machine, gone": (
        lambda h: h.live().polls("1h"),
        "git push origin --delete refs/flow-board/workers/box-1+flow",
        lambda h: h.drop("flow-board/workers/box-1+flow"),
        "agent",
    ),
    "merge": (lambda h: h.handed_over(), "gh pr merge 107", merges, DONE),
    "merge, behind": (
        lambda h: h.handed_over().pull_is(merge_state="behind"),
        "gh pr update-branch 107",
        lambda h: h.pull("0s", ci="pending"),
        "github",
    ),
    "merge, armed and unapproved": (
        lambda h: h.handed_over().pull_is(is_armed=True, review="required", merge_state="blocked"),
        "gh pr review 107 --approve",
        lambda h: h.pull_is(review="approved", merge_state="clean"),
        "github",
    ),
    "spec": (
        lambda h: h.live().label("status:spec-review").proposal(),
        "add the label resume-dont-ask",
        lambda h: h.label("resume-dont-ask", "0s"),
        "agent",
    ),
    "replies": (
        lambda h: h.live().pull("1h").label("status:addressing").thread("1h", "1h"),
        "remove the label status:addressing",
        unlabels("status:addressing"),
        "agent",
    ),
    "orphaned, of a run": (
        lambda h: h.issue(IN_PROGRESS, moved="9h").assign("9h").running("9h").pull("9h").polls(),
        "Move the card to Ready",
        lambda h: h.move(READY),
        "fleet",
    ),
    "orphaned, of a script": (
        lambda h: h.orphan(),
        "flow-board adopt 7 --expect",
        lambda h: h.claim("0s", machine="other").beat("0s", machine="other"),
        "agent",
    ),
    "unblock, checks to approve": (
        lambda h: h.handed_over(ci=None).pull_is(awaits_approval=True),
        "approve its workflows",
        lambda h: checks_are(h, "pending"),
        "github",
    ),
    "unblock, checks that never end": (
        lambda h: h.handed_over(ci="pending").wait("5h"),
        "Run them again",
        lambda h: checks_are(h, "pending"),
        "github",
    ),
    "unblock, a broken base": (
        lambda h: h.handed_over(ci="failed").set(failing_on_base=("test",)).polls(),
        "Mend the default branch",
        lambda h: h.set(failing_on_base=()),
        "fleet",
    ),
    "unblock, a mend that changed nothing": (
        lambda h: h.handed_over(ci="failed").running("9m", task="checks").ends("5m", 0, "open-pull").polls(),
        "move the card to Ready",
        lambda h: h.move(READY),
        "fleet",
    ),
    "unblock, armed against a hold": (
        lambda h: h.handed_over().label("hold").pull_is(is_armed=True),
        "gh pr merge 107 --disable-auto",
        lambda h: h.pull_is(is_armed=False),
        "parked",
    ),
    "review, a draft": (
        lambda h: h.handed_over(ci=None, is_draft=True),
        "gh pr ready 107",
        lambda h: checks_are(h.pull_is(is_draft=False), "pending"),
        "github",
    ),
    "review, no checks": (lambda h: h.handed_over(ci=None).set(required=()), "merge or close it", merges, DONE),
    "review, answered": (
        lambda h: answered_review(h).polls(),
        "ask for more",
        lambda h: h.pull_is(changes_requested_at=h.now),
        "fleet",
    ),
    "question": (lambda h: asked(h).polls(), "remove the label", unlabels("needs-decision"), "fleet"),
    "question, failing": (
        lambda h: h.given_back().given_back().given_back().polls(),
        "remove the label needs-decision",
        unlabels("needs-decision"),
        "fleet",
    ),
    "question, edited": (lambda h: edited(h).polls(), "remove the label", unlabels("needs-decision"), "fleet"),
    "adopt": (lambda h: h.handed_over(ci="failed"), "flow-board work 7 --", works_on, "agent"),
    "adopt, resting": (lambda h: h.given_back(), "flow-board work 7 --", works_on, "agent"),
    "stuck, hung": (lambda h: hung(h).polls(), "Move the card to Backlog to stop it", stops_and_asks_again, "fleet"),
    "stuck, a slice": (
        lambda h: h.handed_over(closes=(), merged="1m").polls(),
        "move it to Ready",
        lambda h: h.move(READY),
        "fleet",
    ),
    "stuck, a slice that was the last": (
        lambda h: h.handed_over(closes=(), merged="1m"),
        "Close it",
        lambda h: h.edit(7, is_open=False),
        DONE,
    ),
    "stuck, no heartbeat": (
        lambda h: h.dead().drop("heartbeats/box-7").polls(),
        "flow-board reconcile --reap 7",
        lambda h: h.swept(7),
        "fleet",
    ),
    "stuck, a collision": (
        lambda h: h.ready().branch("9d").polls(),
        "delete the branch",
        lambda h: h.drop("heads/issue-7-fix"),
        "fleet",
    ),
    "stuck, with nobody": (lambda h: h.issue(IN_PROGRESS, moved="1h"), "Assign", lambda h: h.assign(), "assignee"),
    "pick": (lambda h: h.ready(), "flow-board work 7 --", works_on, "agent"),
}


def test_every_kind_is_covered():
    assert {name.split(",")[0] for name in SETTLED} == set(get_args(NextKind)) - {"nothing"}


@cases({name: (build, (name.split(",")[0], *rest)) for name, (build, *rest) in SETTLED.items()})
def test_doing_just_that_settles_it(hub, build, expected):
    kind, words, act, after = expected
    thing = build(hub).sweep().next
    assert thing.kind == kind
    assert words in f"{thing.summary} {thing.command}"

    report = act(hub.wait("1m")).wait("1m").sweep()

    assert (report.next.kind, report.waiting) == ("nothing", ())
    assert (hub.cards[7].column if after is DONE else item(report).turn) == after
