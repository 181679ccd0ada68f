"""Telling whether an agent has printed or changed anything."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from threading import Thread

from reconciler.errors import Fault
from reconciler.refs.git import run_git

_SECONDS_TO_FINISH = 1


class Relay(ExitStack):
    """Passes an agent's output on to ours through pipes, and counts it. `ends` are for its stdout and stderr."""

    def __init__(self) -> None:
        super().__init__()
        self.count = 0
        self.ends: list[int] = []
        self._threads = []
        for ours in (1, 2):
            source, end = os.pipe()
            self.ends.append(end)
            self._threads.append(thread := Thread(target=self._copy, args=(source, ours), daemon=True))
            thread.start()
        self.callback(self.finish)

    def finish(self) -> None:
        """Waits for the last of the output."""
        while self.ends:
            os.close(self.ends.pop())
        for thread in self._threads:
            thread.join(_SECONDS_TO_FINISH)

    def _copy(self, source: int, ours: int) -> None:
        with suppress(OSError), open(source, "rb", buffering=0) as pipe:
            while chunk := pipe.read(2**16):
                self.count += len(chunk)
                while chunk:
                    chunk = chunk[os.write(ours, chunk) :]


def fingerprint(log: Path | None, worktree: Path | None, relay: Relay | None = None) -> int:
    """A number that changes with the output, the commit, or any file. Ignored files count: a build is work."""
    total = hash((worktree and _head(worktree), relay and relay.count))
    for path in (*filter(None, [log]), *(_files(worktree) if worktree else ())):
        with suppress(OSError):
            status = path.lstat()
            total ^= hash((str(path), status.st_size, status.st_mtime_ns))
    return total


def _files(worktree: Path) -> Iterator[Path]:
    for folder, folders, files in worktree.walk():
        # Other runs write there too.
        folders[:] = [name for name in folders if name != ".git"]
        yield from (folder / name for name in files)


def _head(worktree: Path) -> str:
    try:
        return run_git(["rev-parse", "HEAD"], cwd=worktree).stdout
    except Fault:
        return ""
