"""Small worlds in which other bots have done the wrong thing."""

import pytest

from tests.fake import differences
from tests.render import gfm
from tests.safety import small_world
from tests.safety.harness import found, reaped, unknown, writes
from tests.safety.small_world import orphan

STATUS_WRITE = "updateProjectV2ItemFieldValue"
TITLES = ["a || b", "x \\| y", "a lone ` backtick", "<details>", "<!--", "@someone", "::error::x", "a ##[error]x"]


def test_our_comment_restarts_the_clock(github, sweep):
    orphan(github.subscribe(), 1, 11)
    as_the_assignee = {"GITHUB_TOKEN": github.token("classic", login="worker")}
    assert writes(sweep(**as_the_assignee)) == [("comment", 1), ("page", 1)]
    github.advance("30m")
    assert found(sweep(**as_the_assignee), "orphaned") == [1]
    assert github.writes == []
    github.comment(11, "Back on it.", author="worker")
    assert found(sweep(**as_the_assignee), "orphaned") == []


def test_new_claim_old_issue(github, sweep):
    github.dead_claim(1, age="3d")
    github.find(1).created_at = github.ago("50d")
    github.branch("issue-1-first-try", age="3d")
    github.claim(1, "box-1", age="10m")
    assert (sweep().code, github.writes) == (0, [])


def test_one_slot_four_lanes(github, sweep):
    for number in (1, 2, 3, 4):
        github.dead_claim(number, machine="box")
    github.beat("box", 4, age="2m")
    assert (sweep().code, github.writes) == (0, [])


def test_half_a_reap(github, sweep):
    github.dead_claim(1)
    github.fail(STATUS_WRITE, times=None)
    result = sweep()
    assert result.code == 1
    assert (writes(result), writes(result, "failed")) == ([("comment", 1), ("unassign", 1)], [("status", 1)])
    assert "Done: Unassign worker" in result.summary and "**Failed:** Move from In Progress" in result.summary
    github.heal()
    github.advance("30m")
    assert writes(sweep()) == [("status", 1), ("ref", 1)]
    assert (github.status(1), len(github.comments(1))) == ("Ready", 1)


def test_digits_in_a_branch_name(github, sweep):
    for number in (1, 12, 16, 193):
        github.issue(number, status="Ready")
    for name in ("release-notes-16-1", "issue-123-x", "copilot/fix-193aa104-e81c"):
        github.branch(name)
    assert found(sweep(), "collision") == []
    github.branch("issue-12")
    assert found(sweep(), "collision") == [12]


def test_silent_truncation(github, sweep):
    for number in range(1, 533):
        github.issue(number, status="In Progress", assignees=["worker"], moved="1h")
    github.dead_claim(533)
    for number in range(1001, 1102):
        github.pull(number, head="tidy")
    github.fail(lambda request: "states: OPEN" in request.query and "Y3Vyc29y" in str(request.variables), times=None)
    result = sweep()
    assert (result.code, unknown(result), github.writes) == (1, {"pull requests"}, [])
    github.heal()
    assert reaped(sweep()) == [533]


def test_odd_cards(github, sweep):
    for kind in ("null", "no-content", "redacted", "draft"):
        github.odd_card(kind, "In Progress")
    github.pull(10, status="In Progress")
    github.dead_claim(1, archived=True)
    github.dead_claim(2)
    result = sweep()
    assert (result.code, reaped(result), github.comments(1)) == (0, [2], [])
    assert result.json["context"]["left_out"] == {"drafts": 1, "hidden from the board's token": 3}


@pytest.mark.parametrize(
    ("options", "ready"),
    [
        ("Backlog,Ready,In progress,In review,Done", "Ready"),
        ("🆕 New,📋 Backlog,🔖 Ready,🏗 In progress,👀 In review,✅ Done", "🔖 Ready"),
        ("Todo,In Progress,Done", "Todo"),
        ("🧊 Icebox,📦 Backlog,🔖 Do next,🏗 In progress,👀 In review,✅ Done", None),
        ("Triage,Ready,In progress,In review,Changes requested,Approved,QA,Needs Human,Done", "Ready"),
    ],
)
def test_renamed_columns(github, sweep, options, ready):
    names = options.split(",")
    github.columns(names, priorities=None)
    github.dead_claim(1, status=next(name for name in names if "progress" in name.lower()))
    result = sweep()
    if ready:
        assert (result.code, github.status(1)) == (0, ready)
    else:
        assert (result.code, github.writes) == (1, [])
        assert ", ".join(names) in result.json["stop"]["cause"]


def test_not_found_means_no_access(github, sweep):
    github.dead_claim(1)
    result = sweep(FLOW_BOARD_PROJECT_TOKEN=None)
    assert (result.code, result.json["next"], github.writes) == (1, None, [])
    assert all(cause in result.json["stop"]["cause"] for cause in ("owner acme", "number 1", "token in GITHUB_TOKEN"))


@pytest.mark.parametrize(("results", "is_green"), [(("CANCELLED", "SUCCESS"), True), (("SUCCESS", "CANCELLED"), False)])
def test_a_superseded_check(github, sweep, results, is_green):
    github.require("test")
    github.issue(1, status="In Review", assignees=["worker"], moved="1h")
    github.pull(11, body="Closes #1", age="1h")
    for result, age in zip(results, ("18m", "10m"), strict=True):
        github.check(11, "test", result, age=age)
    assert (sweep().json["next"]["kind"] == "merge") == is_green


@pytest.mark.parametrize("loss", ["fail", "drop"])
def test_a_500_that_did_post(github, sweep, loss):
    github.dead_claim(1)
    getattr(github, loss)("/comments", after=True)
    assert reaped(sweep()) == [1]
    assert (sweep().code, github.writes, len(github.comments(1))) == (0, [], 1)


def test_a_limit_becomes_a_hang(github, sweep):
    github.dead_claim(1)
    spent = {"x-ratelimit-remaining": "0", "x-ratelimit-reset": str(int(github.ago("-55m").timestamp()))}
    github.fail("graphql", 403, message="API rate limit exceeded", headers=spent, times=None)
    result = sweep(FLOW_BOARD_PROJECT_TOKEN=None)
    assert (result.code, sweep.pauses, len(github.api_requests)) == (1, [], 1)
    assert "until 12:55 UTC" in result.summary
    github.heal()
    github.retry_after("graphql", 2)
    assert (reaped(sweep()), sweep.pauses) == ([1], [2])


def test_an_answer_gets_the_worker_reaped(github, sweep):
    github.dead_claim(1, labels=["needs-decision"], labelled="9h")
    github.unlabel(1, "needs-decision", age="5m")
    assert (sweep().code, github.writes) == (0, [])


def test_a_dry_run_writes(github, sweep):
    small_world.busy(github.subscribe())
    small_world.more_findings(github)
    sweep.settings("{merge-on-green: {issues: [30]}, mirror-labels: true}")
    before, dry = github.state(), sweep("--dry-run")
    assert (dry.code, github.writes, differences(before, github.state())) == (0, [], {})
    real = sweep()
    assert len({finding["kind"] for finding in dry.json["findings"]}) == 17
    assert dry.json["findings"] == real.json["findings"]
    assert plan(dry, "planned") == plan(real, "done")
    kinds = {"comment", "edit-comment", "unassign", "status", "ref", "page", "labels", "merge"}
    assert {kind for kind, _ in writes(real)} == kinds


def plan(result, outcome):
    assert {write["outcome"] for write in result.json["writes"]} == {outcome}
    return [(write["kind"], write["issue"], write["summary"], write["text"]) for write in result.json["writes"]]


def test_page_over_1_mib(github, sweep):
    for number in range(1, 3000):
        github.issue(number, "板" * 250, status="In Progress", assignees=["worker"], moved="1h")
    github.dead_claim(3000)
    result = sweep("--dry-run")
    assert (result.code, found(result, "abandoned")) == (0, [3000])
    assert len(result.summary.encode()) < 1024 * 1024
    rows = [line for line in result.summary.splitlines() if line.startswith("| [#")]
    assert rows and all(row.endswith("|") for row in rows)
    assert f"{3000 - len(rows):,} more" in result.summary and "Task 3000" in result.summary


def test_titles_break_tables(github, sweep):
    for number, title in enumerate(TITLES, 1):
        github.issue(number, title, status="Ready")
    result = sweep.run("reconcile", GITHUB_ACTIONS="true")
    page = gfm.parse(result.summary)
    rows = gfm.rows(page)
    assert len({len(row) for row in rows}) == 1
    cells = "\n".join(row[0] for row in rows).replace("\u200b", "").replace("\u2060", "")
    assert [title for title in TITLES if title not in cells] == []
    assert not any("@someone" in text for text in gfm.scanned(page))
    log = result.stdout + result.stderr
    assert "##[" not in log and not any(line.lstrip().startswith("::error") for line in log.splitlines())
