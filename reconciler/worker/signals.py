"""The signals that `work` gets. The main thread notes them, and any thread may read them."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

_STOPPING = (signal.SIGINT, signal.SIGTERM)
_ENDING = (*_STOPPING, signal.SIGHUP, signal.SIGQUIT)
HANDLED = (*_ENDING, signal.SIGUSR1, signal.SIGUSR2)
FROM_THE_KEYBOARD = (signal.SIGINT, signal.SIGQUIT)
_KILLED_BY = 128


class Signals:
    """The signals received so far, in order.

    With `are_passed_on`, as for a single run, the agent gets each one as it came, and INT and TERM also stop it.
    Without, HUP, INT, QUIT and TERM stop every agent, starting with INT.
    """

    def __init__(self, *, are_passed_on: bool) -> None:
        self.are_passed_on = are_passed_on
        self.received: list[int] = []

    @contextmanager
    def handled(self) -> Iterator[Self]:
        """For the main thread. A signal that was ignored, as under nohup, stays ignored."""
        heeded = [number for number in HANDLED if signal.getsignal(number) != signal.SIG_IGN]
        before = {number: signal.signal(number, lambda got, _: self.received.append(got)) for number in heeded}
        try:
            yield self
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)

    def stops(self, number: int) -> bool:
        return number in (_STOPPING if self.are_passed_on else _ENDING)

    @property
    def interruption(self) -> int | None:
        """The exit code for the first signal after which nothing should be started."""
        return next((shell_code(-number) for number in self.received if number in _ENDING), None)


def shell_code(returncode: int) -> int:
    """An exit code as a shell gives it: 128 plus the signal, where Python's is negative."""
    return returncode if returncode >= 0 else _KILLED_BY - returncode
