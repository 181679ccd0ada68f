"""The small interface that the Projects GraphQL and REST APIs both stand behind."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Protocol

from reconciler import limits
from reconciler.errors import Fault, Unreachable
from reconciler.github.columns import Layout
from reconciler.model.board import Card, Column


@dataclass(frozen=True)
class Entry:
    """A board item. A draft has no repository; an item that the token cannot see is None instead."""

    id: str
    rest_id: int
    is_archived: bool
    repo: str | None
    number: int
    status_option: str | None
    moved_at: datetime | None
    priority_option: str | None


@dataclass(frozen=True)
class Listing:
    """`expected` is how many entries GitHub says there are, where it says."""

    title: str
    owner_kind: str
    layout: Layout
    entries: list[Entry | None]
    totals: dict[Column, int]
    expected: int | None = None


class BoardAccess(Protocol):
    def list_active(self) -> Listing: ...

    def reread(self, card: Card) -> Entry | None: ...

    def locate(self, repo: str, numbers: Iterable[int]) -> Mapping[int, Entry | Fault | None]: ...

    def set_status(self, card: Card, option_id: str) -> None: ...


def refuse_if_too_many(count: int) -> None:
    if count > limits.ACTIVE_CARDS:
        raise Unreachable(
            f"The active columns hold more than {limits.ACTIVE_CARDS:,} cards, the limit.",
            "Move what is not ready to Backlog, or archive it.",
        )
