"""What in a Markdown text is the author's own prose, what is quoted, and what is code."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

# Without any of these, a text is all prose and the parser need not be loaded.
_MARKUP = re.compile(r"[`~<>\[*_&\\\t]|    ")
_HIDDEN_HTML = re.compile(r"<!--.*?(?:-->|\Z)|<(pre|code)\b.*?(?:</\1>|\Z)", re.DOTALL | re.IGNORECASE)
_HTML_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
_ENCLOSING_TAG = re.compile(r"<(/?)(?:blockquote|code|details|pre|samp)\b", re.IGNORECASE)
_ISSUE_ADDRESS = re.compile(r"/(?:issues|pull)/[0-9]")
# Stands in for a code span, so that the words on its two sides do not join up.
_CODE = "\N{OBJECT REPLACEMENT CHARACTER}"


@dataclass(frozen=True)
class Prose:
    """A text without its code or markup. `quoted` is what stands in a quote or inside HTML, such as a folded log."""

    own: str
    quoted: str = ""


def prose_of(text: str) -> Prose:
    if not _MARKUP.search(text):
        return Prose(text)
    pieces = list(_pieces(_parser().parse(text)))
    return Prose(*("".join(words for words, is_own in pieces if is_own == wanted) for wanted in (True, False)))


def without_html_comments(text: str) -> str:
    """One that stands in code is shown, and so stays."""
    if "<!--" not in text:
        return text
    tokens = (each for block in _parser().parse(text) for each in block.children or [block])
    code = "\0".join(token.content for token in tokens if token.type in ("code_inline", "fence", "code_block"))
    return _HTML_COMMENT.sub(lambda found: found[0] if found[0] in code else "", text)


@cache
def _parser() -> MarkdownIt:
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark")


def _pieces(tokens: Sequence[Token]) -> Iterator[tuple[str, bool]]:
    """Each run of words, and whether it is the author's own. A link to an issue reads as its address."""
    quotes = open_tags = 0
    is_address = False
    for token in (each for block in tokens for each in block.children or [block]):
        is_own = not quotes and not open_tags
        match token.type:
            case "blockquote_open" | "blockquote_close":
                quotes += token.nesting
            case "html_block" | "html_inline":
                for slash in _ENCLOSING_TAG.findall(token.content):
                    open_tags = max(0, open_tags + (-1 if slash else 1))
                yield _TAG.sub("", _HIDDEN_HTML.sub(_CODE, token.content)), False
            case "link_open" | "link_close":
                address = str(token.attrs.get("href", ""))
                is_address = bool(_ISSUE_ADDRESS.search(address))
                yield address if is_address else "", is_own
            case "text" if not is_address:
                yield token.content, is_own
            case "code_inline" | "fence" | "code_block":
                yield _CODE + "\n" * token.block, is_own
            case "softbreak" | "hardbreak" | "paragraph_close" | "heading_close":
                yield from (("\n", True), ("\n", False))
