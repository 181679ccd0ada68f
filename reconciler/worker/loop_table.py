"""The loop's live table, at a terminal. Its lines scroll by above it."""

import time
from contextlib import suppress
from datetime import timedelta

from rich.console import Console, Group
from rich.live import Live
from rich.table import Table
from rich.text import Text

from reconciler.clock import age
from reconciler.text.escape import one_line
from reconciler.worker import lines
from reconciler.worker.loop import Job, Loop


def live_table(loop: Loop) -> Live:
    console = Console(stderr=True, soft_wrap=False, highlight=False)
    return Live(get_renderable=lambda: table(loop), console=console, refresh_per_second=1, transient=True)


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
    return Group(Text(), *([grid] if jobs else []), Text(f"{state}{why}. {stop}", style="dim"))


def _last_output(job: Job) -> str:
    with suppress(OSError):
        if (stat := job.log.stat()).st_size:
            return f"{age(timedelta(seconds=time.time() - stat.st_mtime))} ago"
    return "none"
