"""The Projects board: its columns and its cards."""

import re
from collections.abc import Iterable
from datetime import datetime
from enum import StrEnum

from reconciler.model.base import Fact, Value


class Column(StrEnum):
    """What a Status option means to the rules, however the board spells it."""

    BACKLOG = "backlog"
    READY = "ready"
    IN_PROGRESS = "in-progress"
    IN_REVIEW = "in-review"
    DONE = "done"
    OTHER = "other"


WORKING = (Column.IN_PROGRESS, Column.IN_REVIEW)
ACTIVE = (Column.READY, *WORKING)
STATUS_LABELS = {column: f"status:{column}" for column in ACTIVE}


def status_filter(field: str, names: Iterable[str]) -> str:
    """Selects those options in the board's filter syntax, which has no way to escape a quote."""
    quoted = ('"{}"'.format(re.sub(r'["\\]', "", name)) for name in names)
    return f"{'-'.join(field.lower().split())}:{','.join(quoted)}"


class Priority(Value, frozen=True):
    rank: int
    name: str


class Card(Value, frozen=True):
    """An issue's item on the board. `status` is the option's name, and `column` what it means.

    Unless `is_move_exact`, `moved_at` is the time of any change to the card, and the move may be older.
    """

    id: str
    rest_id: int
    number: int
    column: Column
    status: str
    moved_at: datetime
    priority: Priority | None = None
    is_move_exact: bool = True


# A key of `left_out`, which snapshots and the JSON store, so it is never reworded.
FOREIGN = "of other repositories"


class Board(Value, frozen=True):
    """A board and its active cards.

    `statuses` lists each column's options; a card is moved to the first. `left_out` counts cards by reason.
    """

    title: str
    url: str
    status_field: str
    statuses: dict[Column, tuple[str, ...]]
    cards: tuple[Card, ...]
    totals: dict[Column, int] = {}
    left_out: dict[str, int] = {}
    hidden: int = 0


class Placement(Fact, frozen=True, tag="placement"):
    """One issue's card, read directly. It overrules the board's list, which lags."""

    card: Card | None


class Listed(Fact, frozen=True, tag="listed"):
    """The fact that the list of active cards is whole."""
