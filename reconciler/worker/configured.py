"""The settings and the repository that a worker goes by."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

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

    return _find(options, worker.checkout.root, pushed)[0]


def first_settings(worker: Worker, options: Options) -> Settings:
    """For the loop, which reads the default branch's at each poll, and must start while the network is down."""
    return overridden(found[0] if (found := local_settings(options, worker.checkout.root)) else Settings(), options)


def target_of(worker: Worker, options: Options, settings: Settings) -> Target:
    """Aims the API where the claims are. `settings` are those known so far."""
    repo = options.repo or variable("GITHUB_REPOSITORY") or worker.checkout.repo(remote_name())
    aimed = Target.of(replace(options, repo=repo), (settings, "the worker's settings"))
    return _WorkersTarget(aimed.options, aimed.repo, worker.checkout, aimed.local)


class _WorkersTarget(Target):
    """Finds its settings as the git commands do, at each read of the board."""

    def settings(self, on_default_branch: Mapping[str, str | None]) -> Found:
        assert self.checkout
        return _find(self.options, self.checkout.root, partial(pushed_settings, on_default_branch))

    def worktrees(self) -> None:
        """Only the page shows them."""


def _find(options: Options, root: Path, pushed: Callable[[], Found | None]) -> Found:
    local = partial(local_settings, options, root)
    settings, source = find_settings(options, *((local, pushed) if options.config else (pushed, local)))
    return overridden(settings, options), source
