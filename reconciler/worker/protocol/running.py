"""Which claims have an agent running on this machine.

Siblings share a machine and an actor, so the refs cannot tell them apart. Each running claim has a locked file, named
by its SHA, which is the same in every checkout. The guard and the agent inherit the lock, so it is held until
they have gone, even if `work` is killed.
"""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from math import inf
from pathlib import Path

from reconciler.errors import BadUsage
from reconciler.model.ref_format import RawRef, field_of
from reconciler.model.refs import FleetRef

CLAIM_VARIABLE = "FLOW_BOARD_CLAIM"
# A lane's time is rounded, and is its writer's own.
_SLACK_SECONDS = 5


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


def live_pid(lane: FleetRef, listed: list[RawRef], clock_error: timedelta) -> int | None:
    """The pid in one of this machine's lane refs, if the process that it meant still runs."""
    text = field_of(listed, lane, "pid") or ""
    # 1 is every container's own.
    if not text.isdecimal() or (pid := int(text)) <= 1:
        return None
    try:
        # Spares `beat` from loading psutil for a pid that has gone.
        os.kill(pid, 0)
    except PermissionError:
        pass
    except OSError, OverflowError:
        return None
    # The timer's own lock shows whether it runs.
    if lane.every:
        return pid
    import psutil

    with suppress(psutil.Error):
        process = psutil.Process(pid)
        # Scripts stamp a lane by this machine's clock, and we by the server's.
        written = (lane.at + max(clock_error, timedelta(0))).timestamp() if lane.at else inf
        is_reused = process.create_time() > written + _SLACK_SECONDS
        return None if is_reused or process.status() == psutil.STATUS_ZOMBIE else pid
    return None


def is_our_ancestor(pid: int) -> bool:
    """Ourselves included."""
    import psutil

    return pid == os.getpid() or any(parent.pid == pid for parent in psutil.Process().parents())


def _path(sha: str) -> Path:
    state = os.environ.get("XDG_STATE_HOME") or Path.home() / ".local" / "state"
    return Path(state, "flow-board", "claims", sha)
