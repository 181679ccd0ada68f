"""The settings and the repository that a worker goes by."""

from dataclasses import replace
from pathlib import Path

from reconciler.config.environment import Options, variable
from reconciler.config.settings import Settings
from reconciler.config.settings_file import parse_settings, read_settings
from reconciler.session.target import SETTINGS_PATHS, Target, overridden
from reconciler.worker.context import Worker, remote_name


def settings_of(worker: Worker, options: Options) -> Settings:
    return overridden(read_settings(Path(options.config)) if options.config else _in_force(worker), options)


def target_of(worker: Worker, options: Options, settings: Settings) -> Target:
    """Aims the API where the claims are, and under the same settings as the git commands."""
    repo = options.repo or variable("GITHUB_REPOSITORY") or worker.checkout.repo(remote_name())
    return replace(Target.of(replace(options, repo=repo)), local=(settings, "the worker's settings"))


def _in_force(worker: Worker) -> Settings:
    """The default branch's file is the one that the scheduled sweep reads. A worker's own tree is often weeks old."""
    with worker.remote.scratch() as scratch:
        pushed = scratch.default_branch_file(SETTINGS_PATHS)
    if pushed:
        path, text = pushed
        return parse_settings(text.encode(), f"{path} on the default branch")
    local = (worker.checkout.root / path for path in SETTINGS_PATHS)
    return next((read_settings(path) for path in local if path.exists()), Settings())
