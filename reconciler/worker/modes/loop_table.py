"""The loop's live table, at a terminal. Its lines scroll by above it."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta

from rich.console import Console, Group
from rich.live import Live
from rich.table import Table
from rich.text import Text

from reconciler.clock import age
from reconciler.text.escape import one_line
from reconciler.worker import lines
from reconciler.worker.modes.loop import LiveRun, Loop


@contextmanager
def live_table(loop: Loop) -> Iterator[None]:
    # The terminal wraps the lines itself, so that a log's path can be copied whole.
    console = Console(stderr=True, soft_wrap=True, highlight=False)
    live = Live(get_renderable=lambda: table(loop), console=console, refresh_per_second=1, transient=True)
    live.start()
    try:
        yield
    finally:
        # The terminal may have been closed.
        with suppress(OSError):
            live.stop()


def table(loop: Loop) -> Group:
    jobs, now = list(loop.jobs.values()), loop.poller.worker.now(may_ask=False)
    grid = Table("Issue", "Task", "Running", "Last output", box=None, pad_edge=False, expand=True)
    grid.add_column("Title", no_wrap=True, ratio=1)
    for job in jobs:
        cells = (f"#{job.run.issue}", job.run.task, age(now - job.run.start), _last_output(job), one_line(job.title))
        grid.add_row(*map(Text, cells))
    state = f"{loop.poller.taker.machine}: {len(jobs)} of {loop.slots} jobs busy"
    why = f"; {lines.hindrance(loop.why, loop.until)}" if loop.why else ""
    stop = "Stopping." if loop.poller.signals.interruption else "Ctrl-C stops the agents and gives their issues back."
    summary = Text(f"{state}{why}. {stop}", style="dim", no_wrap=False, overflow="fold")
    return Group(Text(), *([grid] if jobs else []), summary)


def _last_output(job: LiveRun) -> str:
    with suppress(OSError):
        if (stat := job.log.stat()).st_size:
            return f"{age(timedelta(seconds=time.time() - stat.st_mtime))} ago"
    return "none"
