"""The one next thing, and one line for whatever else there is."""

from collections.abc import Iterator

from reconciler.model.report import Item, NextAction, Proposal, Report
from reconciler.render import blocks as b
from reconciler.render.sections.phrases import WAITING_NAMES, first_few, numbered, subject
from reconciler.render.sections.trust import faults
from reconciler.text.words import counted


def next_action(report: Report) -> Iterator[b.Block]:
    action = report.next
    if action is None:
        yield b.Heading("No next thing can be named", level=2, tone="bad")
        yield b.paragraph("Part of what it rests on could not be read, so something may be waiting for you.")
        return
    yield _headline(action, is_calm=not (report.remaining or faults(report)))
    if action.kind == "pick":
        yield from _pick_list(report, action)
    else:
        yield b.paragraph(subject(action), action.summary, _way_there(action))
    if action.command:
        yield b.Command(action.command)
    if action.why_first and action.kind in WAITING_NAMES:
        yield b.paragraph((b.Strong("Why first:"), " ", action.why_first))


def _headline(action: NextAction, *, is_calm: bool) -> b.Heading:
    """The one line that may be all the owner reads, so it reassures only if nothing on the page says otherwise."""
    title = action.action.rstrip(".")
    if action.kind in WAITING_NAMES:
        return b.Heading(f"Needs you: {title}", level=2, tone="attention")
    if action.kind == "nothing":
        return b.Heading(title, level=2)
    if is_calm:
        return b.Heading(f"Nothing needs you. Next: {title}", level=2, tone="good")
    return b.Heading(f"Next: {title}", level=2)


def _way_there(action: NextAction) -> b.Anchor | None:
    if action.pull is not None:
        return b.Anchor(f"Open pull request {action.pull_label or f'#{action.pull}'}", action.pull_url, spelled=True)
    place = "board" if action.issue is None else "issue"
    return b.Anchor(f"Open the {place}", action.url, spelled=True) if action.url else None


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
    name = b.joined([numbered(item.issue, item.url), item.title, item.priority and f"({item.priority})"])
    return b.Entry(b.stacked(name, action.summary if item.issue == action.issue else None, item.offer))


def what_else(report: Report) -> Iterator[b.Block]:
    """So that the first screen never hides that there is more below it."""
    lead = "Also waiting:" if report.next else "Known to be waiting:"
    waiting = first_few(map(_mention, report.waiting))
    findings = counted(len(report.remaining), "finding")
    if waiting or report.remaining:
        yield b.paragraph(
            waiting and (b.Strong(lead), " ", *waiting, "."),
            (b.Strong("Needs a look:"), f" {findings}, below.") if report.remaining else None,
        )


def _mention(action: NextAction) -> b.Line:
    number = numbered(action.issue, action.url) if action.issue is not None else None
    return b.joined([WAITING_NAMES.get(action.kind, action.kind), number], " on ")


def proposal(spec: Proposal) -> Iterator[b.Block]:
    yield b.paragraph((b.Strong("The proposal:"), " ", b.Anchor(spec.path, spec.url)))
    yield b.Quote(spec.text)
    if spec.is_cut:
        rest = b.Anchor("Read the rest before you approve", spec.url, spelled=True)
        yield b.paragraph((b.Strong("The proposal is cut here."), " ", rest))
