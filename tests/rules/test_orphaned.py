"""When a pull request is moving, and what happens to one that is not."""

from reconciler.model.issues import Comments
from reconciler.model.marker import Marker
from reconciler.model.pulls import Checks, OpenPulls
from reconciler.model.ref_format import TOLD
from reconciler.model.refs import Refs
from reconciler.model.snapshot import Need
from tests.checks import cases, finding, kinds, verdict, writes
from tests.fake.memory.hub import IN_PROGRESS, READY, Hub

NOTICE = ["comment 7", "page 7"]


@cases(
    {
        "just opened": lambda h: h.pull_is(created_at=h.at("4h")),
        "reopened": lambda h: h.event("reopened", "1h"),
        "marked ready": lambda h: h.event("marked ready", "1h"),
        "force-pushed": lambda h: h.event("force-pushed", "1h"),
        "a new commit": lambda h: h.pull_is(committed_at=h.at("1h")),
        "an old commit, just pushed": lambda h: h.pull_is(first_suite_at=h.at("1h")),
        "a head that moved between two reads": lambda h: h.pull_is(head_sha="abc"),
        "a review": lambda h: h.event("reviewed", "1h"),
        "a review comment": lambda h: h.thread("1h"),
        "a review reply": lambda h: h.thread("9h", "1h"),
        "a comment": lambda h: h.comment("1h", on=107),
        "a comment by the bot that wrote it": lambda h: h.pull_is(author="robo").comment("1h", on=107, bot="robo"),
        "a second pull request that moves": lambda h: h.pull("20h", number=106).comment("1h", on=106),
        "a fresh heartbeat": lambda h: h.beat("1h"),
        "no heartbeat": lambda h: h.drop("heartbeats/box-7"),
        "no claim": lambda h: h.drop("claims/issue-7"),
        "a question": lambda h: h.label("needs-decision"),
        "exempt": lambda h: h.label("epic"),
        "Ready": lambda h: h.move(READY, "9h"),
    }
)
def test_not_orphaned(hub, build):
    report = build(hub.orphan()).sweep()
    assert (writes(report), report.unknown) == ([], ())
    assert "orphaned" not in kinds(report)


@cases(
    {
        "In Review": lambda h: h,
        "In Progress": lambda h: h.move(IN_PROGRESS, "9h"),
        "a bot's comment": lambda h: h.comment("1m", on=107, bot="coverage"),
        "a bot's review": lambda h: h.event("reviewed", "1m", bot="linter"),
        "our own comment": lambda h: h.comment("1m", on=107, marker=Marker("orphaned", 7, h.sha(), "abc")),
        "a comment on the issue": lambda h: h.comment("1m"),
        "an old review": lambda h: h.event("reviewed", "4h1s").thread("9h", "8h"),
    }
)
def test_orphaned_is_told_once_and_nothing_else_changes(hub, build):
    build(hub.orphan())
    before = dict(hub.refs), dict(hub.cards), dict(hub.issues)
    assert writes(hub.sweep()) == NOTICE
    assert ({name: ref for name, ref in hub.refs.items() if name != TOLD}, hub.cards, hub.issues) == before
    again = hub.wait("1m").sweep()
    assert (writes(again), "orphaned" in kinds(again)) == ([], True)


def test_the_comment_and_the_page(hub):
    report = hub.orphan().beat("6h").event("force-pushed", "7h").event("reopened", "5h").thread("9h", "8h").sweep()
    comment, page = hub.sent
    head, command = hub.pulls[107].head_sha, f"flow-board adopt 7 --expect {hub.sha()}"
    assert comment.body == (
        f"<!-- flow-board v=1 rule=orphaned issue=7 claim={hub.sha()} head={head} told=ref -->\n\n"
        "**Orphaned endgame.** The claim on [#7](https://github.test/acme/app/issues/7) is silent and this pull "
        "request has not moved for over 4h. Nothing was changed.\n\n"
        "- Machine: `box-7`, last heartbeat 6h ago\n"
        f"- Head: `{head}`, arrived 7h ago\n"
        "- Last review activity: 8h ago\n\n"
        f"To take it over and finish it:\n\n```sh\n{command}\n```"
    )
    assert (comment.number, page.title, page.is_urgent) == (107, "orphaned endgame #7", True)
    assert page.message == f"acme/app\n#7: pull request #107 has stopped, and box-7 last beat 6h ago.\n{page.click}"
    assert page.click == "https://github.test/acme/app/pull/107"
    assert (finding(report, "orphaned").command, report.next.pull, report.next.since) == (command, 107, hub.at("6h"))


@cases(
    {
        "a new head": lambda h: h.pull("5h"),
        "a new claim": lambda h: h.claim("5h"),
    }
)
def test_told_again(hub, build):
    assert writes(build(hub.orphan().swept().wait("9h")).sweep()) == NOTICE


@cases(
    {
        "the newest": (lambda h: h.pull("8h", number=90).pull("20h", number=120), (90, "#90")),
        "ours before a newer one elsewhere": (lambda h: h.pull("8h", number=90, repo="acme/lib"), (107, "#107")),
        "one elsewhere is told of on the issue": (lambda h: h.pull_is(repo="acme/lib"), (7, "acme/lib#107")),
    }
)
def test_which_pull_request_is_told(hub, build, expected):
    report = build(hub.orphan()).sweep()
    comment, page = hub.sent
    link = finding(report, "orphaned").links[0]
    assert (comment.number, link.label) == expected
    assert page.click == link.url
    assert f"pull request {link.label} has stopped" in page.message
    assert f"/{comment.number}#issuecomment-" in report.writes[0].target_url
    assert writes(hub.sweep()) == []


@cases(
    {
        "a draft": (lambda h: h.pull_is(is_draft=True), False),
        "held": (lambda h: h.label("hold"), False),
        "a draft beside a plain one": (lambda h: h.pull(number=90, is_draft=True), True),
        "a draft after a plain orphan": (lambda h: h.orphan(8).pull_is(108, is_draft=True), True),
        "a hold that cannot be read": (lambda h: h.set(unreadable={Need(Comments, 7)}), True),
    }
)
def test_urgency(hub, build, expected):
    assert build(hub.orphan()).swept().sent[-1].is_urgent == expected


def test_one_page_names_just_the_new_orphans(hub):
    report = hub.live(20).orphan(6).swept().orphan(7).orphan(8).sweep()
    assert writes(report) == ["comment 7", "comment 8", "page 7"]
    assert hub.sent[-1].title == "orphaned endgame #7, #8"


def test_no_target_no_page(hub):
    assert writes(hub.orphan().sweep(can_notify=False)) == ["comment 7"]


def test_a_failed_page_is_only_a_warning(hub):
    report = hub.orphan().set(refused={"page"}).sweep()
    assert (writes(report), report.exit_code) == (["comment 7", "page 7 failed"], 0)


def test_the_owner_is_told_once_although_the_comment_does_not_land(hub):
    assert writes(hub.orphan().set(refused={"comment"}).sweep()) == ["comment 7 failed", "page 7"]
    assert writes(hub.set(refused=set()).sweep()) == ["comment 7"]


@cases({"a comment": lambda h: h.comment("0s", on=107), "another old head": lambda h: h.pull("9h")})
def test_a_second_look_stops_the_notice(hub, build):
    assert writes(hub.orphan().set(meanwhile=build).sweep()) == ["comment 7 skipped"]


def test_the_page_is_sent_although_a_later_look_fails():
    class Breaking(Hub):
        def land(self, write):
            self.move(READY, n=8).set(unreadable={OpenPulls, Refs})
            return super().land(write)

    hub = Breaking().orphan(7).orphan(8)
    assert writes(hub.sweep()) == ["comment 7", "comment 8 skipped", "page 7"]
    assert hub.sent[-1].message.splitlines()[1] == "#7: pull request #107 has stopped, and box-7 last beat 9h ago."


def test_a_head_with_no_known_time(hub):
    assert writes(hub.orphan().pull_is(committed_at=None, first_suite_at=None).sweep()) == NOTICE


def test_a_fresh_comment_is_enough_although_the_checks_cannot_be_read(hub):
    hub.orphan().comment("1h", on=107).set(unreadable={Checks})
    assert verdict(hub, "orphaned").applies is False


def test_comments_are_not_read_while_cheaper_evidence_shows_life(hub):
    hub.orphan().comment("9h", on=107).event("reviewed", "1h").orphan(8).beat("1m", 8, "box-8").comment("9h", on=108)
    # In review they would be read for a hold.
    hub.move(IN_PROGRESS, "9h").move(IN_PROGRESS, "9h", 8)
    assert not [need for needs in hub.swept().reads for need in needs if need.kind is Comments]
