"""An agent's process as `work` sees it: started, signalled and stopped through its guard."""

import errno
import os
import signal
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from math import inf
from multiprocessing.connection import Pipe
from pathlib import Path
from typing import Self

from reconciler.worker.process.activity import Relay
from reconciler.worker.process.guard_messages import Ended, Forward, Renew, Start, Stop
from reconciler.worker.process.processes import FAST, Pace, ProcessTree, Stopper
from reconciler.worker.signals import shell_code


@dataclass(frozen=True)
class Launch:
    """A command and where it runs.

    `environment` is all that it gets. With a `log` its output is appended there, and it has no input and no terminal.
    """

    command: Sequence[str]
    environment: Mapping[str, str] = field(repr=False)
    cwd: Path | None = None
    log: Path | None = None
    relay: Relay | None = None


class Agent:
    """A running command and all that it starts. Leaving its `with` block stops whatever is left.

    Off a terminal it gets a process group of its own. On one it shares ours, or it could not read the keyboard.
    """

    def __init__(self, launch: Launch, *, lock: int | None = None, lease: float = inf) -> None:
        """Starts it, or raises OSError. It inherits `lock`, and is stopped after `lease` seconds with no `renew`."""
        self.launch = launch
        self.shares_terminal = launch.log is None and os.isatty(0)
        # The name is unique, not the value, so that a run inside a run belongs to both.
        self._marker = f"FLOW_BOARD_RUN_{os.urandom(8).hex().upper()}"
        self._ended: Ended | None = None
        inherited = () if lock is None else (lock,)
        self._line, theirs = Pipe()
        with theirs:
            self._guard = _start_guard(theirs.fileno(), inherited, launch)
        group = os.getpgrp() if self.shares_terminal else 0
        self._tell(
            Start(list(launch.command), launch.cwd, dict(launch.environment), self._marker, group, inherited, lease)
        )
        try:
            answer = self._line.recv()
        except EOFError, OSError:
            self._stop_without_guard()
            answer = OSError(errno.ECHILD, "its guard process ended")
        if isinstance(answer, OSError):
            self._collect_guard()
            raise answer
        self.pid: int = answer

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop(FAST)
        self.wait(None)

    def wait(self, seconds: float | None) -> Ended | None:
        """How it ended, once nothing of it is left. None if that takes longer."""
        if self._ended is None and self._line.poll(seconds):
            try:
                self._ended = self._line.recv()
            except EOFError, OSError:
                self._stop_without_guard()
                self._ended = Ended(shell_code(-signal.SIGKILL))
            self._collect_guard()
        return self._ended

    def stop(self, pace: Pace, first: int = signal.SIGINT) -> None:
        """Begins the stop, or hurries it, and returns at once."""
        self._tell(Stop(pace, first))

    def forward(self, number: int) -> None:
        self._tell(Forward(number))

    def renew(self) -> None:
        self._tell(Renew())

    def _tell(self, message: Start | Stop | Forward | Renew) -> None:
        # A guard that has gone shows in `wait`.
        with suppress(OSError):
            self._line.send(message)

    def _collect_guard(self) -> None:
        self._line.close()
        self._guard.wait()

    def _stop_without_guard(self) -> None:
        stopper = Stopper(ProcessTree(self._marker))
        stopper.begin(FAST)
        while not stopper.advance():
            time.sleep(0.05)


def _start_guard(line: int, inherited: tuple[int, ...], launch: Launch) -> subprocess.Popen[bytes]:
    """Outside our process group, so that it survives a KILL to the whole group. The agent gets its streams."""
    # -P keeps the checkout's own files from being imported in place of ours.
    command = [sys.executable, "-P", "-m", "reconciler.worker.process.guard", str(line)]
    if (log := launch.log) is None:
        stdout, stderr = launch.relay.ends if launch.relay else (None, None)
        return subprocess.Popen(command, stdout=stdout, stderr=stderr, pass_fds=(line, *inherited), process_group=0)
    log.parent.mkdir(parents=True, exist_ok=True)
    with ExitStack() as files:
        # An agent may print secrets.
        output = os.open(log, os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600)
        files.callback(os.close, output)
        return subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            pass_fds=(line, *inherited),
            start_new_session=True,
        )
