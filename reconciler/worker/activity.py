"""Telling whether an agent has printed or changed anything."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from reconciler.errors import Fault
from reconciler.refs.git import run_git


def fingerprint(log: Path | None, worktree: Path | None) -> int:
    """A number that changes with the log, any file in the worktree, or its commit. Ignored files count: builds work."""
    total = hash(_head(worktree)) if worktree else 0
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
