"""Whose turn an issue is."""

from reconciler.model.cards import Column
from reconciler.model.issues import Readiness, Spec
from reconciler.model.pulls import Checks, Switch, Thread, Threads
from reconciler.model.refs import Refs
from tests.checks import cases, item, kinds, writes
from tests.fake.memory.hub import IN_PROGRESS, IN_REVIEW, READY


def turn(report, n=7):
    row = item(report, n)
    return " ".join(filter(None, (row.turn, row.turn_kind or row.task)))


def started(hub, age="5m"):
    return hub.issue(IN_PROGRESS, moved=age).assign(age).running(age)


def by_a_person(hub, column=IN_PROGRESS, **fields):
    return hub.issue(column, moved="2h").assign("2h", login="ann").pull("1h", author="ann", **{"ci": "passed"} | fields)


def discussed(hub, age, **fields):
    hub.threads[107] = Threads(threads=(Thread(hub.at(age), **fields),))
    return hub


def mended(hub, task, **fields):
    """A run of that task has just exited 0, and pushed nothing."""
    return hub.running("10m", task=task).ends("5m", 0, "open-pull", **fields)


def blocked(hub):
    hub.readiness[7] = Readiness(blockers=("acme/app#3",))
    return hub


@cases(
    {
        "unread refs": (lambda h: h.ready().set(unreadable={Refs}), "unknown"),
        "exempt": (lambda h: h.dead().label("epic").label("needs-decision"), "parked"),
        "a question, though it runs": (lambda h: started(h).label("needs-decision"), "owner question"),
        "the scripts' question label": (lambda h: h.dead().label("coord:needs-attention"), "owner question"),
        "a spec": (lambda h: h.live().label("status:spec-review").proposal(), "owner spec"),
        "held, and armed by someone": (lambda h: h.green().label("hold").pull_is(is_armed=True), "owner unblock"),
        "running": (started, "agent new"),
        "running, though held": (lambda h: started(h).label("hold"), "agent new"),
        "running, with a green pull request": (lambda h: started(h).move(IN_REVIEW).pull(ci="passed"), "agent new"),
        "hung": (lambda h: started(h, "9h").lane("1m", every=300), "owner stuck"),
        "held": (lambda h: h.ready().label("hold"), "parked"),
        "held in a comment": (lambda h: h.handed_over().comment("1m", 107, order="hold"), "parked"),
        "blocked": (lambda h: blocked(h.ready()), "parked"),
        "blocked after a run": (lambda h: blocked(h.given_back()), "parked"),
        "blocked, with someone on it": (lambda h: blocked(h.live()), "agent"),
        "a slice has merged": (lambda h: h.handed_over(closes=(), merged="1m"), "owner stuck"),
        "its pull request was closed": (lambda h: h.handed_over().pull_is(is_open=False), "owner stuck"),
        "the same, moved to Ready": (lambda h: h.handed_over().pull_is(is_open=False).move(READY), "fleet new"),
        "a script's live claim": (lambda h: h.live(), "agent"),
        "a silent claim with a moving pull request": (lambda h: h.dead().pull("1h"), "agent"),
        "Ready": (lambda h: h.ready(), "fleet new"),
        "Ready, while all is paused": (lambda h: h.ready().configure(paused=True), "fleet new"),
        "resting": (lambda h: h.given_back().branch("0s"), "fleet resume"),
        "reaped": (lambda h: h.branch("9h").reaped(), "fleet resume"),
        "answered": (lambda h: started(h).ends(exit=0, saw="waiting").unlabel("needs-decision"), "fleet answer"),
        "assigned": (lambda h: h.issue(IN_PROGRESS, moved="1d").assign("1d"), "assignee"),
        "assigned long ago": (lambda h: h.issue(IN_PROGRESS).assign("9d"), "owner stuck"),
        "In Progress, with nobody": (lambda h: h.issue(IN_PROGRESS, moved="1h"), "owner stuck"),
        "an orphan": (lambda h: h.orphan(), "owner orphaned"),
        "a collision": (lambda h: h.ready().branch("1h"), "owner stuck"),
        "a claim that cannot be read": (lambda h: h.dead().claim("?"), "owner stuck"),
    }
)
def test_an_issue(hub, build, expected):
    assert turn(build(hub).survey()) == expected


@cases(
    {
        "green": (lambda h: h, "owner merge"),
        "green for days": (lambda h: h.wait("5d"), "owner merge"),
        "behind": (lambda h: h.pull_is(merge_state="behind", is_armed=True), "owner merge"),
        "armed": (lambda h: h.pull_is(is_armed=True), "github"),
        "armed for a day": (lambda h: h.pull_is(is_armed=True).wait("1d"), "owner unblock"),
        "mergeability unknown": (lambda h: h.pull_is(merge_state="unknown"), "unknown"),
        "unread checks": (lambda h: h.set(unreadable={Checks}), "unknown"),
        "a draft": (lambda h: h.pull_is(is_draft=True), "owner review"),
        "moved to Ready": (lambda h: h.move(READY), "fleet resume"),
        "a conflict": (lambda h: h.pull_is(is_conflicting=True), "fleet conflict"),
        "a conflict that a run left": (lambda h: mended(h.pull_is(is_conflicting=True), "conflict"), "owner unblock"),
        "changes requested": (lambda h: h.pull_is(changes_requested_at=h.at("30m")), "fleet revise"),
        "the same, answered": (lambda h: mended(h.pull_is(changes_requested_at=h.at("30m")), "revise"), "owner review"),
        "the same, during that run": (
            lambda h: mended(h, "checks").pull_is(changes_requested_at=h.at("7m")),
            "fleet revise",
        ),
        "a new thread": (lambda h: discussed(h, "30m"), "fleet revise"),
        "a resolved thread": (lambda h: discussed(h, "30m", is_resolved=True), "owner merge"),
        "a stranger's thread": (lambda h: discussed(h, "30m", last_is_trusted=False), "owner merge"),
        "a thread that the run saw": (lambda h: discussed(h, "90m"), "owner merge"),
        "thrown out of the queue three times": (
            lambda h: h.pull_is(switches=tuple(Switch("thrown-out", h.at(age)) for age in ("9m", "8m", "7m"))),
            "owner unblock",
        ),
    }
)
def test_a_green_pull_request_that_was_handed_over(hub, build, expected):
    assert turn(build(hub.handed_over()).survey()) == expected


@cases(
    {
        "red": (lambda h: h.handed_over(ci="failed"), "fleet checks"),
        "red, and its run changed nothing": (lambda h: mended(h.handed_over(ci="failed"), "checks"), "owner unblock"),
        "red with its base": (lambda h: h.handed_over(ci="failed").set(failing_on_base=("test",)), "owner unblock"),
        "red, and its base otherwise": (
            lambda h: h.handed_over(ci="failed").set(failing_on_base=("x",)),
            "fleet checks",
        ),
        "red, from a fork": (lambda h: h.handed_over(ci="failed", is_fork=True), "owner unblock"),
        "red, with its script alive": (lambda h: h.live(column=IN_REVIEW).pull("1h"), "agent"),
        "pending": (lambda h: h.handed_over(ci="pending"), "github"),
        "pending for ever": (lambda h: h.handed_over(ci="pending").wait("4h"), "owner unblock"),
        "no checks yet": (lambda h: h.handed_over().pull("5m", ci=None).set(required=()), "github"),
        "no checks at all": (lambda h: h.handed_over(ci=None).set(required=()), "owner review"),
        "green, after a run that failed": (
            lambda h: started(h).pull("1m", ci="passed").ends(saw="open-pull"),
            "fleet resume",
        ),
    }
)
def test_other_pull_requests_of_a_fleet(hub, build, expected):
    assert turn(build(hub).survey()) == expected


@cases(
    {
        "green": (by_a_person, "owner merge"),
        "green, In Review": (lambda h: by_a_person(h, IN_REVIEW), "owner merge"),
        "a draft in the making": (lambda h: by_a_person(h, is_draft=True), "assignee"),
        "a draft that asks for a review": (
            lambda h: by_a_person(h, is_draft=True).pull_is(is_review_requested=True),
            "owner review",
        ),
        "a draft, with no In Review": (
            lambda h: by_a_person(h, is_draft=True).set(columns=set(Column) - {IN_REVIEW}),
            "owner review",
        ),
        "red": (lambda h: by_a_person(h, ci="failed"), "assignee"),
        "red for a week": (lambda h: by_a_person(h, ci="failed").wait("7d"), "owner unblock"),
        "checks await approval": (lambda h: by_a_person(h, ci=None).pull_is(awaits_approval=True), "owner unblock"),
        "a stranger's": (
            lambda h: (
                h.issue(IN_PROGRESS, moved="1h")
                .assign("1h")
                .pull("1h", ci="passed", is_fork=True, author="x", author_is_trusted=False)
            ),
            "assignee",
        ),
        "the card is the pull request": (
            lambda h: h.issue(IN_REVIEW, is_pull=True).pull("1h", number=7, ci="passed", closes=(), head="x"),
            "owner merge",
        ),
    }
)
def test_a_board_with_no_claims(hub, build, expected):
    report = build(hub).sweep()
    assert (turn(report), writes(report)) == (expected, [])


def test_checks_that_await_approval_are_called_that(hub):
    assert "await your approval" in by_a_person(hub, ci=None).pull_is(awaits_approval=True).survey().next.summary


def test_a_broken_base_is_one_thing_to_do(hub):
    report = hub.handed_over(1, "failed").handed_over(2, "failed").set(failing_on_base=("test",)).survey()
    assert (report.next.kind, report.waiting, report.queue) == ("unblock", (), ())
    assert "1 other pull request" in report.next.summary


def test_success_is_never_an_orphan_and_never_trips_the_brake(hub):
    for n in (1, 2, 3):
        hub.handed_over(n)
    report = hub.wait("2d").sweep()
    assert [write.rule for write in report.writes if write.kind != "page"] == []
    assert (report.next.kind, kinds(report, 1)) == ("merge", set())


def test_a_spec_is_found_whatever_its_branch_is_called(hub):
    hub.live().label("status:spec-review").branch("1h", "issue-7")
    hub.specs[f"{hub.sha('heads/issue-7')}:openspec/changes/login/proposal.md"] = Spec("# Why")
    assert hub.survey().next.proposal.path == "openspec/changes/login/proposal.md"
