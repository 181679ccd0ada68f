"""Whether the sweep's workflow runs, and may do its work."""

from collections.abc import Iterator
from typing import Any

import msgspec
import yaml

from reconciler.github import setup
from reconciler.model.results import CheckResult, failure, ok, warning
from reconciler.onboarding import workflow
from reconciler.session.connection import Connection

_Permissions = dict[str, str] | str | None
_WHY_DISABLED = {"disabled_inactivity": "by GitHub, after 60 days without activity", "disabled_manually": "by hand"}


class _Step(msgspec.Struct, rename={"inputs": "with"}):
    uses: str = ""
    inputs: dict[str, Any] = {}


class _Job(msgspec.Struct):
    permissions: _Permissions = None
    steps: list[_Step] = []


class _Workflow(msgspec.Struct):
    on: Any = ""
    permissions: _Permissions = None
    jobs: dict[str, _Job] = {}


def schedule(connection: Connection) -> Iterator[CheckResult]:
    repo = connection.repository.name
    listed = connection.repository.api.rest.workflows(repo)
    texts = setup.default_branch_files(connection.repository.api, repo, [each.path for each in listed])
    sweeps = [(each, file) for each in listed if (file := _parsed(texts.get(each.path, ""))) and any(_sweeps(file))]
    if not sweeps:
        fix = f"Push {workflow.PATH} to the default branch; flow-board init writes it."
        yield warning("No workflow on the default branch runs the sweep.", fix)
    for each, file in sweeps:
        if each.state != "active":
            fix = f"Run: gh workflow enable {each.path.rpartition('/')[2]} --repo {repo}"
            yield failure(f"{each.path} was disabled {_WHY_DISABLED.get(each.state, f'({each.state})')}.", fix)
        elif "schedule" in file.on:
            yield ok(f"{each.path} is scheduled. Its secrets cannot be read from here.")
        else:
            yield warning(f"{each.path} has no schedule.", "Add one, as flow-board init would.")
        for job, step in _sweeps(file):
            yield from _step_faults(each.path, step, file.permissions if job.permissions is None else job.permissions)


def _step_faults(path: str, step: _Step, granted: _Permissions) -> Iterator[CheckResult]:
    if step.uses == workflow.UNKNOWN_ACTION:
        yield failure(f"{path} still uses {step.uses}.", "Put this action's repository and commit there.")
    if "token" in step.inputs:
        return
    if "project-token" not in step.inputs:
        yield failure(f"{path} passes no project-token, and its own token cannot read a board.", "Add that input.")
    needed = yaml.safe_load(workflow.TEMPLATE.read_text())["jobs"]["sweep"]["permissions"]
    levels = granted if isinstance(granted, dict) else dict.fromkeys(needed, (granted or "").removesuffix("-all"))
    if lacking := [f"{name}: {level}" for name, level in needed.items() if levels.get(name) not in (level, "write")]:
        yield failure(f"{path} does not grant all that a sweep needs.", f"Add to permissions: {', '.join(lacking)}.")


def _sweeps(file: _Workflow) -> Iterator[tuple[_Job, _Step]]:
    for job in file.jobs.values():
        for step in job.steps:
            is_ours = "/flow-board@" in step.uses or (step.uses == "./" and "project-token" in step.inputs)
            if is_ours and str(step.inputs.get("install-only")).lower() != "true":
                yield job, step


def _parsed(text: str) -> _Workflow | None:
    """GitHub runs no workflow that it cannot parse. Scalars stay strings, or the key `on` would become true."""
    try:
        return msgspec.convert(yaml.load(text, yaml.BaseLoader), _Workflow)
    except yaml.YAMLError, msgspec.ValidationError:
        return None
