"""One seeded night, in rounds: the clock jumps, checks finish, a sweep runs, and now and then the owner looks."""

import json
import os
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from random import Random

import psutil

from reconciler.worker.process import guard
from tests.fake.command import Command
from tests.night.hub import Pulls
from tests.night.machines import Box, is_alive, send
from tests.night.owner import Owner
from tests.night.stage import CAST, Stage
from tests.worker.fleet import Fleet, presence

THRESHOLD = timedelta(minutes=20)
# A loop's presence lapses after three minutes, so a longer jump would make every machine look gone.
JUMP, CAUGHT_UP = timedelta(minutes=2), timedelta(seconds=45)
LOOP = ("--jobs", 2, "--poll", "3s", "--every", "4s", "--stall", "20s")
AGENT = (sys.executable, "-I", "-S", Path(__file__).with_name("agent.py"))
KILLED, SUSPENDED = "box-2", "box-3"
MOST_ROUNDS, ROUNDS_BETWEEN_LOOKS = 80, 3
_PATIENCE_SECONDS = 60


@dataclass(frozen=True)
class Waking:
    """What an agent did after its machine woke, when its issue had passed to another."""

    issue: int
    seconds: float
    tried_to_push: bool
    has_pushed: bool
    successor_had_pushed: bool


class Night:
    """The seed orders the issues and times the mishaps. Its three lowest bits choose their forms."""

    def __init__(self, github, folder, seed):
        self.github, self.random = github.subscribe(), Random(seed)
        self.kills_agents_too, self.restarts_late, self.successor_pushes_first = (bool(seed & bit) for bit in (1, 2, 4))
        self.flow_board = Command(github, folder)
        kinds = dict(enumerate(self.random.sample(CAST, len(CAST)), 1))
        self.hopeless = next(issue for issue, kind in kinds.items() if kind == "hopeless")
        self._fill_board(kinds)
        fleet = Fleet(github, self.flow_board)
        self.boxes = {name: Box(fleet, name) for name in ("box-1", KILLED, SUSPENDED)}
        traps = {name: self.random.randint(1, 3) for name in (KILLED, SUSPENDED)}
        successor = "commit push linger open" if self.successor_pushes_first else "commit linger push open"
        self.stage = Stage(Pulls(github), kinds, traps, lambda name: self.boxes[name].state == "suspended", successor)
        self.owner = Owner(self.stage)
        self.mishaps, self.wakings, self.faults, self.sweeps = {}, [], [], 0
        self.began = github.now

    def __enter__(self):
        # Orphans become our children, so that none can be left unseen.
        guard._prctl(guard._PR_SET_CHILD_SUBREAPER, 1)
        return self

    def __exit__(self, *_):
        send(self.processes(), signal.SIGKILL)
        self.stage.server.stop()

    def processes(self):
        return list(filter(is_alive, psutil.Process().children(recursive=True)))

    def until_morning(self):
        for box in self.boxes.values():
            self._start(box)
        with ThreadPoolExecutor() as threads:
            self._is_over = False
            mishaps = [
                threads.submit(self._kill, self.random.random()),
                threads.submit(self._suspend, self.random.random()),
            ]
            try:
                while self.sweeps < MOST_ROUNDS and not self._is_morning():
                    self._round()
            finally:
                self._is_over = True
            for each in mishaps:
                each.result()
        # The folder of a start that the kill cut short is kept for ten real minutes, in case its push still lands.
        for folder in self.boxes[KILLED].home.glob("runs/*/*"):
            os.utime(folder, (0, 0))
        self.rounds(2)

    def rounds(self, count):
        for _ in range(count):
            self._round()

    def _fill_board(self, kinds):
        self.github.require("test")
        self.github.repo.delete_branch_on_merge = True
        self.github.file(".github/flow-board.yml", f"threshold: {THRESHOLD.seconds // 60}m\n")
        for issue in kinds:
            self.github.issue(issue, status="Ready")

    def _start(self, box):
        box.start(*LOOP, "--", *AGENT, self.stage.port)

    def _is_morning(self):
        solvable = (issue for issue in self.stage.kinds if issue != self.hopeless)
        are_up = all(box.state == "up" for box in self.boxes.values())
        return are_up and self.hopeless in self.owner.failing and all(self.github.status(n) == "Done" for n in solvable)

    def _round(self):
        with self.github.api_lock:
            self.github.advance(JUMP)
            self.stage.pulls.refresh(finishes_checks=True)
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while behind := [box.name for box in self.boxes.values() if box.state == "up" and self._is_behind(box)]:
            if time.monotonic() > deadline:
                raise TimeoutError(f"no presence from {behind} for {_PATIENCE_SECONDS} s")
            time.sleep(0.1)
        swept = self.flow_board("reconcile", "--format", "json")
        self.sweeps += 1
        with (self.flow_board.root / "sweeps.jsonl").open("a") as file:
            print(json.dumps(swept.json), file=file)
        if swept.code not in (0, 3):
            self.faults.append(f"sweep {self.sweeps} exited {swept.code}: {swept.json['unknown']} {swept.stderr}")
        self.owner.read(swept.json)
        if self.sweeps % ROUNDS_BETWEEN_LOOKS == 0:
            self.owner.act(swept.json)
        self._restart_if_due()

    def _is_behind(self, box):
        shown = presence(self.github, box.name)
        return not shown or self.github.now - shown.at > CAUGHT_UP

    def _wait(self, condition):
        while not self._is_over and not condition():
            time.sleep(0.01)
        return not self._is_over

    def _wait_for_the_trap(self, name, seconds_more):
        """The delay leaves the machine's other job at any point of its run."""
        if is_sprung := self._wait(lambda: name in self.stage.trapped and "linger" in self.stage.trapped[name].taken):
            time.sleep(seconds_more)
            self.mishaps[name] = self.github.now
        return is_sprung

    def _kill(self, delay):
        if self._wait_for_the_trap(KILLED, delay):
            self.boxes[KILLED].kill(with_its_agents=self.kills_agents_too)

    def _restart_if_due(self):
        box = self.boxes[KILLED]
        if box.state == "killed" and KILLED in self.owner.machines:
            trapped = self.stage.trapped[KILLED]
            if not self.restarts_late or self.stage.runs_of(trapped.issue)[-1] is not trapped:
                self.owner.acts[KILLED].append("start its loop")
                self._start(box)

    def _suspend(self, delay):
        if not self._wait_for_the_trap(SUSPENDED, delay):
            return
        box, trapped = self.boxes[SUSPENDED], self.stage.trapped[SUSPENDED]
        box.suspend()
        if not self._wait(
            lambda: any("linger" in run.taken and run.beside for run in self.stage.runs_of(trapped.issue))
        ):
            return
        successors = {other: run for run in self.stage.runs for other, _ in run.beside}
        box.wake()
        woke_at = time.monotonic()
        while successors and self._wait(lambda: not all(run.is_alive for run in successors)):
            for run in [run for run in successors if not run.is_alive]:
                self._note_waking(run, successors.pop(run), time.monotonic() - woke_at)
        # A push that was on its way lands before the successor goes on.
        time.sleep(2)
        for run in self.stage.runs_of(trapped.issue):
            run.is_held = False

    def _note_waking(self, run, successor, seconds):
        git = self.github.repo.git
        tip = git.ref(f"refs/heads/issue-{run.issue}")
        has_pushed = bool(tip and run.commits and run.commits[-1] in git.ancestors(tip))
        tries = bool({"linger", "push"} & set(run.taken))
        self.wakings.append(Waking(run.issue, seconds, tries, has_pushed, "push" in successor.taken))
