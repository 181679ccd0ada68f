"""The rest of the owner's turns, and how many issues wait for whom."""

from collections.abc import Iterator

from reconciler.model.report import Context, NextAction, Report, TurnName
from reconciler.render import blocks as b
from reconciler.render.sections.next_action import facts, note, wait, way_there
from reconciler.render.sections.phrases import VERBS, first_few, numbered, subject
from reconciler.text import escape
from reconciler.text.words import counted

MOST_LINES = 10
# Enough for most questions, and few enough for two lines of a phone.
QUESTION_CHARACTERS = 90

_COUNTED: dict[TurnName, str] = {
    "owner": "yours",
    "unknown": "unknown",
    "fleet": "queued",
    "agent": "with agents",
    "github": "with GitHub",
    "assignee": "with assignees",
    "parked": "parked",
}


def other_turns(report: Report) -> Iterator[b.Block]:
    if not report.waiting:
        return
    yield b.Heading("Also waiting for you" if report.next else "Known to be waiting for you", level=4)
    entries = [_line(action, report) for action in report.waiting[:MOST_LINES]]
    if rest := len(report.waiting[MOST_LINES:]):
        entries.append(b.Entry(b.stacked(f"And {rest:,} more, folded below.")))
    yield b.Listing(tuple(entries), b.Keep.WARNINGS)


def _line(action: NextAction, report: Report) -> b.Entry:
    """Its verb and number are one link, wide enough for a thumb, to where it is settled."""
    what = f"#{action.issue}" if action.issue else action.machine
    link = b.Anchor(" ".join(filter(None, [VERBS[action.kind], what])), action.settle_url or action.url)
    if action.also:
        others = (numbered(item.issue, item.url) for item in report.items if item.issue in action.also)
        return b.Entry(b.stacked(first_few([link, *others]), action.summary))
    asked = f'"{escape.clip(action.question.text, QUESTION_CHARACTERS)}"' if action.question else None
    if action.kind == "question" and not asked:
        asked = escape.clip(action.summary, QUESTION_CHARACTERS)
    waited = wait(action, report.context)
    return b.Entry(b.stacked(b.joined([link, action.title, waited and f"({waited})"]), asked))


def other_turns_in_full(report: Report) -> Iterator[b.Block]:
    if report.waiting:
        listing = b.Listing(tuple(_in_full(action, report.context) for action in report.waiting), b.Keep.FINDINGS)
        why = report.next.why_first if report.next else None
        order = b.paragraph(why and f"Why these come after the next thing: {why}")
        yield b.Fold("Why and how", counted(len(report.waiting), "other thing") + " to settle", (listing, order))


def _in_full(action: NextAction, context: Context | None) -> b.Entry:
    head = b.joined([b.Strong(VERBS[action.kind]), subject(action) or action.machine])
    asked = f'"{action.question.text}{"..." * action.question.is_cut}"' if action.question else None
    lines = b.stacked(head, facts(action, context), action.summary, asked, note(action), way_there(action))
    return b.Entry(lines, (b.Command(action.command),) if action.command else ())


def count_of_turns(report: Report) -> b.Line:
    counts = ", ".join(f"{count:,} {_COUNTED[turn]}" for turn, count in report.turns.items())
    return (b.Strong("Issues:"), f" {counts}.") if counts else ()
