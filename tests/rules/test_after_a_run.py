"""What a sweep writes about runs: the board after an ending, a stranger's edit, and old records."""

from reconciler.model.issues import Issue, Readiness
from reconciler.model.snapshot import Need
from tests.checks import cases, item, kinds, writes
from tests.fake.memory.hub import BACKLOG, DONE, IN_PROGRESS, IN_REVIEW, READY


def on_the_board(report):
    return [each for each in writes(report) if not each.startswith(("page", "told"))]


@cases(
    {
        "a signal": (lambda h: h.ends("1m", 130, None, stopped_by="signal"), (["unassign 7", "status 7"], READY)),
        "a failure that pushed": (
            lambda h: h.ends("1m", 1, None, tip="a" * 40),
            (["comment 7", "unassign 7", "status 7"], READY),
        ),
        "a failure with a pull request": (lambda h: h.pull("2m").ends("1m", 1, None), (["unassign 7"], IN_PROGRESS)),
        "a success": (lambda h: h.pull("2m").ends("1m", 0, None), (["status 7"], IN_REVIEW)),
        "exit 0 with nothing to show": (lambda h: h.ends("1m", 0, None), (["unassign 7", "status 7"], READY)),
        "a question": (lambda h: h.label("needs-decision").ends("1m", 0, None), ([], IN_PROGRESS)),
        "moved by someone since": (lambda h: h.ends("1m", 1, None).move(IN_REVIEW), ([], IN_REVIEW)),
        "moved to Backlog": (
            lambda h: h.move(BACKLOG, "2m").ends("1m", 130, None, stopped_by="backlog"),
            ([], BACKLOG),
        ),
        "someone else is assigned": (lambda h: h.assign(login="ann").ends("1m", 1, None), (["status 7"], READY)),
        "the claim was kept": (lambda h: h.ends("1m", 1, None, is_kept=True), ([], IN_PROGRESS)),
        "adopted since": (lambda h: h.ends("1m", 1, None).running("0s", machine="other"), ([], IN_PROGRESS)),
    }
)
def test_the_board_is_made_to_agree_with_an_end(hub, build, expected):
    build(hub.issue(IN_PROGRESS, moved="1h").assign("1h").running("1h"))
    assert (on_the_board(hub.sweep()), hub.cards[7].column) == expected
    assert on_the_board(hub.sweep()) == []


def test_a_worker_that_adopts_it_meanwhile_keeps_its_card(hub):
    hub.issue(IN_PROGRESS, moved="1h").assign("1h").running("1h").ends("1m", 1, None)
    hub.set(meanwhile=lambda h: h.running("0s", machine="other")).sweep()
    assert (hub.cards[7].column, hub.issues[7].assignees) == (IN_PROGRESS, ("worker",))


def test_the_ended_claim_of_a_closed_issue_is_neither_listed_nor_deleted(hub):
    report = hub.handed_over().edit(7, is_open=False).move(DONE).wait("2d").sweep()
    assert (kinds(report), writes(report), "refs/claims/issue-7" in hub.refs) == (set(), [], True)


def edited(hub, age):
    hub.readiness[7] = Readiness(stranger_edited_at=hub.at(age))
    return hub


def test_an_edit_before_it_was_made_ready_was_approved(hub):
    assert edited(hub.ready(moved="1h"), "2h").sweep().queue == (7,)


def test_a_strangers_edit_asks_the_owner_each_time(hub):
    hub.ready(moved="1d")
    for _ in range(2):
        report = edited(hub.wait("1h"), "1m").sweep()
        assert (on_the_board(report), report.queue, item(report).turn) == (["comment 7", "labels 7"], (), "owner")
        assert on_the_board(hub.sweep()) == []
        assert hub.wait("1m").unlabel("needs-decision").sweep().queue == (7,)


def test_giving_it_back_approves_no_edit(hub):
    assert edited(hub.given_back(), "30s").wait("1h").sweep().queue == ()


def closed(hub):
    return hub.given_back().edit(7, is_open=False).move(DONE)


@cases(
    {
        "closed": (lambda h: closed(h).wait("15d"), 0),
        "closed, lately": (lambda h: closed(h).wait("13d"), 1),
        "open, in Backlog": (lambda h: h.given_back().move(BACKLOG).wait("15d"), 1),
        "unreadable": (lambda h: closed(h).wait("15d").set(unreadable={Need(Issue, 7)}), 1),
        "one run is recent": (lambda h: closed(h.given_back().wait("15d")), 2),
        "a worker": (lambda h: h.polls("15d", state="gone"), 0),
        "a worker, lately": (lambda h: h.polls("13d", state="gone"), 1),
    }
)
def test_old_records_are_deleted(hub, build, expected):
    build(hub).sweep()
    assert sum(name.startswith(("refs/flow-board/runs/", "refs/flow-board/workers/")) for name in hub.refs) == expected
