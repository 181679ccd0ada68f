"""When a claim is reaped, and what a reap does."""

import pytest

from reconciler.model.issues import Comments
from reconciler.model.marker import Marker
from reconciler.model.pulls import MergedPulls
from reconciler.model.snapshot import Need
from tests.checks import cases, finding, item, kinds, writes
from tests.fake.memory.hub import BACKLOG, IN_PROGRESS, IN_REVIEW, READY

REAP = ["comment 7", "unassign 7", "status 7"]


def others_merged(hub, *ages):
    for place, age in enumerate(ages):
        hub.pull("30h", 50 + place, merged=age)
    return hub


LEFT_ALONE = {
    "a fresh heartbeat and no pull request": lambda h: h.beat("5m"),
    "a stale heartbeat and a moving pull request": lambda h: h.pull("10m"),
    "a heartbeat exactly 4h old": lambda h: h.beat("4h"),
    "the machine beats for another issue": lambda h: h.beat("2m", n=4),
    "another machine beats for this issue": lambda h: h.beat("2m", machine="other"),
    "a new claim among old refs": lambda h: h.beat("3d").branch("3d").claim("10m"),
    "a fresh lane": lambda h: h.lane("1h"),
    "a fresh lane of another machine": lambda h: h.lane("1h", machine="other"),
    "a fresh timer lane": lambda h: h.lane("1h", every=300),
    "a timer lane older than the claim promises nothing": lambda h: h.lane("10h", every=300).beat("1m", n=4),
    "another machine's timer lane promises nothing": lambda h: h.lane("8h", machine="x", every=300).beat("1m", n=4),
    "a plain lane promises nothing": lambda h: h.lane("8h").beat("1m", n=4),
    "a fresh commit": lambda h: h.branch("3h"),
    "a fresh commit on a second branch": lambda h: h.branch("9h").branch("3h", "claude/issue-7-x"),
    "a fresh Status change": lambda h: h.move(IN_PROGRESS, "1h"),
    "a fresh assignment": lambda h: h.assign("1h"),
    "a question just answered": lambda h: h.label("needs-decision").unlabel("needs-decision", "5m"),
    "a spec just approved": lambda h: h.label("status:spec-review").label("spec-approved", "5m"),
    "a spec review just ended": lambda h: h.unlabel("Status:Spec-Review", "5m"),
    "history cut short at a fresh time": lambda h: h.edit(7, unseen_until=h.at("1h")),
    "an outage just ended": lambda h: h.outage(start="6h", end="1h"),
    "a heartbeat in the future": lambda h: h.beat("-3d"),
    "a heartbeat of unreadable time": lambda h: h.beat("?"),
    "a heartbeat of unreadable time for another issue": lambda h: h.beat("?", n=4),
    "a claim of unreadable time": lambda h: h.claim("?"),
    "a claim of unreadable machine": lambda h: h.claim("9h", machine=""),
    "a lane of unreadable machine": lambda h: h.push("refs/lane-claims/7", "claim issue=7 ts=2026-01-01T00:00:00Z"),
    "a commit of unreadable time": lambda h: h.branch("?"),
    "two claim refs": lambda h: h.claim("9h", n="007"),
    "no heartbeat": lambda h: h.drop("heartbeats/box-7"),
    "no claim, only a lane": lambda h: h.drop("claims/issue-7").lane("9h"),
    "a question": lambda h: h.label("needs-decision"),
    "a spec in review": lambda h: h.label("status:spec-review"),
    "an exempt label, in any case": lambda h: h.label("EPIC"),
    "In Review": lambda h: h.move(IN_REVIEW, "9h"),
    "Ready, whatever its label says": lambda h: h.move(READY, "9h").label("status:in-progress"),
    "Backlog": lambda h: h.move(BACKLOG, "9h"),
    "a card that is a pull request": lambda h: h.edit(7, is_pull=True),
    "a slice merged since the claim": lambda h: h.pull("9h", merged="8h", closes=()),
    "a slice merged in the claim's second": lambda h: h.pull("9h", merged="9h", closes=()),
    "a slice three pages back": lambda h: others_merged(h, *["1h"] * 7).pull("9h", merged="8h", closes=()),
    "a slice on the far side of a tie": lambda h: others_merged(h, *["9h"] * 3).pull("9h", merged="9h", closes=()),
    "a pull request linked by branch": lambda h: h.pull("1h", closes=()),
    "a pull request linked by reference": lambda h: h.pull("1h", head="codex/tidy-parser"),
    "a stacked pull request linked by keyword": lambda h: h.pull("1h", head="x", to_default_branch=False),
    "a pull request in another repository": lambda h: h.pull("1h", repo="acme/lib"),
    "a stranger's fork that closes it": lambda h: h.pull("1h", is_fork=True, author="stranger"),
    "a stranger's stacked fork": lambda h: h.pull("1h", is_fork=True, author="stranger", to_default_branch=False),
    "the assignee's fork, by branch": lambda h: h.pull("1h", is_fork=True, closes=()),
    "a longer threshold": lambda h: h.configure(threshold="9h"),
}
REAPED = {
    "a dead claim": lambda h: h,
    "a heartbeat one second over 4h": lambda h: h.beat("4h1s"),
    "a dead timer lane on a busy machine": lambda h: h.lane("8h", every=300).beat("1m", n=4),
    "a timer lane as old as the claim": lambda h: h.lane("9h", every=300).beat("1m", n=4),
    "a timer lane and no heartbeat": lambda h: h.lane("8h", every=300).drop("heartbeats/box-7"),
    "a machine whose name needs cleaning": lambda h: h.claim("9h", machine="box+7"),
    "a fresh commit for issue 70": lambda h: h.branch("1m", "issue-70-fix"),
    "a fresh lane for another issue": lambda h: h.lane("1m", n=8),
    "a fresh comment on the issue": lambda h: h.comment("1m"),
    "a fresh label of no meaning": lambda h: h.label("bug", "1m"),
    "a spec approved long ago": lambda h: h.label("status:spec-review").label("resume-dont-ask"),
    "an outage that ended long ago": lambda h: h.outage(start="6h", end="5h"),
    "an outage record with the brake off": lambda h: h.outage(start="6h", end="1h").configure(outage_machines=0),
    "a merge before the claim": lambda h: h.pull("20h", merged="10h"),
    "a pull request closed unmerged": lambda h: h.pull("1h", is_open=False),
    "a stranger's fork with its branch name": lambda h: h.pull("1h", is_fork=True, author="stranger", closes=()),
    "its branch name in another repository": lambda h: h.pull("1h", repo="acme/lib", closes=()),
    "a pull request for another issue": lambda h: h.pull("1h", n=70),
    "a status label that says otherwise": lambda h: h.label("status:in-review"),
    "a reap comment for another claim": lambda h: h.comment("1h", marker=Marker("abandoned", 7, "abc")),
    "a reap comment for another issue": lambda h: h.comment("1h", marker=Marker("abandoned", 8, h.sha())),
    "another rule's comment": lambda h: h.comment("1h", marker=Marker("orphaned", 7, h.sha())),
}


@cases(LEFT_ALONE)
def test_left_alone(hub, build):
    report = build(hub.dead()).sweep()
    assert (writes(report), report.unknown) == ([], ())
    assert "abandoned" not in kinds(report)


@cases(REAPED)
def test_reaped_once(hub, build):
    report = build(hub.dead()).sweep()
    assert writes(report)[:3] == REAP
    assert "abandoned" in kinds(report)
    assert (hub.cards[7].column, hub.issues[7].assignees) == (READY, ())
    assert writes(hub.sweep()) == []


def test_one_slot_speaks_for_four_lanes(hub):
    for n in (1, 2, 3, 4):
        hub.dead(n, machine="box")
    assert writes(hub.beat("2m", 4, "box").sweep()) == []


def test_a_reap_keeps_claim_and_branch_and_tells_all(hub):
    hub.dead().beat("6h").branch("8h").branch("8h", "issue-7").branch("9h", "issue-7-b")
    hub.set(ahead={"issue-7": 1, "issue-7-b": None}).edit(7, assignees=("ann", "bob"))
    kept = {name: ref for name, ref in hub.refs.items() if "heartbeats" not in name}
    report = hub.sweep()
    command = f"flow-board adopt 7 --expect {hub.sha()}"
    assert writes(report) == [*REAP, "ref 7"]
    assert hub.refs == kept
    assert hub.comments[7][0].body == (
        f"<!-- flow-board v=1 rule=abandoned issue=7 claim={hub.sha()} "
        f"machine=626f782d37 silence=14400 beat={hub.at('6h').timestamp():.0f} -->\n\n"
        "**Claim reaped** (silent for over 4h). The card returns to Ready.\n\n"
        "- Machine: `box-7`, last heartbeat 6h ago\n"
        "- Pull requests: none open\n"
        "- Was assigned: `ann`, `bob`\n"
        "- Branch kept: `issue-7-fix`, 2 commits ahead\n"
        "- Branch kept: `issue-7`, 1 commit ahead\n"
        "- Branch kept: `issue-7-b`, with no history in common with the default branch\n"
        f"- Claim kept: `{hub.sha()}`\n\n"
        "<!-- offer -->\n\n"
        f"While the issue stays in Ready, this adopts it:\n\n```sh\n{command}\n```\n\n"
        "Then move the card on and send heartbeats, as `flow-board work` does."
    )
    assert finding(report, "abandoned").command == command


def test_the_report_describes_the_board_as_left(hub):
    report = hub.dead().sweep()
    assert [each.kind for each in report.remaining] == ["adoptable"]
    assert (report.next.kind, item(report).status, item(report).assignees) == ("adopt", READY, ())
    assert (
        report.next.summary
        == "It was reaped from box-7 just now. Have a worker adopt it, move the card to In Progress and start afresh."
    )
    assert report.fleet == ()


def test_the_adopt_command_is_a_setting(hub):
    hub.dead().configure(adopt_command="claim.sh adopt {issue} {sha}").sweep()
    assert f"claim.sh adopt 7 {hub.sha()}" in hub.comments[7][0].body


def test_nobody_to_unassign(hub):
    assert writes(hub.dead().edit(7, assignees=()).sweep()) == ["comment 7", "status 7", "ref 7"]


def test_merged_pages_are_read_only_back_to_the_claim_and_only_before_a_reap(hub):
    def pages():
        return {need.argument for needs in hub.reads for need in needs if need.kind is MergedPulls}

    others_merged(hub.dead().beat("1h"), "1h", "2h", "3h", "4h", "5h", "10h", "11h").sweep()
    assert pages() == {""}
    assert writes(hub.beat("9h").sweep())[:3] == REAP
    assert pages() == {"", "3"}


def test_one_read_brings_the_comments_and_the_comparisons(hub):
    hub.dead().branch("9h").dry_run()
    assert [need.kind.__name__ for need in hub.reads[-1]] == ["Comments", "Ahead", "Readiness", "MergedHeads"]


@pytest.mark.parametrize(
    "broken, expected",
    [
        ("comment", ["comment 7 failed", "unassign 7 skipped", "status 7 skipped"]),
        ("unassign", ["comment 7", "unassign 7 failed", "status 7 skipped"]),
        ("status", ["comment 7", "unassign 7", "status 7 failed"]),
        ("ref", [*REAP, "ref 7 failed"]),
    ],
)
def test_half_a_reap_is_finished_with_one_comment(hub, broken, expected):
    report = hub.dead().set(refused={broken}).sweep()
    assert (writes(report), report.exit_code) == (expected, 1)
    assert hub.set(refused=set()).wait("30m").sweep().exit_code == 0
    assert (len(hub.comments[7]), hub.cards[7].column, list(hub.refs)) == (1, READY, ["refs/claims/issue-7"])


def test_a_locked_issue_is_skipped_and_the_rest_go_on(hub):
    report = hub.dead(locked=True).dead(8).sweep()
    assert writes(report) == ["comment 7 skipped", "comment 8", "unassign 8", "status 8", "ref 8"]
    assert report.exit_code == 0
    assert "locked" in report.writes[0].note
    assert "locked" in report.findings[0].remedy


def test_a_lock_does_not_stop_a_reap_that_has_its_comment(hub):
    hub.dead().set(refused={"status"}).swept().set(refused=set()).edit(7, locked=True)
    assert writes(hub.sweep()) == ["status 7", "ref 7"]


@cases(
    {
        "a beat": lambda h: h.beat("0s"),
        "a push": lambda h: h.branch("0s"),
        "a pull request": lambda h: h.pull("0s"),
        "a merged slice": lambda h: h.pull("0s", merged="0s", closes=()),
        "an adoption": lambda h: h.claim("0s", machine="other"),
        "another claim that is stale too": lambda h: h.claim("8h"),
        "a release": lambda h: h.drop("claims/issue-7"),
        "a move": lambda h: h.move(IN_REVIEW),
        "a move to Backlog": lambda h: h.move(BACKLOG),
        "an archived card": lambda h: h.off_board(),
        "a question": lambda h: h.label("needs-decision", "0s"),
    }
)
def test_a_second_look_stops_the_reap(hub, build):
    report = hub.dead().set(meanwhile=build).sweep()
    assert (hub.sent, writes(report)) == ([], [f"{write} skipped" for write in REAP])


def test_a_lagging_list_reaps_nothing_twice(hub):
    hub.dead().dead(8, machine="box-7").label("needs-decision", n=8).lag().sweep()
    assert hub.swept().sent == []


def test_a_claimed_card_that_the_list_misses_is_found(hub):
    assert writes(hub.lag().dead().sweep())[:3] == REAP


@cases(
    {
        "a sibling In Progress": (lambda h: h.dead(8, machine="box-7", labels=("epic",)), False),
        "a sibling In Review": (lambda h: h.dead(8, machine="box-7", column=IN_REVIEW), False),
        "a sibling that the list misses": (lambda h: h.lag().dead(8, machine="box-7", column=IN_REVIEW), False),
        "a fresh beat for other work": (lambda h: h.lane("9h", every=60).beat("1m", n=8), False),
        "a sibling in Ready": (lambda h: h.dead(8, machine="box-7", column=READY), True),
        "a sibling in Backlog": (lambda h: h.dead(8, machine="box-7", column=BACKLOG), True),
        "a sibling that is gone": (lambda h: h.claim("9h", 8), True),
        "a sibling reaped too": (lambda h: h.dead(8, machine="box-7"), True),
        "another machine at work": (lambda h: h.live(8), True),
    }
)
def test_the_heartbeat_goes_once_nothing_needs_it(hub, build, expected):
    report = build(hub.dead()).sweep()
    assert [write for write in writes(report) if write.startswith("ref")] == ["ref 7"] * expected
    assert ("refs/heartbeats/box-7" not in hub.refs) == expected


def test_the_heartbeat_stays_without_a_standing_comment(hub):
    assert writes(hub.dead(column=READY).sweep()) == []


def test_the_heartbeat_is_deleted_with_a_lease(hub):
    hub.dead().set(refused={"ref"}).swept().set(refused=set(), meanwhile=lambda h: h.beat("0s", n=8))
    assert writes(hub.sweep()) == ["ref 7 skipped"]
    assert "refs/heartbeats/box-7" in hub.refs


def crowd(hub):
    """Issues 1 to 7, the higher the longer silent, beside a live machine that keeps the brake off."""
    for n in range(1, 8):
        hub.dead(n, age=f"{4 + n}h")
    return hub.live(20)


def commented(report):
    return [write.issue for write in report.writes if write.kind == "comment" and write.outcome == "done"]


def test_the_cap_takes_the_longest_silent_and_lists_the_rest(hub):
    report = crowd(hub).sweep()
    assert sorted(commented(report)) == [3, 4, 5, 6, 7]
    assert [each.issue for each in report.findings if "at most 5" in each.remedy] == [1, 2]
    assert [each.issue for each in report.remaining if each.kind == "abandoned"] == [1, 2]
    assert sorted(commented(hub.sweep())) == [1, 2]


@cases(
    {
        "a locked issue": (lambda h: h.edit(7, locked=True), [2, 3, 4, 5, 6]),
        "a half-done reap": (lambda h: h.comment("1h", marker=Marker("abandoned", 7, h.sha())), [2, 3, 4, 5, 6]),
        "an orphan": (lambda h: h.pull("11h"), [2, 3, 4, 5, 6, 7]),
        "unreadable comments": (lambda h: h.set(unreadable={Need(Comments, 7)}), [2, 3, 4, 5, 6]),
    }
)
def test_what_takes_no_place_under_the_cap(hub, build, expected):
    assert sorted(commented(build(crowd(hub)).sweep())) == expected


def test_a_reap_that_was_asked_for_takes_no_place(hub):
    assert sorted(commented(crowd(hub).sweep(7))) == [2, 3, 4, 5, 6, 7]


@pytest.mark.parametrize("cap, reaped", [(0, []), (1, [7])])
def test_the_cap_is_a_setting(hub, cap, reaped):
    assert commented(crowd(hub).configure(max_reaps=cap).sweep()) == reaped


def test_a_bot_is_unassigned_like_anyone(hub):
    assert item(hub.dead(bots=("copilot",)).assign("9h", login="copilot").sweep()).assignees == ()
