"""Whatever makes the rest of the page less than the whole truth. It comes first."""

from collections.abc import Iterable, Iterator

from reconciler.model.base import grouped
from reconciler.model.report import Mode, Report, Stop, Unknown
from reconciler.render import blocks as b
from reconciler.render.sections.phrases import first_few, linked, numbered
from reconciler.text.words import counted

_MODES: dict[Mode, b.Line] = {
    "dry-run": (b.Strong("Dry run."), " Nothing was written: the page shows the board as it stands."),
    "replay": (b.Strong("Replay"), " of a saved snapshot, not the live board. Nothing was written."),
    "demo": (b.Strong("Demo"), " of an example board. Nothing was written."),
}


def stop(why: Stop) -> Iterator[b.Block]:
    yield b.Heading(why.title, level=2, tone="bad")
    yield b.paragraph(why.login and (b.Strong("Login:"), " ", b.Code(why.login)))
    yield b.paragraph((b.Strong("Cause:"), " ", why.cause))
    yield b.paragraph(why.fix and (b.Strong("Fix:"), " ", why.fix))


def labelled(why: Stop) -> Iterator[b.Block]:
    if why.labelled:
        yield b.Heading("By status label")
        yield b.paragraph((b.Strong("This is not a queue."), " Labels lag the board, so start no work from them."))
        rows = [(b.stacked((linked(row.link), " ", row.title)), b.stacked(b.Code(row.label))) for row in why.labelled]
        yield b.table(("Issue", "Label"), rows, b.Keep.BOARD)


def unread(unknown: Iterable[Unknown]) -> list[b.Line]:
    """One line for each cause, since one fault can hide many things."""
    return [
        (b.Strong("Could not read", "bad"), " ", *first_few(gap.what for gap in gaps), ": ", why)
        for why, gaps in grouped(unknown, lambda gap: gap.why).items()
    ]


def faults(report: Report) -> list[b.Line]:
    """What makes the run exit with an error, a stop aside."""
    refused: list[b.Line] = [
        (b.Strong("Refused to reap", "bad"), " ", numbered(refusal.issue, refusal.url), ": ", refusal.why)
        for refusal in report.refusals
    ]
    return [*unread(report.unknown), *refused, *_failed_writes(report)]


def _failed_writes(report: Report) -> Iterator[b.Line]:
    if failed := [write for write in report.writes if write.outcome == "failed"]:
        issues = first_few(dict.fromkeys(numbered(write.issue, write.url) for write in failed if write.issue))
        count = b.Strong(f"{counted(len(failed), 'write')} failed", "bad")
        yield (*b.joined([count, issues], " on "), ": ", failed[0].note or failed[0].summary)


def warnings(report: Report) -> Iterator[b.Block]:
    if lines := faults(report):
        yield b.Callout(tuple(lines), "bad")
    mode = _MODES.get("dry-run" if report.dry_run and report.mode == "sweep" else report.mode)
    if caveats := b.stacked(*report.notices, None if report.stop else mode):
        yield b.Callout(caveats, "attention")
