"""The outage brake. When a whole fleet goes silent at once, the likelier cause is that nobody can push."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from reconciler.model.plan import Job, Page, SwapRef
from reconciler.model.refs import Outage
from reconciler.refs.records import OUTAGE, outage_record
from reconciler.rules.case import Case
from reconciler.rules.strays import card_of
from reconciler.rules.verdict import Yes
from reconciler.rules.world import World
from reconciler.words import counted

HELD = "The outage brake holds it back."


@dataclass(frozen=True)
class Brake:
    """`verdict` is set while it holds something back, and `record` when the outage's ref has to change."""

    verdict: Yes | None = None
    held: frozenset[int] = frozenset()
    record: Job | None = None


def brake(world: World, cases: Sequence[Case], due: Iterable[int]) -> Brake:
    """`due` are the issues with a new reap or orphan notice to come."""
    outage = world.outage
    if outage and outage != world.refs.outage:
        # The outage has just ended. That is a sign of life for every claim, so nothing is due.
        return Brake(record=_record(world, outage))
    holders = [case for case in cases if case.claim and _is_counted(case)]
    held = frozenset(due) & {case.number for case in holders}
    machines = {claim.machine for case in holders for claim in case.claims if claim.machine}
    last_push = max(world.pushed_times(), default=None)
    if not held or not (_is_on(world) or _trips(world, len(machines), last_push)):
        return Brake()
    verdict = Yes(
        f"The last push was {world.clock.ago(last_push)}, with claims on {counted(len(machines), 'machine')}. "
        f"The brake holds back {counted(len(held), 'reap or orphan notice', 'reaps or orphan notices')}.",
        "Check that the machines are up and can push. The brake lifts after the next push.",
        since=last_push,
    )
    if _is_on(world):
        return Brake(verdict, held)
    page = Page("fleet outage", f"{world.snapshot.repo}\n{verdict.summary}", world.snapshot.board.url)
    started = Outage("", world.clock.now, earlier_start=_start_of_last_ended(world))
    return Brake(verdict, held, _record(world, started, *([page] if world.orders.can_page else [])))


def would_hold(case: Case) -> bool:
    """The brake is on, and will hold this claim back when its turn comes."""
    return _is_on(case.world) and _is_counted(case)


def _is_on(world: World) -> bool:
    return world.outage is not None and world.outage.end is None


def _trips(world: World, machines: int, last_push: datetime | None) -> bool:
    enough = world.settings.outage_machines
    if not enough or (last_push and world.clock.now - last_push <= world.clock.threshold / 2):
        return False
    if machines < enough <= len(world.claims_by_machine):
        # A claim whose card could not be found may be the one that trips it.
        for number in filter(None, world.refs.claims_by_issue):
            card_of(world, number)
    return machines >= enough


def _start_of_last_ended(world: World) -> datetime | None:
    if world.outage is None:
        return None
    return world.outage.earlier_start if _is_on(world) else world.outage.start


def _is_counted(case: Case) -> bool:
    """Machines that never came back from the last outage must not trip the brake for ever."""
    if (start := _start_of_last_ended(case.world)) is None:
        return True
    times = [*(sign.at for sign in case.pushed_signs), case.heartbeat.at if case.heartbeat else None]
    return any(at >= start for at in case.world.believable(times))


def _record(world: World, outage: Outage, *pages: Page) -> Job:
    stored = world.refs.outage
    return Job("outage", None, (SwapRef(OUTAGE, stored.sha if stored else None, outage_record(outage)), *pages))
