"""What stands in the way of starting work on an issue. A pick, an adoption and `work N` all go by this one test."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any, Literal

from reconciler.model.issues import Brief
from reconciler.model.snapshot import Need
from reconciler.rules.case import Case
from reconciler.rules.spent import merged_heads_of
from reconciler.rules.verdict import No
from reconciler.words import counted

type ObstacleKind = Literal["exempt", "waiting", "held", "assigned", "blocked", "container"]


@dataclass(frozen=True, kw_only=True)
class Obstacle(No):
    """A refusal to start work, with its kind for the rules to go by."""

    kind: ObstacleKind


def obstacle(case: Case, own_logins: Collection[str] = ()) -> Obstacle | None:
    """The first obstacle, if any. An assignment to one of `own_logins` is none."""
    return next(obstacles(case, own_logins), None)


def obstacles(case: Case, own_logins: Collection[str] = ()) -> Iterator[Obstacle]:
    """Every obstacle. Those that take a further read come last."""
    if no := case.exemption:
        yield Obstacle(no.because, kind="exempt")
    if no := case.waiting_on_owner:
        yield Obstacle(no.because, kind="waiting")
    if label := case.label(case.settings.labels.hold):
        yield Obstacle(f"It is held by the label {label}.", kind="held")
    assigned = dict.fromkeys((*case.issue.assignees, *case.issue.bots))
    if others := [login for login in assigned if login not in own_logins]:
        yield Obstacle(f"It is assigned to {', '.join(others)}.", kind="assigned")
    brief = case.read(Need(Brief, case.number))
    if brief.blockers:
        yield Obstacle(f"It is blocked by {', '.join(brief.blockers)}.", kind="blocked")
    if brief.open_sub_issues:
        yield Obstacle(f"Its work is in {counted(brief.open_sub_issues, 'open sub-issue')}.", kind="container")


def needs_to_start(case: Case) -> list[Need[Any]]:
    """What an offer of the issue reads, for a rule to ask for in one request with its own facts."""
    return [Need(Brief, case.number), *merged_heads_of(case.branches)]
