"""Blocks as GitHub-flavoured Markdown, within a size limit."""

import html
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from reconciler.render import blocks as b
from reconciler.text import escape

SPAN_CHARACTERS = 1_000

_SYMBOLS: dict[b.Tone, str] = {"plain": "", "good": "✅ ", "attention": "👉 ", "bad": "⛔ "}
_ROOM_FOR_A_CUT_NOTE = 120
_SHORTEST_WRAPPED_LINE = 60
_NOT_INLINE = re.compile(r"[`|]|[^\S ]")
_LONG_WORD, _PIECE = re.compile(r"[!-,.-~]{21,}"), 12
_SPEC_HEADING = re.compile(r"#{1,6} +(\S.*)")


@dataclass
class _Drawn:
    """A block as rows, so that it can be cut between any two."""

    rows: Sequence[str]
    keep: b.Keep = b.Keep.FRAME
    frame: Callable[[Sequence[str]], str] = "\n".join
    shown: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        omitted = len(self.rows) - len(self.shown)
        note = f"**{omitted:,} more not shown:** the page is at its size limit. The JSON report has them all."
        return "\n\n".join([self.frame(self.shown)] * bool(self.shown) + [note] * bool(omitted))


def document(blocks: Iterable[b.Block], max_bytes: int) -> str:
    drawn = [part for part in _parts(blocks) if part.rows]
    room = max_bytes - sum(_frame_bytes(part) + _ROOM_FOR_A_CUT_NOTE for part in drawn)
    # Blocks of one rank take turns, so that a long column cannot crowd out a short one.
    turns = sorted((part.keep, row, place) for place, part in enumerate(drawn) for row in range(len(part.rows)))
    for _, row, place in turns:
        part = drawn[place]
        size = len(part.rows[row].encode()) + 1
        if size <= room and len(part.shown) == row:
            part.shown.append(part.rows[row])
            room -= size
    return "\n\n".join(map(str, drawn)) + "\n"


def _frame_bytes(part: _Drawn) -> int:
    return len(part.frame(part.rows).encode()) - len("\n".join(part.rows).encode())


def _parts(blocks: Iterable[b.Block]) -> Iterator[_Drawn]:
    for block in blocks:
        if isinstance(block, b.Fold):
            gist = f": {_html(block.gist)}" if block.gist else ""
            yield _Drawn([f"<details><summary><b>{_html(block.title)}</b>{gist}</summary><p></p>"])
            yield from _parts(block.blocks)
            yield _Drawn(["</details>"])
        else:
            yield _draw(block)


def _html(words: str) -> str:
    return html.escape(escape.clip(escape.one_line(words), SPAN_CHARACTERS))


def _draw(block: b.Leaf) -> _Drawn:
    match block:
        case b.Heading():
            return _Drawn([f"{'#' * block.level} {_SYMBOLS[block.tone]}{_text(block.text)}"])
        case b.Paragraph():
            body = _lines(block.lines)
            return _Drawn([f"<sub>{body}</sub>" if block.is_small else body] if body else [])
        case b.Callout():
            symbol = "⚠️ " if block.tone == "attention" else _SYMBOLS[block.tone]
            rows = [f"> {symbol}{_line(line)}\n>" for line in block.lines]
            return _Drawn(rows, b.Keep.WARNINGS, lambda rows: "\n".join(rows).removesuffix("\n>"))
        case b.Command() | b.Details():
            return _Drawn([_attached(block)])
        case b.LogLines():
            rows = [escape.log_line(line) for line in block.lines]
            return _Drawn(rows, b.Keep.FINDINGS, lambda rows: escape.fenced("\n".join(rows), "text"))
        case b.Quote():
            lines = escape.lines(block.text.strip())
            return _Drawn(list(map(_quoted, lines, [*lines[1:], ""], strict=False)), b.Keep.PROPOSAL)
        case b.Listing():
            marks = (f"{n}. " if block.is_numbered else "- " for n in range(1, len(block.entries) + 1))
            return _Drawn(list(map(_entry, marks, block.entries, strict=False)), block.keep)
        case b.Table():
            head = [_row(map(_text, block.header)), _row(":--" for _ in block.header)]
            rows = [_row(_lines(cell, _cell_text) for cell in cells) for cells in block.rows]
            return _Drawn(rows, block.keep, lambda rows: "\n".join([*head, *rows]))


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _entry(mark: str, entry: b.Entry) -> str:
    body = "\n\n".join([_lines(entry.lines), *map(_attached, entry.attached)])
    return mark + body.replace("\n", "\n" + " " * len(mark)) + "\n" * bool(entry.attached)


def _attached(block: b.Command | b.Details) -> str:
    if isinstance(block, b.Command):
        # Inline code wraps on a phone, but only a block keeps these characters as they are.
        return escape.fenced(block.text, "sh") if _NOT_INLINE.search(block.text) else escape.code(block.text)
    return f"<details><summary>{_html(block.summary)}</summary>\n\n{escape.fenced(block.text, 'text')}\n\n</details>"


def _quoted(line: str, following: str) -> str:
    """As typed but for bold headings. Unlike a code block, it wraps on a phone."""
    words = line.strip()
    if heading := _SPEC_HEADING.fullmatch(words):
        return f"> **{escape.text(heading[1])}**  "
    indent = "&nbsp;" * min(len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip()), 16)
    is_wrapped_prose = len(line) >= _SHORTEST_WRAPPED_LINE and following[:1].isalpha()
    return f"> {indent}{escape.text(words)}{'' if is_wrapped_prose else '  '}" if words else ">"


def _text(words: str) -> str:
    return escape.text(escape.clip(words, SPAN_CHARACTERS))


def _cell_text(words: str) -> str:
    """A table is as wide as its longest word, so an address or the like gets places to break."""
    words = escape.clip(words, SPAN_CHARACTERS)
    cuts = [at for word in _LONG_WORD.finditer(words) for at in range(word.start() + _PIECE, word.end(), _PIECE)]
    return "<wbr>".join(escape.text(words[start:end]) for start, end in pairwise([0, *cuts, len(words)]))


def _lines(lines: Iterable[b.Line], text: Callable[[str], str] = _text) -> str:
    return "<br>".join(filter(None, (_line(line, text) for line in lines)))


def _line(line: b.Line, text: Callable[[str], str] = _text) -> str:
    # Neighbouring strings are escaped as one, or two harmless halves could meet as markup.
    runs = groupby(line, key=lambda span: isinstance(span, str))
    return "".join(
        text("".join(map(str, spans))) if is_text else "".join(map(_span, spans)) for is_text, spans in runs
    ).strip()


def _span(span: b.Span) -> str:
    match span:
        case b.Anchor():
            target = escape.address(span.url or "")
            # GitHub looks for no references inside a link, so a bare number can stay readable in the source.
            label = span.label if target and re.fullmatch("#[0-9]+", span.label) else _text(span.label)
            link = f"[{label}]({target})" if target else label
            return f"<b>{link}</b>" if span.is_main else link
        case b.Bar():
            return "🟦" * (span.length - span.marked) + "🟥" * span.marked
        case b.Code():
            return escape.code(escape.clip(span.text, SPAN_CHARACTERS))
        case b.Strong():
            words = _text(span.text).strip()
            return f"**{words}**" if words else ""
        case str():
            return _text(span)
