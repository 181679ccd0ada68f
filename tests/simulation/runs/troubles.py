"""What can befall a fleet. Each is given a worker, at some moment or right after one of that worker's requests."""

from tests.simulation.runs.timeline import HOUR
from tests.simulation.runs.truth import Act


def _lasting(world, what, *hours):
    """When it ends."""
    span = world.dice.choice(hours)
    world.note("trouble", f"{what} for {span} hours")
    until = world.time.now + int(span * HOUR)
    world.judge.troubled_until = max(world.judge.troubled_until, until)
    return until


def _breaks(worker):
    worker.host.fault = worker.world.dice.choice([Act.CRASH_AT_ONCE, Act.CRASH_AT_ONCE, Act.GIVE_UP, Act.HANG])
    worker.world.note("trouble", f"{worker.host.name} breaks")


def _dies(worker):
    worker.host.is_gone |= worker.world.dice.random() < 0.2
    worker.die()


def _sleeps(worker):
    host = worker.host
    host.wakes_at = max(host.wakes_at, _lasting(worker.world, f"{host.name} sleeps", 0.3, 2, 3.5, 5, 8))


def _pushes_fail(worker):
    hosts = worker.world.dice.choice([[worker.host], worker.world.hosts])
    until = _lasting(worker.world, f"{', '.join(host.name for host in hosts)} cannot push", 0.2, 1, 3.5, 6)
    for host in hosts:
        host.cut_off_until = max(host.cut_off_until, until)


def _api_fails(worker):
    world = worker.world
    world.api_down_until = max(world.api_down_until, _lasting(world, "the API is down", 0.01, 0.3, 1.5))


def _account_runs_out(worker):
    world = worker.world
    world.limited_until = max(world.limited_until, _lasting(world, "the account is at its limit", 0.5, 2, 5))


def _is_restarted(worker):
    for job in worker.running:
        job.attempt.order = "signal"


def _owner_shelves(worker):
    """They change their mind, and later change it back."""
    world = worker.world
    task = world.dice.choice(list(world.tasks.values()))
    world.time.start(world.shelve(task, _lasting(world, "an issue is shelved", 0.05, 0.5, 3) - world.time.now))


def _owner_closes_a_pull(worker):
    world = worker.world
    if task := next((task for task in world.tasks.values() if task.pull), None):
        world.close_pull(task)
        task.is_solved = False
        # A run that exits with no pull request has failed, and no machine is to blame.
        for attempt in task.agents:
            attempt.fault = attempt.fault or "issue"
        world.note("owner", "closes the pull request", task)


TROUBLES = [
    *(_breaks, _dies, _sleeps, _pushes_fail) * 2,
    *(_api_fails, _account_runs_out, _is_restarted, _owner_shelves, _owner_closes_a_pull),
]
