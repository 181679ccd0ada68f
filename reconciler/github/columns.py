"""Matching the settings' names to a board's fields and options, and the filters that select its columns."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from msgspec import to_builtins

from reconciler.config.settings import Settings, Statuses
from reconciler.errors import Unreachable
from reconciler.model.cards import ACTIVE, Column, status_filter

USUAL_READY = ("Ready", "Todo", "To do")
_OPTIONAL = (Column.BACKLOG, Column.IN_REVIEW)


class Option(NamedTuple):
    id: str
    name: str


class Field(NamedTuple):
    """A single-select field."""

    id: str
    name: str
    options: tuple[Option, ...]


class Filters(NamedTuple):
    """What one read of the board asks for."""

    status_field: str
    priority_field: str
    active: str
    backlog: str
    done: str


@dataclass(frozen=True)
class Layout:
    """A board's own fields, and the options that each column means."""

    status: Field
    priority: Field | None
    columns: dict[Column, tuple[Option, ...]]

    def names(self) -> dict[Column, tuple[str, ...]]:
        return {column: tuple(option.name for option in options) for column, options in self.columns.items()}

    def filters(self, settings: Settings) -> Filters:
        # A missing Backlog keeps its guessed name, so that it alone costs no second read.
        names = {Column.BACKLOG: settings.statuses.backlog} | self.names()
        return _filters(self.status.name, self.priority.name if self.priority else settings.priority_field, names)


def guessed_filters(settings: Settings) -> Filters:
    """For the first read, before the board's own spellings are known."""
    names = _configured(settings.statuses) | {Column.READY: settings.statuses.ready or USUAL_READY[:1]}
    return _filters(settings.status_field, settings.priority_field, names)


def resolve(fields: Sequence[Field], settings: Settings) -> Layout:
    """A filter with an unknown name selects nothing and gives no error, so every name is checked here."""
    if (status := find(settings.status_field, fields)) is None:
        raise Unreachable(
            f"The board has no single-select field named {settings.status_field}. It has: {_listed(fields)}.",
            "Set status-field in .github/flow-board.yml.",
        )
    columns = {column: _options(column, names, status) for column, names in _configured(settings.statuses).items()}
    chosen = [option for options in columns.values() for option in options]
    if twice := next((option for option in chosen if chosen.count(option) > 1), None):
        raise Unreachable(f"The option {twice.name} is given twice under statuses.", "Give each option one column.")
    if odd := next((name for name in (status.name, *dict(chosen).values()) if re.search(r'["\\]', name)), None):
        raise Unreachable(f"A board filter cannot name {odd}.", "Rename it without quotes or backslashes.")
    present = {column: options for column, options in columns.items() if options}
    return Layout(status, find(settings.priority_field, fields), present)


def find[Named: (Option, Field)](name: str, among: Sequence[Named]) -> Named | None:
    """Exactly, else ignoring case, emoji and outer spaces."""
    exact = [each for each in among if each.name == name]
    found = exact or [each for each in among if plain(each.name) == plain(name) != ""]
    if len(found) > 1:
        raise Unreachable(f"{name} could mean any of: {_listed(found)}.", "Spell one exactly in the settings.")
    return found[0] if found else None


def plain(name: str) -> str:
    kept = (
        c for c in name if unicodedata.category(c) not in ("So", "Sk", "Cf", "Me", "Cn") and c not in "\ufe0e\ufe0f"
    )
    return " ".join(re.sub(r":[a-z0-9_+-]+:", "", "".join(kept)).casefold().split())


def _options(column: Column, names: tuple[str, ...], status: Field) -> tuple[Option, ...]:
    if column is Column.READY and not names:
        found = [next(filter(None, (find(name, status.options) for name in USUAL_READY)), None)]
        names = (" or ".join(USUAL_READY),)
    else:
        found = [find(name, status.options) for name in names]
    # Only the usual spelling may be absent: a name that someone chose and that matches nothing is a typo.
    if column in _OPTIONAL and tuple(map(plain, names)) in ((), tuple(map(plain, _configured(Statuses())[column]))):
        return tuple(filter(None, found))
    if None in found or not found:
        raise Unreachable(
            f"The field {status.name} has no option {names[found.index(None)] if found else f'for {column}'}. "
            f"Its options are: {_listed(status.options)}.",
            f"Name the right one in .github/flow-board.yml, as in statuses: {{{column}: NAME}}.",
        )
    return tuple(filter(None, found))


def _configured(statuses: Statuses) -> dict[Column, tuple[str, ...]]:
    return {Column(key): names for key, names in to_builtins(statuses).items()}


def _filters(status: str, priority: str, names: dict[Column, tuple[str, ...]]) -> Filters:
    active = [name for column in ACTIVE for name in names.get(column, ())]
    done = status_filter(status, names[Column.DONE])
    backlog = status_filter(status, names[Column.BACKLOG]) if names[Column.BACKLOG] else done
    return Filters(status, priority, status_filter(status, active), backlog, done)


def _listed(named: Iterable[Option | Field]) -> str:
    return ", ".join(each.name for each in named) or "none"
