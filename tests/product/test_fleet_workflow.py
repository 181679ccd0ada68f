"""The steps of examples/fleet.yml, run as a runner would, against the fake and a stand-in for the agent."""

import json
import os
import re
import signal
import subprocess
from pathlib import Path

import pytest
import yaml

from reconciler.onboarding import workflow
from tests.product.runner import ACTION, ROOT, Runner
from tests.worker.fleet import eventually, is_running, records

WORKFLOW = yaml.safe_load((ROOT / "examples" / "fleet.yml").read_text())
JOB = WORKFLOW["jobs"]["agents"]
# A runner sends INT, and TERM this much later.
SECONDS_OF_GRACE = 7.5

WORKS = """
cat > "$NOTES/brief"; env > "$NOTES/env"
echo done > "$FLOW_BOARD_ISSUE.txt"; git add .; git commit -qm Work
sh -c "$(grep '^git push' "$NOTES/brief")"
echo '{"type": "result", "is_error": false, "total_cost_usd": 0.5}'
"""
HANGS = 'echo $$ > "$NOTES/draft"; mv "$NOTES/draft" "$NOTES/pid"; exec sleep 600'


class Job:
    """One job of the matrix. The checkout is a plain clone, and `script` stands in for the installed agent."""

    def __init__(self, action, script, slot=2):
        self.action, self.github, root = action, action.github, action.command.root
        self.app, self.notes, self.folder = self.github.install_app(), root / "notes", root / "workspace"
        self.notes.mkdir()
        (self.notes / "claude").write_text(f"#!/bin/sh -e\n{script}\n")
        (self.notes / "claude").chmod(0o755)
        self.path_file = root / "path"
        action.environment |= {"GITHUB_PATH": str(self.path_file), "NOTES": str(self.notes)}
        self.context = {"matrix.slot": str(slot), "vars.FLOW_BOARD_APP_ID": self.app.id}
        self.context |= {"secrets.FLOW_BOARD_APP_KEY": self.app.key, "secrets.ANTHROPIC_API_KEY": "model-key"}

    def start(self):
        """Runs every step but the last, and returns that one's process."""
        checkout, install, _agent, author, work = JOB["steps"]
        assert checkout["with"] == {"fetch-depth": 0, "persist-credentials": False}
        subprocess.run(["git", "clone", "-q", self.github.git_path, self.folder], check=True)
        subprocess.run(["git", "remote", "set-url", "origin", self.github.git_url[:-4]], cwd=self.folder, check=True)
        self.github.requests.clear()
        installed = self.action(**{name: json.dumps(value) for name, value in install["with"].items()})
        assert (installed.code, self.github.requests) == (0, []), installed.stderr
        assert self._step(author).wait() == 0
        return self._step(work)

    def _step(self, step):
        path = [*self.path_file.read_text().split(), str(self.notes), os.defpath]
        own = {
            name: re.sub(r"\$\{\{ (\S+) \}\}", lambda found: self.context[found[1]], value)
            for name, value in step.get("env", {}).items()
        }
        script = self.notes / "step.sh"
        script.write_text(step["run"])
        environment = self.action.environment | {"PATH": os.pathsep.join(path)} | own
        options = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        return subprocess.Popen(["bash", "-e", script], cwd=self.folder, env=environment, **options)


@pytest.fixture
def action(github, flow_board, uv_cache):
    github.file(".github/flow-board.yml", "project: acme/1\ntrusted-apps: [board-app]")
    github.issue(7, "Cache the index", status="Ready")
    return Runner(flow_board, uv_cache)


def test_the_queue_starts_a_job_that_drains_it(github, action):
    assert action().outputs["queue"] == "[7]"
    job = Job(action, WORKS)
    pushes_its_branch = lambda request: request.is_write and b"refs/heads/issue-7" in request.body  # noqa: E731
    github.after(pushes_its_branch, lambda: github.pull(8, head="issue-7", body="Closes #7", age=0))

    with job.start() as step:
        log = step.communicate(timeout=90)[0]

    assert (step.returncode, github.status(7), github.find(7).logins) == (0, "In Review", []), log
    [run] = records(github)
    assert (run.machine, run.actor, run.end.exit, run.end.cost) == ("actions", "slot-2", 0, 0.5)
    assert "Cache the index" in (job.notes / "brief").read_text()
    handed = (job.notes / "env").read_text()
    assert ("model-key" in handed, "PRIVATE KEY" in handed, "PYTHONPATH" in handed) == (True, False, False)
    assert ("assign" in log, [secret for secret in job.app.issued if secret in log]) == (False, [])
    assert action().outputs["queue"] == "[]"


def test_a_cancelled_job_records_its_end_and_the_next_sweep_returns_the_card(github, action):
    job = Job(action, HANGS)

    with job.start() as step:
        try:
            agent = int(eventually(lambda: next(job.notes.glob("pid"), None)).read_text())
            step.send_signal(signal.SIGINT)
            log = step.communicate(timeout=10 * SECONDS_OF_GRACE)[0]
        finally:
            step.kill()

    assert ([run.end.stopped_by for run in records(github)], is_running(agent)) == (["signal"], False), log
    assert (action().outputs["queue"], github.status(7)) == ("[7]", "Ready")


def test_its_first_job_is_the_usual_sweep():
    usual, sweep = yaml.safe_load(workflow.TEMPLATE.read_text()), dict(WORKFLOW["jobs"]["sweep"])
    [step] = usual["jobs"]["sweep"]["steps"]
    del step["with"]["project"]
    step["id"] = "sweep"

    assert (sweep.pop("concurrency"), sweep.pop("outputs").keys() <= ACTION["outputs"].keys()) == ("flow-board", True)
    assert (sweep, WORKFLOW[True], "concurrency" in WORKFLOW) == (usual["jobs"]["sweep"], usual[True], False)


def test_doctor_takes_it_for_one_sound_sweep(github, flow_board):
    github.workflow()
    github.file(workflow.PATH, Path(ROOT, "examples", "fleet.yml").read_text().replace("OWNER/", "acme/"))

    checks = flow_board("doctor", "--format", "json").json["checks"]

    assert [check["state"] for check in checks if check["name"] == "schedule"] == ["ok"]
