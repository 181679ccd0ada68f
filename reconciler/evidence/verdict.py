"""A rule's answer. The same words go to the page, the JSON and `explain`."""

from dataclasses import dataclass
from datetime import datetime

from reconciler.model.pulls import Pull
from reconciler.model.report import Proposal


@dataclass(frozen=True)
class No:
    """The condition that decided, and when time alone will lift it."""

    because: str
    until: datetime | None = None


@dataclass(frozen=True)
class Yes:
    summary: str
    remedy: str = ""
    command: str | None = None
    pulls: tuple[Pull, ...] = ()
    since: datetime | None = None
    line: str | None = None
    proposal: Proposal | None = None


Verdict = Yes | No
