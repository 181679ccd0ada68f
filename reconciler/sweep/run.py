"""One pass: read, decide, write, report."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from reconciler.clock import LONGEST_DURATION
from reconciler.evidence.board import BoardEvidence
from reconciler.model.plan import Job, Step
from reconciler.model.report import Mode, Report
from reconciler.model.snapshot import Snapshot
from reconciler.plan.effects import simulate_jobs, simulate_plan
from reconciler.plan.jobs import Plan, Stage, stages
from reconciler.plan.telling import record_jobs, worth_showing
from reconciler.report.assess import assess, first_needs
from reconciler.report.messages import tells_turns, turn_messages
from reconciler.report.writes import write_record
from reconciler.sweep.apply import Applier, Sender
from reconciler.sweep.dashboard import dashboard_job
from reconciler.sweep.reading import Source, read, read_and_decide


@dataclass(frozen=True)
class Result:
    """A sweep's report, and the board before and after its writes. `after` is None when none was tried."""

    report: Report
    before: Snapshot
    after: Snapshot | None = None


@dataclass(frozen=True)
class Sweep:
    """The kinds of pass over one source of facts."""

    source: Source
    settings_source: str

    def decide[T](self, board: BoardEvidence, decision: Callable[[BoardEvidence], T]) -> tuple[T, BoardEvidence]:
        return read_and_decide(self.source, self._with_first_needs(board), decision)

    def survey(self, board: BoardEvidence) -> Report:
        """The board as it stands, with no plan."""
        (_, report), board = self.decide(board, partial(self._assess, "read-only"))
        return replace(report, unknown=board.unknown())

    def dry_run(self, board: BoardEvidence, mode: Mode = "dry-run") -> Result:
        (_, report, steps), board = self.decide(board, partial(self._simulate, mode))
        writes = tuple(write_record(board, step) for step in worth_showing(steps))
        return Result(replace(report, dry_run=True, writes=writes, unknown=board.unknown()), board.snapshot)

    def run(self, board: BoardEvidence, sender: Callable[[], Sender]) -> Result:
        (plan, report, simulated), before = self.decide(board, partial(self._simulate, "sweep"))
        if not simulated:
            return Result(replace(report, unknown=before.unknown()), before.snapshot)
        applier = Applier(self.source, sender(), before)
        unknown = before.unknown()
        for stage in (*stages(plan), self._dashboard, self._messages, record_jobs):
            jobs, applier.board = read_and_decide(self.source, applier.board, partial(_jobs_of, stage, applier.steps))
            unknown += applier.board.unknown()
            applier.apply(jobs)
        writes = tuple(write_record(applier.board, step) for step in worth_showing(applier.steps))
        report = replace(report, writes=writes, reaped=_reaped(applier.steps), unknown=unknown)
        report, left = self.as_left(report, applier.board)
        return Result(report, before.snapshot, left)

    def as_left(self, report: Report, board: BoardEvidence) -> tuple[Report, Snapshot]:
        """The findings and writes of `report`, with everything else as it is in `board`."""
        unasked = BoardEvidence(board.snapshot, board.settings)
        (_, left), board = read_and_decide(self.source, unasked, partial(self._assess, report.mode))
        unknown = tuple(dict.fromkeys(report.unknown + board.unknown()))
        kept = {name: getattr(report, name) for name in ("dry_run", "findings", "writes", "reaped", "refusals")}
        return replace(left, unknown=unknown, **kept), board.snapshot

    def with_future_needs(self, board: BoardEvidence) -> BoardEvidence:
        """Also reads what the rules would ask for once everything is stale, so that a replay can look ahead."""
        board = self._with_first_needs(board)
        later = BoardEvidence(replace(board.snapshot, now=board.clock.now + 2 * LONGEST_DURATION), board.settings)
        seen = self.dry_run(later).before
        return board.afresh(replace(seen, now=board.clock.now))

    def _with_first_needs(self, board: BoardEvidence) -> BoardEvidence:
        return read(self.source, board, board.snapshot.unread(first_needs(board)))

    def _assess(self, mode: Mode, board: BoardEvidence) -> tuple[Plan, Report]:
        return assess(board, mode, self.settings_source)

    def _simulate(self, mode: Mode, board: BoardEvidence) -> tuple[Plan, Report, list[Step]]:
        plan, report = self._assess(mode, board)
        steps, left = simulate_plan(board, plan)
        # A quiet board is judged only once.
        messages = turn_messages(board, plan, report) if left is board else self._messages(left, steps)
        return plan, report, steps + simulate_jobs(left, [*self._dashboard(left, steps), *messages])[0]

    def _messages(self, board: BoardEvidence, _steps: Sequence[Step]) -> list[Job]:
        """Last of all, so that the owner is not called to what the sweep has settled."""
        return turn_messages(board, *self._assess("sweep", board)) if tells_turns(board) else []

    def _dashboard(self, board: BoardEvidence, _steps: Sequence[Step]) -> list[Job]:
        number = board.settings.dashboard_issue
        job = board.attempt(dashboard_job, board, number, self.settings_source) if number else None
        return [job] if job else []


def _jobs_of(stage: Stage, steps: Sequence[Step], board: BoardEvidence) -> Sequence[Job]:
    return stage(board, steps)


def _reaped(steps: Sequence[Step]) -> tuple[int, ...]:
    """A job's steps go in order, so a reap is complete once its last has landed."""
    last = (step for step in steps if step.job.is_reap and step.write is step.job.writes[-1])
    return tuple(step.job.issue for step in last if step.outcome == "done" and step.job.issue)
