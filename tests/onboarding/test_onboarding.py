"""init and doctor, from an empty home folder."""

import os
import pty

import pytest
import yaml

from reconciler.onboarding import proposals, workflow

SETTINGS = ".github/flow-board.yml"
NO_PROJECT = {"FLOW_BOARD_PROJECT": None}
ACTION = "acme/flow-board@v1"

# Each board's options, the two that a reap uses, and the statuses that init has to write.
BOARDS = {
    "template": (["Backlog", "Ready", "In progress", "In review", "Done"], "Ready", "In progress", None),
    "default": (["Todo", "In Progress", "Done"], "Todo", "In Progress", None),
    "emoji": (
        ["🆕 New", "📋 Backlog", "🔖 Ready", "🏗 In progress", "👀 In review", "✅ Done"],
        "🔖 Ready",
        "🏗 In progress",
        None,
    ),
    "do next": (
        ["🧊 Icebox", "📦 Backlog", "🔖 Do next", "🏗 In progress", "👀 In review", "✅ Done"],
        "🔖 Do next",
        "🏗 In progress",
        {"ready": ["🔖 Do next"]},
    ),
    "long review": (
        ["Triage", "Ready", "In progress", "In review", "Changes requested", "Approved", "QA", "Needs Human", "Done"],
        "Ready",
        "In progress",
        {"backlog": ["Triage"], "in-review": ["In review", "Changes requested", "Approved"]},
    ),
}


def settings_in(flow_board):
    return yaml.safe_load((flow_board.folder / SETTINGS).read_text())


def troubles(flow_board, **env):
    run = flow_board("doctor", "--format", "json", env=env)
    found = [check for check in run.json["checks"] if check["state"] != "ok"]
    assert all(check["fix"] for check in found)
    assert run.code == any(check["state"] == "failure" for check in found)
    assert flow_board.github.writes == []
    return [(check["name"], check["state"], f"{check['detail']} {check['fix']}") for check in found]


@pytest.fixture
def healthy(github):
    github.dead_claim(7, age="1h")
    github.require("test")
    github.file(workflow.PATH, workflow.workflow(ACTION))
    return github.workflow()


@pytest.mark.parametrize(("options", "ready", "in_progress", "statuses"), BOARDS.values(), ids=BOARDS)
def test_a_new_user_gets_from_init_to_a_sweep(github, flow_board, options, ready, in_progress, statuses):
    github.columns(options, priorities=None)
    github.dead_claim(7, status=in_progress)

    assert flow_board("init", "--action", ACTION, env=NO_PROJECT).code == 0
    assert settings_in(flow_board) == {"project": "acme/1"} | ({"statuses": statuses} if statuses else {})
    github.file(workflow.PATH, (flow_board.folder / workflow.PATH).read_text())
    github.workflow()
    assert troubles(flow_board, **NO_PROJECT) == []
    assert "Claim reaped" in flow_board("reconcile", "--dry-run", env=NO_PROJECT).stdout
    assert github.writes == []
    assert flow_board("reconcile", env=NO_PROJECT).code == 0
    assert github.status(7) == ready


@pytest.mark.parametrize(("kind", "words"), [("User", "scopes=project,repo"), ("Organization", "Projects, read and")])
def test_init_names_the_token_for_the_kind_of_board(github, flow_board, kind, words):
    github.board = github.add_board("someone/4", owner_kind=kind)
    assert words in flow_board("init").stdout


def test_init_proposes_patterns_only_for_branches_that_name_an_issue(github, flow_board):
    github.issue(7)
    for name in (
        "7-title-slug",
        "2024-roadmap",
        "fix/7-slug",
        "someone/issue7",
        "issue-7-slug",
        "feat/2026-plans",
        "codex/tidy",
    ):
        github.branch(name)
    flow_board("init")
    assert sorted(settings_in(flow_board)["branches"][4:]) == ["*/issue{number}", "fix/{number}-*", "{number}-*"]


@pytest.mark.parametrize(
    "branch",
    ["release-notes-16-1", "release/16-final", "copilot/fix-1-6-deprecations", "1.2-lts", "7"],
)
def test_digits_alone_suggest_no_pattern(branch):
    assert proposals.branch_patterns([branch]) == {}


def test_with_nobody_to_ask_init_names_the_flag_and_writes_nothing(github, flow_board):
    github.add_board("acme/2", title="Other", statuses=("Soon", "Now", "Done"))

    which_board = flow_board("init", env=NO_PROJECT)
    which_column = flow_board("init", "--project", "acme/2")

    assert (which_board.code, which_column.code, list(flow_board.folder.iterdir())) == (64, 64, [])
    assert "--project, one of: acme/2 (Other); acme/1 (Flow)" in which_board.stderr
    assert "--column ready=NAME, one of: Soon; Now; Done" in which_column.stderr
    flow_board("init", "--project", "acme/2", "--column", "ready=Soon", "--column", "in-progress=Now")
    assert settings_in(flow_board)["statuses"] == {"ready": ["Soon"], "in-progress": ["Now"]}


def test_at_a_terminal_init_asks(github, flow_board):
    github.add_board("acme/2", title="Other", statuses=("Soon", "Doing", "Done"))
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"1\n1\ny\n")
    with flow_board.start("init", env=NO_PROJECT, stdin=terminal) as process:
        process.communicate(timeout=60)
    os.close(keyboard)
    os.close(terminal)
    assert settings_in(flow_board) == {"project": "acme/2", "statuses": {"ready": ["Soon"], "in-progress": ["Doing"]}}


def test_init_overwrites_nothing_unasked_and_with_force_keeps_the_other_settings(flow_board):
    mine = {SETTINGS: "# mine\nthreshold: 2h\n", workflow.PATH: "name: mine\n"}
    (flow_board.folder / workflow.PATH).parent.mkdir(parents=True)
    for path, text in mine.items():
        (flow_board.folder / path).write_text(text)

    assert "Kept" in flow_board("init", "--yes").stdout
    assert {path: (flow_board.folder / path).read_text() for path in mine} == mine
    flow_board("init", "--force", "--action", ACTION)
    assert settings_in(flow_board) == {"project": "acme/1", "threshold": "2h"}
    assert f"uses: {ACTION}" in (flow_board.folder / workflow.PATH).read_text()


def test_init_says_so_when_the_token_sees_no_board(github, flow_board):
    run = flow_board("init", env=NO_PROJECT | {"FLOW_BOARD_PROJECT_TOKEN": None})
    assert (run.code, "--scopes project" in run.stderr, list(flow_board.folder.iterdir())) == (1, True, [])


def _disabled(github, schedule):
    schedule.state = "disabled_inactivity"


def _no_heartbeats(github, _):
    github.delete_ref("refs/heartbeats/box-7")


def _no_permission(github, _):
    github.file(workflow.PATH, workflow.workflow(ACTION).replace("issues: write", "issues: read"))


def _placeholder(github, _):
    github.file(workflow.PATH, workflow.TEMPLATE.read_text())


def _unmatched_branch(github, _):
    github.branch("fix/7-slug")


def _private_topic(github, _):
    github.subscribe().ntfy.token = "tk_secret"


def _wrong_option(github, _):
    github.file(SETTINGS, "statuses: {ready: Next}")


def _no_auto_merge(github, _):
    github.file(SETTINGS, "merge-on-green: {issues: [7]}")
    github.repo.auto_merge_allowed = False


@pytest.mark.parametrize(
    ("spoil", "name", "state", "words"),
    [
        (_disabled, "schedule", "failure", "gh workflow enable flow-board.yml"),
        (_no_permission, "schedule", "failure", "issues: write"),
        (_placeholder, "schedule", "failure", "still uses OWNER"),
        (_no_heartbeats, "board", "failure", "No heartbeats come from box-7"),
        (_wrong_option, "board", "failure", "Its options are: Backlog, Ready"),
        (_unmatched_branch, "refs", "warning", "fix/{number}-*"),
        (_private_topic, "ntfy", "failure", "FLOW_BOARD_NTFY_TOKEN"),
        (_no_auto_merge, "required checks", "failure", "Allow auto-merge"),
    ],
)
def test_doctor_finds_each_fault_and_no_other(github, flow_board, healthy, spoil, name, state, words):
    spoil(github, healthy)
    [found] = troubles(flow_board)
    assert (found[:2], words in found[2]) == ((name, state), True), found


@pytest.mark.parametrize(
    ("variable", "token", "name", "words"),
    [
        ("GITHUB_TOKEN", {"kind": "workflow", "contents": "read"}, "repository", "may not write"),
        ("GITHUB_TOKEN", {"kind": "workflow", "checks": None}, "board", "cannot read checks"),
        ("FLOW_BOARD_PROJECT_TOKEN", {"kind": "workflow"}, "board", "project and repo scopes"),
        ("FLOW_BOARD_PROJECT_TOKEN", {"kind": "app", "projects": "read"}, "board", "may not move cards"),
        ("FLOW_BOARD_PROJECT_TOKEN", {"kind": "read-only"}, "board", "may not move cards"),
    ],
)
def test_doctor_checks_each_token(github, flow_board, healthy, variable, token, name, words):
    github.pull(8, head="issue-7-x", checks={"test": "SUCCESS"})
    [found] = troubles(flow_board, **{variable: github.token(**token)})
    assert (found[:2], words in found[2]) == ((name, "failure"), True), found


def test_a_server_too_old_to_filter_gets_a_clear_message(github, flow_board):
    github.old_server = True
    run = flow_board("reconcile")
    assert (run.code, "too old to filter" in run.stdout) == (1, True)


@pytest.mark.parametrize(
    ("server", "runner"),
    [
        ("https://github.com", "ubuntu-slim"),
        ("https://acme.ghe.com", "ubuntu-latest"),
        ("https://git.corp.example", ["self-hosted", "linux"]),
    ],
)
def test_the_workflow_names_a_runner_that_the_server_has(server, runner):
    assert yaml.safe_load(workflow.workflow(ACTION, server))["jobs"]["sweep"]["runs-on"] == runner


def test_init_writes_the_workflow_for_its_server_and_needs_no_read_org_scope(github, flow_board):
    assert "read:org" not in github.tokens[github.project_token].scopes
    assert flow_board("init", env=NO_PROJECT).code == 0
    assert settings_in(flow_board) == {"project": "acme/1"}
    assert "runs-on: [self-hosted, linux]" in (flow_board.folder / workflow.PATH).read_text()


def test_doctor_finds_the_sweep_at_the_end_of_a_long_workflow(github, flow_board, healthy):
    github.file(workflow.PATH, "# A line of notes.\n" * 2_000 + workflow.workflow(ACTION))
    assert troubles(flow_board) == []


def test_doctor_does_not_promise_that_claims_can_be_pushed(github, flow_board, healthy):
    assert "Whether a push to refs/claims/ is accepted" in flow_board("doctor", "--format", "json").stdout
