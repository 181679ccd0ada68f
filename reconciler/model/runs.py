"""What `work` records under `refs/flow-board/`: its runs, and the presence of each worker that polls."""

from datetime import UTC, datetime, timedelta
from enum import StrEnum
from typing import Annotated, Literal
from urllib.parse import quote

import msgspec
from msgspec import Meta

from reconciler import limits
from reconciler.model.base import Value

VERSION = 1
RUNS = "refs/flow-board/runs/"
WORKERS = "refs/flow-board/workers/"
# An agent's way to say "not my task's fault; try later", as sysexits.h has it.
TRY_LATER = 75
# As a shell has it. It stands for a worktree that could not be made, too.
CANNOT_START = 126
# The actor of an ended claim, so that no script takes one for its own.
ENDED_ACTOR = "flow-board:ended"
MISSED_POLLS = 3
# How long a worker counts as present after a single `work --next` or a drained queue.
VISIT = timedelta(hours=1)

Moment = Annotated[datetime, Meta(tz=True)]
# Leaves room to add any threshold to a time without overflow.
_EARLIEST, _LATEST = datetime(1970, 1, 1, tzinfo=UTC), datetime(9000, 1, 1, tzinfo=UTC)


class Task(StrEnum):
    """What a run is asked to do."""

    NEW = "new"
    RESUME = "resume"
    CHECKS = "checks"
    REVISE = "revise"
    CONFLICT = "conflict"
    ANSWER = "answer"


MENDS = (Task.CHECKS, Task.REVISE, Task.CONFLICT)


class Sighting(StrEnum):
    """What the board showed when a run ended: the first that is true. A shelved card has left the active columns."""

    CLOSED = "closed"
    SHELVED = "shelved"
    WAITING = "waiting"
    OPEN_PULL = "open-pull"
    MERGED_PULL = "merged-pull"
    NO_PULL = "no-pull"


class RunOutcome(StrEnum):
    """How a run ended. It is derived from the record, and never stored."""

    DONE = "done"
    ASKED = "asked"
    HANDED_OVER = "handed-over"
    CANCELLED = "cancelled"
    STOPPED = "stopped"
    FAILED = "failed"
    UNKNOWN = "unknown"


# `closed` and `backlog` are the board's word, and `released` a script's. `died` is a later worker's, for a `work` that
# was killed before it could say.
StoppedBy = Literal["signal", "no-beat", "claim-lost", "released", "closed", "backlog", "died", "timeout", "stall"]
_NOT_THE_AGENTS_DOING = ("signal", "no-beat", "claim-lost", "released", "closed", "backlog", "died")


class Ending(Value, frozen=True, kw_only=True, omit_defaults=True):
    """The facts of a run's end.

    `tip` is the branch's tip afterwards, and `saw` is None if the board was not read. `was_cut_off` means that pushes
    were failing. `note`, `cost` (in US dollars) and `asked` are what the agent chose to report.
    """

    at: Moment
    exit: int | None = None
    stopped_by: StoppedBy | None = None
    tip: str | None = None
    saw: Sighting | None = None
    was_cut_off: bool = False
    note: str | None = None
    cost: Annotated[float, Meta(ge=0, le=1e9)] | None = None
    asked: bool = False


class Run(Value, frozen=True, kw_only=True, omit_defaults=True):
    """One run of an agent on one issue. It is written before the agent starts, and again with its `end`.

    `login` is the assignee that stands for it, and `tip` its branch's tip at the start. `pull` is the pull request that
    was open then, `head` that one's head, and `was_green` whether its checks had passed.
    """

    v: int
    id: Annotated[str, Meta(pattern=r"^[0-9a-z-]{1,64}\Z")]
    issue: int
    machine: str
    actor: str
    claim: str
    task: Task
    start: Moment
    branch: str
    login: str | None = None
    tip: str | None = None
    pull: int | None = None
    head: str | None = None
    was_green: bool = False
    end: Ending | None = None

    @property
    def ref(self) -> str:
        return f"{RUNS}{self.issue}/{self.id}"

    @property
    def last_at(self) -> datetime:
        return self.end.at if self.end else self.start

    @property
    def has_pushed(self) -> bool:
        return self.end is not None and self.end.tip not in (None, self.tip)

    @property
    def says_try_later(self) -> bool:
        """Its exit blames the machine, and not the issue."""
        return self.end is not None and self.end.exit in (TRY_LATER, CANNOT_START) and not self.end.stopped_by

    @property
    def was_interrupted(self) -> bool:
        """Something outside it cut it short, so it shows nothing about the issue or the machine."""
        return self.end is None or self.end.was_cut_off or self.end.stopped_by in _NOT_THE_AGENTS_DOING

    @property
    def is_empty(self) -> bool:
        """It ended having neither pushed, asked, opened or merged a pull request, nor closed the issue."""
        if self.end is None or self.has_pushed or self.end.asked:
            return False
        return self.end.saw in (None, Sighting.NO_PULL) or (self.end.saw is Sighting.OPEN_PULL and bool(self.pull))

    def outcome(self, seen_later: Sighting | None = None) -> RunOutcome:
        """`seen_later` stands in where the worker could not read the board."""
        if self.end is None:
            return RunOutcome.UNKNOWN
        saw, stopped_by = self.end.saw or seen_later, self.end.stopped_by
        if saw is Sighting.CLOSED or stopped_by == "closed":
            return RunOutcome.DONE
        if saw is Sighting.SHELVED or stopped_by == "backlog":
            return RunOutcome.CANCELLED
        # The owner may have answered before the agent exited.
        if saw is Sighting.WAITING or self.end.asked:
            return RunOutcome.ASKED
        # An agent that is told to stop may exit 0 with its work half done.
        if self.end.exit == 0 and not stopped_by and saw is not Sighting.NO_PULL:
            return RunOutcome.HANDED_OVER if saw else RunOutcome.UNKNOWN
        return RunOutcome.STOPPED if self.says_try_later or stopped_by in _NOT_THE_AGENTS_DOING else RunOutcome.FAILED


# What keeps a worker from starting work.
Hindrance = Literal["machine", "setting", "review-backlog", "board-unreachable"]


class Presence(Value, frozen=True, kw_only=True, omit_defaults=True):
    """A worker's word that it is polling.

    Only a standing loop has `poll`, the seconds until it will say so again. `why` is what keeps it from starting work.
    """

    v: int
    machine: str
    actor: str
    at: Moment
    state: Literal["idle", "busy", "paused", "gone"]
    poll: Annotated[int, Meta(ge=1, le=2**31)] | None = None
    why: Hindrance | None = None

    @property
    def ref(self) -> str:
        # A name may hold slashes, colons and dots, which a ref may not or not everywhere.
        return WORKERS + "+".join(quote(name, safe="").replace(".", "%2E") for name in (self.machine, self.actor))

    @property
    def last_at(self) -> datetime:
        return self.at

    @property
    def lapses_at(self) -> datetime:
        return self.at + (timedelta(seconds=MISSED_POLLS * self.poll) if self.poll else VISIT)

    def is_present(self, now: datetime) -> bool:
        return self.state != "gone" and now <= self.lapses_at

    def has_vanished(self, now: datetime) -> bool:
        """A loop that stopped polling without saying goodbye."""
        return self.state != "gone" and self.poll is not None and now > self.lapses_at


def record_message(record: Run | Presence) -> str:
    """One line of JSON."""
    return msgspec.json.encode(record).decode()


def parse_record[R: (Run, Presence)](kind: type[R], ref: str, message: str) -> R | None:
    """None unless the message is a whole record that belongs under that name. Unknown keys are ignored."""
    if len(message) > limits.REF_MESSAGE_CHARACTERS:
        return None
    try:
        record = msgspec.json.decode(message, type=kind)
    except msgspec.MsgspecError, RecursionError:
        return None
    return record if record.ref == ref and _EARLIEST <= record.last_at < _LATEST else None
