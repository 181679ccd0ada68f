"""The small interface that the Projects GraphQL and REST APIs both stand behind."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Protocol

from reconciler import limits
from reconciler.errors import Fault, Unreachable
from reconciler.github.api import Json
from reconciler.github.columns import Layout
from reconciler.model.cards import Card, Column, Priority


@dataclass(frozen=True)
class Entry:
    """A board item. A draft has no repository; an item that the token cannot see is None instead.

    `priority_option` is of the board's own field, and `issue_priority` of an organisation's issue field.
    """

    id: str
    rest_id: int
    is_archived: bool
    repo: str | None
    number: int
    status_option: str | None
    moved_at: datetime | None
    priority_option: str | None
    issue_priority: Priority | None = None
    is_move_exact: bool = True


@dataclass(frozen=True)
class Listing:
    """One read of the active cards.

    `expected` is how many GitHub says there are, where it says, and `unranked` is why their priorities are unknown.
    """

    title: str
    owner_kind: str
    layout: Layout
    entries: list[Entry | None]
    totals: dict[Column, int]
    expected: int = 0
    unranked: Fault | None = None

    @property
    def seen(self) -> int:
        return len({entry.id for entry in self.entries if entry}) + self.entries.count(None)


class BoardAccess(Protocol):
    def list_active(self) -> Listing: ...

    def doubt_about_empty(self, repo: str, listing: Listing) -> str | None:
        """Why a list with no cards cannot be believed, if it cannot."""

    def reread(self, cards: Sequence[Card]) -> Mapping[int, Entry | Fault | None]: ...

    def locate(self, repo: str, numbers: Iterable[int]) -> Mapping[int, Entry | Fault | None]: ...

    def set_statuses(self, moves: Mapping[Card, str]) -> Mapping[Card, Fault | None]:
        """Gives each card its option, and says how each went."""


def ranked(name: str, options: Sequence[Json]) -> Priority | None:
    """An option of an issue field, by its place in the organisation's order."""
    names = [option["name"] for option in sorted(options, key=lambda option: option.get("priority") or 0)]
    return Priority(names.index(name), name) if name in names else None


def refuse_if_too_many(count: int) -> None:
    if count > limits.ACTIVE_CARDS:
        raise Unreachable(
            f"The active columns hold more than {limits.ACTIVE_CARDS:,} cards, the limit.",
            "Move what is not ready to Backlog, or archive it.",
        )
