"""Runs the `run:` steps of action.yml as a runner would."""

import os
import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import yaml

from tests.fake.command import EXECUTABLE, Result, parse_outputs

ROOT = Path(__file__).parents[2]
ACTION = yaml.safe_load((ROOT / "action.yml").read_text())

_EXPRESSION = re.compile(r"\$\{\{ *([\w.-]+) *\}\}")
_FOR_DOWNLOADS = re.compile(r"UV_.*|PIP_.*|SSL_CERT_.*|(HTTPS|https)_(PROXY|proxy)")
_PYTHON_WITH_PIP = Path(sys.prefix if find_spec("pip") else sys.base_prefix, "bin")
_SET_BY_INPUTS = ("GITHUB_TOKEN", "FLOW_BOARD_PROJECT_TOKEN", "FLOW_BOARD_PROJECT", "FLOW_BOARD_NTFY_URL")


def download_variables(cache):
    """What uv and pip need to reach this machine's package index."""
    inherited = {name: value for name, value in os.environ.items() if _FOR_DOWNLOADS.fullmatch(name)}
    return inherited | {"UV_CACHE_DIR": str(cache), "UV_PYTHON_DOWNLOADS": "never"}


class Runner:
    """Call it with the step's `with:`, spelling `dry-run` as `dry_run`.

    Fetching uv takes seconds, so unless `fetches_uv` is set the locked one beside this Python stands in for it.
    """

    fetches_uv = False

    def __init__(self, command, cache, action_path=ROOT):
        self.command, self.github = command, command.github
        self.environment = command.environment(
            **dict.fromkeys(_SET_BY_INPUTS),
            **download_variables(cache),
            GITHUB_ACTIONS="true",
            GITHUB_ACTION_PATH=action_path,
            GITHUB_WORKSPACE=command.folder,
            PATH=os.pathsep.join([str(_PYTHON_WITH_PIP), os.environ["PATH"]]),
            RUNNER_OS="Linux",
            RUNNER_TEMP=command.root / "tmp",
        )

    def __call__(self, **given):
        files = (self.command.summary_file, self.command.outputs_file)
        for file in files:
            file.write_text("")
        stdout = stderr = ""
        for _, command, environment in self.steps(**given):
            done = subprocess.run(command, env=environment, cwd=self.command.folder, capture_output=True, text=True)
            stdout, stderr = stdout + done.stdout, stderr + done.stderr
            if done.returncode:
                break
        summary, outputs = (file.read_text(encoding="utf-8") for file in files)
        context = {f"steps.sweep.outputs.{name}": value for name, value in parse_outputs(outputs).items()}
        mapped = {name: _expand(output["value"], context) for name, output in ACTION["outputs"].items()}
        return Result(done.returncode, stdout, stderr, summary, mapped)

    def steps(self, **given):
        """The name, command and environment of each."""
        github = self.github
        usual = {"project": github.board.address, "project_token": github.project_token, "ntfy_url": github.ntfy_url}
        defaults = {name: spec.get("default", "") for name, spec in ACTION["inputs"].items()}
        inputs = {name: _expand(default, {"github.token": github.workflow_token}) for name, default in defaults.items()}
        inputs |= {name.replace("_", "-"): value for name, value in (usual | given).items()}
        assert inputs.keys() == defaults.keys()
        context = {f"inputs.{name}": value for name, value in inputs.items()} | {"github.token": github.workflow_token}
        for step in ACTION["runs"]["steps"]:
            if not _holds(step.get("if"), context):
                continue
            if step["name"] == "Get uv" and not self.fetches_uv:
                self._lend_uv()
            else:
                own = {name: _expand(value, context) for name, value in step.get("env", {}).items()}
                bash = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]]
                yield step["name"], bash, self.environment | own

    def _lend_uv(self):
        link = Path(self.environment["RUNNER_TEMP"], "flow-board-uv", "bin", "uv")
        if not link.exists():
            link.parent.mkdir(parents=True)
            link.symlink_to(EXECUTABLE.with_name("uv"))


def _expand(text, context):
    return _EXPRESSION.sub(lambda found: context.get(found[1], ""), text)


def _holds(condition, context):
    """Only the comparisons that action.yml uses. As on a runner, they ignore case."""
    if condition is None:
        return True
    name, operator, text = re.fullmatch(r"([\w.-]+) (==|!=) '(\w+)'", condition).groups()
    return (context[name].casefold() == text) == (operator == "==")
