"""A GitHub that fails on cue, and that shows every write to a judge just before it lands."""

from reconciler.errors import Fault
from reconciler.model import plan
from reconciler.model.refs import Refs
from reconciler.model.snapshot import Need
from tests.fake.memory.hub import IN_PROGRESS, Hub
from tests.simulation.scripts.truth import Truth


class Killed(BaseException):
    """The sweep's process ends here."""


class FlakyGitHub(Hub):
    def __init__(self, dice):
        super().__init__()
        self.dice, self.truth = dice, Truth()
        self.judge = self.race = None
        self.read_faults = self.write_faults = 0
        self.failed_reads = set()
        self.is_writing = False

    def sweep(self):
        self.reads, self.failed_reads, self.is_writing = [], set(), False
        return super().sweep()

    def _sender(self):
        self.is_writing = True
        if self.race:
            self.race()
        return self

    def read(self, snapshot, needs):
        # What happens after a write's last look is beyond any sweep, so races come just before one.
        if self.race and self.is_writing and Need(Refs) in needs:
            self.race()
        return super().read(snapshot, needs)

    def fails(self, need):
        is_failed = self.read_faults > 0 and self.dice.random() < self.read_faults
        if is_failed and not self.is_writing:
            self.failed_reads.add(need.kind)
        return is_failed

    def send(self, write):
        fault = self.dice.choice([Fault("it broke"), Killed()]) if self.dice.random() < self.write_faults else None
        if fault and self.dice.random() < 0.5:
            raise fault
        comment_id = super().send(write)
        if fault:
            raise fault
        return comment_id

    def land(self, write):
        self.judge.before(write)
        comment_id = super().land(write)
        self.judge.landed(write)
        tasks = self.truth.tasks
        match write:
            case plan.Unassign():
                tasks[write.number].is_assigned = False
            case plan.Assign():
                tasks[write.number].is_assigned = True
            case plan.SetStatus(column=column) if column is IN_PROGRESS:
                tasks[write.card.number].column, tasks[write.card.number].handled_at = column, self.now
            case plan.SetStatus():
                tasks[write.card.number].column = write.column
            case plan.Merge():
                self.merge_task(next(task for task in tasks.values() if task.pull == write.pull.number))
            case plan.SwapRef(message=None):
                del self.truth.beats[write.ref.removeprefix("refs/heartbeats/")]
            case plan.SwapRef():
                self.truth.brake_on = " end=" not in write.message
                if not self.truth.brake_on:
                    self.truth.brake_lifted_at = self.now
        return comment_id

    def move_task(self, task, column):
        self.move(column, "0s", task.number)
        task.column, task.handled_at, task.moved_at = column, self.now, self.now

    def merge_task(self, task):
        """A repository can be set not to close issues on merge, so some stay open."""
        self.pull_is(task.pull, is_open=False, merged_at=self.now)
        if self.pulls[task.pull].closes and self.dice.random() < 0.7:
            self.edit(task.number, is_open=False)
            task.is_open = False
        task.pull, task.is_green, task.merged_at = None, False, self.now
