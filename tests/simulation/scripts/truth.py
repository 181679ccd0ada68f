"""What really happened, as the workers and the owner record it. Nothing here reads a ref or calls a rule."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

from tests.fake.memory.hub import IN_PROGRESS, IN_REVIEW, READY
from tests.fake.memory.store import START

THRESHOLD = timedelta(hours=4)
LONG_AGO = START - timedelta(days=30)
ACTIVE = (READY, IN_PROGRESS, IN_REVIEW)


@dataclass
class Claim:
    sha: str
    machine: str
    at: datetime
    has_timer: bool = False


@dataclass
class Task:
    number: int
    column: str
    is_open: bool = True
    is_assigned: bool = False
    is_waiting: bool = False
    is_exempt: bool = False
    is_locked: bool = False
    is_held: bool = False
    is_green: bool = False
    has_branch: bool = False
    claim: Claim | None = None
    pull: int | None = None
    pull_moved_at: datetime = LONG_AGO
    merged_at: datetime = LONG_AGO
    pushed_at: datetime = LONG_AGO  # by its holder, for this issue
    traced_at: datetime = LONG_AGO  # the same, but for beats that a sibling's can overwrite
    moved_at: datetime = LONG_AGO  # by anyone but a sweep
    handled_at: datetime = LONG_AGO  # moved, assigned or answered
    stray_beat_at: datetime = LONG_AGO  # by a worker that had lost the claim

    @property
    def is_in_play(self):
        return self.is_open and self.column in ACTIVE and not self.is_exempt and not self.is_waiting

    @property
    def is_free(self):
        taken = self.claim or self.has_branch or self.pull or self.is_assigned
        return self.is_in_play and self.column is READY and not taken


@dataclass
class Truth:
    tasks: dict[int, Task] = field(default_factory=dict)
    beats: dict[str, datetime] = field(default_factory=dict)  # of the machines that have a heartbeat
    pushed_at: datetime = LONG_AGO
    brake_on: bool = False
    brake_lifted_at: datetime = LONG_AGO

    def alive_at(self, task):
        times = [task.pushed_at, task.handled_at, self.brake_lifted_at]
        return max(times if task.claim.has_timer else [*times, self.beats.get(task.claim.machine, LONG_AGO)])

    def may_be_taken(self, task, now):
        """Its holder has a heartbeat, and neither that nor anything else has stirred for a threshold."""
        if not (task.claim and task.is_in_play and (task.claim.has_timer or task.claim.machine in self.beats)):
            return False
        return now - self.alive_at(task) > THRESHOLD and not (task.pull and now - task.pull_moved_at <= THRESHOLD)

    def is_silent(self, task, now):
        """Beyond doubt: a stray beat may or may not still be there to see."""
        return self.may_be_taken(task, now) and now - task.stray_beat_at > THRESHOLD

    def is_abandoned(self, task, now):
        is_unfinished = task.column is IN_PROGRESS and not task.pull
        return self.may_be_taken(task, now) and is_unfinished and task.merged_at < task.claim.at

    def looks_like_a_first_outage(self, now):
        machines = {task.claim.machine for task in self.tasks.values() if task.claim and task.column in ACTIVE}
        return len(machines) >= 3 and now - self.pushed_at > THRESHOLD / 2 and self.brake_lifted_at == LONG_AGO
