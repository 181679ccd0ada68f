"""A machine with a clone and a loop, and what can befall it. Only its own processes are signalled, each by its id."""

import re
import signal
import subprocess
from contextlib import suppress

import psutil

from tests.fake.command import EXECUTABLE


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.Error:
        return False


def send(processes, number):
    for process in processes:
        with suppress(psutil.Error):
            process.send_signal(number)


class Box:
    """Its `state` is off, up, killed or suspended. It has a token of its own, so its points can be told apart."""

    def __init__(self, fleet, name):
        self.name, self.state, self.token = name, "off", fleet.github.token("classic")
        self.checkout = fleet.machine(name, token=self.token)
        self.checkout.git("pull", "--quiet", "origin", "main")
        self.environment = self.checkout.environment(GITHUB_TOKEN=self.token, FLOW_BOARD_PROJECT_TOKEN=self.token)
        self.home, self.log = fleet.root / f"state-{name}" / "flow-board", fleet.root / f"{name}.log"
        self.process, self._stopped = None, []

    def start(self, *arguments):
        with self.log.open("a") as log:
            self.process = psutil.Popen(
                [EXECUTABLE, "work", "--loop", *map(str, arguments)],
                cwd=self.checkout.folder,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        self.state = "up"

    def lines(self, word):
        return re.findall(rf"^CLAIM: {word} (.*)", self.log.read_text(), re.MULTILINE)

    def suspend(self):
        """Looks again after each round of stops, since a process may have forked meanwhile."""
        self._stopped = []
        while new := [each for each in (self.process, *self.process.children(True)) if each not in self._stopped]:
            send(new, signal.SIGSTOP)
            self._stopped += new
        self.state = "suspended"

    def wake(self):
        """The agents first, which gives them the most time."""
        self.state = "up"
        send(reversed(self._stopped), signal.SIGCONT)

    def kill(self, *, with_its_agents):
        if with_its_agents:
            self.suspend()
        send(self._stopped if with_its_agents else [self.process], signal.SIGKILL)
        self.process.wait()
        self.state = "killed"

    def stop(self):
        """Gives the exit code."""
        self.process.terminate()
        self.state = "off"
        return self.process.wait(30)

    def worktrees(self):
        return sorted(path for path in self.home.glob("worktrees/*/issue-*") if path.is_dir())
