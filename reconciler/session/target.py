"""What a run is aimed at. Flags beat variables, which beat the settings file."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from reconciler.config.environment import Options, on_a_runner, variable
from reconciler.config.settings import Project, Settings, parse_project
from reconciler.errors import BadUsage, Fault
from reconciler.model.refs import Worktree
from reconciler.refs.checkout import Checkout

SETTINGS_PATHS = (".github/flow-board.yml", ".github/flow-board.yaml")
_REPO = re.compile(r"(?:https?://[^/]+/)?([\w-]+/(?!\.+$)[\w.-]+?)(?:\.git)?/?", re.ASCII)
# Settings, and where they came from.
type Found = tuple[Settings, str]


@dataclass(frozen=True)
class Target:
    """A run's flags, repository and local settings. Another repository's `checkout` says nothing, so is left out."""

    options: Options
    repo: str
    checkout: Checkout | None
    local: Found | None

    @classmethod
    def of(cls, options: Options, chosen: Found | None = None) -> Target:
        """`chosen` takes the place of the local file."""
        checkout = Checkout.around(Path.cwd())
        origin = checkout.repo() if checkout else None
        repo = _repo(options.repo or variable("GITHUB_REPOSITORY") or origin)
        is_foreign = origin is not None and origin.lower() != repo.lower()
        root = None if is_foreign else checkout.root if checkout else Path()
        return cls(options, repo, None if is_foreign else checkout, chosen or local_settings(options, root))

    def provisional_settings(self) -> Settings:
        return overridden(self.local[0] if self.local else Settings(), self.options)

    def settings(self, on_default_branch: Mapping[str, str | None]) -> Found:
        settings, source = find_settings(self.options, lambda: self.local, partial(pushed_settings, on_default_branch))
        of_workers = self._of_workers(settings, on_default_branch)
        return _adoptable_as_offered(overridden(settings, self.options), of_workers), source

    def _of_workers(self, stored: Settings, on_default_branch: Mapping[str, str | None]) -> Settings:
        """The default branch's usual file, or the defaults where that was not read or cannot be."""
        if self.options.config:
            return Settings()
        if not self.local:
            return stored
        with suppress(BadUsage):
            if pushed := pushed_settings(on_default_branch):
                return pushed[0]
        return Settings()

    def project(self, settings: Settings) -> Project:
        if settings.project is None:
            raise BadUsage(
                "No board is named.",
                "Give --project OWNER/NUMBER (the action's project input), "
                f"set FLOW_BOARD_PROJECT, or put project: OWNER/NUMBER in {SETTINGS_PATHS[0]}.",
            )
        return parse_project(settings.project)

    def worktrees(self) -> tuple[Worktree, ...] | None:
        with suppress(Fault):
            return self.checkout.worktrees() if self.checkout and not on_a_runner() else None
        return None


def find_settings(options: Options, *sources: Callable[[], Found | None]) -> Found:
    """From the first source that has a file. The later ones are not read."""
    found = next(filter(None, (source() for source in sources)), None)
    if found is None and options.config:
        raise BadUsage(f"The settings file {options.config} is neither here nor on the default branch.")
    return found or (Settings(), "the defaults, as there is no settings file")


def settings_paths(options: Options) -> tuple[str, str]:
    """Where to look on the default branch."""
    named = options.config and Path(options.config).as_posix()
    return (named, named) if named else SETTINGS_PATHS


def overridden(settings: Settings, options: Options) -> Settings:
    project = options.project or variable("FLOW_BOARD_PROJECT") or settings.project
    return with_threshold(changed(settings, project=project), options.threshold)


def with_threshold(settings: Settings, threshold: str | None) -> Settings:
    return settings if threshold is None else changed(settings, threshold=threshold)


def changed(settings: Settings, **changes: object) -> Settings:
    try:
        return replace(settings, **changes)
    except ValueError as error:
        raise BadUsage(f"{error}.") from None


def _adoptable_as_offered(settings: Settings, of_workers: Settings) -> Settings:
    """`adopt` goes by the workers' threshold, so a run with a shorter one has to pass that on."""
    if settings.adopt_command != Settings().adopt_command or settings.stale_after >= of_workers.stale_after:
        return settings
    threshold = "".join(settings.threshold.split())
    return changed(settings, adopt_command=f"{settings.adopt_command} --threshold {threshold}")


def _repo(text: str | None) -> str:
    if text is None:
        raise BadUsage("No repository is named.", "Give --repo OWNER/NAME, or run this in a checkout of it.")
    if not (named := _REPO.fullmatch(text)):
        raise BadUsage(f"{text!r} names no repository.", "Give OWNER/NAME, such as acme/app.")
    return named[1]


def local_settings(options: Options, root: Path | None) -> Found | None:
    paths = [Path(options.config)] if options.config else [root / path for path in SETTINGS_PATHS if root]
    present = {str(path): path for path in paths if path.is_symlink() or path.exists()}
    if (name := _only(present)) is None:
        return None
    from reconciler.config.settings_file import read_settings

    return read_settings(present[name]), f"the local file {'/'.join(present[name].parts[-2:])}"


def pushed_settings(files: Mapping[str, str | None]) -> Found | None:
    if (path := _only(files)) is None:
        return None
    source = f"{path} on the default branch"
    if (text := files[path]) is None:
        raise BadUsage(f"{source} cannot be read as text.", "Save it as a UTF-8 file of ordinary size.")
    from reconciler.config.settings_file import parse_settings

    return parse_settings(text.encode(), source), source


def _only(files: Mapping[str, object]) -> str | None:
    if len(files) > 1:
        raise BadUsage(f"Both {' and '.join(files)} exist.", "Keep the first.")
    return next(iter(files), None)
