"""The one next thing, and one line for whatever else there is."""

from collections.abc import Iterator

from reconciler.model.report import Item, Proposal, Report, Thing
from reconciler.render import blocks as b
from reconciler.render.sections.phrases import WAITING_NAMES, first_few, numbered, subject
from reconciler.render.sections.trust import faults
from reconciler.words import counted


def next_thing(report: Report) -> Iterator[b.Block]:
    thing = report.next
    if thing is None:
        yield b.Heading("No next thing can be named", level=2, tone="bad")
        yield b.paragraph("Part of what it rests on could not be read, so something may be waiting for you.")
        return
    yield _headline(thing, is_calm=not (report.remaining or faults(report)))
    if thing.kind == "pick":
        yield from _pick_list(report, thing)
    else:
        yield b.paragraph(subject(thing), thing.summary, _way_there(thing))
    if thing.command:
        yield b.Command(thing.command)
    if thing.why_first and thing.kind in WAITING_NAMES:
        yield b.paragraph((b.Strong("Why first:"), " ", thing.why_first))


def _headline(thing: Thing, *, is_calm: bool) -> b.Heading:
    """The one line that may be all the owner reads, so it reassures only if nothing on the page says otherwise."""
    action = thing.action.rstrip(".")
    if thing.kind in WAITING_NAMES:
        return b.Heading(f"Needs you: {action}", level=2, tone="attention")
    if thing.kind == "nothing":
        return b.Heading(action, level=2)
    if is_calm:
        return b.Heading(f"Nothing needs you. Next: {action}", level=2, tone="good")
    return b.Heading(f"Next: {action}", level=2)


def _way_there(thing: Thing) -> b.Anchor | None:
    if thing.pull is not None:
        return b.Anchor(f"Open pull request {thing.pull_label or f'#{thing.pull}'}", thing.pull_url, spelled=True)
    place = "board" if thing.issue is None else "issue"
    return b.Anchor(f"Open the {place}", thing.url, spelled=True) if thing.url else None


def _pick_list(report: Report, thing: Thing) -> Iterator[b.Block]:
    items = {item.issue: item for item in report.items}
    picks = [items[number] for number in report.picks if number in items]
    has_tooling = any(item.is_tooling for item in picks)
    for name, is_tooling in (("Product", False), ("Tooling", True)):
        if group := [item for item in picks if item.is_tooling == is_tooling]:
            if has_tooling:
                yield b.Heading(name, level=4)
            yield b.Listing(tuple(_pick(item, thing) for item in group), b.Keep.WARNINGS, is_numbered=True)


def _pick(item: Item, thing: Thing) -> b.Entry:
    name = b.joined([numbered(item.issue, item.url), item.title, item.priority and f"({item.priority})"])
    return b.Entry(b.stacked(name, thing.summary if item.issue == thing.issue else None, item.offer))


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


def _mention(thing: Thing) -> b.Line:
    number = numbered(thing.issue, thing.url) if thing.issue is not None else None
    return b.joined([WAITING_NAMES.get(thing.kind, thing.kind), number], " on ")


def proposal(spec: Proposal) -> Iterator[b.Block]:
    yield b.paragraph((b.Strong("The proposal:"), " ", b.Anchor(spec.path, spec.url)))
    yield b.Quote(spec.text)
    if spec.is_cut:
        rest = b.Anchor("Read the rest before you approve", spec.url, spelled=True)
        yield b.paragraph((b.Strong("The proposal is cut here."), " ", rest))
