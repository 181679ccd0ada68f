"""What the sweep changed, or would have."""

from collections.abc import Iterator, Sequence

from reconciler.model.base import grouped
from reconciler.model.report import Outcome, WriteKind, WriteRecord
from reconciler.render import blocks as b
from reconciler.render.sections.phrases import first_few, numbered, subject
from reconciler.text.words import counted

_OUTCOMES: dict[Outcome, b.Span] = {
    "planned": "Planned:",
    "done": "Done:",
    "skipped": b.Strong("Skipped:", "attention"),
    "failed": b.Strong("Failed:", "bad"),
}
_COMMENTS: tuple[WriteKind, ...] = ("comment", "edit-comment")
# The write by which each deed is known, and its verb when planned and when done.
_DEEDS: dict[tuple[str, WriteKind], tuple[str, str]] = {
    ("abandoned", "status"): ("reap", "reaped"),
    ("orphaned", "comment"): ("flag", "flagged"),
    ("failing", "labels"): ("stop trying", "stopped trying"),
    ("edited", "labels"): ("set aside", "set aside"),
    ("ended", "status"): ("move", "moved"),
    ("returned", "status"): ("restore", "restored"),
    ("merge-on-green", "merge"): ("merge", "merged"),
    ("merge-on-green", "arm"): ("arm", "armed"),
    ("disarm", "disarm"): ("disarm", "disarmed"),
    ("finished", "status"): ("finish", "finished"),
}


def what_changed(writes: Sequence[WriteRecord]) -> b.Line:
    """In one sentence. Housekeeping is left to the fold."""
    deeds = [write for write in writes if (write.rule, write.kind) in _DEEDS and write.outcome in ("planned", "done")]
    is_done = any(write.outcome == "done" for write in deeds)
    by_verb = grouped(deeds, lambda write: _DEEDS[write.rule, write.kind][is_done])
    parts = [
        (verb, " ", *first_few(dict.fromkeys(numbered(write.issue, write.url) for write in alike if write.issue)))
        for verb, alike in by_verb.items()
    ]
    return (b.Strong("This sweep"), " " if is_done else " would ", *b.joined(parts, "; "), ".") if parts else ()


def changes(writes: Sequence[WriteRecord]) -> Iterator[b.Block]:
    if not writes:
        return
    outcomes = {write.outcome for write in writes}
    verb = "would change" if "planned" in outcomes else "changed" if "done" in outcomes else "did not change"
    by_issue = grouped(writes, lambda write: write.issue)
    listing = b.Listing(tuple(map(_entry, by_issue.values())), b.Keep.CHANGES)
    yield b.Fold(f"What this sweep {verb}", counted(len(writes), "write"), (listing,))


def _entry(writes: list[WriteRecord]) -> b.Entry:
    texts = (
        b.Details(f"Full text of the {'comment' if write.kind in _COMMENTS else 'message'}", write.text)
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
