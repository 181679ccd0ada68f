"""The filter syntax of Projects. Whatever it does not know matches nothing, and is no error."""

import re
from datetime import date, timedelta

from tests.fake.model import Subject

_TERM = re.compile(r'(?:"[^"]*"|[^\s"])+')
_VALUE = re.compile(r'"([^"]*)"|([^,"]+)')
_DATE = re.compile(r"([<>]=?)?(?:@today(?:-(\d+)d)?|(\d{4}-\d\d-\d\d))")


def listed_cards(world, board, query, *, archived=(False,)):
    """The cards that an item list shows, which is not what is true while the board lags."""
    terms = [_parse(term) for term in _TERM.findall(query or "")]
    if not all(_is_known(board, key, values) for _, key, values in terms):
        return []
    cards = [
        card
        for card in (list(board.cards) if board.index is None else board.index)
        if card.is_archived in archived
        and all(any(_matches(world, card, key, value) for value in values) != negated for negated, key, values in terms)
    ]
    return cards if board.stale_values else [world.nodes.get(card.id) or card for card in cards]


def _parse(term):
    key, values = term.removeprefix("-").split(":", 1) if re.match(r"-?[^\s\":]+:", term) else ("title", term)
    return term.startswith("-"), key.casefold(), [(a or b).casefold() for a, b in _VALUE.findall(values)]


def _field(board, key):
    return next((field for field in board.fields if field.name.casefold().replace(" ", "-") == key), None)


def _is_known(board, key, values):
    if key in ("no", "has"):
        return all(_is_known(board, value, []) for value in values)
    return key in ("is", "repo", "label", "assignee", "milestone", "updated") or _field(board, key) is not None


def _matches(world, card, key, value):
    if key in ("no", "has"):
        return bool(_values(card, value)) == (key == "has")
    if key == "updated":
        return _matches_date(card.updated_at.date(), value, world.now.date())
    if key == "title":
        return value in getattr(card.content, "title", "").casefold()
    return value in (each.casefold() for each in _values(card, key))


def _values(card, key):
    if field := _field(card.project, key):
        return [card.values[field.name].option.name] if field.name in card.values else []
    subject = card.content
    if not isinstance(subject, Subject):
        return {"ISSUE": ["issue"], "DRAFT_ISSUE": ["draft", "issue", "open"]}.get(card.type, []) if key == "is" else []
    if key == "is":
        kinds = ["issue"] if card.type == "ISSUE" else ["pr", *["draft"] * subject.is_draft]
        return [*kinds, subject.state, *["closed"] * subject.closed]
    return {
        "repo": [subject.repository.name_with_owner],
        "label": subject.label_names,
        "assignee": subject.logins,
        "milestone": [subject.milestone.title] if subject.milestone else [],
    }.get(key, [])


def _matches_date(day, value, today):
    if not (match := _DATE.fullmatch(value)):
        return False
    sign, days_back, exact = match.groups("")
    bound = date.fromisoformat(exact) if exact else today - timedelta(days=int(days_back or 0))
    return {"": day == bound, ">": day > bound, ">=": day >= bound, "<": day < bound, "<=": day <= bound}[sign]
