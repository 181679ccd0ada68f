"""What the owner has been told. docs/messages.md gives the format of the ref that keeps it."""

from collections import Counter
from collections.abc import Collection, Iterable
from datetime import datetime
from typing import Literal

import msgspec

from reconciler import limits
from reconciler.model.base import Value
from reconciler.model.runs import Moment

VERSION = 1
NTFY = "ntfy"

MessageKind = Literal[
    "unreachable", "outage", "machine", "merge", "spec", "replies", "orphaned", "unblock", "review", "question",
    "adopt", "stuck", "pick",
]  # fmt: skip


class Occasion(Value, frozen=True, omit_defaults=True):
    """One reason for a message. `subject` is an issue's number or a machine. A later `since` makes it a new one."""

    kind: str
    subject: str = ""
    head: str = ""
    since: Moment | None = None


class Delivery(Occasion, frozen=True, kw_only=True):
    """An occasion that a channel accepted, and the time of that sweep."""

    channel: str
    at: Moment | None = None

    @classmethod
    def of(cls, occasion: Occasion, channel: str, at: datetime | None) -> Delivery:
        return cls(occasion.kind, occasion.subject, occasion.head, occasion.since, channel=channel, at=at)

    def covers(self, since: datetime | None) -> bool:
        """What had begun by the time of the message is not news, even if it is dated differently now."""
        return since is None or bool(self.since and since <= self.since) or bool(self.at and since < self.at)


class _Stored(Value, frozen=True):
    v: int
    told: tuple[Delivery, ...]


class Told(Value, frozen=True):
    """The record, oldest first. `sha` is None while there is no ref."""

    sha: str | None = None
    deliveries: tuple[Delivery, ...] = ()

    @classmethod
    def parse(cls, sha: str | None, message: str) -> Told:
        """A record that cannot be read is empty, so that it costs a repeat and never a message."""
        try:
            return cls(sha, msgspec.json.decode(message, type=_Stored).told)
        except msgspec.MsgspecError, RecursionError:
            return cls(sha)

    @property
    def message(self) -> str:
        return msgspec.json.encode(_Stored(VERSION, self.deliveries)).decode()

    def news(self, channel: str, occasions: Iterable[Occasion]) -> list[Occasion]:
        known = {_key(each): each for each in self.deliveries if each.channel == channel}
        return [each for each in occasions if not ((was := known.get(_key(each))) and was.covers(each.since))]

    def has(self, kind: MessageKind) -> bool:
        return any(each.kind == kind for each in self.deliveries)

    def without(self, kind: MessageKind) -> Told:
        return Told(self.sha, tuple(each for each in self.deliveries if each.kind != kind))

    def adding(self, deliveries: Iterable[Delivery]) -> Told:
        new = {(each.channel, _key(each)): each for each in deliveries}
        older = (each for each in self.deliveries if (each.channel, _key(each)) not in new)
        return Told(self.sha, (*older, *new.values()))

    def trimmed(self, active: Collection[str]) -> Told:
        """Keeps the last few heads of each active subject. Of the rest it keeps some too, as the list of cards lags."""
        kept, counts = [], Counter[tuple[str, ...]]()
        for each in reversed(self.deliveries):
            is_active = each.subject in active
            group = (each.channel, each.kind, each.subject) if is_active else (each.channel,)
            counts[group] += 1
            if counts[group] <= (limits.TOLD_HEADS if is_active else limits.TOLD_INACTIVE):
                kept.append(each)
        return Told(self.sha, tuple(reversed(kept)))


UNREACHABLE = Occasion("unreachable")


def _key(occasion: Occasion) -> tuple[str, str, str]:
    return occasion.kind, occasion.subject, occasion.head
