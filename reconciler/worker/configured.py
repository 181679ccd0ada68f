"""The settings and the repository that a worker goes by."""

from dataclasses import replace
from functools import partial

from reconciler.config.environment import Options, variable
from reconciler.config.settings import Settings
from reconciler.session.target import (
    Found,
    Target,
    find_settings,
    local_settings,
    overridden,
    pushed_settings,
    settings_paths,
)
from reconciler.worker.context import Worker, remote_name


def settings_of(worker: Worker, options: Options) -> Settings:
    """The default branch's file is the one that the scheduled sweep reads. A worker's own tree is often weeks old."""

    def pushed() -> Found | None:
        with worker.remote.scratch() as scratch:
            return pushed_settings(scratch.default_branch_files(settings_paths(options)))

    local = partial(local_settings, options, worker.checkout.root)
    return overridden(find_settings(options, *((local, pushed) if options.config else (pushed, local)))[0], options)


def target_of(worker: Worker, options: Options, settings: Settings) -> Target:
    """Aims the API where the claims are, and under the same settings as the git commands."""
    repo = options.repo or variable("GITHUB_REPOSITORY") or worker.checkout.repo(remote_name())
    return Target.of(replace(options, repo=repo), (settings, "the worker's settings"))
