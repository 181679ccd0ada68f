"""The page as plain data. It is composed once, and each back end draws it in its own way.

Every string here is unescaped text.
"""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from typing import Literal

from reconciler.model.base import Value

Tone = Literal["plain", "good", "attention", "bad"]


class Anchor(Value, frozen=True):
    """A link. Where links cannot be clicked, the address of a `spelled` one is printed too.

    The `main` one settles the next thing.
    """

    label: str
    url: str | None
    spelled: bool = False
    is_main: bool = False


class Code(Value, frozen=True):
    text: str


class Strong(Value, frozen=True):
    """Bold text. Markdown needs a space or the line's edge on either side of it."""

    text: str
    tone: Tone = "plain"


class Bar(Value, frozen=True):
    """One bar of a chart, in characters. Of its `length`, the last `marked` stand out."""

    length: int
    marked: int = 0


Span = str | Anchor | Code | Strong | Bar
Line = tuple[Span, ...]


class Keep(IntEnum):
    """When a page is too long, rows are given room in this order."""

    FRAME = 0
    WARNINGS = 1
    FINDINGS = 2
    PROPOSAL = 3
    CHANGES = 4
    FLEET = 5
    BOARD = 6
    DETAILS = 7


class Heading(Value, frozen=True):
    text: str
    level: int = 3
    tone: Tone = "plain"


class Paragraph(Value, frozen=True):
    lines: tuple[Line, ...]
    is_small: bool = False


class Callout(Value, frozen=True):
    """Lines that qualify everything below them."""

    lines: tuple[Line, ...]
    tone: Tone


class Command(Value, frozen=True):
    """A shell command. It is never wrapped or clipped, since it is there to be copied."""

    text: str


class LogLines(Value, frozen=True):
    """Lines that programs look for at the start of a line."""

    lines: tuple[str, ...]


class Quote(Value, frozen=True):
    """Someone else's document."""

    text: str


class Details(Value, frozen=True):
    """Verbatim text, folded away where that is possible."""

    summary: str
    text: str


class Entry(Value, frozen=True):
    lines: tuple[Line, ...]
    attached: tuple[Command | Details, ...] = ()


class Listing(Value, frozen=True):
    entries: tuple[Entry, ...]
    keep: Keep
    is_numbered: bool = False


Cell = tuple[Line, ...]


class Table(Value, frozen=True):
    """A row's first cell names it. The others must make sense without their column's header."""

    header: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]
    keep: Keep


class Fold(Value, frozen=True):
    """A part that starts closed, where that is possible. `gist` stands beside its title."""

    title: str
    gist: str
    blocks: tuple[Block, ...]


Leaf = Heading | Paragraph | Callout | Command | LogLines | Quote | Details | Listing | Table
Block = Leaf | Fold


def unfolded(blocks: Iterable[Block]) -> Iterator[Leaf]:
    """For a back end that cannot fold."""
    for block in blocks:
        if isinstance(block, Fold):
            yield Heading(": ".join(filter(None, [block.title, block.gist])))
            yield from unfolded(block.blocks)
        else:
            yield block


def joined(parts: Iterable[Span | Line | None], separator: str = " ") -> Line:
    """The parts that are not empty, with the separator between them."""
    spans: list[Span] = []
    for part in filter(None, parts):
        spans += [separator] if spans else []
        spans += part if isinstance(part, tuple) else [part]
    return tuple(spans)


def stacked(*lines: Span | Line | None) -> tuple[Line, ...]:
    """The lines that are not empty."""
    return tuple(joined([line]) for line in lines if line)


def paragraph(*lines: Span | Line | None) -> Paragraph:
    return Paragraph(stacked(*lines))


def table(header: tuple[str, ...], rows: Iterable[tuple[Cell, ...]], keep: Keep) -> Table:
    """Columns with nothing in them vanish."""
    columns = {name: cells for name, *cells in zip(header, *rows, strict=True) if any(cells)}
    return Table(tuple(columns), tuple(zip(*columns.values(), strict=True)), keep)
