"""`doctor --worker`: whether this machine, in this checkout, has what `work` needs. Nothing is pushed or posted."""

import re
import shutil
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

from platformdirs import user_state_path

from reconciler.clock import age
from reconciler.config.app import has_app
from reconciler.config.environment import project_token
from reconciler.config.settings import Settings
from reconciler.errors import Denied
from reconciler.github import setup
from reconciler.github.columns import resolve
from reconciler.model.cards import Column
from reconciler.model.ref_format import CLAIMS, HEARTBEATS, LANES, OURS
from reconciler.model.results import CheckResult, failure, ok, warning
from reconciler.refs.git import output_of, run_git
from reconciler.session.app_token import app_token
from reconciler.session.connection import Connection
from reconciler.worker.context import Worker, remote_name
from reconciler.worker.credentials import agent_environment

_OLDEST_GIT = (2, 31)
# An App's signature is dated a minute back, and GitHub refuses one from the future.
_CLOCK_SLACK = timedelta(minutes=1)
_WRITES = ("contents", "issues", "pull_requests")
_READS = ("checks", "statuses", "actions")


def worker_checks(connection: Connection, settings: Settings) -> dict[str, Callable[[], Iterator[CheckResult]]]:
    checks = _Checks(connection, settings)
    return {
        "worker": checks.pushes,
        "credentials": checks.credentials,
        "hand-over": checks.hand_over,
        "git": checks.git,
        "programs": _programs,
        "state": _state_folder,
        "clock": checks.clock,
    }


@dataclass(frozen=True)
class _Checks:
    connection: Connection
    settings: Settings

    @cached_property
    def _worker(self) -> Worker:
        return Worker.here()

    def pushes(self) -> Iterator[CheckResult]:
        worker, repo = self._worker, self.connection.repository.name
        yield ok(f"It claims as machine {worker.identity.machine}, actor {worker.identity.actor}.")
        pushed_to = worker.checkout.repo(remote_name())
        if pushed_to and pushed_to.lower() not in (repo.lower(), self.connection.target.repo.lower()):
            yield failure(f"Claims would go to {pushed_to}, not {repo}.", f"Name a remote of {repo} in CLAIM_REMOTE.")
        with worker.remote.scratch() as scratch:
            is_let_in = scratch.is_let_in_to_push()
        whose = "the App's token" if has_app() else "this checkout's credentials"
        if is_let_in:
            namespaces = ", ".join((CLAIMS, HEARTBEATS, LANES, OURS))
            yield ok(f"A push with {whose} is let in. Only a real one shows that the server takes {namespaces}.")
        else:
            fix = "Give the App write access to contents." if has_app() else "Run: gh auth setup-git, or use SSH."
            yield failure(f"A push with {whose} is refused, so nothing can be claimed.", fix)
        if self.settings.paused:
            yield warning("The settings say paused, so no loop starts anything.", "Remove paused: true.")

    def credentials(self) -> Iterator[CheckResult]:
        try:
            yield ok(f"Issues are assigned to {self.connection.user()} while they are worked on.")
        except Denied:
            yield ok("An App cannot be assigned, so issues are worked on with no assignee.")
        if has_app():
            yield from self._app()
        else:
            yield ok("An agent gets this user's credentials, and all that they reach.")

    def _app(self) -> Iterator[CheckResult]:
        granted = app_token(self.connection.host, self.connection.target.repo).grant.permissions
        writes = (*_WRITES, *(() if project_token() else ("organization_projects",)))
        lacking = [f"{name}: write" for name in writes if granted.get(name) not in ("write", "admin")]
        lacking += [f"{name}: read" for name in _READS if name not in granted]
        if lacking:
            fix = "Add that in the App's settings, and accept the change where it is installed."
            yield failure(f"The App lacks {', '.join(lacking)}.", fix)
        with agent_environment(self._worker.checkout, remote_name()):
            yield ok("An agent gets a token for this repository alone, which is renewed while it runs.")
        name = (self.connection.repository.api.login or "").removesuffix("[bot]")
        if name.casefold() not in (app.casefold().removesuffix("[bot]") for app in self.settings.trusted_apps):
            fix = f"Add {name} to trusted-apps in the settings."
            yield warning("A sweep with another token takes the App for a stranger, and shows no question of its.", fix)

    def hand_over(self) -> Iterator[CheckResult]:
        """How a run's result gets to the owner: the review column, and the question label."""
        board = setup.board_setup(self.connection.board_api, self.connection.target.project(self.settings))
        if names := resolve(board.fields, self.settings).names().get(Column.IN_REVIEW):
            yield ok(f"Finished work is moved to {names[0]}.")
        else:
            fix = "Add an In Review option, or name yours under statuses in the settings."
            yield warning("The board has no column for review, so finished work looks like work in progress.", fix)
        repository = self.connection.repository
        if (label := next(iter(self.settings.labels.question), None)) is None:
            yield failure("No question label is set, so no agent can ask.", "Name one under labels in the settings.")
        elif setup.has_label(repository.api, repository.name, label):
            yield ok(f"Questions get the label {label}.")
        else:
            yield ok(f"The label {label} does not exist yet. The first question creates it.")

    def git(self) -> Iterator[CheckResult]:
        root = self._worker.checkout.root
        version = tuple(map(int, re.findall("[0-9]+", output_of(run_git(["version"])))[:2]))
        if version < _OLDEST_GIT:
            yield failure("This git is too old for the worktrees of runs.", "Install git 2.31 or later.")
            return
        if output_of(run_git(["rev-parse", "--is-shallow-repository"], cwd=root)).strip() == "true":
            fix = "Run: git fetch --unshallow"
            yield failure("The checkout is shallow, so merges fail and pushed work can look unpushed.", fix)
        # Otherwise git makes an address up from the host's name.
        strict = [("user.useConfigOnly", "true")]
        people = [run_git(["var", f"GIT_{who}_IDENT"], cwd=root, config=strict) for who in ("AUTHOR", "COMMITTER")]
        if any(each.returncode for each in people):
            yield failure("git does not know who commits.", "Set user.name and user.email with git config.")
        else:
            yield ok(f"Commits are by {people[0].stdout.rpartition('>')[0]}>.")

    def clock(self) -> Iterator[CheckResult]:
        worker = self._worker
        worker.read()
        if not worker.knows_the_time():
            yield warning("The server's time is unknown, so beats carry this machine's.", "Set GITHUB_SERVER_URL.")
        elif abs(worker.clock_error) > _CLOCK_SLACK:
            off = f"{age(abs(worker.clock_error))} {'fast' if worker.clock_error > timedelta(0) else 'slow'}"
            yield warning(f"This machine is {off}. Beats go by the server's time, but an App cannot.", "Turn on NTP.")
        else:
            yield ok("This machine agrees with the server.")


def _programs() -> Iterator[CheckResult]:
    uses = {"gh": "open a pull request", "flow-board": "ask a question or leave a note"}
    missing = [name for name in uses if not shutil.which(name)]
    for name in missing:
        yield warning(f"{name} is not on PATH, and the brief tells agents to {uses[name]} with it.", "Put it there.")
    if not missing:
        yield ok("Agents find gh and flow-board.")


def _state_folder() -> Iterator[CheckResult]:
    folder = user_state_path("flow-board")
    existing = next(each for each in (folder, *folder.parents) if each.exists())
    try:
        tempfile.TemporaryFile(dir=existing).close()
    except OSError as error:
        yield failure(f"{folder} cannot be written ({error.strerror}).", "Set XDG_STATE_HOME to a folder that can.")
    else:
        yield ok(f"Worktrees go in {folder}, which has {shutil.disk_usage(existing).free / 1e9:.1f} GB free.")
