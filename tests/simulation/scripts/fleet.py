"""The workers and the owner. Each act changes GitHub and is written into the truth."""

from tests.fake.memory.hub import BACKLOG, IN_PROGRESS, IN_REVIEW, READY
from tests.simulation.scripts.truth import THRESHOLD, Claim, Task

QUESTION = "needs-decision"


class Worker:
    """With a timer it is `flow-board work`. Without, it is a script that beats now and then and may miss a loss."""

    def __init__(self, github, machine, has_timer):
        self.github, self.truth, self.dice = github, github.truth, github.dice
        self.machine, self.has_timer = machine, has_timer
        self.task = self.claim = None
        self.is_dead = False

    def step(self, offers):
        if self.is_dead:
            self._maybe_return()
        elif self.dice.random() < 0.07:
            self.is_dead = True
        elif self.task is None:
            self._take(offers)
        elif self.task.claim is not self.claim:
            self._notice_loss()
        elif not self.task.is_open:
            self._release()
        elif not self.task.is_waiting:
            self._work()

    def _maybe_return(self):
        if self.dice.random() < 0.08:
            self.is_dead = False
            self.task = self.dice.choice([self.task, None])

    def _take(self, offers):
        tasks = self.truth.tasks
        # As `adopt` does: a lease on the SHA that the page gave, and no fresh push for the issue.
        adoptable = [
            tasks[n]
            for n, sha in offers.items()
            if tasks[n].claim and tasks[n].claim.sha == sha and self.github.now - tasks[n].pushed_at > THRESHOLD
        ]
        choices = adoptable or [task for task in tasks.values() if task.is_free]
        if not choices or self.dice.random() < 0.4:
            return
        self.task = task = self.dice.choice(choices)
        self._drop_lane()
        sha = self.github.claim("0s", task.number, self.machine).sha(f"claims/issue-{task.number}")
        self.claim = task.claim = Claim(sha, self.machine, self.github.now)
        self._pushed()
        # A worker can die between any two of these.
        for act in (self._commit, self._start, self._beat)[: self.dice.choice([0, 1, 2, *[3] * 12])]:
            act()

    def _work(self):
        task = self.task
        if task.column is READY and self.dice.random() < 0.5:
            self._start()
        if self.has_timer or self.dice.random() < 0.4:
            self._beat()
        acts = {self._commit: 5, self._ask: 1, self._finish if task.pull else self._open_pull: 2, lambda: None: 8}
        self.dice.choices(list(acts), list(acts.values()))[0]()

    def _pushed(self, leaves_a_trace=True):
        self.task.pushed_at = self.truth.pushed_at = self.github.now
        if leaves_a_trace:
            self.task.traced_at = self.github.now

    def _start(self):
        self.github.assign("0s", self.task.number)
        self.task.is_assigned = True
        self.github.move_task(self.task, IN_REVIEW if self.task.pull else IN_PROGRESS)

    def _beat(self):
        self._beat_slot()
        if self.has_timer:
            self.github.lane("0s", self.task.number, self.machine, every=300)
            self.claim.has_timer = True
        self._pushed(leaves_a_trace=self.has_timer)

    def _beat_slot(self):
        self.github.beat("0s", self.task.number, self.machine)
        self.truth.beats[self.machine] = self.truth.pushed_at = self.github.now

    def _commit(self):
        self.github.branch("0s", f"issue-{self.task.number}-fix")
        self.task.has_branch = True
        self._pushed()
        if self.task.pull:
            self._push_head(created_at=self.github.pulls[self.task.pull].created_at)

    def _push_head(self, **kept):
        task = self.task
        closes = self.github.pulls[task.pull].closes if kept else self.dice.choice([(task.number,)] * 3 + [()])
        ci = self.dice.choice(["passed", "pending", "failed"])
        self.github.pull("0s", task.number, number=task.pull, ci=ci, closes=closes, **kept)
        task.is_green, task.pull_moved_at = ci == "passed", self.github.now

    def _open_pull(self):
        self._commit()
        self.task.pull = 1000 + self.github.serial()
        self._push_head()
        if self.dice.random() < 0.7:
            self.github.move_task(self.task, IN_REVIEW)

    def _finish(self):
        if self.task.is_green:
            self.github.merge_task(self.task)

    def _ask(self):
        self.github.label(QUESTION, "0s", self.task.number)
        self.task.is_waiting, self.task.handled_at = True, self.github.now

    def _notice_loss(self):
        if not self.has_timer and self.dice.random() < 0.5:
            self._beat_slot()
            self.task.stray_beat_at = self.github.now
        self.task = None

    def _release(self):
        self._drop_lane()
        self.github.drop(f"claims/issue-{self.task.number}")
        self.task.claim, self.task = None, None
        # The scripts delete the whole machine's heartbeat, although a sibling may need it.
        if not self.has_timer and self.truth.beats.pop(self.machine, None):
            self.github.drop(f"heartbeats/{self.machine}")

    def _drop_lane(self):
        if (claim := self.task.claim) and claim.has_timer:
            self.github.drop(f"lane-claims/{claim.machine}/{self.task.number}")


class Owner:
    def __init__(self, github):
        self.github, self.tasks, self.dice = github, github.truth.tasks, github.dice

    def file(self):
        task = Task(len(self.tasks) + 1, self.dice.choice([READY] * 5 + [BACKLOG]))
        self.tasks[task.number] = task
        self.github.issue(task.column, task.number)

    def step(self):
        if sum(task.is_open for task in self.tasks.values()) < 6:
            self.file()
        task = self.dice.choice([task for task in self.tasks.values() if task.is_open])
        acts = {
            self._answer: 40,
            self._review: 8,
            self._bot_comments: 8,
            self._mislabel: 6,
            self._drag: 3,
            self._hold: 3,
            self._lock: 2,
            self._exempt: 1,
            self._close: 1,
        }
        self.dice.choices(list(acts), list(acts.values()))[0](task)

    def _answer(self, task):
        if task.is_waiting:
            self.github.unlabel(QUESTION, "0s", task.number)
            task.is_waiting, task.handled_at = False, self.github.now

    def _review(self, task):
        if task.pull:
            self.github.comment("0s", task.pull)
            task.pull_moved_at = self.github.now

    def _bot_comments(self, task):
        self.github.comment("0s", task.pull or task.number, bot="coverage")

    def _mislabel(self, task):
        self.github.label(self.dice.choice(["status:ready", "status:in-progress"]), "0s", task.number)

    def _drag(self, task):
        self.github.move_task(task, self.dice.choice([BACKLOG, READY, IN_PROGRESS, IN_REVIEW]))

    def _hold(self, task):
        task.is_held = not task.is_held
        self.github.comment("0s", task.number, order="hold" if task.is_held else "go")

    def _lock(self, task):
        task.is_locked = not task.is_locked
        self.github.edit(task.number, locked=task.is_locked)

    def _exempt(self, task):
        task.is_exempt = True
        self.github.label("epic", "0s", task.number)

    def _close(self, task):
        task.is_open = False
        self.github.edit(task.number, is_open=False)
