"""Blocks in colour, through rich. Only a real terminal is worth this module's import time."""

from collections.abc import Iterable

from rich import box
from rich.console import Console
from rich.padding import Padding
from rich.style import Style
from rich.table import Table
from rich.text import Text

from reconciler.render import blocks as b
from reconciler.render import plain
from reconciler.text import escape

_COLOURS: dict[b.Tone, str] = {"plain": "default", "good": "green", "attention": "yellow", "bad": "red"}
_WIDEST = 110


def document(blocks: Iterable[b.Block], width: int) -> str:
    console = Console(force_terminal=True, width=min(width, _WIDEST), highlight=False, markup=False, emoji=False)
    with console.capture() as captured:
        is_gap_due = False
        for block in b.unfolded(blocks):
            if isinstance(block, b.Paragraph) and not block.lines:
                continue
            console.line(int(is_gap_due))
            _draw(block, console)
            is_gap_due = not isinstance(block, b.Heading)
    return captured.get()


def _draw(block: b.Leaf, console: Console) -> None:
    match block:
        case b.Heading():
            style = f"bold {_COLOURS[block.tone]}" + (" underline" if block.level == 3 else "")
            console.print(Text(escape.one_line(block.text), style))
        case b.Paragraph():
            console.print(_lines(block.lines), style="dim" if block.is_small else None)
        case b.Callout():
            for line in block.lines:
                console.print(_hanging(Text("!", f"bold {_COLOURS[block.tone]}"), _lines([line])))
        case b.Command():
            console.print(Text(plain.document([block]).rstrip(), "cyan"), soft_wrap=True)
        case b.LogLines():
            console.print(Text(plain.document([block]).rstrip()), soft_wrap=True)
        case b.Quote() | b.Details():
            console.print(Text(plain.document([block], console.width).rstrip()), soft_wrap=True)
        case b.Listing():
            for number, entry in enumerate(block.entries, 1):
                console.print(_hanging(Text(f"{number}." if block.is_numbered else "-"), _lines(entry.lines)))
                for attached in entry.attached:
                    _draw(attached, console)
        case b.Table():
            console.print(Padding.indent(_table(block), 2))


def _hanging(mark: Text, body: Text) -> Table:
    grid = Table.grid(padding=(0, 1))
    grid.add_column(no_wrap=True)
    grid.add_column(overflow="fold")
    grid.add_row(mark, body)
    return grid


def _table(block: b.Table) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True, header_style="dim")
    for name in block.header:
        table.add_column(name, overflow="fold")
    for name_cell, *cells in block.rows:
        lines = [_lines([line]) for line in name_cell]
        for detail in lines[1:]:
            detail.stylize("dim")
        table.add_row(Text("\n").join(lines), *map(_lines, cells))
    return table


def _lines(lines: Iterable[b.Line]) -> Text:
    return Text("\n").join(Text.assemble(*map(_span, line)) for line in lines)


def _span(span: b.Span) -> Text | tuple[str, Style]:
    words = escape.one_line(plain.words(span))
    match span:
        case b.Anchor():
            return words, Style(color="bright_blue", bold=span.is_main, link=escape.address(span.url or "") or None)
        case b.Bar():
            return Text.assemble(("█" * (span.length - span.marked), "blue"), ("▒" * span.marked, "red"))
        case b.Code():
            return words, Style(color="cyan")
        case b.Strong():
            return words, Style(bold=True, color=_COLOURS[span.tone])
        case str():
            return words, Style.null()
