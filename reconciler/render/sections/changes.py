"""What the sweep changed, or would have."""

from collections.abc import Iterator, Sequence

from reconciler.model.base import grouped
from reconciler.model.report import Outcome, WriteKind, WriteRecord
from reconciler.render import blocks as b
from reconciler.render.sections.phrases import subject

_OUTCOMES: dict[Outcome, b.Span] = {
    "planned": "Planned:",
    "done": "Done:",
    "skipped": b.Strong("Skipped:", "attention"),
    "failed": b.Strong("Failed:", "bad"),
}
_COMMENTS: tuple[WriteKind, ...] = ("comment", "edit-comment")


def changes(writes: Sequence[WriteRecord]) -> Iterator[b.Block]:
    if not writes:
        return
    outcomes = {write.outcome for write in writes}
    verb = "would change" if "planned" in outcomes else "changed" if "done" in outcomes else "did not change"
    yield b.Heading(f"What this sweep {verb}")
    by_issue = grouped(writes, lambda write: write.issue)
    yield b.Listing(tuple(map(_entry, by_issue.values())), b.Keep.CHANGES)


def _entry(writes: list[WriteRecord]) -> b.Entry:
    texts = (
        b.Details(f"Full text of the {'comment' if write.kind in _COMMENTS else write.kind}", write.text)
        for write in writes
        if write.text and write.outcome == "planned"
    )
    return b.Entry(b.stacked(subject(writes[0]), *map(_step, writes)), tuple(texts))


def _step(write: WriteRecord) -> b.Line:
    return b.joined([_OUTCOMES[write.outcome], write.summary, write.note, _target(write)])


def _target(write: WriteRecord) -> b.Anchor | None:
    if write.kind in _COMMENTS and write.outcome == "done" and write.target_url:
        place = f" on #{write.pull}" if write.pull else ""
        return b.Anchor(f"Read it{place}", write.target_url, spelled=True)
    return b.Anchor(f"PR #{write.pull}", write.target_url) if write.pull else None
