"""The agent of one run: a process that ends with an exit code."""

from itertools import repeat

from reconciler.model.runs import TRY_LATER, Task
from tests.simulation.runs.github import QUESTION
from tests.simulation.runs.timeline import HOUR, MINUTE
from tests.simulation.runs.truth import Act

_PUSHING = (Act.SUCCEED, Act.RED, Act.CONFLICT, Act.DRAFT, Act.CRASH_LATE, Act.CRASH_AFTER_PULL, Act.PUSH_AND_HIT_LIMIT)
_ENDS_WELL = (Act.SUCCEED, Act.DRAFT, Act.ASK)
_EXITS = {Act.CRASH_LATE: 1, Act.CRASH_AFTER_PULL: 1, Act.PUSH_AND_HIT_LIMIT: TRY_LATER}


def agent(worker, attempt, run):
    """Writes down whose fault it is before it acts, since it may be stopped at any step."""
    world, task, host = worker.world, attempt.task, attempt.host
    if host.fault:
        attempt.act, attempt.fault = host.fault, "machine"
    elif world.time.now < world.limited_until:
        attempt.act, attempt.fault = Act.HIT_LIMIT, "account"
    else:
        attempt.act = task.doom or (task.mishaps.pop(0) if task.mishaps else Act.SUCCEED)
        attempt.fault = None if attempt.act in _ENDS_WELL else "issue"
    world.note(host.name, f"agent, for {run.task}, will {attempt.act.name}", task)
    if attempt.act in (Act.CRASH_AT_ONCE, Act.HIT_LIMIT):
        yield 5
        return TRY_LATER if attempt.act is Act.HIT_LIMIT else 1
    if attempt.act is Act.HANG:
        yield from repeat(HOUR)
    yield world.dice.randint(3, 20 if run.task is not Task.NEW else 50) * MINUTE
    if world.time.now < world.limited_until and not host.fault:
        attempt.fault = "account"
        return TRY_LATER
    if attempt.act is Act.KILL_THE_MACHINE:
        worker.die()
        yield 1
    if attempt.act in _PUSHING:
        return (yield from _push(world, attempt, run.branch))
    if attempt.act is Act.ASK:
        world.label(QUESTION, "0s", task.number)
        task.is_asking = attempt.ended_well = True
        host.worked_at = world.time.now
        world.note(host.name, "agent asks", task)
    return 0


def _push(world, attempt, branch):
    task, act = attempt.task, attempt.act
    if world.time.now < attempt.host.cut_off_until:
        attempt.fault = "network"
        return 1
    flaws = {"is_red": act in (Act.RED, Act.CRASH_LATE), "is_conflicting": act is Act.CONFLICT}
    if task.is_open:
        world.commit(task, branch, is_solved=not task.doom, **flaws)
        attempt.has_pushed = True
        attempt.seen_at = attempt.host.worked_at = world.time.now
        if not task.pull and act not in (Act.CRASH_LATE, Act.PUSH_AND_HIT_LIMIT):
            world.open_pull(task, branch, is_draft=act is Act.DRAFT, **flaws)
        world.note(attempt.host.name, "agent pushes", task)
    yield 20
    attempt.ended_well = act not in _EXITS
    return _EXITS.get(act, 0)
