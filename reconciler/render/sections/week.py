"""The last seven days. The chart is made of characters, which show in a fold, in GitHub's app and in a terminal."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import dropwhile
from math import ceil

from reconciler.clock import duration
from reconciler.model.report import Tally, Week
from reconciler.render import blocks as b
from reconciler.render.sections.phrases import dollars
from reconciler.text.words import counted

LONGEST_BAR = 6
_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


def week(of: Week) -> b.Fold:
    merged = f"{'' if of.is_merged_exact else 'at least '}{of.merged:,} merged"
    gist = merged if of.total.cost is None else f"{merged}, {dollars(of.total.cost)}"
    return b.Fold("The last 7 days", gist, (_totals(of), *_tables(of)))


def _totals(of: Week) -> b.Paragraph:
    total, pulls = of.total, counted(of.merged, "pull request")
    costed = f", from {counted(total.costed, 'run')}" if total.costed < total.runs else ""
    return b.paragraph(
        (b.Strong("Merged:"), f" {pulls}." if of.is_merged_exact else f" at least {pulls}; not all were counted."),
        _time_to_merge(of),
        (b.Strong("Runs:"), f" {total.runs:,}, of which {total.failed:,} failed." if total.runs else " none recorded."),
        None if total.cost is None else (b.Strong("Reported cost:"), f" {dollars(total.cost)}{costed}."),
    )


def _time_to_merge(of: Week) -> b.Line:
    if of.seconds_to_merge is None:
        return ()
    unit = 3600 if of.seconds_to_merge >= 86400 else 60 if of.seconds_to_merge >= 60 else 1
    span = duration(timedelta(seconds=of.seconds_to_merge // unit * unit))
    return b.Strong("Claim to merge:"), f" {span}" + (f", the median of {of.timed:,}." if of.timed > 1 else ".")


def _tables(of: Week) -> Iterator[b.Table]:
    if most := max(tally.runs for tally in of.days.values()):
        since_the_first_run = dropwhile(lambda day: not day[1].runs, of.days.items())
        days = (_row(_WEEKDAYS[day.weekday()], tally, _bar(tally, most)) for day, tally in since_the_first_run)
        yield b.table(("Day", "Runs", "Cost"), days, b.Keep.FLEET)
        yield b.table(("Machine", "Runs", "Cost"), (_row(*machine) for machine in of.machines.items()), b.Keep.FLEET)


def _row(name: str, tally: Tally, bar: b.Bar | None = None) -> tuple[b.Cell, ...]:
    runs = b.joined([bar, f"{tally.runs:,}", f"({tally.failed:,} failed)" if tally.failed else None])
    return b.stacked(name), b.stacked(runs), b.stacked(None if tally.cost is None else dollars(tally.cost))


def _bar(tally: Tally, most: int) -> b.Bar | None:
    """One failure among many runs still shows, and so does one good run among many failures."""
    scale = min(LONGEST_BAR / most, 1)
    failed = ceil(tally.failed * scale)
    length = max(round(tally.runs * scale), failed + (tally.runs > tally.failed))
    return b.Bar(length, failed) if length else None
