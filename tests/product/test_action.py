"""The action's own steps, against the fake."""

import json
import re
from pathlib import Path

import pytest
import yaml

from reconciler.onboarding import workflow
from tests import worlds
from tests.fake import differences
from tests.product.runner import ACTION, ROOT, Runner
from tests.render import gfm


def plan_of(run):
    report = json.loads(Path(run.outputs["report"]).read_text())
    return [(write["kind"], write["issue"], write["text"]) for write in report["writes"]]


def test_a_sweep_of_the_busy_board_changes_just_what_it_should_and_a_second_nothing(github, action):
    before = worlds.reference(github, busy=True).state()
    action.fetches_uv = True

    run = action()

    assert run.code == 0, run.stdout + run.stderr
    changes = differences(before, github.state())
    comments = {key[:2]: changes.pop(key) for key in list(changes) if key[-1] == "comments"}
    assert {key: len(new) - len(old) for key, (old, new) in comments.items()} == {
        ("issues", 51): 1,
        ("issues", 52): 1,
        ("pulls", worlds.ORPHANED_PULL): 1,
    }
    assert changes.pop(("refs", "refs/flow-board/told"))[0] is None
    assert changes == {
        ("board", 51): ("In Progress", "Ready"),
        ("board", 52): ("In Progress", "Ready"),
        ("board", 55): ("In Progress", "Done"),
        ("board", 56): ("In Review", "Done"),
        ("issues", 51, "assignees"): (["worker"], []),
        ("issues", 52, "assignees"): (["worker"], []),
        ("refs", "refs/heartbeats/dead-1"): (before["refs"]["refs/heartbeats/dead-1"], None),
        ("refs", "refs/heartbeats/dead-2"): (before["refs"]["refs/heartbeats/dead-2"], None),
    }
    assert [(page["title"], page["priority"]) for page in github.pages] == [
        ("orphaned endgame #53", 5),
        ("your turn: 4 things", 3),
    ]
    assert re.findall(r"^COLLISION-WINDOW: issue=(\d+)", run.stdout + run.stderr, re.MULTILINE) == ["54"]
    assert "Needs you: Merge a green pull request" in run.summary.splitlines()[0]
    assert run.outputs | {"report": ""} == {
        "next-kind": "merge",
        "next-issue": "24",
        "picks": "[5, 1, 7, 3, 8]",
        "queue": "[52, 51, 5, 1, 7, 3, 8, 4, 6, 2]",
        "reaped": "[51, 52]",
        "orphaned": "[53]",
        "collisions": "[54]",
        "report": "",
    }

    github.requests.clear()
    assert action().code == 0
    assert github.writes == []


def test_a_dry_run_sends_no_write_and_shows_the_plan_of_the_real_run(github, action):
    worlds.reference(github, busy=True)

    dry = action(dry_run="TRUE")

    assert (dry.code, github.writes, dry.outputs["reaped"]) == (0, [], "[]")
    assert plan_of(dry) == plan_of(action(dry_run=""))
    shown = gfm.seen(gfm.parse(dry.summary))
    for number in (*worlds.ABANDONED, worlds.ORPHANED_PULL):
        assert github.comments(number)[-1] in shown


def test_live_work_is_left_alone(github, action):
    github.dead_claim(1)
    github.beat("box-1", 1, age="5m")
    github.dead_claim(2)
    github.pull(20, head="issue-2-fix", body="Closes #2")
    github.review(20, "COMMENTED", age="10m")
    github.dead_claim(3)
    github.beat("box-3", 3, age="4h")

    assert (action().code, github.writes) == (0, [])


def test_the_reap_input_takes_a_list_as_people_type_it(github, action):
    for number in (7, 8):
        github.dead_claim(number, status="In Review")

    assert action(reap="#7, 8").outputs["reaped"] == "[7, 8]"


def without_ready(github):
    github.columns(("Backlog", "In Progress", "Done"))


def with_a_typo(github):
    github.file(".github/flow-board.yml", "treshold: 2h\n")


@pytest.mark.parametrize(
    ("prepare", "inputs", "code", "words"),
    [
        pytest.param(
            None,
            {"project_token": ""},
            1,
            ["project-token is empty", "the project-token input"],
            id="no token",
        ),
        pytest.param(None, {"project": "acme/9"}, 1, ["no board acme/9", "board's URL"], id="wrong project"),
        pytest.param(None, {"project": ""}, 64, ["No board is named", "project input"], id="no project"),
        pytest.param(without_ready, {}, 1, ["no option Ready", "Backlog, In Progress, Done"], id="no Ready"),
        pytest.param(with_a_typo, {}, 64, ["'treshold'", "did you mean 'threshold'"], id="bad setting"),
        pytest.param(None, {"dry_run": "ture"}, 64, ["'ture'", "true or false"], id="dry-run: ture"),
        pytest.param(None, {"reap": "7; true"}, 64, ["'7;'", "issue numbers"], id="bad reap"),
        pytest.param(None, {"config": "nowhere.yml"}, 64, ["nowhere.yml", "neither here nor"], id="no such config"),
    ],
)
def test_a_wrong_set_up_gives_one_cause_with_its_fix_and_changes_nothing(github, action, prepare, inputs, code, words):
    if prepare:
        prepare(github)
    github.dead_claim(7)

    run = action(**inputs)

    assert (run.code, run.outputs["next-kind"], run.outputs["picks"]) == (code, "", "[]")
    # A board that cannot be reached is told of, and that is recorded.
    assert [request.kind for request in github.writes] == (["ntfy", "git"] if code == 1 else [])
    log = "\n".join(line for line in (run.stdout + run.stderr).splitlines() if not line.startswith("::error"))
    for text in (log, gfm.seen(gfm.parse(run.summary))):
        assert [text.count(word) for word in words] == [1, 1], text
        assert "Traceback" not in text


def test_it_runs_on_the_locked_python_and_hands_later_steps_nothing(github, action, flow_board):
    handed_on = {name: flow_board.root / name for name in ("GITHUB_PATH", "GITHUB_ENV")}
    action.environment |= {name: str(file) for name, file in handed_on.items()}

    assert action().code == 0

    config = (flow_board.root / "tmp" / "flow-board" / "pyvenv.cfg").read_text()
    assert f"version_info = {(ROOT / '.python-version').read_text().strip()}" in config
    assert [file for file in (*handed_on.values(), *flow_board.folder.iterdir()) if file.exists()] == []
    assert [step for step in ACTION["runs"]["steps"] if "uses" in step] == []


def test_a_uv_with_another_hash_is_never_run(github, flow_board, uv_cache, tmp_path):
    pinned = (ROOT / "requirements-uv.txt").read_text().split()[0]
    (tmp_path / "requirements-uv.txt").write_text(f"{pinned} --hash=sha256:{'0' * 64}\n")
    action = Runner(flow_board, uv_cache, tmp_path)
    action.fetches_uv = True

    run = action()

    assert (run.code, "could not get uv" in run.summary, "DO NOT MATCH" in run.stderr) == (1, True, True)


def test_a_windows_runner_is_named_as_the_cause(github, action):
    action.environment["RUNNER_OS"] = "Windows"
    run = action()
    assert (run.code, "does not run on Windows" in run.summary, github.requests) == (64, True, [])


def test_a_dry_run_that_fails_is_still_called_one(action):
    report = json.loads(Path(action(dry_run="true", project="acme/9").outputs["report"]).read_text())
    assert (report["mode"], report["dry_run"], report["stop"] is None) == ("dry-run", True, False)


def test_the_workspace_cannot_replace_the_action_s_code(github, action, flow_board):
    (flow_board.folder / "click.py").write_text("raise SystemExit(9)")
    (flow_board.folder / "uv.toml").write_text("not toml")

    assert action().code == 0


def test_a_matrix_sweeps_each_repository_of_one_board(github, action):
    for repo in ("acme/app", "acme/docs"):
        github.dead_claim(7, repo=repo)
    token = github.token("app")

    first = action(repository="acme/docs", token=token, project_token=token)

    assert (first.code, github.status(7), github.status(7, repo="acme/docs")) == (0, "In Progress", "Ready")
    assert action(repository="acme/app", token=token, project_token=token).outputs["reaped"] == "[7]"


def test_inputs_reach_the_shell_only_through_env():
    for step in ACTION["runs"]["steps"]:
        assert "${{" not in step.get("run", "")


def test_the_three_workflows_are_one():
    template = workflow.TEMPLATE.read_text()
    assert f"```yaml\n{template}```" in (ROOT / "README.md").read_text()

    own, usual = yaml.safe_load((ROOT / workflow.PATH).read_text()), yaml.safe_load(template)
    _checkout, sweep = own["jobs"]["sweep"]["steps"]
    sweep["uses"], sweep["with"]["project"] = workflow.UNKNOWN_ACTION, "acme/1"
    own["jobs"]["sweep"]["steps"] = [sweep]
    assert own == usual
    assert sweep["with"].keys() <= ACTION["inputs"].keys()
