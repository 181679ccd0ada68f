"""An owner who does what the page says, and nothing else. They know an issue or a machine only once sent to it."""

import re

from reconciler.model.pulls import Event
from tests.fake.memory.hub import READY
from tests.simulation.runs.github import QUESTION
from tests.simulation.runs.timeline import MINUTE
from tests.simulation.runs.truth import Host
from tests.simulation.runs.worker import Worker


class Owner:
    """Each way to act says whether the page's words allowed it."""

    def __init__(self, world, workers):
        self.world, self.workers = world, {worker.host.name: worker for worker in workers}
        self.laptop = Worker(world, Host("laptop", is_loop=False), "owner")

    def obey(self, report):
        for action in filter(None, (report.next, *report.waiting)):
            if action.kind == "nothing":
                continue
            task = self.world.tasks.get(action.issue)
            if task and not task.is_open:
                continue
            did = getattr(self, f"_{action.kind}")(action, task)
            self.world.judge.told(action, did)
            if did:
                self.world.note("owner", f"{action.kind}: {did}", task)
                if task:
                    task.owner_acts.append(action.kind)

    def _outage(self, action, task):
        return ", ".join(filter(None, map(self._see_to, self.workers.values()))) or "waits"

    def _see_to(self, worker):
        if worker.host.fault:
            worker.host.fault, worker.host.troubled_at = None, self.world.time.now
            return f"mends {worker.host.name}"
        if not worker.host.is_up and not worker.host.is_gone:
            worker.boot()
            return f"starts {worker.host.name}"
        return None

    def _see_to_those_in(self, text):
        return [did for name, worker in self.workers.items() if name in text and (did := self._see_to(worker))]

    def _see_to_suspects(self, text):
        return self._see_to_those_in(text) if "may be at fault" in text else []

    def _machine(self, action, task):
        if did := self._see_to(self.workers.get(action.machine, self.laptop)):
            return did
        if self.workers.get(action.machine, self.laptop).host.is_gone and "--delete" in (action.command or ""):
            del self.world.refs[action.command.split()[-1].strip("'")]
            return "forgets it"
        named = (self.world.tasks[int(number)] for number in re.findall(r"#(\d+)", action.summary))
        return ", ".join(self._drop(task) for task in named if task.doom and task.is_open) or "waits"

    def _drop(self, task):
        if task.pull:
            self.world.close_pull(task)
        self.world.close(task)
        return f"drops #{task.number}"

    def _merge(self, action, task):
        world = self.world
        if task.doom:
            return self._drop(task)
        if task.wants_changes:
            task.wants_changes = task.is_solved = False
            world.event("reviewed", "0s", number=task.pull)
            world.change(task.pull, review="changes-requested", changes_requested_at=world.now)
            return "asks for changes"
        world.merge(task)
        return "merges"

    def _review(self, action, task):
        world, number = self.world, task.pull
        if task.doom:
            return self._drop(task)
        if world.pulls[number].is_draft:
            world.pull_is(number, is_draft=False)
            return "marks it ready"
        reviews = (*world.activity[number].reviews, Event("reviewed", world.now))
        if not task.is_solved:
            self._see_to_suspects(action.summary)
            world.change(number, reviews=reviews, changes_requested_at=world.now)
            return "asks for more"
        world.change(number, reviews=reviews, review="approved", changes_requested_at=None)
        return "approves"

    def _question(self, action, task):
        if QUESTION not in self.world.issues[task.number].labels:
            return "waits" if "once a sweep has added it" in action.summary else None
        mended = self._see_to_suspects(action.summary)
        if task.doom and (task.forgiven or self.world.dice.random() < 0.7):
            return self._drop(task)
        self.world.unlabel(QUESTION, "0s", task.number)
        task.is_asking, task.forgiven = False, len(task.attempts)
        return ", ".join([*mended, "removes the label"])

    def _adopt(self, action, task):
        """No worker polls. They start those that are down, or else run the command."""
        if started := [did for w in self.workers.values() if not w.host.is_up and (did := self._see_to(w))]:
            return ", ".join(started)
        return self._by_its_words(action, task)

    _pick = _adopt

    def _by_its_words(self, action, task):
        world, command = self.world, action.command or ""
        if task.doom and task.owner_acts:
            return self._drop(task)
        if "to Backlog to stop it" in action.summary:
            # The second time, they look at the machine that the page names.
            mended = self._see_to_those_in(action.summary) if task.owner_acts else []
            world.time.start(world.shelve(task, 30 * MINUTE))
            return ", ".join([*mended, "stops its agent"])
        if "Close it" in action.summary and task.is_solved and not task.pull:
            world.close(task)
            return "closes it"
        if re.search(r"[Mm]ove (it|the card) to Ready", action.summary):
            world.move(READY, "0s", task.number)
            task.asked_for_at = world.time.now
            return ", ".join([*self._see_to_suspects(action.summary), "moves it to Ready"])
        if command.startswith("flow-board reconcile --reap"):
            return "reaps it" if task.number in world.sweep(task.number).reaped else None
        if command.startswith("flow-board work"):
            self._see_to(self.laptop)
            # A worker may have taken it since the page was made.
            is_taken = task.attempts and task.attempts[-1].began_at >= world.time.now - 1
            return "runs work" if self.laptop.work_on(task.number) else "waits" if is_taken else None
        return None

    _stuck = _unblock = _orphaned = _by_its_words
