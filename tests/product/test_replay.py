import json
from pathlib import Path

import pytest

from reconciler.sweep import saved
from tests import worlds

STORED = Path(__file__).with_name("stored")


def decisions(report):
    plan = [(write["kind"], write["issue"], write["text"]) for write in report["writes"]]
    return report["findings"], plan, report["next"], report["picks"], report["unknown"]


@pytest.mark.parametrize("flags", [[], ["--dry-run"]], ids=["sweep", "dry run"])
def test_a_replay_decides_as_the_run_that_saved_it(github, flow_board, flags):
    worlds.reference(github, busy=True)
    run = flow_board("reconcile", *flags, "--save-snapshot", "seen.json", "--format", "json")
    github.requests.clear()

    replay = flow_board("replay", "seen.json", "--format", "json")

    assert decisions(replay.json) == decisions(run.json)
    assert (replay.code, github.requests) == (0, [])
    text = (flow_board.folder / "seen.json").read_text()
    assert [secret for secret in (*github.tokens, github.ntfy_url) if secret in text] == []


@pytest.mark.parametrize(
    ("flags", "reaped"),
    [([], []), (["--after", "1h"], []), (["--after", "3h"], [7]), (["--threshold", "1h"], [7])],
)
def test_a_replay_can_look_ahead(github, flow_board, flags, reaped):
    github.dead_claim(7, age="2h")
    github.branch("issue-7-x", age="2h")
    flow_board("reconcile", "--save-snapshot", "seen.json")

    report = flow_board("replay", "seen.json", "--format", "json", *flags).json

    assert [write["issue"] for write in report["writes"] if write["kind"] == "comment"] == reaped
    assert report["unknown"] == []


def test_a_replay_refuses_settings_that_would_have_read_something_else(flow_board):
    (flow_board.folder / "other.yml").write_text("branches: ['fix/{number}-*']")
    run = flow_board("replay", STORED / "snapshot-v1.json", "--config", "other.yml")
    assert (run.code, "changes branches" in run.stderr) == (64, True)


def test_a_version_1_snapshot_opens_whole(flow_board):
    report = flow_board("replay", STORED / "snapshot-v1.json", "--format", "json").json
    assert [(finding["kind"], finding["issue"]) for finding in report["findings"]] == [
        ("collision", 33),
        ("orphaned", 9),
        ("abandoned", 7),
        ("finished", 5),
    ]
    assert (report["next"]["pull"], report["picks"], report["unknown"]) == (40, [31, 34], [])


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (None, "cannot be read"),
        ("", "not a whole snapshot"),
        ((STORED / "snapshot-v1.json").read_text()[:900], "not a whole snapshot"),
        ('{"version": 1, "findings": []}', "not a whole snapshot"),
        (json.dumps({"flow_board_snapshot": saved.VERSION + 1}), "Upgrade flow-board"),
        ("[" * 100_000, "not a whole snapshot"),
    ],
    ids=["missing", "empty", "cut short", "a report", "from a later release", "endless"],
)
def test_anything_else_is_refused_with_its_cause(flow_board, content, words):
    if content is not None:
        (flow_board.folder / "file.json").write_text(content)
    run = flow_board("replay", "file.json")
    assert (run.code, words in run.stderr) == (64, True), run.stderr
