"""The small pieces that many of GitHub's replies have."""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from reconciler.github.api import Json

when = datetime.fromisoformat


class Reader(NamedTuple):
    """Who read a reply: the swept repository, the token's own login, and whose words it trusts.

    `trusts` can cost a request for each author, so it is asked only where the answer matters.
    """

    repo: str
    login: str | None
    trusts: Callable[[Json], bool]


def when_if(text: str | None) -> datetime | None:
    return when(text) if text else None


def labels(node: Json) -> tuple[str, ...]:
    return tuple(label["name"] for label in node["labels"]["nodes"])


def bot(actor: Json) -> str | None:
    return actor["login"] if actor and actor["__typename"] == "Bot" else None
