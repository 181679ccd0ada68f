"""Blocks as plain text, for logs, pipes and terminals without colour."""

import textwrap
from collections.abc import Iterable, Iterator

from reconciler.render import blocks as b
from reconciler.text import escape

_INDENT = "    "


def document(blocks: Iterable[b.Block], width: int | None = None) -> str:
    """Without a width nothing is wrapped, so that a sentence can be found with grep."""
    drawn = ("\n".join(escape.log_line(line).rstrip() for line in _draw(block, width)) for block in b.unfolded(blocks))
    return "\n\n".join(filter(None, drawn)) + "\n"


def words(span: b.Span) -> str:
    if isinstance(span, b.Anchor):
        return f"{span.label} <{span.url}>" if span.spelled and span.url else span.label
    if isinstance(span, b.Bar):
        return "=" * (span.length - span.marked) + "x" * span.marked
    return span if isinstance(span, str) else span.text


def sentence(line: b.Line) -> str:
    return escape.one_line("".join(map(words, line)))


def _draw(block: b.Leaf, width: int | None) -> Iterator[str]:
    match block:
        case b.Heading():
            title = list(_wrapped([(block.text,)], width))
            yield from title
            if block.level < 4:
                yield ("=" if block.level < 3 else "-") * min(max(map(len, title), default=0), 80)
        case b.Paragraph():
            yield from _wrapped(block.lines, width)
        case b.Callout():
            for line in block.lines:
                yield from _wrapped([line], width, "! ", "  ")
        case b.Command():
            yield from (_INDENT + line for line in escape.lines(block.text))
        case b.LogLines():
            yield from block.lines
        case b.Quote() | b.Details():
            if isinstance(block, b.Details):
                yield f"  {escape.one_line(block.summary)}:"
            yield from _wrapped(((line,) for line in escape.lines(block.text.strip())), width, "  | ", "  | ")
        case b.Listing():
            for number, entry in enumerate(block.entries, 1):
                mark = f"{number}. " if block.is_numbered else "- "
                yield from _wrapped(entry.lines, width, mark, " " * len(mark))
                for attached in entry.attached:
                    yield from _draw(attached, width)
        case b.Table():
            for cells in block.rows:
                yield from _record(cells, width)


def _record(cells: tuple[b.Cell, ...], width: int | None) -> Iterator[str]:
    """A row as its name with the rest beneath: columns would need a width, which a pipe does not have."""
    name, *rest = (line for cell in cells for line in cell)
    yield from _wrapped(b.stacked(name, b.joined(rest, " | ")), width, "  ", "  " + _INDENT)


def _wrapped(lines: Iterable[b.Line], width: int | None, first: str = "", rest: str = "") -> Iterator[str]:
    indent = first
    for line in map(sentence, lines):
        room = max(width - len(rest), 20) if width else 0
        pieces = textwrap.wrap(line, room, break_long_words=False, break_on_hyphens=False) if room else []
        for piece in pieces or [line]:
            yield indent + piece
            indent = rest
