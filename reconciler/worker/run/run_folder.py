"""What this host keeps of each run until its end is on the remote: its record, its brief and the agent's report.

A folder that nobody has locked belongs to a `work` that has gone, so the next one finishes its job.
"""

import fcntl
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from hashlib import sha256
from pathlib import Path

import msgspec
from platformdirs import user_state_path

from reconciler.errors import BadUsage
from reconciler.model.base import Value
from reconciler.model.runs import Run

FOLDER_VARIABLE = "FLOW_BOARD_RUN_FOLDER"
# The push of a `work` that was killed can still land, but not after this.
_SECONDS_FOR_A_PUSH = 600


class LocalRun(Value, frozen=True):
    """A run as its host knows it.

    `is_named` is for `work N`. `tips_before` are those of the issue's branches at the start. `repo` and
    `question_label` are for `report --ask`.
    """

    run: Run
    is_named: bool = False
    tips_before: tuple[str, ...] = ()
    repo: str | None = None
    question_label: str | None = None


class AgentReport(Value, frozen=True):
    """What the agent has said with `flow-board report`."""

    note: str | None = None
    cost: float | None = None
    asked: bool = False


class RunFolder:
    """One run's files."""

    def __init__(self, path: Path) -> None:
        self.path, self.brief = path, path / "brief.md"

    def local_run(self) -> LocalRun | None:
        return self._load("run.json", LocalRun)

    def report(self) -> AgentReport:
        return self._load("report.json", AgentReport) or AgentReport()

    def save(self, value: LocalRun | AgentReport) -> None:
        """A reader finds the old file or the new one, even after a power cut."""
        draft = self.path / f"draft-{os.getpid()}"
        with draft.open("wb") as file:
            file.write(msgspec.json.encode(value))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(self.path / ("run.json" if isinstance(value, LocalRun) else "report.json"))

    @contextmanager
    def locked(self, *, waits: bool = False) -> Iterator[None]:
        """Raises OSError if another process or thread has it, or it has gone."""
        descriptor = os.open(self.path, os.O_RDONLY)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | (0 if waits else fcntl.LOCK_NB))
            yield
        finally:
            os.close(descriptor)

    def remove(self) -> None:
        shutil.rmtree(self.path, ignore_errors=True)

    def is_old(self) -> bool:
        """If its run has not reached the remote by now, it never will."""
        return time.time() - self.path.stat().st_mtime > _SECONDS_FOR_A_PUSH

    def _load[T](self, name: str, kind: type[T]) -> T | None:
        try:
            return msgspec.json.decode((self.path / name).read_bytes(), type=kind)
        except OSError, msgspec.MsgspecError:
            return None


class RunFolders:
    """The runs of one repository on this host, whichever checkout they began in."""

    def __init__(self, repository: str) -> None:
        self._root = user_state_path("flow-board") / "runs" / sha256(os.fsencode(repository.lower())).hexdigest()[:12]

    def create(self, local: LocalRun, resources: ExitStack) -> RunFolder:
        """Locked until `resources` is closed."""
        folder = RunFolder(self._root / local.run.id)
        try:
            folder.path.mkdir(mode=0o700, parents=True)
            resources.enter_context(folder.locked(waits=True))
            folder.save(local)
        except OSError as error:
            raise BadUsage(f"{self._root} cannot be written ({error.strerror}): set XDG_STATE_HOME.") from None
        return folder

    def all(self) -> list[RunFolder]:
        return [RunFolder(path) for path in sorted(self._root.glob("*"))]
