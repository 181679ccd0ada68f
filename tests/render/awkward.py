"""Text that tries to be more than text, and what a runner would make of a log."""

import re
import unicodedata

from hypothesis import settings
from hypothesis import strategies as st

TITLES = ("a || b", r"x \\| y", r"x \| y", "`", "<details>", "<!--", "@someone", "::error::x", "##[error]x")
_PIECES = (
    *TITLES,
    *"\\`*_[]()<>&~#|$!:-+=.@^%\"'{}; \t\n\r\x00\x1b\x85\u2028\u202e\u200b\u00a0漢",
    *("```", "~~~", "**", "    ", "\n\n", "---", "1.", "2)", "12", "a", "www", "http", "[ ] ", "[^1]", "[!NOTE]"),
    *("www.example.com", "https://example.com", "a@example.com", "mailto:a@example.com", "#12", "GH-12", "a/b#3"),
    *(":tada:", ":+1:", "$x$", "&amp;", "&#64;a", "-->", "</details>", "</code>", "<img src=x>", "deadbeef"),
    *("![x](https://example.com/x.png)", "[x]: https://example.com", "COLLISION-WINDOW: issue=1", "\x1b]8;;x\x07"),
)
texts = st.lists(st.sampled_from(_PIECES) | st.characters(), max_size=8).map("".join)

# What GitHub turns into a mention, a reference, an emoji or math once the Markdown is rendered.
ACTIVE = re.compile(r"@\w|#[0-9]|gh-[0-9]|:[\w+-]+:|\$.*\$|[0-9a-f]{7}", re.IGNORECASE)


def at_least(examples):
    return settings(max_examples=max(examples, settings.default.max_examples))


def commands(log):
    """The lines that a runner would obey, supposing that it overlooks invisible characters."""
    visible = "".join(c for c in log if unicodedata.category(c) not in ("Cf", "Mn"))
    return [line for line in re.split("[\r\n]", visible) if line.lstrip().startswith("::") or "##[" in line]
