"""The whole plan as it would go if every write landed. A dry run is this and nothing more."""

from collections.abc import Iterable

from reconciler.model.plan import Job, Step
from reconciler.rules.effects import after
from reconciler.rules.plan import closing_jobs
from reconciler.rules.world import World


def rehearse(world: World, jobs: Iterable[Job]) -> tuple[list[Step], World]:
    """The steps, and the world that they would leave."""
    steps, world = pretend(world, jobs)
    closing, world = pretend(world, closing_jobs(world, steps))
    return steps + closing, world


def pretend(world: World, jobs: Iterable[Job]) -> tuple[list[Step], World]:
    steps, snapshot = [], world.snapshot
    for job in jobs:
        if job.skip_because:
            steps.append(Step(job, job.writes[0], "skipped", job.skip_because))
            continue
        for write in job.writes:
            steps.append(Step(job, write, "planned"))
            snapshot = after(snapshot, write)
    return steps, world.later(snapshot)
