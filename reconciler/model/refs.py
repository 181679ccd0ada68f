"""What the fleet has pushed: claims, heartbeats, lanes and branches."""

from datetime import datetime
from functools import cached_property

from msgspec import field

from reconciler.model.base import Fact, Value, grouped
from reconciler.model.runs import Presence, Run
from reconciler.model.told import Told


class FleetRef(Value, frozen=True):
    """A claim, heartbeat or lane ref. What cannot be read is None; machine names are already cleaned."""

    ref: str
    sha: str
    issue: int | None
    machine: str | None
    at: datetime | None
    actor: str | None = None
    every: int | None = None
    # An ended claim names the run that ended it, and that run's actor.
    ended: str | None = None
    last_actor: str | None = None


class Branch(Value, frozen=True):
    name: str
    sha: str
    issue: int
    slug: str
    at: datetime | None


class Worktree(Value, frozen=True):
    path: str
    branch: str


class Outage(Value, frozen=True):
    """The sweep's record of an outage. `earlier_start` is the start of the last one that ended before it.

    `is_tracked` says that its message is kept in the record of what has been told. Release 0.1.0 sent it at once.
    """

    sha: str
    start: datetime | None
    end: datetime | None = None
    earlier_start: datetime | None = None
    is_tracked: bool = False


class Refs(Fact, frozen=True, dict=True, tag="refs"):
    """Everything that one fetch found, with indexes by issue and by machine."""

    claims: tuple[FleetRef, ...] = ()
    heartbeats: tuple[FleetRef, ...] = ()
    lanes: tuple[FleetRef, ...] = ()
    branches: tuple[Branch, ...] = ()
    outage: Outage | None = None
    runs: tuple[Run, ...] = ()
    workers: tuple[Presence, ...] = ()
    # Of every ref that should hold a run or a presence, whether or not it could be read.
    record_shas: dict[str, str] = {}
    told: Told = field(default_factory=Told)

    @property
    def fleet_refs(self) -> tuple[FleetRef, ...]:
        return self.claims + self.heartbeats + self.lanes

    @cached_property
    def claims_by_issue(self) -> dict[int | None, list[FleetRef]]:
        """`issue-012` can stand beside `issue-12`; the plain spelling comes first."""
        return grouped(sorted(self.claims, key=lambda claim: len(claim.ref)), lambda claim: claim.issue)

    @cached_property
    def heartbeats_by_issue(self) -> dict[int | None, list[FleetRef]]:
        return grouped(self.heartbeats, lambda beat: beat.issue)

    @cached_property
    def heartbeats_by_machine(self) -> dict[str | None, list[FleetRef]]:
        return grouped(self.heartbeats, lambda beat: beat.machine)

    @cached_property
    def lanes_by_issue(self) -> dict[int | None, list[FleetRef]]:
        return grouped(self.lanes, lambda lane: lane.issue)

    @cached_property
    def branches_by_issue(self) -> dict[int, list[Branch]]:
        return grouped(self.branches, lambda branch: branch.issue)

    @cached_property
    def runs_by_issue(self) -> dict[int, list[Run]]:
        """Oldest first."""
        return grouped(sorted(self.runs, key=lambda run: (run.start, run.id)), lambda run: run.issue)

    @cached_property
    def unreadable_records(self) -> list[str]:
        return sorted(self.record_shas.keys() - {run.ref for run in self.runs} - {each.ref for each in self.workers})
