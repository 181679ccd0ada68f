"""The ways a run goes wrong, and the exit code of each."""

from collections.abc import Callable
from enum import IntEnum
from typing import Any


class Exit(IntEnum):
    DONE = 0
    INCOMPLETE = 1
    REFUSED = 2
    COLLISIONS = 3
    USAGE = 64


class BadUsage(Exception):
    """Wrong flags, variables or settings. Nothing was written."""

    title = "wrong usage or settings"

    def __init__(self, cause: str, fix: str = "") -> None:
        super().__init__(f"{cause} {fix}" if fix else cause)
        self.cause, self.fix = cause, fix


class Unreachable(Exception):
    """The board or the repository cannot be read, so there is no sweep."""

    title = "board unreachable"
    labelled: tuple[Any, ...] = ()  # of the report's `LabelledRow`, which this layer may not import
    writes: tuple[Any, ...] = ()  # of its `WriteRecord`: the messages that told of this

    def __init__(self, cause: str, fix: str, *, login: str | None = None) -> None:
        super().__init__(f"{self.title}: {cause} {fix}")
        self.cause, self.fix, self.login = cause, fix, login


class Fault(Exception):
    """A request or a git command failed. The message is safe to print."""


class TransientError(Fault):
    """Worth another try. The request may have taken effect."""

    def __init__(self, message: str, *, retry_after: float = 0, too_slow: bool = False) -> None:
        super().__init__(message)
        self.retry_after, self.too_slow = retry_after, too_slow


class Denied(Fault):
    """The credentials are wrong, or lack a permission."""


class NotFound(Fault):
    """Missing, or invisible to this token: GitHub does not say which."""


class Exhausted(Fault):
    """A quota is spent. It is never waited for."""


class Declined(Fault):
    """A write was turned down for a reason that is nobody's failure, such as a lock or a lost lease."""


def outcome[T](attempt: Callable[[], T]) -> T | Fault:
    """The result or the fault, for where one failure must not stop the rest."""
    try:
        return attempt()
    except Fault as fault:
        return fault
