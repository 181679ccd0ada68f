"""The signals that `work` gets. The main thread notes them, and any thread may read them."""

import signal
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Thread
from typing import Self

from reconciler.worker.failures import Interrupted

_STOPPING = (signal.SIGINT, signal.SIGTERM)
_ENDING = (*_STOPPING, signal.SIGHUP, signal.SIGQUIT)
HANDLED = (*_ENDING, signal.SIGUSR1, signal.SIGUSR2)
FROM_THE_KEYBOARD = (signal.SIGINT, signal.SIGQUIT)
_KILLED_BY = 128
_TICK_SECONDS = 0.02
# Seconds after a signal. A cancelled Actions job has 7.5, of which stopping the agent may take 2.5.
READ_BY, PUSH_BY = 3.5, 6.5


class Signals:
    """The signals received so far, in order.

    With `are_passed_on`, as for a single run, the agent gets each one as it came, and INT and TERM also stop it.
    Without, HUP, INT, QUIT and TERM stop every agent, starting with INT.
    """

    def __init__(self, *, are_passed_on: bool) -> None:
        self.are_passed_on = are_passed_on
        self.received: list[int] = []
        self._interrupted_at: float | None = None

    @contextmanager
    def handled(self) -> Iterator[Self]:
        """For the main thread. A signal that was ignored, as under nohup, stays ignored."""
        heeded = [number for number in HANDLED if signal.getsignal(number) != signal.SIG_IGN]
        before = {number: signal.signal(number, self._note) for number in heeded}
        try:
            yield self
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)

    def wait_for[T](self, call: Callable[[], T], *, until: float = 0, at_least: float = 0) -> T:
        """The call's result. It runs in a thread, so that a server that hangs cannot hold up a stop.

        After an interruption it is waited for `until` that many seconds later, and for `at_least` that many in all.
        """
        results: list[T] = []
        errors: list[Exception] = []

        def run() -> None:
            try:
                results.append(call())
            except Exception as error:
                errors.append(error)

        def is_too_late() -> bool:
            deadline = max((self._interrupted_at or began) + until, began + at_least)
            return bool(self.interruption) and time.monotonic() >= deadline

        thread, began = Thread(target=run, daemon=True), time.monotonic()
        if is_too_late():
            raise Interrupted
        thread.start()
        while thread.is_alive():
            if is_too_late():
                raise Interrupted
            thread.join(_TICK_SECONDS)
        if errors:
            raise errors.pop()
        return results[0]

    def raise_if_interrupted(self) -> None:
        if self.interruption:
            raise Interrupted

    def forget_those_passed_on(self) -> None:
        """For when the agent has outlived them, as one does that takes Ctrl-C for "cancel this step"."""
        if self.are_passed_on:
            self.received, self._interrupted_at = [], None

    def _note(self, number: int, _frame: object) -> None:
        if number in _ENDING and self._interrupted_at is None:
            self._interrupted_at = time.monotonic()
        self.received.append(number)

    def stops(self, number: int) -> bool:
        return number in (_STOPPING if self.are_passed_on else _ENDING)

    @property
    def interruption(self) -> int | None:
        """The exit code for the first signal after which nothing should be started."""
        return next((shell_code(-number) for number in self.received if number in _ENDING), None)


def shell_code(returncode: int) -> int:
    """An exit code as a shell gives it: 128 plus the signal, where Python's is negative."""
    return returncode if returncode >= 0 else _KILLED_BY - returncode
