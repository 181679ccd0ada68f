"""What the refs alone say about who is alive. The sweep and the worker's `adopt` share it."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime

from reconciler.clock import Clock
from reconciler.model.refs import Branch, FleetRef, Refs

_UNREADABLE = datetime.max.replace(tzinfo=UTC)


@dataclass(frozen=True)
class Sign:
    """A sign of life. A timer's shows that a process runs, not that it gets anywhere.

    `every` is the number of seconds within which a timer promised its next beat.
    """

    what: str
    at: datetime | None
    by_timer: bool = False
    every: int | None = None

    def is_stale(self, clock: Clock) -> bool:
        return clock.stale(self.at, self.every)

    def told(self, clock: Clock) -> str:
        return f"{self.what} {clock.ago(self.at)}"


def newest[Timed: (Sign, FleetRef, Branch)](candidates: Iterable[Timed]) -> Timed | None:
    """An unreadable time may be any time, so it wins."""
    return max(candidates, key=lambda each: each.at or _UNREADABLE, default=None)


def newest_fresh(signs: Iterable[Sign], clock: Clock) -> Sign | None:
    return newest(sign for sign in signs if not sign.is_stale(clock))


def heartbeat_of(claim: FleetRef, refs: Refs) -> FleetRef | None:
    """The holder's timer lane for this issue if it has one, else the machine's one slot, whichever issue that names."""
    if claim.machine is None:
        return None
    promises = [
        lane
        for lane in refs.lanes_by_issue.get(claim.issue, [])
        if lane.machine == claim.machine and lane.every and lane.at and claim.at and lane.at >= claim.at
    ]
    return newest(promises or refs.heartbeats_by_machine.get(claim.machine, []))


def pushed_signs(issue: int, refs: Refs) -> list[Sign]:
    """The signs of life that an issue's refs and branches show. None from before its claim ended counts."""
    signs, claims = _signs(issue, refs), refs.claims_by_issue.get(issue, [])
    if claims and all(claim.ended for claim in claims):
        return [sign for sign in signs if sign.at and claims[0].at and sign.at > claims[0].at]
    return signs


def _signs(issue: int, refs: Refs) -> list[Sign]:
    lanes = refs.lanes_by_issue.get(issue, [])
    return [
        *(Sign(f"claimed by {machine_of(claim)}", claim.at) for claim in refs.claims_by_issue.get(issue, [])),
        *(
            Sign(f"a heartbeat from {machine_of(beat)}", beat.at, by_timer=_sent_with_timer(beat, lanes))
            for beat in refs.heartbeats_by_issue.get(issue, [])
        ),
        *(Sign(f"a lane ref from {machine_of(lane)}", lane.at, bool(lane.every), lane.every) for lane in lanes),
        *(Sign(f"a commit on {branch.name}", branch.at) for branch in refs.branches_by_issue.get(issue, [])),
    ]


def machine_of(fleet_ref: FleetRef) -> str:
    return fleet_ref.machine or "an unreadable machine"


def _sent_with_timer(beat: FleetRef, lanes: list[FleetRef]) -> bool:
    return any(
        lane.every and lane.machine == beat.machine and lane.at and beat.at and beat.at <= lane.at for lane in lanes
    )
