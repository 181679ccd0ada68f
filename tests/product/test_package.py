"""Installing outside the checkout, and the lock."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from tests.product.runner import ROOT, download_variables


def locked(name):
    """Each package's version and hashes."""
    entries = re.findall(r"^([\w.-]+)==(\S+).*\n((?: +--hash.*\n)+)", (ROOT / name).read_text(), re.MULTILINE)
    return {package: (version, re.findall(r"sha256:\w+", hashes)) for package, version, hashes in entries}


def test_the_action_installs_part_of_the_lock_and_both_satisfy_the_project():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    runtime, lock = locked("requirements.txt"), locked("requirements-dev.txt")
    assert {package: lock.get(package) for package in runtime} == runtime, "run: .ci/lock"
    assert locked("requirements-uv.txt") == {"uv": lock["uv"]}, "run: .ci/lock"
    for pins, wanted in ((runtime, project["project"]["dependencies"]), (lock, project["dependency-groups"]["dev"])):
        for requirement in map(Requirement, wanted):
            assert pins[requirement.name][0] in requirement.specifier, "run: .ci/lock"


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_it_installs_and_runs_outside_the_checkout(github, flow_board, uv_cache, tmp_path, source):
    environment = flow_board.environment(**download_variables(uv_cache))
    copy = tmp_path / "flow-board"
    shutil.copytree(ROOT / "reconciler", copy / "reconciler", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, copy)

    def run(*command, cwd=flow_board.folder):
        done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    if source == "wheel":
        run("uv", "build", "--wheel", cwd=copy)
        [address] = (copy / "dist").glob("*.whl")
    else:
        run("git", "init", cwd=copy)
        run("git", "add", ".", cwd=copy)
        run("git", "-c", "user.name=test", "-c", "user.email=test@invalid", "commit", "--message=Release", cwd=copy)
        address = f"git+{copy.as_uri()}"
    installed = ["uvx", "--isolated", "--constraints", ROOT / "requirements.txt", "--from", address, "flow-board"]
    github.dead_claim(7)

    assert "Needs you" in run(*installed, "demo")
    assert "Wrote .github/workflows/flow-board.yml" in run(*installed, "init")
    run(*installed, "reconcile")
    assert github.status(7) == "Ready"


def test_set_up_names_a_python_that_is_too_old(tmp_path):
    shutil.copytree(ROOT / ".ci", tmp_path / ".ci")
    for name in ("pyproject.toml", "requirements-dev.txt"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / ".python-version").write_text("3.99\n")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"

    done = subprocess.run([tmp_path / ".ci" / "setup"], env={"PATH": path}, capture_output=True, text=True)

    assert (done.returncode, "needs Python 3.99 or later" in done.stderr) == (1, True)
    assert not (tmp_path / ".venv").exists()
