"""The agent's process: starting it, passing signals on, and stopping all of it."""

import os
import signal
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from types import FrameType

import psutil

GRACE_SECONDS = 10

_FORWARDED = (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM, signal.SIGUSR1, signal.SIGUSR2)
_FROM_THE_KEYBOARD = (signal.SIGINT, signal.SIGQUIT)
_KILLED_BY = 128


class Agent:
    """The command that `work` runs.

    Off a terminal it gets a process group of its own. On one it shares ours, or it could not read the keyboard.
    """

    def __init__(self, command: Sequence[str]) -> None:
        self._command = command
        self._process: subprocess.Popen[bytes] | None = None
        self._has_own_group = not os.isatty(0)
        self._early_signal: int | None = None

    @contextmanager
    def receiving_signals(self) -> Iterator[None]:
        """One that was ignored, as under nohup, stays ignored."""
        heeded = [number for number in _FORWARDED if signal.getsignal(number) != signal.SIG_IGN]
        before = {number: signal.signal(number, self._on_signal) for number in heeded}
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)

    @property
    def interruption(self) -> int | None:
        """The exit code for a signal that came before the start."""
        return _KILLED_BY + self._early_signal if self._early_signal else None

    def start(self, variables: Mapping[str, str], lock: int) -> None:
        group = 0 if self._has_own_group else None
        self._process = subprocess.Popen(
            self._command, env={**os.environ, **variables}, pass_fds=[lock], process_group=group
        )
        if self._early_signal:
            self._send(self._early_signal)

    def wait(self, seconds: float) -> int | None:
        """The exit code as a shell gives it, or None if it is still running."""
        assert self._process
        try:
            code = self._process.wait(seconds)
        except subprocess.TimeoutExpired:
            return None
        return code if code >= 0 else _KILLED_BY - code

    def stop(self) -> None:
        """Agents run their tools in groups of their own, so its descendants are looked up as well."""
        assert self._process
        pid = self._process.pid
        targets = [-pid if self._has_own_group else pid, *_descendants(pid, outside_group=pid)]
        _signal_all(targets, signal.SIGTERM)
        deadline = time.monotonic() + GRACE_SECONDS
        while time.monotonic() < deadline and (self._process.poll() is None or _signal_all(targets, 0)):
            time.sleep(0.05)
        _signal_all(targets, signal.SIGKILL)
        self.wait(GRACE_SECONDS)

    def _on_signal(self, number: int, _frame: FrameType | None) -> None:
        if self._process is None:
            self._early_signal = number
        # The terminal has sent it to the whole group, and many agents take a second Ctrl-C as "quit now".
        elif self._has_own_group or number not in _FROM_THE_KEYBOARD:
            self._send(number)

    def _send(self, number: int) -> None:
        assert self._process
        _signal_all([-self._process.pid if self._has_own_group else self._process.pid], number)


def _signal_all(targets: list[int], number: int) -> bool:
    """Whether any was there to receive it. A negative target is a process group."""
    reached = False
    for target in targets:
        with suppress(ProcessLookupError, PermissionError):
            os.kill(target, number)
            reached = True
    return reached


def _descendants(root: int, *, outside_group: int) -> list[int]:
    found = []
    with suppress(psutil.Error):
        for process in psutil.Process(root).children(recursive=True):
            with suppress(ProcessLookupError):
                if os.getpgid(process.pid) != outside_group:
                    found.append(process.pid)
    return found
