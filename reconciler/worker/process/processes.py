"""Finding all the processes that one run started, and stopping them."""

import os
import signal
import time
from collections.abc import Iterable
from contextlib import suppress
from math import inf
from typing import NamedTuple

import psutil

# A process can outlast KILL, on a dead network mount or as another user.
_SECONDS_AFTER_KILL = 5


class Pace(NamedTuple):
    """The seconds from the start of a stop until TERM, and until KILL."""

    term: float
    kill: float


PATIENT = Pace(5, 10)
# A cancelled Actions job has 7.5 seconds, and the push that follows the stop takes three.
FAST = Pace(2, 2.5)
# What a shell starts with `&` ignores INT, so waiting longer for it would only delay the next run.
LEFT_OVERS = Pace(0.5, 3)


class ProcessTree:
    """The processes of one run: those below `parent`, in `group`, or with the variable `marker`, and their children.

    A process stays a member once it has been seen. psutil knows it by its pid and its start together, so another that
    is given the same pid is never signalled. The caller must keep the group's leader unreaped, for the same reason.
    """

    def __init__(self, marker: str, *, parent: psutil.Process | None = None, group: int | None = None) -> None:
        self._marker, self._parent, self._group = marker, parent, group
        self._members: set[psutil.Process] = set()
        self._outsiders: set[psutil.Process] = set()

    def alive(self) -> set[psutil.Process]:
        """Looks at the machine's processes again."""
        children: dict[int, list[psutil.Process]] = {}
        found, outsiders = [], set()
        for pid in psutil.pids():
            with suppress(psutil.Error, OSError):
                process = psutil.Process(pid)
                # Cached from here on, so that it can be sorted by even after it has gone.
                process.create_time()
                children.setdefault(process.ppid(), []).append(process)
                if process in self._members or (process not in self._outsiders and self._is_marked(process)):
                    found.append(process)
                else:
                    outsiders.add(process)
        if self._parent:
            found += children.pop(self._parent.pid, [])
        for process in found:
            found += children.pop(process.pid, [])
        self._members, self._outsiders = set(found), outsiders
        return set(filter(_is_alive, found))

    def _is_marked(self, process: psutil.Process) -> bool:
        try:
            return os.getpgid(process.pid) == self._group or self._marker in process.environ()
        except psutil.Error, OSError:
            return False


class Stopper:
    """Takes a tree through a first signal, TERM and KILL, without blocking."""

    def __init__(self, tree: ProcessTree) -> None:
        self._tree = tree
        self._term_at = self._kill_at = inf

    @property
    def has_begun(self) -> bool:
        return self._kill_at < inf

    def begin(self, pace: Pace, first: int = signal.SIGINT) -> None:
        """A stop that has begun is only hurried: many agents take a second INT as "quit now"."""
        now = time.monotonic()
        if not self.has_begun:
            _send(self._tree.alive(), first, signal.SIGCONT)
            self._term_at = inf if first == signal.SIGTERM else now + pace.term
        elif self._term_at < inf:
            self._term_at = min(self._term_at, now + pace.term)
        self._kill_at = min(self._kill_at, now + pace.kill)

    def advance(self) -> bool:
        """Sends what is due, and says whether the stop is over."""
        alive, now = self._tree.alive(), time.monotonic()
        if now >= self._kill_at:
            _send(alive, signal.SIGKILL)
        elif now >= self._term_at:
            _send(alive, signal.SIGTERM, signal.SIGCONT)
            self._term_at = inf
        # A process that forks and exits during one look is missed by it.
        return not (alive or self._tree.alive()) or now > self._kill_at + _SECONDS_AFTER_KILL


def _is_alive(process: psutil.Process) -> bool:
    try:
        # On Linux a process whose first thread has ended shows as a zombie while the others run.
        return process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1
    except psutil.Error:
        return False


def _send(processes: Iterable[psutil.Process], *numbers: int) -> None:
    # Oldest first, so that a shell does not go on to its next command when its child dies.
    for process in sorted(processes, key=lambda process: (process.create_time(), process.pid)):
        with suppress(psutil.Error):
            for number in numbers:
                process.send_signal(number)
