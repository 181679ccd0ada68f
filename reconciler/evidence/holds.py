"""What holds a pull request back, and when a hold has been lifted."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from reconciler.model.issues import Comment
from reconciler.model.pulls import Event

type Place = Literal["pull request", "issue"]
type Source = Literal["label", "title", "description", "comment", "long thread"]


@dataclass(frozen=True)
class Hold:
    """Someone's word to stop. A `long thread` is a review thread whose start, which may hold one, was not read."""

    place: Place
    source: Source
    label: str | None = None
    at: datetime | None = None

    def __str__(self) -> str:
        return {
            "label": f"the label {self.label}",
            "comment": f"a HOLD: comment on the {self.place}",
            "long thread": "a review thread too long to read, until a GO: follows it",
        }.get(self.source, f"a HOLD: in the {self.source} of the {self.place}")


def standing_hold(place: Place, remarks: Mapping[Source, Iterable[Comment | Event | None]]) -> Hold | None:
    """The newest hold in one place, unless a GO: there is newer. An edit renews a hold, but not a GO:."""
    said = [(source, each) for source, every in remarks.items() for each in every if each]
    holds = [(each.edited_at or each.at, source) for source, each in said if each.order == "hold"]
    if not holds:
        return None
    at, source = max(holds)
    # Within one second, the hold wins.
    is_lifted = any(each.order == "go" and each.at > at for _, each in said)
    return None if is_lifted else Hold(place, source, at=at)
