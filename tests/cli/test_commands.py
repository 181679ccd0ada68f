"""board, next, explain, collisions, demo and the flags that they share."""

import subprocess

import jsonschema
import pytest

from tests import schemas, worlds
from tests.render import gfm


def checkout_of(github, flow_board):
    folder = flow_board.folder / "app"
    for command in (
        ["clone", "--quiet", github.git_path, folder],
        ["-C", folder, "remote", "set-url", "origin", github.git_url],
    ):
        subprocess.run(["git", *command], check=True, env=flow_board.environment())
    return folder


@pytest.mark.parametrize("command", [[], ["board"], ["next"], ["explain", "7"], ["collisions"], ["doctor"]])
def test_only_reconcile_writes(github, flow_board, command):
    github.dead_claim(7)
    run = flow_board(*command)
    assert (run.stdout != "", github.writes) == (True, [])


def test_common_options_go_before_or_after_the_command(github, flow_board):
    github.dead_claim(7)
    runs = [
        flow_board("--threshold", "10h", "--format=json"),
        flow_board("--threshold", "10h", "board", "--format", "json"),
        flow_board("board", "--threshold", "10h", "--format", "json"),
    ]
    assert [(run.json["context"]["threshold_seconds"], run.json["findings"]) for run in runs] == [(36_000, [])] * 3


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["reconcil"], "No such command"),
        (["reconcile", "--dryrun"], "--dry-run"),
        (["reconcile", "--reap", "x"], "--reap"),
        (["reconcile", "--threshold", "4"], "such as 4h"),
        (["reconcile", "--threshold", ""], "such as 4h"),
        (["reconcile", "--project", "1"], "OWNER/NUMBER"),
        (["reconcile", "--repo", "app"], "OWNER/NAME"),
        (["reconcile", "--save-snapshot", "no/such/folder.json"], "folder that exists"),
        (["collisions", "--threshold", "soon"], "such as 4h"),
        (["--format"], "--format"),
    ],
)
def test_wrong_usage_is_exit_64_and_writes_nothing(github, flow_board, arguments, words):
    github.dead_claim(7)
    run = flow_board(*arguments)
    assert (run.code, run.stdout, github.writes) == (64, "", [])
    assert words in run.stderr
    assert "Traceback" not in run.stderr


def test_with_no_token_it_says_where_to_get_one(github, flow_board):
    run = flow_board("reconcile", env={"GITHUB_TOKEN": None, "FLOW_BOARD_PROJECT_TOKEN": None})
    assert (run.code, github.requests) == (64, [])
    assert "Set GITHUB_TOKEN" in run.stderr


def test_on_a_workstation_gh_gives_the_named_account_s_token(github, flow_board):
    tools = flow_board.home / "bin"
    tools.mkdir()
    (tools / "gh").write_text(f'#!/bin/sh\ncase "$*" in *--user=boss*) echo {github.project_token};; esac\n')
    (tools / "gh").chmod(0o755)
    env = {"GITHUB_TOKEN": None, "FLOW_BOARD_PROJECT_TOKEN": None, "FLOW_BOARD_ACCOUNT": "boss"}
    assert flow_board(env=env | {"PATH": f"{tools}:{flow_board.environment()['PATH']}"}).code == 0


def test_json_is_one_valid_document_and_the_page_is_written_too(github, flow_board):
    worlds.reference(github, busy=True)
    run = flow_board("reconcile", "--format", "json")
    jsonschema.validate(run.json, schemas.published("report"))
    assert {"kind": "merge", "issue": 24, "pull": 36}.items() <= run.json["next"].items()
    assert {item["issue"]: item["status"] for item in run.json["items"]}[51] == "ready"
    assert ("abandoned", 51) in [(finding["kind"], finding["issue"]) for finding in run.json["findings"]]
    assert "Needs you" in run.summary


def test_next_prints_the_one_thing_with_its_spec(github, flow_board):
    github.dead_claim(7, labels=["status:spec-review"])
    github.branch("issue-7-prices", age="9h", files={"openspec/changes/prices/proposal.md": "Convert once a day."})
    github.issue(8, "Not this one", status="Ready")
    run = flow_board("next")
    assert "Review a spec" in run.stdout.splitlines()[0]
    assert "Convert once a day." in run.stdout
    assert "Not this one" not in run.stdout


def test_explain_says_why_not_and_when_that_changes(github, flow_board):
    github.dead_claim(7)
    github.beat("box-7", 7, age="200m")
    verdicts = {verdict["rule"]: verdict for verdict in flow_board("explain", 7, "--format", "json").json["verdicts"]}
    assert (verdicts["abandoned"]["applies"], verdicts["abandoned"]["changes_at"]) == (False, "2026-03-10T12:40:00Z")


def test_a_checkout_gives_the_repository_the_settings_and_the_worktrees(github, flow_board):
    github.dead_claim(7)
    github.file(".github/flow-board.yml", "threshold: 1h")
    folder = checkout_of(github, flow_board)
    (folder / ".github" / "flow-board.yml").write_text("threshold: 10h")
    for number in (7, 99):
        command = ["git", "worktree", "add", "--quiet", "-b", f"issue-{number}-x", f"../tree-{number}"]
        subprocess.run(command, cwd=folder, check=True, env=flow_board.environment())

    here = flow_board("--format", "json", cwd=folder / ".github", env={"GITHUB_REPOSITORY": None}).json
    on_a_runner = flow_board("--format", "json", cwd=folder, env={"GITHUB_ACTIONS": "true"})

    assert (here["context"]["threshold"], here["items"][0]["worktree"]) == ("10h", str(folder.parent / "tree-7"))
    assert [(finding["kind"], finding["issue"]) for finding in here["findings"]] == [("mismatch", 99)]
    assert "worktree" not in on_a_runner.summary.lower()


def test_flags_beat_variables_which_beat_the_file(github, flow_board):
    for number in (2, 3):
        github.add_board(f"acme/{number}", title=f"Board {number}")
    github.file(".github/flow-board.yml", "project: acme/3")

    def title(*flags, **env):
        return flow_board("--format", "json", *flags, env=env).json["context"]["board_title"]

    assert title(FLOW_BOARD_PROJECT=None) == "Board 3"
    assert title() == "Flow"
    assert title("--project", f"{github.url}/orgs/acme/projects/2/views/1") == "Board 2"


@pytest.mark.parametrize(
    ("pushed", "flag", "ending"), [("4h", "1 h", " --threshold 1h"), ("1h", "1h", ""), ("1h", "2h", "")]
)
def test_an_offer_carries_a_threshold_that_workers_would_not_know(github, flow_board, pushed, flag, ending):
    sha = github.dead_claim(7, age="3h")
    github.file(".github/flow-board.yml", f"threshold: {pushed}")
    report = flow_board("reconcile", "--threshold", flag, "--format", "json").json
    assert report["next"]["command"] == f"flow-board adopt 7 --expect {sha}{ending}"


def test_the_collision_scan(github, flow_board):
    for number in (1, 12):
        github.issue(number, status="Ready")
    github.branch("issue-123-x")
    none = flow_board("collisions")
    github.branch("issue-12")
    one = flow_board("collisions")

    assert (none.code, none.stdout.splitlines()[-1]) == (1, "SCAN: RESULT=NONE-REPORTED rows=0")
    assert (one.code, one.stdout.splitlines()) == (
        3,
        [
            "COLLISION-WINDOW: issue=12 board=Ready branches=refs/heads/issue-12 claim-ref=absent "
            "lane-lock=unmeasured(remote)",
            "SCAN: advertised-collision rows=1 ready=2 branch-issues=2 measured=yes",
            "SCAN: RESULT=FOUND rows=1",
        ],
    )
    assert flow_board("collisions", "--issue", 1).code == 1
    assert [row["issue"] for row in flow_board("collisions", "--json").json["findings"]] == [12]


@pytest.mark.parametrize(("failing", "what"), [("git", "issue-branches"), ("projectV2", "board-status")])
def test_a_scan_that_cannot_see_says_so(github, flow_board, failing, what):
    github.fail(failing, 403, times=None)
    run = flow_board("collisions")
    assert (run.code, run.stdout.splitlines()[-1]) == (1, f"SCAN: RESULT=UNMEASURABLE what={what}")
    assert "measured=no" in run.stdout


def test_the_demo_needs_no_token_and_no_network(github, flow_board):
    run = flow_board("demo", "--format", "json", env={"GITHUB_TOKEN": None, "FLOW_BOARD_PROJECT_TOKEN": None})
    kinds = {finding["kind"] for finding in run.json["findings"]}
    assert (run.code, github.requests, run.json["next"]["kind"]) == (0, [], "merge")
    assert kinds == {"abandoned", "orphaned", "collision", "finished"}
    assert [action["kind"] for action in run.json["waiting"]] == ["spec", "orphaned", "question", "stuck"]
    for words in ("2 runs", "mending checks", "**Paused:** box-3", "Should one bad row", "23 merged"):
        assert words in run.summary


def test_the_demo_of_a_night_says_what_it_is_and_ends_in_the_morning(github, flow_board):
    run = flow_board("demo", "--fleet", env={"GITHUB_TOKEN": None, "FLOW_BOARD_PROJECT_TOKEN": None})
    assert (run.code, github.requests, run.stdout.split()[1]) == (0, [], "Demonstration.")
    for words in ("mends the red checks", "usage limit", "asks you", "reaped from laptop", "Merge #5", "3 strikes"):
        assert words in run.stdout
    assert flow_board("demo", "--fleet", "--format", "json").json["turns"] == {"owner": 6}


def test_a_healthy_page_opens_on_a_few_lines_and_has_no_countdown(github, flow_board):
    worlds.reference(github)
    page = flow_board("reconcile").summary
    assert len([line for line in gfm.seen(gfm.opening(page)).splitlines() if line.strip()]) <= 16
    assert not [words for words in ("Reaped in", "Orphaned in", "Needs a look") if words in page]


def test_the_dashboard_comment_is_edited_only_when_more_than_the_ages_change(github, flow_board):
    github.issue(1, "Dashboard")
    github.issue(2, "First title", status="Ready")
    github.file(".github/flow-board.yml", "dashboard-issue: 1")

    def writes():
        return [write["kind"] for write in flow_board("reconcile", "--format", "json").json["writes"]]

    assert writes() == ["comment"]
    github.advance("2d")
    assert writes() == []
    github.issue(3, "Second title", status="Ready")
    assert writes() == ["edit-comment"]
    assert ["Second title" in comment for comment in github.comments(1)] == [True]
