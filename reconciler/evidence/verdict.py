"""A rule's answer. The same words go to the page, the JSON and `explain`."""

from dataclasses import dataclass
from datetime import datetime

from reconciler.evidence.board import NotKnown
from reconciler.model.pulls import Pull
from reconciler.model.report import NextKind, Proposal, TurnName
from reconciler.model.runs import Task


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


@dataclass(frozen=True)
class Turn:
    """Who is to move, and why.

    The owner's has a `kind`, and is shared if one act settles every turn like it. `cause` tells apart the turns of one
    kind that one head can have, so that each gets its message.
    """

    who: TurnName
    reason: Yes
    kind: NextKind | None = None
    task: Task | None = None
    is_shared: bool = False
    cause: str = ""
