"""When a reap comment stands, and its withdrawal."""

from reconciler.model.issues import Comments
from reconciler.model.snapshot import Need
from tests.checks import cases, finding, item, kinds, writes
from tests.fake.memory.hub import IN_PROGRESS, IN_REVIEW, READY


@cases(
    {
        "nothing": lambda h: h,
        "a month": lambda h: h.wait("30d"),
        "a beat for another issue": lambda h: h.beat("1m", n=8),
        "the end of an outage": lambda h: h.outage(start="50m", end="1m"),
        "an old commit in the comment's second": lambda h: h.branch("1h").wait("5h"),
    }
)
def test_the_offer_stands(hub, build):
    report = build(hub.reaped()).sweep()
    assert (writes(report), kinds(report)) == ([], {"adoptable"})
    assert finding(report, "adoptable").command == f"flow-board adopt 7 --expect {hub.sha()}"


@cases(
    {
        "a beat": (lambda h: h.beat("1m"), "a heartbeat from box-7 (2026-03-02T12:59:00Z)"),
        "a beat that is stale again": (lambda h: h.beat("1m").wait("9h"), "a heartbeat from box-7"),
        "a lane": (lambda h: h.lane("1m"), "a lane ref from box-7"),
        "a commit": (lambda h: h.branch("1m"), "a commit on issue-7-fix"),
        "a fresh commit dated before the comment": (lambda h: h.branch("2h"), "a commit on issue-7-fix"),
        "an adoption": (lambda h: h.claim("1m", machine="other"), "claimed by other"),
        "a move": (lambda h: h.move(IN_PROGRESS).assign("1m"), "moved to In Progress"),
        "a move to In Review": (lambda h: h.move(IN_REVIEW).assign("1m"), "moved to In Review"),
    }
)
def test_life_withdraws_the_offer_once(hub, build, expected):
    report = build(hub.reaped()).sweep()
    (comment,) = hub.comments[7]
    assert (writes(report)[0], comment.marker.withdrawn) == ("edit-comment 7", True)
    assert "adoptable" not in kinds(report)
    assert expected in comment.body
    assert "last heartbeat 9h ago" in comment.body
    assert "--expect" not in comment.body
    assert writes(hub.sweep()) == []


@cases(
    {
        "its own beat": (lambda h: h.beat("1m"), True),
        "its own lane": (lambda h: h.lane("1m"), True),
        "a beat that is stale again": (lambda h: h.beat("1m").wait("9h"), False),
        "another machine's beat": (lambda h: h.beat("1m", machine="other"), False),
        "a commit, which may be anyone's": (lambda h: h.branch("1m"), False),
        "a card that someone has moved since": (lambda h: h.move(READY, "30m").beat("1m"), False),
        "an adoption": (lambda h: h.claim("1m", machine="other").beat("1m", machine="other"), False),
    }
)
def test_the_card_and_the_assignee_go_back_to_a_holder_that_returns(hub, build, expected):
    assert writes(build(hub.reaped()).sweep())[1:] == (["status 7", "assign 7"] if expected else [])
    assert (hub.cards[7].column, hub.issues[7].assignees) == ((IN_PROGRESS, ("worker",)) if expected else (READY, ()))


def test_a_withdrawal_is_for_good(hub):
    hub.reaped().branch("1m").swept().drop("heads/issue-7-fix").wait("9h")
    assert kinds(hub.sweep()) == {"claimed-but-ready"}


def test_a_half_done_reap_is_withdrawn_when_the_holder_returns(hub):
    hub.dead().set(refused={"status"}).swept().set(refused=set()).wait("1h").beat("1m")
    assert writes(hub.sweep()) == ["edit-comment 7"]


def test_a_holder_that_returns_and_dies_is_reaped_with_a_new_comment(hub):
    hub.dead().set(refused={"unassign"}).swept().set(refused=set()).wait("1h").beat("1m").wait("5h")
    assert writes(hub.sweep()) == ["edit-comment 7", "comment 7", "unassign 7", "status 7", "ref 7"]
    assert [comment.marker.withdrawn for comment in hub.comments[7]] == [True, False]


@cases(
    {
        "moved when claimed": (lambda h: h.live(), False),
        "moved one threshold after": (lambda h: h.live().claim("4h5m"), False),
        "moved later than that": (lambda h: h.live().claim("4h6m"), True),
        "an unreadable claim": (lambda h: h.live().claim("?"), True),
        "exempt": (lambda h: h.live(column=READY).label("epic"), False),
        "unclaimed": (lambda h: h.ready(), False),
    }
)
def test_comments_are_read_only_where_a_reap_may_have_been(hub, build, expected):
    build(hub).sweep()
    assert any(Need(Comments, 7) in needs for needs in hub.reads) == expected


@cases(
    {
        "an open pull request": lambda h: h.pull("9h"),
        "a question": lambda h: h.label("needs-decision"),
        "another claim": lambda h: h.claim("20h"),
    }
)
def test_not_adoptable(hub, build):
    report = build(hub.reaped()).sweep()
    assert "claimed-but-ready" in kinds(report)
    assert not any(each.command and "adopt" in each.command for each in (*report.findings, report.next))


def test_an_adoptable_issue_names_its_newest_branch_and_is_not_picked(hub):
    report = hub.branch("9h").branch("20h", "issue-7-old").reaped().sweep()
    assert report.next.summary == (
        "It was reaped from box-7 1h ago. Have a worker adopt it, move the card to In Progress and resume issue-7-fix."
    )
    assert (report.next.since, report.picks, item(report).is_offered) == (hub.at("1h"), (), False)
    assert "adopting" in item(report).offer


def test_two_reaps_are_still_adoptable(hub):
    assert kinds(hub.failing(times=2).sweep()) == {"adoptable"}


def test_a_third_reap_goes_to_the_owner(hub):
    report = hub.failing().sweep()
    assert (kinds(report), report.waiting) == ({"failing"}, ())
    assert (report.next.kind, report.next.command, report.next.since) == ("question", None, hub.at("1h"))
    assert "3 times" in item(report).offer
