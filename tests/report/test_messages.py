"""Which turns send a message, and when the same turn is news again."""

import pytest

from reconciler import limits
from reconciler.config.settings import Settings
from reconciler.model.cards import Listed
from reconciler.model.issues import Issue
from reconciler.model.plan import Notification
from reconciler.model.pulls import Check, Checks, OpenPulls
from reconciler.model.ref_format import TOLD
from reconciler.model.refs import Refs
from reconciler.model.told import Told
from tests.checks import cases, writes
from tests.fake.memory.hub import BACKLOG, DONE, IN_PROGRESS, IN_REVIEW
from tests.fake.memory.store import BOARD_URL, REPO, SERVER

ISSUE, PULL = f"{SERVER}/{REPO}/issues/7", f"{SERVER}/{REPO}/pull/107"


@pytest.fixture(autouse=True)
def usual_kinds(hub):
    hub.configure(notify=Settings().notify)


def messages(hub):
    """Those of one more sweep."""
    return [write for write in hub.swept().sent if isinstance(write, Notification)]


def told(hub):
    return [(occasion.kind, occasion.subject) for message in messages(hub) for occasion in message.occasions]


def record(hub):
    return Told.parse(None, hub.refs[TOLD].message).deliveries


def green(hub, n=7):
    """With no claim, so that time alone changes nothing."""
    return hub.issue(IN_REVIEW, n, moved="1h").assign("1h", n).pull("1h", n, ci="passed")


def asking(hub):
    return hub.live().label("needs-decision", "5m")


def spec(hub):
    return hub.live().proposal().label("status:spec-review", "5m")


def replied(hub):
    return hub.green().label("status:addressing").thread("2h", "1h")


def stalled(hub):
    return hub.issue(IN_PROGRESS, moved="6d").assign("6d")


@cases(
    {
        "merge": (green, ("merge", PULL)),
        "spec": (spec, ("spec", ISSUE)),
        "question": (asking, ("question", ISSUE)),
        "replies": (replied, ("replies", PULL)),
        "review": (lambda h: green(h).pull_is(is_draft=True), ("review", PULL)),
        "unblock": (lambda h: green(h).pull("1h", ci="pending").pull_is(awaits_approval=True), ("unblock", PULL)),
        "stuck": (stalled, ("stuck", ISSUE)),
        "orphaned": (lambda h: h.orphan(), ("orphaned", PULL)),
    }
)
def test_a_turn_is_told_with_its_link_and_48_more_sweeps_say_nothing(hub, build, expected):
    (message,) = messages(build(hub))
    kind, link = expected
    assert ([each.kind for each in message.occasions], message.is_urgent) == ([kind], kind == "orphaned")
    assert message.click.startswith(link) and message.message.endswith(message.click)
    sha = hub.refs[TOLD].sha
    for _ in range(48):
        if kind != "orphaned" and "refs/claims/issue-7" in hub.refs:
            hub.beat("0s")
        assert messages(hub.wait("30m")) == []
    assert hub.refs[TOLD].sha == sha


def test_one_message_holds_all_that_is_new_and_nothing_else(hub):
    green(hub, 5).swept()
    assert told(green(asking(hub), 6)) == [("merge", "6"), ("question", "7")]
    assert [write.title for write in hub.sent] == ["your turn: 2 things"]


def test_adopt_and_pick_are_told_only_if_asked_for(hub):
    assert told(hub.ready(8)) == []
    assert told(hub.configure(notify=["pick"])) == [("pick", "8")]
    assert told(hub.dead()) == []
    assert told(hub.configure(notify=["adopt"])) == [("adopt", "7")]
    assert "Run: flow-board " in hub.sent[0].message
    assert told(hub.wait("1h")) == []


def test_no_kinds_no_messages(hub):
    assert (told(green(hub.configure(notify=[]).orphan(8))), TOLD in hub.refs) == ([], False)


def test_what_the_sweep_settles_is_not_told(hub):
    assert told(hub.configure(merge_on_green={"issues": [7]}).green().dead(8)) == []
    assert hub.pulls[107].merged_at


def test_a_vanished_loop_is_told_each_time_that_it_vanishes(hub):
    assert told(hub.polls("1h")) == [("machine", "box-1")]
    assert told(hub.wait("1h")) == []
    assert told(hub.polls("0s").wait("1h")) == [("machine", "box-1")]


@cases(
    {
        "a hold": (lambda h: h.label("hold", "0s"), lambda h: h.unlabel("hold")),
        "checks that run again": (lambda h: h.pull_is(runs=()), None),
        "mergeability": (lambda h: h.pull_is(merge_state="unknown"), lambda h: h.pull_is(merge_state="clean")),
        "a card that is moved and put back": (lambda h: h.move(BACKLOG), lambda h: h.move(IN_REVIEW)),
        "a list that misses it": (lambda h: h.set(listed={8: h.cards[8]}), lambda h: h.set(listed=None)),
        **{
            f"unread {kind.__name__}": (lambda h, kind=kind: h.set(unreadable={kind}), None)
            for kind in (Refs, Checks, Issue, OpenPulls, Listed)
        },
    }
)
def test_a_turn_that_flickers_is_not_told_again(hub, build, expected):
    """Another message is recorded meanwhile, wherever that is possible."""
    checks = dict(green(hub).swept().checks)
    during = told(build(green(hub.wait("30m"), 8)))
    hub.set(unreadable=set(), checks=hub.checks | checks).wait("1m")
    assert during + told(expected(hub) if expected else hub) == [("merge", "8")]


def test_a_head_that_comes_back_is_not_told_again(hub):
    first = green(hub).swept().pulls[107], hub.activity[107], hub.checks[107]
    assert told(hub.pull("1h", ci="passed")) == [("merge", "7")]
    hub.pulls[107], hub.activity[107], hub.checks[107] = first
    assert told(hub) == []


@cases(
    {
        "a second question": (asking, lambda h: h.unlabel("needs-decision", "9m").label("needs-decision", "1m")),
        "a revised spec": (spec, lambda h: h.proposal("# Why, again")),
        "a new reply": (replied, lambda h: h.thread("3h", "2h", "1m")),
        "work that moved and stalled again": (stalled, lambda h: h.branch("0s").wait("6d")),
    }
)
def test_a_new_occasion_is_told_although_no_sweep_saw_the_gap(hub, build, expected):
    first = told(build(hub))
    assert told(expected(hub.wait("30m"))) == first != []
    assert told(hub.wait("1m")) == []


def test_a_refused_merge_is_news_after_another_block_on_that_head(hub):
    green(hub.configure(merge_on_green={"issues": [7]})).pull("1h", ci="pending").pull_is(awaits_approval=True)
    assert told(hub.pull_is(merge_state="other")) == [("unblock", "7")]
    hub.pull_is(runs=(Check("test", "passed", hub.now),), awaits_approval=False, merge_state="clean")
    assert [told(hub.set(refused={"merge"}).wait("30m")) for _ in range(4)] == [[("unblock", "7")], [], [], []]


def test_a_push_that_leaves_the_spec_as_it_was_is_no_news(hub):
    assert told(spec(hub).swept().wait("30m").proposal()) == []


def test_a_collision_that_keeps_being_pushed_to_is_told_once(hub):
    assert told(hub.ready().branch("5m")) == [("stuck", "7")]
    assert [told(hub.wait("30m").branch("5m")) for _ in range(3)] == [[], [], []]


def test_an_outage_speaks_for_the_claims_that_it_holds_and_the_next_one_is_told(hub):
    assert told(hub.dead(1).dead(2).dead(3)) == [("outage", "")]
    assert told(hub.wait("9h")) == []
    for number in (1, 2, 3):
        hub.beat("0s", number, f"box-{number}")
    assert (told(hub.wait("1m")), told(hub.wait("9h"))) == ([], [("outage", "")])


@cases({"an orphan": lambda h: h.orphan(), "an outage": lambda h: h.dead(1).dead(2).dead(3), "a turn": green})
def test_a_message_that_failed_is_sent_by_the_next_sweep(hub, build):
    assert (messages(build(hub).set(refused={"page"})), TOLD in hub.refs) == ([], False)
    assert len(messages(hub.set(refused=set()).wait("30m"))) == 1
    assert messages(hub.wait("30m")) == []


def test_a_new_channel_is_told_what_still_waits(hub):
    green(hub).swept().set(channels=("ntfy", "slack"))
    assert [message.channel for message in messages(hub)] == ["slack"]


def test_a_dry_run_says_what_it_would_send(hub):
    report = green(hub).dry_run()
    assert (writes(report), hub.sent, TOLD in hub.refs) == (["page 7"], [], False)
    (message,) = messages(hub)
    assert report.writes[0].text == f"{message.title}\n\n{message.message}"
    assert writes(hub.dry_run()) == []


def test_a_record_that_cannot_be_written_is_on_the_page(hub):
    report = green(hub).set(refused={"ref"}).sweep()
    assert (writes(report), report.exit_code) == (["page 7", "ref failed"], 1)
    assert report.writes[-1].note.startswith("The next sweep may repeat these messages")


@pytest.mark.parametrize("text", ["", "told", "[]", '{"v":1,"told":[{"kind":1}]}', "[" * 100_000])
def test_a_record_that_cannot_be_read_is_replaced(hub, text):
    assert (told(green(hub).push(TOLD, text)), told(hub)) == ([("merge", "7")], [])


def test_a_later_versions_record_is_understood(hub):
    later = green(hub).swept().refs[TOLD].message.replace('"v":1', '"v":2,"more":1').replace('"kind"', '"x":1,"kind"')
    assert told(hub.push(TOLD, later)) == []


def test_the_record_stays_bounded(hub, monkeypatch):
    monkeypatch.setattr(limits, "TOLD_INACTIVE", 5)
    asking(hub).swept()
    for number in range(10, 30):
        green(hub, number).swept().pull("1h", number, ci="passed").swept().move(DONE, n=number)
    for _ in range(10):
        green(hub, 8).swept()
    assert [each.subject for each in record(hub)] == ["7", "27", "28", "28", "29", "29", "8", "8", "8"]


def test_a_long_message_keeps_whole_links_and_counts_the_rest(hub):
    for number in range(1, 41):
        green(hub, number).edit(number, title="界" * 20)
    (message,) = messages(hub)
    links = [line for line in message.message.splitlines() if "/pull/" in line]
    assert len(message.message.encode()) <= limits.NOTIFICATION_BYTES and len(links) >= 10
    assert message.message.endswith(f"And {40 - len(links)} more.\n{BOARD_URL}")
    assert messages(hub) == []
