"""A rule's answer. The same words go to the page, the JSON and `explain`."""

from dataclasses import dataclass
from datetime import datetime

from reconciler.evidence.board import NotKnown
from reconciler.model.pulls import Pull
from reconciler.model.report import Proposal


@dataclass(frozen=True)
class No:
    """A rule does not apply: the condition that decided, and when time alone will lift it."""

    because: str
    until: datetime | None = None


@dataclass(frozen=True)
class Yes:
    """A rule applies: what it saw, what to do about it, and since when."""

    summary: str
    remedy: str = ""
    command: str | None = None
    pulls: tuple[Pull, ...] = ()
    since: datetime | None = None
    line: str | None = None
    proposal: Proposal | None = None


Verdict = Yes | No
# A verdict from a look at the whole board, with the issue that it is about, if any.
Judged = tuple[int | None, Verdict | NotKnown]
