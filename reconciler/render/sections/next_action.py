"""The top of the page: the next thing, and what the owner needs to settle it."""

from collections.abc import Iterator

from reconciler.clock import age
from reconciler.model.report import Context, Item, NextAction, NextKind, Proposal, Report
from reconciler.render import blocks as b
from reconciler.render.sections.phrases import VERBS, effort, numbered, subject

# A longer proposal is folded, so that the link that settles it stays on the first screen.
SHORT_PROPOSAL_LINES, SHORT_PROPOSAL_CHARACTERS = 10, 500

_PURPOSES: dict[NextKind, str] = {
    "merge": " to merge it",
    "spec": " to approve it",
    "replies": " to read them",
    "review": " to review it",
    "question": " to answer",
}


def next_action(report: Report) -> Iterator[b.Block]:
    action = report.next
    if action is None:
        yield b.Heading("No next thing can be named", level=2, tone="bad")
        yield b.paragraph("Part of what it rests on could not be read, so something may be waiting for you.")
        return
    yield _headline(action, needs_nobody=report.needs_nobody)
    if action.kind == "pick":
        yield from _pick_list(report, action)
    else:
        title = action.pull_title if action.pull_title != action.title else None
        about = action.title or action.machine
        name = b.joined([numbered(action.issue, action.url) if action.issue else None, about and b.Strong(about)])
        yield b.paragraph(name, title and f"Pull request: {title}", facts(action, report.context))
        yield b.paragraph(action.summary, note(action))
        if question := action.question:
            yield b.Quote(f"{question.author}: {question.text}{'...' * question.is_cut}")
        yield from _proposal(action.proposal) if action.proposal else ()
        yield b.paragraph(way_there(action, is_main=True))
    if action.command:
        yield b.Command(action.command)


def _headline(action: NextAction, *, needs_nobody: bool) -> b.Heading:
    """The one line that may be all the owner reads, so it reassures only if nothing on the page says otherwise."""
    title = action.action.rstrip(".")
    if action.kind in VERBS:
        return b.Heading(f"Needs you: {title}", level=2, tone="attention")
    if needs_nobody:
        return b.Heading("Nothing needs you", level=2, tone="good")
    return b.Heading(f"Next: {title}" if action.kind == "pick" else title, level=2)


def facts(action: NextAction, context: Context | None) -> b.Line:
    size = None if action.additions is None else f"+{action.additions:,} -{action.deletions or 0:,} lines"
    return b.joined([size, wait(action, context, "waiting "), effort(action.runs, action.cost)], ", ")


def wait(action: NextAction, context: Context | None, lead: str = "") -> str:
    if action.since is None or context is None or (span := context.now - action.since).total_seconds() < 60:
        return ""
    return lead + age(span)


def note(action: NextAction) -> str | None:
    return action.note and f'The agent\'s note: "{action.note}"'


def way_there(action: NextAction, *, is_main: bool = False) -> b.Anchor | None:
    """A machine is mended where it stands."""
    if action.kind == "machine" or (url := action.settle_url or action.url) is None:
        return None
    is_on_pull = action.pull_url is not None and url.startswith(action.pull_url)
    place = f"pull request {action.pull_label}" if is_on_pull else "the issue" if action.issue else "the board"
    return b.Anchor(f"Open {place}{_PURPOSES.get(action.kind, '')}", url, spelled=True, is_main=is_main)


def _proposal(spec: Proposal) -> Iterator[b.Block]:
    blocks: list[b.Block] = [b.paragraph(b.Anchor(spec.path, spec.url)), b.Quote(spec.text)]
    if spec.is_cut:
        rest = b.Anchor("Read the rest before you approve", spec.url, spelled=True)
        blocks.append(b.paragraph((b.Strong("The proposal is cut here."), " ", rest)))
    is_short = len(spec.text) <= SHORT_PROPOSAL_CHARACTERS and len(spec.text.splitlines()) <= SHORT_PROPOSAL_LINES
    yield from blocks if is_short else [b.Fold("The proposal", "", tuple(blocks))]


def _pick_list(report: Report, action: NextAction) -> Iterator[b.Block]:
    items = {item.issue: item for item in report.items}
    picks = [items[number] for number in report.picks if number in items]
    has_tooling = any(item.is_tooling for item in picks)
    for name, is_tooling in (("Product", False), ("Tooling", True)):
        if group := [item for item in picks if item.is_tooling == is_tooling]:
            if has_tooling:
                yield b.Heading(name, level=4)
            yield b.Listing(tuple(_pick(item, action) for item in group), b.Keep.WARNINGS, is_numbered=True)


def _pick(item: Item, action: NextAction) -> b.Entry:
    name = b.joined([subject(item), item.priority and f"({item.priority})"])
    return b.Entry(b.stacked(name, action.summary if item.issue == action.issue else None, item.offer))
