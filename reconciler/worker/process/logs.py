"""The loop's log files, one a run."""

import os
import re
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from platformdirs import user_log_path

from reconciler.model.runs import Run

MOST_LOGS, MOST_BYTES = 200, 500 * 2**20
MOST_BYTES_OF_ONE = 100 * 2**20
_NAME = re.compile(r"\d{8}-\d{6}-issue-\d+-[0-9a-z-]+\.log")


def log_folder(repo: str) -> Path:
    return user_log_path("flow-board") / re.sub(r"[^A-Za-z0-9_-]+", "-", repo.lower())


def log_of(folder: Path, run: Run) -> Path:
    """No part of the name is anyone's text."""
    return folder / f"{run.start:%Y%m%d-%H%M%S}-issue-{run.issue}-{run.id}.log"


def shorten(log: Path) -> None:
    """Cuts the middle out of a log that is over the limit, so that one agent cannot fill the disk. It may be open."""
    with suppress(OSError):
        if log.stat().st_size > MOST_BYTES_OF_ONE:
            kept = MOST_BYTES_OF_ONE // 10
            with log.open("a+b") as file:
                file.seek(-kept, os.SEEK_END)
                end = file.read(kept)
                file.truncate(kept)
                file.write(b"\n[flow-board: the log was too long, and was cut here]\n" + end)


def prune(folder: Path, running: Collection[str]) -> None:
    """Deletes the oldest logs beyond either limit. The newest stays, and so do those of the `running` run ids."""
    with suppress(OSError):
        logs = [(path, path.stat()) for path in folder.iterdir() if _NAME.fullmatch(path.name)]
        old = [(path, stat) for path, stat in logs if not path.stem.endswith(tuple(running))]
        size = 0
        for place, (path, stat) in enumerate(sorted(old, key=lambda log: -log[1].st_mtime_ns)):
            size += stat.st_size
            if place and (place >= MOST_LOGS or size > MOST_BYTES):
                path.unlink(missing_ok=True)
