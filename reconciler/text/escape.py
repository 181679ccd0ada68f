"""Other people's text stays text: in Markdown, in a terminal and in a runner's log."""

import re
from urllib.parse import quote

_LINE_BREAK = re.compile(r"\r\n|[\n\r\v\f\x85\u2028\u2029]")
_BIDI = re.compile(r"[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")

# GitHub finds mentions, references, commits and emoji in the rendered text, where a backslash is long gone.
# An empty comment splits that text without showing.
_SPLIT = "<!-- -->"
_MARKUP = re.compile(
    r"""
      (?P<split> @(?![ ]) | \#(?=\d) | :(?=[\w+-]+:) | gh-(?=\d) | [0-9a-f]{6}(?=[0-9a-f]) )
    | [\\`*_\[\]<>&~#|$]
    | :(?=//) | (?<=www)\. | !$
    | (?:^|(?<=^[ ]))[-+=:]
    """,
    re.VERBOSE | re.IGNORECASE,
)
_LIST_NUMBER = re.compile(r"^( ?\d+)(?=[.)](?: |$))")
# A backslash before a pipe means different things in and out of a table, and one before a dollar does not stop math.
_SPELLED = {"|": "&vert;", "$": "<span>$</span>"}

# cmark counts a fence's length only up to 255, so a longer run in the text could close any fence.
_OVERLONG_RUN = re.compile(r"`{200}(?=`)")

# The runner's string comparisons may skip invisible characters, so anything outside ASCII counts as invisible.
_COMMAND = re.compile(r"^[^!-~]*:[^ -~]*(?=:)|#(?=[^ -~]*\[)")

# No escape works in every chat service, so what could be markup or a mention there becomes a look-alike.
_LOOK_ALIKES = str.maketrans("@<>[]*`~|\\_", "\uff20\u2039\u203a\uff3b\uff3d\u2217\u02cb\u223c\u2223\u29f5\uff3f")
_CHAT_MARKUP = re.compile(r"[@<>\[\]*`~|\\]|(?<![^\W_])_|_(?![^\W_])")
_LINK_OR_ENTITY = re.compile(r":(?=//)|&(?=#?\w+;)")


def lines(s: str) -> list[str]:
    """Split at every kind of line break, with control and bidi characters gone."""
    return [_UNPRINTABLE.sub("\ufffd", line) for line in _LINE_BREAK.split(_BIDI.sub("", s))]


def one_line(s: str) -> str:
    return " ".join(lines(s)).replace("\t", " ")


def clip(s: str, limit: int) -> str:
    return s if len(s) <= limit else s[: limit - 3] + "..."


def text(s: str) -> str:
    """Inline Markdown that renders as typed, also in a table cell or as a link's text."""
    escaped = _MARKUP.sub(_escaped, re.sub("  +", " ", one_line(s)))
    return _LIST_NUMBER.sub(r"\1\\", escaped)


def _escaped(match: re.Match[str]) -> str:
    found = match[0]
    if match["split"]:
        return ("\\" if found in "#:" else "") + found + _SPLIT
    return _SPELLED.get(found, "\\" + found)


def code(s: str) -> str:
    """Inline code, also in a table cell."""
    line = one_line(s).strip()
    if "`" in line or "|" in line:
        return f"<code>{text(line)}</code>"
    return f"`{line}`" if line else ""


def fenced(s: str, language: str = "") -> str:
    """A code block that nothing in it can close."""
    body = _OVERLONG_RUN.sub(r"\g<0> ", "\n".join(lines(s))).rstrip("\n")
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", body))])
    return f"{fence}{re.sub('[^a-z]', '', language)}\n{body}\n{fence}"


def inert(s: str) -> str:
    """One line in which a chat service finds no mention, markup or labelled link."""
    line = _CHAT_MARKUP.sub(lambda found: found[0].translate(_LOOK_ALIKES), one_line(s))
    return _LINK_OR_ENTITY.sub("\\g<0>\u200b", line)


def address(url: str) -> str:
    """A link's target, or nothing unless it is on the web."""
    is_web = url.startswith(("https://", "http://"))
    return quote(url, safe="%/:?#=&@+,", errors="replace") if is_web else ""


def log_line(s: str) -> str:
    """One line in which a runner finds no workflow command and a terminal no escape sequence."""
    line = one_line(s)
    return _COMMAND.sub(r"\g<0> ", line) if line.count(":") > 1 or line.count("#") > 1 else line
