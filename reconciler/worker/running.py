"""Which claims have an agent running on this machine.

Siblings share a machine and an actor, so the refs cannot tell them apart. Each running claim has a locked file, named
by its SHA, which is the same in every checkout. The agent inherits the lock, so it counts even if `work` is killed.
"""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from reconciler.errors import BadUsage
from reconciler.model.refs import FleetRef

CLAIM_VARIABLE = "FLOW_BOARD_CLAIM"


class AlreadyRunning(Exception):
    """An agent on this machine is running under the claim."""


@contextmanager
def locked(claim: FleetRef) -> Iterator[int]:
    """Holds the claim's lock file, and gives the descriptor for the agent to inherit."""
    path = _path(claim.sha)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        file = path.open("a")
    except OSError as error:
        raise BadUsage(f"{path.parent} cannot be written ({error.strerror}): set XDG_STATE_HOME.") from None
    with file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise AlreadyRunning from None
        try:
            yield file.fileno()
        finally:
            # Closing is not enough: a daemon that the agent started may have the descriptor too.
            fcntl.flock(file, fcntl.LOCK_UN)


def has_live_agent(claim: FleetRef) -> bool:
    try:
        with _path(claim.sha).open() as file:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except OSError as error:
        return isinstance(error, BlockingIOError)
    return False


def is_inside_run(claim: FleetRef) -> bool:
    """This process was started by the claim's own agent."""
    return os.environ.get(CLAIM_VARIABLE) == claim.sha


def has_lock_file(claim: FleetRef) -> bool:
    """An agent has run here under the claim, and has not released it."""
    return _path(claim.sha).exists()


def remove_lock_file(sha: str) -> None:
    with suppress(OSError):
        _path(sha).unlink()


def _path(sha: str) -> Path:
    state = os.environ.get("XDG_STATE_HOME") or Path.home() / ".local" / "state"
    return Path(state, "flow-board", "claims", sha)
