"""The rules that only report."""

from msgspec.structs import replace

from reconciler.errors import Unreachable
from reconciler.model.cards import Listed
from reconciler.model.refs import Refs
from reconciler.report.scan import unmeasurable
from tests.checks import cases, finding, kinds
from tests.fake.memory.hub import BACKLOG, DONE, IN_PROGRESS, IN_REVIEW, OTHER, READY


def persons(hub, age):
    return hub.issue(IN_PROGRESS, moved=age).assign(age)


def bots(hub, age):
    return hub.issue(IN_PROGRESS, moved=age, bots=("copilot",))


def in_spec_review(hub):
    return hub.live().label("status:spec-review").set(folders=())


# Each row gives every kind that issue 7 has, in one string.
WORLDS = {
    "healthy work": (lambda h: h.live().branch("1m").pull("1m"), ""),
    "plain Ready": (lambda h: h.ready(), ""),
    "Ready with a branch": (lambda h: h.ready().branch("9h"), "collision"),
    "Ready with a branch and a lane": (lambda h: h.ready().branch("9h").lane("1m"), "collision"),
    "In Progress with a branch and no claim": (lambda h: persons(h, "1h").branch("1h"), ""),
    "Ready, just claimed": (lambda h: h.ready().claim("1m").branch("1m"), "claimed-but-ready"),
    "moved to Ready by hand": (lambda h: h.dead().move(READY), "claimed-but-ready"),
    "no heartbeat": (lambda h: h.dead().drop("heartbeats/box-7"), "no-heartbeat"),
    "no heartbeat In Review": (lambda h: h.orphan().drop("heartbeats/box-7"), "no-heartbeat"),
    "beating for other work": (lambda h: h.dead().beat("1m", n=8), "quiet"),
    "a timer alone": (lambda h: h.dead().lane("1m", every=300).beat("1m"), "quiet"),
    "a beat after the timer's": (lambda h: h.dead().lane("2m", every=300).beat("1m"), ""),
    "a beat beside another's timer": (lambda h: h.dead().lane("1m", machine="x", every=9).beat("2m"), "mismatch"),
    "a plain lane": (lambda h: h.dead().lane("1m").beat("1m"), ""),
    "a timer and a commit": (lambda h: h.dead().lane("1m", every=300).branch("1h"), ""),
    "a timer and a moving pull request": (lambda h: h.dead().lane("1m", every=300).pull("1h"), ""),
    "a timer and a still pull request": (lambda h: h.orphan().lane("1m", every=300), "quiet"),
    "a timer while it waits on the owner": (lambda h: h.dead().lane("1m", every=300).label("needs-decision"), ""),
    "a person, five days": (lambda h: persons(h, "5d"), ""),
    "a person, over five days": (lambda h: persons(h, "5d1s"), "stalled"),
    "a person, with a longer threshold": (lambda h: persons(h, "6d").configure(threshold="7d"), ""),
    "a person with a commit": (lambda h: persons(h, "9d").branch("4d"), ""),
    "a person with a pull request": (lambda h: persons(h, "9d").pull("9d").comment("4d", on=107), ""),
    "a person who waits on the owner": (lambda h: persons(h, "9d").label("needs-decision", "9d"), ""),
    "a person, after an outage": (lambda h: persons(h, "9d").outage(start="3h", end="1h"), "stalled"),
    "a timer with no claim": (lambda h: persons(h, "9d").lane("1m", every=300), ""),
    "a bot, 4h": (lambda h: bots(h, "4h"), ""),
    "a bot, over 4h": (lambda h: bots(h, "5h"), "stalled"),
    "nobody assigned": (lambda h: h.issue(IN_PROGRESS, moved="1h"), "unassigned"),
    "a slice merged": (lambda h: h.live().pull(merged="1m", closes=()), "merged-still-open"),
    "merged, in Ready": (lambda h: h.ready().pull(merged="1m"), "merged-still-open"),
    "In Review, a slice merged": (lambda h: h.live(column=IN_REVIEW).pull(merged="1m", closes=()), "merged-still-open"),
    "In Review with nothing": (lambda h: h.issue(IN_REVIEW, moved="1h"), "review-without-pr"),
    "In Review, closed unmerged": (lambda h: h.green().pull_is(is_open=False), "review-without-pr"),
    "approved and Ready": (lambda h: h.ready().label("spec-approved"), "approved-not-started"),
    "approved and still in review": (lambda h: in_spec_review(h).label("spec-approved"), "approved-not-started"),
    "approved and under way": (lambda h: h.live().label("spec-approved"), ""),
    "two pull requests": (lambda h: h.green().pull(number=90), "mismatch"),
    "two branches": (lambda h: h.live().branch("1h").branch("1h", "issue-7-other"), "mismatch"),
    "Ready with a pull request": (lambda h: h.ready().pull(), "mismatch"),
    "a fresh beat from a stranger": (lambda h: h.live().beat("1m", machine="other"), "mismatch"),
    "a stale beat from a stranger": (lambda h: h.live().beat("9h", machine="other"), ""),
    "armed": (lambda h: h.green().pull_is(is_armed=True), ""),
    "held": (lambda h: h.green().label("hold"), ""),
    "armed, then held": (lambda h: h.green().pull_is(is_armed=True).label("hold"), "mismatch"),
    "one worktree": (lambda h: h.live().worktree("/w/a", "issue-7-fix").worktree("/w", "main"), ""),
    "two worktrees": (lambda h: h.live().worktree("/w/a", "issue-7-fix").worktree("/w/b", "issue-7"), "mismatch"),
    "a worktree with no issue": (lambda h: h.worktree("/w/a", "issue-7-fix"), "mismatch"),
    "a spec with its folder": (lambda h: in_spec_review(h).proposal(), ""),
    "a spec with no folder": (lambda h: in_spec_review(h).branch("1h"), "mismatch"),
    "a spec with no branch yet": (in_spec_review, ""),
    "a branch with no spec asked for": (lambda h: h.live().branch("1h").set(folders=()), ""),
    "no folder and no openspec": (lambda h: in_spec_review(h).branch("1h").set(folders=None), ""),
    "a claim in Backlog": (lambda h: h.dead(column=BACKLOG), "leaked-ref"),
    "a claim in a column of its own": (lambda h: h.dead(column=OTHER), "leaked-ref"),
    "a claim off the board": (lambda h: h.dead().off_board(), "leaked-ref"),
    "a claim on a closed issue": (lambda h: h.dead(column=DONE, is_open=False), "leaked-ref"),
    "a claim on no issue": (lambda h: h.claim("9h"), "leaked-ref"),
    "a claim and a worktree in Done": (lambda h: h.dead(column=DONE).worktree("/w", "issue-7"), "leaked-ref mismatch"),
    "a lane in Backlog": (lambda h: h.issue(BACKLOG).lane("9h"), ""),
    "an unreadable claim time": (lambda h: h.dead().claim("?"), "unreadable-ref"),
    "an unreadable claim machine": (lambda h: h.live().claim("1h", machine=""), "unreadable-ref"),
    "an unreadable heartbeat": (lambda h: h.dead().beat("?", n=8), "unreadable-ref"),
    "an unreadable lane of another machine": (lambda h: h.live().lane("?", machine="other"), "unreadable-ref"),
    "an unreadable lane off the board": (lambda h: h.lane("?"), "unreadable-ref"),
    "a beat ten minutes ahead": (lambda h: h.live().beat("-10m"), ""),
    "a beat further ahead": (lambda h: h.live().beat("-10m1s"), "unreadable-ref"),
    "a commit in the future": (lambda h: h.live().branch("-1d").pull("-1d"), "unreadable-ref"),
    "a fork's head in the future": (lambda h: h.green().pull_is(committed_at=h.at("-1d")), "unreadable-ref"),
    "two claim refs": (lambda h: h.live().claim("9h", n="07"), "unreadable-ref"),
    "exempt": (lambda h: h.issue(IN_PROGRESS).label("epic").label("spec-approved").pull().pull(number=90), ""),
}


@cases(WORLDS)
def test_kinds(hub, build, expected):
    report = build(hub).sweep()
    assert (kinds(report), hub.sent, report.unknown) == (set(expected.split()), [], ())
    assert len(report.findings) == len(expected.split())
    for each in report.findings:
        assert each.summary.endswith(".") and each.remedy.endswith(".")
        assert "None" not in each.summary + each.remedy
        assert each.url == "https://github.test/acme/app/issues/7"
        assert "adopt" not in (each.command or "")


@cases(WORLDS)
def test_explain_agrees_and_gives_a_reason_for_every_rule(hub, build, expected):
    verdicts = build(hub).explain(7).verdicts
    assert all(each.applies is not None and each.because.endswith(".") for each in verdicts)
    assert not any("None" in each.because for each in verdicts)
    assert next(each.applies for each in verdicts if each.rule == "leaked-ref") == ("leaked-ref" in expected)
    if 7 in hub.cards and hub.cards[7].column in (READY, IN_PROGRESS, IN_REVIEW):
        others = {"merge", "spec", "question", "unblock", "stuck", "queue", "pick", "--reap"}
        assert {each.rule for each in verdicts if each.applies} - others == set(expected.split())


@cases(
    {
        "no-heartbeat": (lambda h: h.dead().drop("heartbeats/box-7").branch("6h"), "issue-7-fix was 6h ago"),
        "quiet": (lambda h: h.dead().beat("1m", n=8).branch("6h"), "a commit on issue-7-fix 6h ago"),
        "leaked, in Backlog": (lambda h: h.dead(column=BACKLOG), "by box-7, but its Status is Backlog"),
        "leaked, closed": (lambda h: h.dead(column=DONE, is_open=False), "the issue is closed"),
        "leaked, off the board": (lambda h: h.dead().off_board(), "no card in an active column"),
        "leaked, no issue": (lambda h: h.claim("9h"), "no such issue"),
        "an unreadable machine": (lambda h: h.live().claim("1h", machine=""), "machine of refs/claims/issue-7"),
        "a commit in the future": (lambda h: h.live().branch("-1d"), "issue-7-fix is 1d in the future"),
        "a head in the future": (lambda h: h.green().pull_is(committed_at=h.at("-1d")), "dated 1d in the future"),
        "claimed in Ready": (lambda h: h.ready().claim("5m"), "claimed 5m ago"),
        "closed": (lambda h: h.ready(is_open=False), "The issue is closed."),
        "a closed pull request": (lambda h: h.ready(is_open=False, is_pull=True), "The pull request is"),
        "armed and held": (lambda h: h.green().pull_is(is_armed=True).label("hold"), "held by the label hold"),
        "a worktree": (lambda h: h.worktree("/home/me/seven", "issue-7"), "The worktree seven has"),
    }
)
def test_the_evidence(hub, build, expected):
    assert expected in build(hub).survey().findings[0].summary


@cases(
    {
        "no heartbeat": (lambda h: h.dead().drop("heartbeats/box-7"), "flow-board reconcile --reap 7"),
        "no heartbeat, but a commit": (lambda h: h.dead().drop("heartbeats/box-7").branch("1h"), None),
        "quiet": (lambda h: h.dead().beat("1m", n=8), "flow-board reconcile --reap 7"),
        "quiet with a timer": (lambda h: h.dead().lane("1m", every=60), None),
        "stalled": (lambda h: persons(h, "9d"), None),
        "leaked": (lambda h: h.claim("9h"), "flow-board release 7 --force"),
    }
)
def test_a_command_is_shown_only_where_it_would_be_accepted(hub, build, expected):
    (found,) = build(hub).survey().findings
    assert found.command == expected
    assert ("reap it" in found.remedy) == ("--reap" in (expected or ""))


@cases(
    {
        "merged-still-open": lambda h: h.ready().pull(merged="1m"),
        "mismatch": lambda h: h.ready().pull(),
        "quiet": lambda h: h.orphan().beat("1m", n=8),
    }
)
def test_a_finding_links_its_pull_request(hub, build):
    (found,) = build(hub).survey().findings
    assert [(link.number, link.url) for link in found.links] == [(107, "https://github.test/acme/app/pull/107")]
    assert found.title == "Task 7"


def test_findings_come_worst_first_then_by_number(hub):
    report = hub.issue(IN_PROGRESS, 1, moved="1h").dead(3).dead(2).ready(9).branch("1h", "issue-9").survey()
    found = [(each.kind, each.issue) for each in report.findings]
    assert found == [("collision", 9), ("abandoned", 2), ("abandoned", 3), ("unassigned", 1)]


def test_change_folders_with_no_active_issue(hub):
    hub.live().branch("1h").branch("1h", "issue-8-shipped").set(folders=("archive", "fix"))
    assert hub.survey().findings == ()
    found = finding(hub.set(folders=("archive", "fix", "shipped")).survey(), "mismatch")
    assert (found.issue, found.summary) == (None, "These change folders have no active issue: shipped.")


def test_digits_in_a_branch_name_are_no_collision(hub):
    for n in (1, 12, 16, 193):
        hub.ready(n)
    for name in ("release-notes-16-1", "issue-123-x", "copilot/fix-193aa104-e81c"):
        hub.branch("1h", name)
    assert (hub.survey().findings, hub.scan().result) == ((), "NONE-REPORTED")
    assert [each.issue for each in hub.branch("1h", "issue-12").survey().findings] == [12]


def test_the_collision_scan(hub):
    hub.ready().branch("1h").branch("1h", "issue-7").ready(8).live(9).branch("1h", "issue-9")
    assert list(hub.scan().lines()) == [
        "COLLISION-WINDOW: issue=7 board=Ready branches=refs/heads/issue-7,refs/heads/issue-7-fix claim-ref=absent "
        "lane-lock=unmeasured(remote)",
        "SCAN: advertised-collision rows=1 ready=2 branch-issues=2 measured=yes",
        "SCAN: RESULT=FOUND rows=1",
    ]
    assert hub.scan().findings == (replace(finding(hub.survey(), "collision"), needs="look"),)
    assert next(hub.scan(8).lines()) == "SCAN: advertised-collision rows=0 ready=1 branch-issues=0 measured=yes"


@cases(
    {
        "refs": (lambda h: h.set(unreadable={Refs}), "issue-branches"),
        "the list": (lambda h: h.set(unreadable={Listed}), "board-status"),
    }
)
def test_a_scan_that_could_not_look_says_so(hub, build, expected):
    scan = build(hub.ready()).scan()
    assert (scan.result, scan.unmeasured, scan.branch_issues, len(scan.unknown)) == ("UNMEASURABLE", expected, 0, 1)


def test_a_scan_of_an_unreachable_board_says_so():
    scan = unmeasurable(Unreachable("No access.", "Ask for it."))
    assert list(scan.lines())[-1] == "SCAN: RESULT=UNMEASURABLE what=board-status"
    assert [(each.what, each.why) for each in scan.unknown] == [
        ("the board", "board unreachable: No access. Ask for it.")
    ]


def test_strays_are_in_order_of_number_too(hub):
    assert [each.issue for each in hub.claim("9h", 9).claim("9h", 8).survey().findings] == [8, 9]


def test_one_commit_in_the_future_is_told_once(hub):
    assert hub.live().branch("-1d").pull("-1d").survey().findings[0].summary.count("future") == 1


@cases(
    {
        "alive": (lambda h: h.live(column=OTHER), None),
        "silent": (lambda h: h.dead(column=OTHER), "flow-board release 7 --force"),
    }
)
def test_a_release_is_not_offered_over_a_live_worker(hub, build, expected):
    assert finding(build(hub).survey(), "leaked-ref").command == expected
