"""`--reap N`."""

from reconciler.model.refs import Refs
from tests.checks import cases, kinds, writes
from tests.fake.memory.hub import BACKLOG, IN_PROGRESS, IN_REVIEW, READY


@cases(
    {
        "no heartbeat": lambda h: h.drop("heartbeats/box-7"),
        "its machine beats for other work": lambda h: h.beat("1m", n=8),
        "waiting on the owner": lambda h: h.label("needs-decision"),
        "In Review": lambda h: h.move(IN_REVIEW, "1m"),
        "Ready": lambda h: h.move(READY, "1m"),
        "just assigned": lambda h: h.assign("1m"),
        "a slice merged": lambda h: h.pull("9h", merged="1h", closes=()),
        "its closing pull request merged": lambda h: h.pull("9h", merged="1h"),
        "an unreadable heartbeat": lambda h: h.beat("?"),
        "the brake is on": lambda h: h.outage(start="1h"),
        "the cap is 0": lambda h: h.configure(max_reaps=0),
    }
)
def test_accepted(hub, build):
    report = build(hub.dead()).sweep(7)
    assert (report.exit_code, hub.cards[7].column, hub.issues[7].assignees) == (0, READY, ())
    assert "asked for with `--reap`" in hub.comments[7][0].body
    assert writes(hub.sweep(7)) == []


@cases(
    {
        "an open pull request": (lambda h: h.pull("1h"), "open pull request"),
        "a fresh claim": (lambda h: h.claim("1h"), "claimed by box-7 1h ago"),
        "a fresh beat": (lambda h: h.beat("1h"), "a heartbeat from box-7 1h ago"),
        "a fresh lane": (lambda h: h.lane("1h", every=60), "a lane ref from box-7 1h ago"),
        "a fresh commit": (lambda h: h.branch("1h"), "a commit on issue-7-fix 1h ago"),
        "no claim": (lambda h: h.drop("claims/issue-7"), "no claim"),
        "exempt": (lambda h: h.label("epic"), "epic"),
        "Backlog": (lambda h: h.move(BACKLOG), "Backlog"),
        "off the board": (lambda h: h.off_board(), "not an open issue in an active column"),
        "no such issue": (lambda h: h.off_board().set(issues={}), "not an open issue in an active column"),
    }
)
def test_refused(hub, build, expected):
    report = build(hub.dead()).sweep(7)
    (refusal,) = report.refusals
    assert (report.exit_code, hub.sent, refusal.issue) == (2, [], 7)
    assert refusal.url.endswith("/issues/7")
    assert expected in refusal.why


def test_a_refusal_does_not_keep_a_card_from_done(hub):
    report = hub.issue(IN_REVIEW).pull(merged="1h").sweep(7)
    assert (report.exit_code, writes(report)) == (2, ["status 7"])


def test_a_refusal_does_not_let_an_orphan_notice_past_the_brake(hub):
    assert writes(hub.orphan().outage(start="1h").sweep(7)) == []


def test_unread_refs_are_unknown_and_no_refusal(hub):
    report = hub.dead().set(unreadable={Refs}).sweep(7)
    assert (report.exit_code, report.refusals, hub.sent) == (1, (), [])


def test_asking_again_finishes_it(hub):
    hub.dead().drop("heartbeats/box-7").move(IN_PROGRESS, "1m").set(refused={"status"}).sweep(7)
    assert writes(hub.set(refused=set()).wait("5m").sweep()) == []
    assert writes(hub.sweep(7)) == ["status 7"]
    assert "- Machine: `box-7`, no heartbeat\n" in hub.comments[7][0].body


def test_an_unreadable_ref_keeps_the_issue_from_adoption(hub):
    hub.dead().lane("?").sweep(7)
    assert "adopt 7" not in hub.comments[7][0].body
    assert kinds(hub.survey()) == {"claimed-but-ready", "unreadable-ref"}
    assert kinds(hub.drop("lane-claims/box-7/7").survey()) == {"adoptable"}
