"""Holds, which are read generously, and the words that lift them, which are read strictly."""

import re

from reconciler.github.prose import prose_of
from reconciler.model.pulls import Order

_CANDIDATE = re.compile(r"(?i:\bhold\b|_hold|\bdnm\b|(?:not|n['\u2019]?t)[\W_]{1,4}(?:be\s+)?merge)|GO|RELEASE")
# What may come before the first word of a line or a sentence: bullets, numbers, task boxes, emoji and mentions.
_OPENING = r"(?:^|[.!?,;]\s)(?:\[x\]|:\w{1,30}:|@[\w/-]{1,80}+|[^a-z\n]|\b(?:please|but)\b){0,40}?\b"
_CLOSING = r"[^\S\n]*+(?:[:\uff1a!,;\])\u2013\u2014]|[.-](?!\w)|[^\w\n]*+$)"
_UNTIL = r"\s+(?:on|off|until|till|for|this|it|please|pending|yet|before)\b"
_DO_NOT_MERGE = r"(?:do[\s-]+not|don['\u2019]?t|(?:must|should)\s+not\s+be)[\s-]+merged?\b"
_HOLD = re.compile(
    rf"{_OPENING}(?:hold(?:{_CLOSING}|{_UNTIL})|on[\s-]hold\b|dnm\b|{_DO_NOT_MERGE})"
    rf"|\b{_DO_NOT_MERGE}(?:{_CLOSING}|{_UNTIL})|\b(?:is|this|it)\s+on\s+hold\b|(?-i:\bHOLD\b(?!-\w))",
    re.IGNORECASE | re.MULTILINE,
)
# The documented form holds even in code, where it may be only by a slip of indentation.
_LITERAL_HOLD = re.compile(r"^[^\w\n]*HOLD:", re.MULTILINE)
# `RELEASE: 22.04` is a version in a pasted log.
_GO = re.compile(r"^ {0,3}(?:GO|RELEASE):(?![^\S\n]*v?[0-9]+\.[0-9])", re.MULTILINE)


def order_in(text: str) -> Order | None:
    """A text that says both is a hold, unless it only quotes the hold that it lifts."""
    if not _CANDIDATE.search(text):
        return None
    prose = prose_of(text)
    if _HOLD.search(prose.own):
        return "hold"
    if _GO.search(prose.own):
        return "go"
    return "hold" if _HOLD.search(prose.quoted) or _LITERAL_HOLD.search(text) else None
