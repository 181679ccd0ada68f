"""What a worker may take, and in what order."""

from datetime import timedelta

from reconciler.model.issues import Readiness
from tests.checks import cases, item, writes
from tests.fake.memory.hub import IN_PROGRESS, IN_REVIEW, READY


def test_mends_and_answers_then_begun_work_then_picks(hub):
    hub.reaped(3).given_back(4).wait("10m").ready(1, priority=0).handed_over(5, "failed")
    hub.issue(IN_PROGRESS, 6).running("9m", 6).ends("5m", 0, "waiting")
    assert hub.survey().queue == (5, 6, 3, 4, 1)
    assert hub.configure(paused=True).survey().queue == ()


@cases(
    {
        "a failure": (lambda h: h.given_back(), "10m"),
        "a time limit": (lambda h: h.given_back(exit=0, stopped_by="timeout"), "10m"),
        "exit 0 with no pull request": (lambda h: h.given_back(exit=0), "10m"),
        "a signal": (lambda h: h.given_back(exit=130, stopped_by="signal"), None),
        "exit 75": (lambda h: h.given_back(exit=75), None),
        "a red head that a run pushed": (lambda h: h.handed_over(ci="failed"), None),
        "a red head that someone else pushed": (lambda h: h.handed_over().pull("0s"), "30m"),
    }
)
def test_a_rest(hub, build, expected):
    build(hub)
    if expected:
        assert hub.wait(expected).wait(timedelta(seconds=-1)).survey().queue == ()
    assert hub.wait("1s").survey().queue == (7,)


def ready_with(hub, **fields):
    hub.readiness[7] = Readiness(**fields)
    return hub


@cases(
    {
        "a blocker": lambda h: ready_with(h, blockers=("acme/app#1",)),
        "sub-issues": lambda h: ready_with(h, open_sub_issues=1),
        "a hold label": lambda h: h.label("hold"),
        "a hold in a comment": lambda h: ready_with(h, may_be_held=True).comment("0s", order="hold"),
        "a question": lambda h: h.label("needs-decision"),
        "an exemption": lambda h: h.label("epic"),
        "a person": lambda h: h.assign(login="ann"),
        "a person with the worker's login": lambda h: h.assign(),
        "a stranger's edit": lambda h: ready_with(h, stranger_edited_at=h.now),
    }
)
def test_one_test_serves_every_kind_of_work(hub, build):
    for begin in (hub.ready, hub.given_back, lambda: hub.handed_over(ci="failed")):
        hub.comments.clear()
        begin()
        hub.readiness[7] = Readiness()
        assert hub.edit(7, labels=(), assignees=()).wait("1h").survey().queue == (7,)
        assert build(hub).survey().queue == ()


def test_an_orphan_is_taken_only_once_it_is_moved_to_ready(hub):
    hub.issue(IN_REVIEW, moved="9h").assign("9h").running("9h").pull("9h")
    assert (hub.survey().queue, hub.survey().next.kind) == ((), "orphaned")
    report = hub.move(READY).survey()
    assert (report.queue, item(report).task) == ((7,), "resume")


def test_a_live_run_is_not_taken_although_its_card_is_moved_to_ready(hub):
    assert hub.ready().running("1h").lane("1m", every=300).move(READY).survey().queue == ()


def test_a_scripts_orphan_is_not_taken_even_then(hub):
    assert hub.orphan().move(READY).edit(7, assignees=()).survey().queue == ()


@cases(
    {
        "nobody polls": (lambda h: h, "adopt"),
        "a loop polls": (lambda h: h.polls(), "nothing"),
        "it said goodbye": (lambda h: h.polls(state="gone"), "adopt"),
        "it vanished": (lambda h: h.polls("16m"), "machine"),
        "a single call, lately": (lambda h: h.polls("30m", poll=None), "nothing"),
        "a single call, long ago": (lambda h: h.polls("2h", poll=None), "adopt"),
    }
)
def test_the_fleets_turn_is_the_owners_while_no_worker_is_present(hub, build, expected):
    thing = build(hub.handed_over(ci="failed")).survey().next
    assert thing.kind == expected
    assert expected != "adopt" or thing.command == "flow-board work 7 -- YOUR-AGENT"


def test_a_worker_that_polls_lifts_the_brake(hub):
    assert hub.dead(1).dead(2).dead(3).sweep().next.kind == "outage"
    hub.wait("30m").polls().swept().wait("5h").polls()
    assert {"status 1", "status 2", "status 3"} <= set(writes(hub.sweep()))
