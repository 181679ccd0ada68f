"""The outage brake. When a whole fleet goes silent at once, the likelier cause is that nobody can push."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from reconciler.model.plan import Job, Page, SwapRef
from reconciler.model.refs import Outage
from reconciler.refs.records import OUTAGE, outage_record
from reconciler.rules.case import Case
from reconciler.rules.verdict import Yes, counted
from reconciler.rules.world import World


@dataclass(frozen=True)
class Brake:
    held: frozenset[int] = frozenset()
    verdict: Yes | None = None
    record: Job | None = None


def brake(world: World, cases: Sequence[Case], due: Iterable[int]) -> Brake:
    """`due` are the issues with a new reap or orphan notice to come."""
    outage, stored = world.outage, world.refs.outage
    is_on = outage is not None and outage.end is None
    ending = _record(world, outage) if outage and outage != stored else None
    last_start = (outage.earlier_start if is_on else outage.start) if outage else None
    holders = [case for case in cases if case.claim and not _died_before(case, last_start)]
    held = frozenset(due) & {case.number for case in holders}
    machines = {claim.machine for case in holders for claim in case.claims if claim.machine}
    last_push = max(world.pushed_times(), default=None)
    is_hushed = last_push is None or world.clock.now - last_push > world.clock.threshold / 2
    is_tripped = 0 < world.settings.outage_machines <= len(machines) and is_hushed and not ending
    if not held or not (is_on or is_tripped):
        return Brake(record=ending)
    verdict = Yes(
        f"The last push was {world.clock.ago(last_push)}, with claims on {counted(len(machines), 'machine')}. "
        f"The brake holds back {counted(len(held), 'reap or orphan notice', 'reaps or orphan notices')}.",
        "Check that the machines are up and can push. The brake lifts after the next push.",
        since=last_push,
    )
    if is_on:
        return Brake(held, verdict)
    page = Page("fleet outage", f"{world.snapshot.repo}\n{verdict.summary}", world.snapshot.board.url)
    started = Outage("", world.clock.now, earlier_start=last_start)
    return Brake(held, verdict, _record(world, started, *([page] if world.orders.can_page else [])))


def _died_before(case: Case, start: datetime | None) -> bool:
    """Machines that never came back from the last outage must not trip the brake for ever."""
    times = [*(sign.at for sign in case.pushed_signs), case.heartbeat.at if case.heartbeat else None]
    return start is not None and all(at < start for at in case.world.believable(times))


def _record(world: World, outage: Outage, *pages: Page) -> Job:
    stored = world.refs.outage
    return Job("outage", None, (SwapRef(OUTAGE, stored.sha if stored else None, outage_record(outage)), *pages))
