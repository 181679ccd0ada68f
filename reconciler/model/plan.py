"""Writes as values, and the jobs that group them."""

from dataclasses import dataclass
from typing import Any, ClassVar

from reconciler.model.base import Value
from reconciler.model.cards import Card, Column
from reconciler.model.marker import Marker
from reconciler.model.pulls import MergeMethod, Pull
from reconciler.model.report import Link, Outcome, WriteKind
from reconciler.model.snapshot import Need
from reconciler.model.told import Delivery, Occasion, Told


class PostComment(Value, frozen=True):
    """A new comment. `pull` is the pull request that it is about."""

    kind: ClassVar[WriteKind] = "comment"
    number: int
    marker: Marker
    body: str
    pull: Link | None = None


class EditComment(Value, frozen=True):
    kind: ClassVar[WriteKind] = "edit-comment"
    number: int
    comment_id: int
    marker: Marker
    body: str


class Assign(Value, frozen=True):
    kind: ClassVar[WriteKind] = "assign"
    number: int
    logins: tuple[str, ...]


class Unassign(Value, frozen=True):
    kind: ClassVar[WriteKind] = "unassign"
    number: int
    logins: tuple[str, ...]


class SetStatus(Value, frozen=True):
    kind: ClassVar[WriteKind] = "status"
    card: Card
    column: Column
    status: str


class SwapRef(Value, frozen=True):
    """Sets a ref, or with no message deletes it, only while it is at `expected` (None: absent)."""

    kind: ClassVar[WriteKind] = "ref"
    ref: str
    expected: str | None
    message: str | None = None


class Notification(Value, frozen=True):
    """A message to the owner, on one channel. `click` is the address that it opens."""

    kind: ClassVar[WriteKind] = "page"
    channel: str
    title: str
    message: str
    click: str
    is_urgent: bool = False
    occasions: tuple[Occasion, ...] = ()


class Remember(Value, frozen=True):
    """A change to the record of what has been told. It is trimmed only where the `active` subjects are known."""

    kind: ClassVar[WriteKind] = "ref"
    before: Told
    deliveries: tuple[Delivery, ...]
    active: frozenset[str] | None = None
    is_reachable: bool = False

    def applied_to(self, told: Told) -> Told:
        told = (told.without("unreachable") if self.is_reachable else told).adding(self.deliveries)
        return told if self.active is None else told.trimmed(self.active)


class Relabel(Value, frozen=True):
    kind: ClassVar[WriteKind] = "labels"
    number: int
    add: tuple[str, ...]
    remove: tuple[str, ...]


class Arm(Value, frozen=True):
    kind: ClassVar[WriteKind] = "arm"
    pull: Pull
    method: MergeMethod


class Disarm(Value, frozen=True):
    """Turns auto-merge off, or takes the pull request out of the merge queue."""

    kind: ClassVar[WriteKind] = "disarm"
    pull: Pull
    is_queued: bool
    because: str


class Merge(Value, frozen=True):
    kind: ClassVar[WriteKind] = "merge"
    pull: Pull
    method: MergeMethod


ApiWrite = PostComment | EditComment | Assign | Unassign | SetStatus | Relabel | Arm | Disarm | Merge
Write = ApiWrite | SwapRef | Notification | Remember


@dataclass(frozen=True)
class Job:
    """Writes that go in order: one that does not land stops the rest.

    `rests_on` are the facts to read again just before, and `subject` (a claim, a head) must then be the same.
    A batched job is one write that takes nobody's work, so it can share a request with its like.
    """

    rule: str
    issue: int | None
    writes: tuple[Write, ...]
    subject: str = ""
    rests_on: tuple[Need[Any], ...] = ()
    is_asked: bool = False
    skip_because: str | None = None
    is_batched: bool = False

    @property
    def is_reap(self) -> bool:
        return self.rule == "abandoned" and not self.is_batched

    @property
    def is_new_notice(self) -> bool:
        """A reap or an orphan notice that nobody asked for, and whose comment is still to be posted."""
        return isinstance(self.writes[0], PostComment) and not self.is_asked and not self.skip_because


@dataclass(frozen=True)
class Step:
    """How one write went. `was_sent` tells a write that did not land from one that was dropped before it was tried."""

    job: Job
    write: Write
    outcome: Outcome
    note: str | None = None
    comment_id: int | None = None
    was_sent: bool = False
    is_refusal: bool = False

    @property
    def counts(self) -> bool:
        """It landed, or in a dry run would have."""
        return self.outcome in ("done", "planned")


class RunRequest(Value, frozen=True):
    """What this run was asked for, beyond the settings. `channels` are names, and never addresses."""

    reap: tuple[int, ...] = ()
    channels: tuple[str, ...] = ()
