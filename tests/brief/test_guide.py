"""docs/fleet.md, followed to the letter. The agent is a stand-in that runs the commands which its brief gives it."""

import json
import os
import re
import runpy
import shlex
import sys
from pathlib import Path

import pytest

from tests.worker.fleet import Fleet

ROOT = Path(__file__).parents[2]
GUIDE = (ROOT / "docs" / "fleet.md").read_text()
TYPED = [shlex.split(line)[1:] for line in re.findall(r"^ +(flow-board .*)$", GUIDE, re.MULTILINE)]

CLAUDE = """#!/bin/sh -e
cat > "$NOTES/brief"
if [ -e "$NOTES/asks" ]; then rm "$NOTES/asks"; eval "$(grep '^flow-board report --ask' "$NOTES/brief")"; exit; fi
echo "$FLOW_BOARD_TASK" >> work.txt; git add .; git commit -qm Work
eval "$(grep '^git push\\|^gh pr create' "$NOTES/brief")"
"""
GH = f"""#!{sys.executable} -S
import json, os, sys
open(os.environ["NOTES"] + "/gh.json", "w").write(json.dumps(sys.argv[1:]))
"""


@pytest.fixture
def newcomer(github, flow_board, tmp_path):
    """Types a command in a clone that has an App, and returns the result."""
    fleet = Fleet(github, flow_board)
    github.file(".github/flow-board.yml", "project: acme/1\ntrusted-apps: [board-app]")
    box = fleet.machine("box-1", token="ghp_revoked")
    box.git("config", "user.name", "Agent")
    box.git("config", "user.email", "agent@example.invalid")
    for name, text in (("claude", CLAUDE), ("gh", GH)):
        (tmp_path / name).write_text(text)
        (tmp_path / name).chmod(0o755)
    own = {"PATH": f"{tmp_path}{os.pathsep}{box.environment()['PATH']}", "NOTES": tmp_path, "FLOW_BOARD_PROJECT": None}
    environment = github.install_app().env() | own

    def open_the_pull_request():
        _, _, *words = json.loads((tmp_path / "gh.json").read_text())
        flags = dict(zip(words[::2], words[1::2], strict=True))
        github.pull(
            8, head=flags["--head"], body=flags["--body"], author="board-app[bot]", age=0, checks={"t": "SUCCESS"}
        )

    github.before(lambda _: (tmp_path / "gh.json").exists(), open_the_pull_request)

    def type_in(arguments):
        result = box(*arguments, env=environment)
        assert result.code == 0, result.stdout + result.stderr
        github.advance("1m")
        return result

    yield type_in
    fleet.stop()


def test_an_issue_gets_to_its_merge_through_a_question_and_a_review(github, newcomer, tmp_path):
    doctor, work, what_next = TYPED
    github.issue(7, "Cache the index", status="Ready")
    newcomer(doctor)

    (tmp_path / "asks").touch()
    newcomer(work)
    assert "QUESTION" in newcomer(what_next).stdout
    github.comment(7, "In memory.")
    github.unlabel(7, "needs-decision")

    newcomer(work)
    assert re.search(r"Task: answer.*QUESTION.*In memory\.", (tmp_path / "brief").read_text(), re.DOTALL)
    assert (github.status(7), "gh pr merge 8" in newcomer(what_next).stdout) == ("In Review", True)
    github.review(8, "CHANGES_REQUESTED", body="Bound its size.")
    github.advance("1m")

    newcomer(work)
    assert re.search(r"Task: revise.*Bound its size\.", (tmp_path / "brief").read_text(), re.DOTALL)
    assert github.status(7) == "In Review"


def test_the_guide_s_commands_are_the_wrapper_s():
    listed = re.findall(r"""`sh -c 'exec (.+) < "\$FLOW_BOARD_BRIEF"'`""", GUIDE)

    assert listed == list(runpy.run_path(str(ROOT / "examples" / "run-agent.py"))["COMMANDS"].values())
