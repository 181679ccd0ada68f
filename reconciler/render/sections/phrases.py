"""Names and turns of phrase that several sections share."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

from reconciler.clock import Clock
from reconciler.model.report import Context, Finding, Item, Link, NextAction, NextKind, WriteRecord
from reconciler.render.blocks import Anchor, Line, Span, Strong, joined
from reconciler.text.words import counted

NAMED_IN_A_LINE = 8

# The kinds of next thing that wait for the owner, as what the owner is to do. The other two wait for nobody.
VERBS: dict[NextKind, str] = {
    "outage": "Check the fleet",
    "machine": "Look at",
    "merge": "Merge",
    "spec": "Review the spec of",
    "replies": "Read the replies on",
    "orphaned": "Rescue",
    "unblock": "Unblock",
    "review": "Review",
    "question": "Answer",
    "adopt": "Resume",
    "stuck": "Check on",
}


def clock_of(context: Context) -> Clock:
    return Clock(context.now, timedelta(seconds=context.threshold_seconds))


def moment(at: datetime) -> str:
    return at.astimezone(UTC).strftime("%Y-%m-%d %H:%M UTC")


def numbered(number: int, url: str | None) -> Anchor:
    return Anchor(f"#{number}", url)


def linked(link: Link) -> Anchor:
    return Anchor(link.label, link.url)


def subject(about: Finding | Item | NextAction | WriteRecord) -> Line:
    """The issue's number as a link, then its title."""
    return joined([None if about.issue is None else numbered(about.issue, about.url), about.title])


def first_few(parts: Iterable[Span | Line]) -> Line:
    every = list(parts)
    rest = len(every) - NAMED_IN_A_LINE
    return joined([joined(every[:NAMED_IN_A_LINE], ", "), f"and {rest:,} more" if rest > 0 else None])


def heartbeat(at: datetime | None, clock: Clock, *, is_known: bool) -> Span:
    if at is None:
        return "no heartbeat" if is_known else "heartbeat unknown"
    return Strong(f"beat {clock.ago(at)} (stale)", "attention") if clock.stale(at) else f"beat {clock.ago(at)}"


def dollars(amount: float) -> str:
    return f"${amount:,.2f}"


def effort(runs: int, cost: float | None) -> str:
    """What has gone into an issue so far."""
    spent = "" if cost is None else f", {dollars(cost)}"
    return f"{counted(runs, 'run')}{spent}" if runs else ""
