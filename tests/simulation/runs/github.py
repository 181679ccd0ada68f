"""GitHub as agents and the owner use it: branches, pull requests and checks. It shows each write to the judge."""

from datetime import timedelta

from reconciler.evidence.board import BoardEvidence
from reconciler.model import plan
from reconciler.model.cards import Placement
from reconciler.model.issues import Comments, Issue, MergedHeads, Readiness
from reconciler.model.pulls import Activity, BaseChecks, Check, Checks
from reconciler.model.refs import Refs
from reconciler.model.snapshot import Need
from tests.fake.memory.hub import BACKLOG, READY, Hub
from tests.simulation.runs.timeline import MINUTE, Timeline

QUESTION = "needs-decision"


class World(Hub):
    """`changes` counts what could alter a decision, other than beats and the passing of time."""

    def __init__(self, dice):
        super().__init__()
        self.dice, self.time = dice, Timeline(self)
        self.tasks, self.hosts, self.judge = {}, [], None
        self.changes, self.limited_until, self.log = 0, 0, None
        self.reads_ahead, self.api_down_until = True, 0

    @property
    def is_api_up(self):
        return self.time.now >= self.api_down_until

    def note(self, who, what, task=None):
        self.changes += 1
        if task:
            task.stirred_at = self.time.now
        if self.log is not None:
            self.log.append(f"{self.now:%d %H:%M:%S} {who}: {what}{f' #{task.number}' if task else ''}")

    def board(self, reap=(), can_notify=True):
        """Most histories read everything at once, which spares the rules their rounds of asking."""
        self.reads = []
        board = super().board(reap, can_notify)
        if not self.reads_ahead:
            return board
        needs = [Need(Refs), Need(BaseChecks)]
        needs += [Need(kind, n) for n in board.cards for kind in (Issue, Readiness, Comments)]
        needs += [Need(Placement, n) for n in self.cards if n not in board.cards and self.issues[n].is_open]
        needs += [Need(kind, n) for n, pull in self.pulls.items() if pull.is_open for kind in (Activity, Checks)]
        branches = (ref.removeprefix("refs/heads/") for ref in self.refs if ref.startswith("refs/heads/"))
        needs += [Need(MergedHeads, argument=branch) for branch in branches]
        snapshot = board.snapshot.with_facts(self.read(board.snapshot, needs))
        return BoardEvidence(snapshot, board.settings, board.request)

    def land(self, write):
        self.judge.before(write)
        if not isinstance(write, plan.Notification | plan.Remember):
            self.note("write", _told(write) if self.log is not None else "")
        if isinstance(write, plan.Merge):
            return self.merge(next(task for task in self.tasks.values() if task.pull == write.pull.number))
        return super().land(write)

    def sha_of(self, ref):
        return self.refs[ref].sha if ref in self.refs else None

    def commit(self, task, branch, *, is_solved=False, is_red=False, is_conflicting=False):
        self.branch("0s", branch)
        task.is_solved = is_solved and not is_red
        if task.pull:
            self._new_head(task, self.sha(f"heads/{branch}"), is_red, is_conflicting)

    def open_pull(self, task, branch, *, is_draft=False, is_red=False, is_conflicting=False):
        task.pull = 100 + len(self.pulls)
        closes = self.dice.choice([(task.number,)] * 19 + [()]) if not task.is_good else (task.number,)
        self.pull("0s", task.number, number=task.pull, head=branch, closes=closes, is_draft=is_draft)
        self._new_head(task, self.sha(f"heads/{branch}"), is_red, is_conflicting)

    def _new_head(self, task, head, is_red, is_conflicting):
        number = task.pull
        self.pull_is(number, head_sha=head)
        self.change(number, head_sha=head, committed_at=self.now, is_conflicting=is_conflicting, merge_state="blocked")
        self.checks[number] = Checks(head, (Check("test", "pending", self.now),), self.now)
        self.time.start(self._check(task, number, head, is_red), after=self.dice.randint(2, 12) * MINUTE)

    def _check(self, task, number, head, is_red):
        if self.pulls[number].head_sha == head:
            began = self.checks[number].first_suite_at
            self.checks[number] = Checks(head, (Check("test", "failed" if is_red else "passed", began),), began)
            self.change(number, merge_state="blocked" if is_red else "clean")
            self.note("checks", "fail" if is_red else "pass", task)
            self.merge_if_armed(task)
        yield from ()

    def merge_if_armed(self, task):
        seen = self.activity.get(task.pull)
        if seen and seen.is_armed and seen.merge_state == "clean" and not seen.is_conflicting:
            self.merge(task)

    def change(self, number, **fields):
        self.activity[number] = self.activity[number].__replace__(**fields)

    def merge(self, task):
        self.judge.merged(task)
        closes = self.pulls[task.pull].closes
        self.close_pull(task, merged_at=self.now)
        if closes:
            self.close(task)

    def close_pull(self, task, merged_at=None):
        self.pull_is(task.pull, is_open=False, merged_at=merged_at)
        self.change(task.pull, is_open=False)
        if merged_at and self.dice.random() < 0.7:
            self.refs.pop(f"refs/heads/{self.pulls[task.pull].head}", None)
        task.pull = None

    def close(self, task):
        self.edit(task.number, is_open=False, is_dropped=task.doom is not None)
        task.is_open = False

    def shelve(self, task, seconds):
        for column in (BACKLOG, READY):
            if task.is_open or task.is_shelved:
                self.move(column, "0s", task.number)
                task.is_shelved = column is BACKLOG
                self.note("owner", f"moves to {column}", task)
                yield seconds

    def seconds_until(self, at):
        return (at - self.now) // timedelta(seconds=1)


def _told(write):
    match write:
        case plan.SetStatus():
            return f"#{write.card.number} to {write.status}"
        case plan.PostComment() | plan.EditComment():
            return f"{write.kind} {write.marker.rule} #{write.marker.issue}"
    return str(write)[:120]
