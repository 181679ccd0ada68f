"""The small pieces that many of GitHub's replies have."""

from datetime import datetime

from reconciler.github.api import Json

when = datetime.fromisoformat


def when_if(text: str | None) -> datetime | None:
    return when(text) if text else None


def labels(node: Json) -> tuple[str, ...]:
    return tuple(label["name"] for label in node["labels"]["nodes"])


def bot(actor: Json) -> str | None:
    return actor["login"] if actor and actor["__typename"] == "Bot" else None
