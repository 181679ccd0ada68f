"""One pass: read, decide, write, report."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from reconciler.apply import Applier, Sender
from reconciler.clock import LONGEST_DURATION
from reconciler.model.plan import Job, Step
from reconciler.model.report import Mode, Report
from reconciler.model.snapshot import Snapshot
from reconciler.reading import Source, read, settle
from reconciler.rules.assess import assess, first_needs
from reconciler.rules.dashboard import dashboard_job
from reconciler.rules.plan import Plan, Stage, stages
from reconciler.rules.rehearsal import pretend, rehearse
from reconciler.rules.world import World
from reconciler.rules.write_records import write_record


@dataclass(frozen=True)
class Result:
    """`after` is the board as the writes left it, and None when none was tried."""

    report: Report
    before: Snapshot
    after: Snapshot | None = None


@dataclass(frozen=True)
class Sweep:
    source: Source
    settings_source: str

    def survey(self, world: World) -> Report:
        """The board as it stands, with no plan."""
        (_, report), world = settle(self.source, self.primed(world), partial(self._assess, "read-only"))
        return replace(report, unknown=world.unknown())

    def dry_run(self, world: World, mode: Mode = "dry-run") -> Result:
        (_, report, steps), world = settle(self.source, self.primed(world), partial(self._rehearse, mode))
        writes = tuple(write_record(world, step) for step in steps)
        return Result(replace(report, dry_run=True, writes=writes, unknown=world.unknown()), world.snapshot)

    def run(self, world: World, sender: Callable[[], Sender]) -> Result:
        (plan, report, rehearsed), before = settle(self.source, self.primed(world), partial(self._rehearse, "sweep"))
        if not rehearsed:
            return Result(replace(report, unknown=before.unknown()), before.snapshot)
        applier = Applier(self.source, sender(), before)
        unknown = before.unknown()
        for stage in (*stages(plan.jobs), self._dashboard):
            jobs, applier.world = settle(self.source, applier.world, partial(_jobs_of, stage, applier.steps))
            unknown += applier.world.unknown()
            applier.apply(jobs)
        writes = tuple(write_record(applier.world, step) for step in applier.steps)
        report = replace(report, writes=writes, reaped=_reaped(applier.steps), unknown=unknown)
        report, left = self.as_left(report, applier.world)
        return Result(report, before.snapshot, left)

    def as_left(self, report: Report, world: World) -> tuple[Report, Snapshot]:
        """The findings and writes of `report`, with everything else as it is in `world`."""
        unasked = World(world.snapshot, world.settings)
        (_, left), world = settle(self.source, unasked, partial(self._assess, report.mode))
        unknown = tuple(dict.fromkeys(report.unknown + world.unknown()))
        kept = {name: getattr(report, name) for name in ("dry_run", "findings", "writes", "reaped", "refusals")}
        return replace(left, unknown=unknown, **kept), world.snapshot

    def widened(self, world: World) -> World:
        """Also reads what the rules would ask for once everything is stale, so that a replay can look ahead."""
        world = self.primed(world)
        later = World(replace(world.snapshot, now=world.clock.now + 2 * LONGEST_DURATION), world.settings)
        seen = self.dry_run(later).before
        return World(replace(seen, now=world.clock.now), world.settings, world.orders)

    def primed(self, world: World) -> World:
        return read(self.source, world, world.snapshot.unread(first_needs(world)))

    def _assess(self, mode: Mode, world: World) -> tuple[Plan, Report]:
        return assess(world, mode, self.settings_source)

    def _rehearse(self, mode: Mode, world: World) -> tuple[Plan, Report, list[Step]]:
        plan, report = self._assess(mode, world)
        steps, left = rehearse(world, plan.jobs)
        return plan, report, steps + pretend(left, self._dashboard(left, steps))[0]

    def _dashboard(self, world: World, _steps: Sequence[Step]) -> list[Job]:
        number = world.settings.dashboard_issue
        job = world.attempt(dashboard_job, world, number, self.settings_source) if number else None
        return [job] if job else []


def _jobs_of(stage: Stage, steps: Sequence[Step], world: World) -> Sequence[Job]:
    return stage(world, steps)


def _reaped(steps: Sequence[Step]) -> tuple[int, ...]:
    """A job's steps go in order, so a reap is complete once its last has landed."""
    last = (step for step in steps if step.job.is_reap and step.write is step.job.writes[-1])
    return tuple(step.job.issue for step in last if step.outcome == "done" and step.job.issue)
