"""The whole plan as it would go if every write landed. A dry run is this and nothing more."""

from collections.abc import Iterable, Sequence

from reconciler.model.plan import Job, Step
from reconciler.rules.effects import after_all
from reconciler.rules.plan import stages
from reconciler.rules.world import World


def rehearse(world: World, jobs: Sequence[Job]) -> tuple[list[Step], World]:
    """The steps, and the world that they would leave."""
    steps: list[Step] = []
    for stage in stages(jobs):
        more, world = pretend(world, stage(world, steps))
        steps += more
    return steps, world


def pretend(world: World, jobs: Iterable[Job]) -> tuple[list[Step], World]:
    steps = []
    for job in jobs:
        if job.skip_because:
            steps.append(Step(job, job.writes[0], "skipped", job.skip_because))
        else:
            steps += [Step(job, write, "planned") for write in job.writes]
    writes = [step.write for step in steps if step.counts]
    return steps, world.later(after_all(world.snapshot, writes)) if writes else world
