"""`doctor`: checks that write nothing. Each stands alone, so that one failure hides no other."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from reconciler.config.settings import MergeOnGreen, Settings
from reconciler.errors import BadUsage, Denied, Fault, Unreachable
from reconciler.github import setup
from reconciler.github.columns import resolve
from reconciler.model.issues import Comments
from reconciler.model.pulls import RequiredChecks
from reconciler.model.ref_format import CLAIMS
from reconciler.model.report import Report
from reconciler.model.results import CheckResult, Checkup, Diagnosis, failure, ok, warning
from reconciler.model.snapshot import Failed, Need
from reconciler.onboarding.access import accepts_pushes, missing_patterns, reach
from reconciler.onboarding.messages import channel_checks
from reconciler.onboarding.schedule import schedule
from reconciler.session.connection import Connection
from reconciler.sweep.live import LiveBoard
from reconciler.text.words import counted

_START_AGENTS = "Start agents with: flow-board work --loop -- COMMAND"
type Checks = Mapping[str, Callable[[], Iterable[CheckResult]]]


def checkup(
    connection: Connection, *, notify: bool = False, more: Callable[[Connection, Settings], Checks] | None = None
) -> Checkup:
    repo = connection.target.repo
    of_channels = channel_checks(repo, f"{connection.host.server}/{repo}", sends=notify)
    try:
        reach(connection)
    except Unreachable as error:
        return Checkup(checks=(Diagnosis("repository", "failure", error.cause, error.fix), *_run_all(of_channels)))
    settings, source = connection.target.settings(connection.overview.settings)
    doctor = _Doctor(connection, settings)
    checks: Checks = {
        "settings": partial(doctor.settings_in_force, source),
        "repository": doctor.repository,
        "board": doctor.board,
        "refs": doctor.refs,
        "required checks": doctor.required_checks,
        **of_channels,
        "schedule": partial(schedule, connection),
        **(more(connection, settings) if more else {}),
    }
    return Checkup(checks=_run_all(checks))


def _run_all(checks: Checks) -> tuple[Diagnosis, ...]:
    return tuple(found for name, check in checks.items() for found in _run(name, check))


def _run(name: str, check: Callable[[], Iterable[CheckResult]]) -> Iterator[Diagnosis]:
    try:
        for verdict in check():
            yield Diagnosis(name, *verdict)
    except Unreachable as error:
        yield Diagnosis(name, "failure", f"{error.cause} The login was {error.login}.", error.fix)
    except BadUsage as error:
        yield Diagnosis(name, "failure", error.cause, error.fix)
    except Fault as fault:
        fix = "Give the token that permission." if isinstance(fault, Denied) else "Check the address, and try again."
        yield Diagnosis(name, "failure", f"It could not be checked: {fault}.", fix)


@dataclass(frozen=True)
class _Doctor:
    connection: Connection
    settings: Settings

    def settings_in_force(self, source: str) -> Iterator[CheckResult]:
        yield ok(f"Using {source}.")
        if number := self.settings.dashboard_issue:
            need = Need(Comments, number)
            if isinstance(fact := self.connection.repository.read([need])[need], Failed):
                yield failure(f"The dashboard issue cannot be read: {fact.why}.", "Set dashboard-issue to an issue.")

    def repository(self) -> Iterator[CheckResult]:
        api, name = self.connection.repository.api, self.connection.repository.name
        role = setup.repository_setup(api, name).role
        yield ok(f"{api.identity} reads {name}.")
        if role in ("READ", "TRIAGE") or not accepts_pushes(self.connection):
            yield failure(
                f"{api.identity} may not write to it.", "Give it write access to contents, issues and pull requests."
            )
        else:
            yield ok(
                f"The server lets it start a push. Whether a push to {CLAIMS} is accepted, and whether it may "
                "comment and unassign, shows only when it is tried."
            )
        if api.token.value.startswith("github_pat_"):
            fix = "Use a classic token or the workflow's own for the repository."
            yield warning("A fine-grained token cannot read a private repository's checks.", fix)

    def board(self) -> Iterator[CheckResult]:
        report = LiveBoard(self.connection.read_board()).sweep(dry_run=True, reap=(), save_to=None)
        api = self.connection.board_api
        board = setup.board_setup(api, self.connection.target.project(self.settings))
        yield ok(f"{api.identity} reads {board.title}, which has {counted(len(report.items), 'active card')} here.")
        # Only a classic token has scopes, and for it GitHub answers for the user and not for the token.
        if not board.may_update or (api.scopes is not None and "project" not in api.scopes):
            fix = "The token needs the project scope or Projects write permission, and its user write access."
            yield failure(f"{api.identity} may not move cards.", fix)
        columns = resolve(board.fields, self.settings).names()
        yield ok(f"Columns: {'; '.join(f'{column} is {_either(names)}' for column, names in columns.items())}.")
        for gap in report.unknown:
            yield failure(f"A sweep cannot read {gap.what}: {gap.why}.", "Give the token that access, or try later.")
        yield from _heartbeats(report)
        if hidden := self.connection.snapshot.board.hidden:
            fix = "If they are this repository's, let the board's token read its issues and pull requests."
            yield warning(f"The board's token cannot see {counted(hidden, 'active card')}.", fix)

    def refs(self) -> Iterator[CheckResult]:
        refs = self.connection.remote.read(self.settings.branch_patterns)
        counts = (counted(len(refs.claims), "claim"), counted(len(refs.heartbeats), "heartbeat"))
        yield ok(f"Read {', '.join(counts)} and {counted(len(refs.branches), 'issue branch', 'issue branches')}.")
        if not refs.fleet_refs:
            yield warning("No agent has pushed a claim or a heartbeat, so nothing can be reaped.", _START_AGENTS)
        for pattern, example in missing_patterns(self.connection, self.settings).items():
            fix = f'Add "{pattern}" to branches in the settings, as flow-board init would.'
            yield warning(f"Commits on branches such as {example} count as no sign of life.", fix)

    def required_checks(self) -> Iterator[CheckResult]:
        required = self.connection.overview.facts[Need(RequiredChecks)]
        merges = self.settings.merge_on_green != MergeOnGreen()
        if isinstance(required, Failed):
            raise Denied(required.why)
        if isinstance(required, RequiredChecks) and required.names:
            yield ok(f"The default branch requires {', '.join(required.names)}.")
        elif merges:
            yield failure("None is required, so merge on green merges nothing.", "Require a check in a ruleset.")
        else:
            yield ok("None is required, so a pull request is green when all of its checks pass.")
        if merges:
            allowed = setup.repository_setup(self.connection.repository.api, self.connection.repository.name)
            if not allowed.allows_auto_merge:
                yield failure("Merge on green cannot arm a pull request.", "Allow auto-merge in the repository.")


def _heartbeats(report: Report) -> Iterator[CheckResult]:
    working = [machine for machine in report.fleet if machine.issues]
    if mute := [machine.name for machine in working if machine.heartbeat_at is None]:
        # Finishing one issue can delete a machine's heartbeat for a while, but never a whole fleet's.
        tell = failure if len(mute) == len(working) else warning
        yield tell(f"No heartbeats come from {', '.join(mute)}, so those claims are never reaped.", _START_AGENTS)


def _either(names: Iterable[str]) -> str:
    return " or ".join(names)
