"""What stands in the way of starting work on an issue. A pick, an adoption and `work N` all go by this one test."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any, Literal

from reconciler.evidence.issue import IssueEvidence
from reconciler.evidence.spent import merged_heads_of
from reconciler.evidence.verdict import No
from reconciler.model.issues import Brief
from reconciler.model.snapshot import Need
from reconciler.text.words import counted

type ObstacleKind = Literal["exempt", "waiting", "held", "assigned", "blocked", "container"]


@dataclass(frozen=True, kw_only=True)
class Obstacle(No):
    """A refusal to start work, with its kind for the rules to go by."""

    kind: ObstacleKind


def obstacle(issue: IssueEvidence, own_logins: Collection[str] = ()) -> Obstacle | None:
    """The first obstacle, if any. An assignment to one of `own_logins` is none."""
    return next(obstacles(issue, own_logins), None)


def obstacles(issue: IssueEvidence, own_logins: Collection[str] = ()) -> Iterator[Obstacle]:
    """Every obstacle. Those that take a further read come last."""
    if no := issue.exemption:
        yield Obstacle(no.because, kind="exempt")
    if no := issue.waiting_on_owner:
        yield Obstacle(no.because, kind="waiting")
    if label := issue.label(issue.settings.labels.hold):
        yield Obstacle(f"It is held by the label {label}.", kind="held")
    assigned = dict.fromkeys((*issue.content.assignees, *issue.content.bots))
    if others := [login for login in assigned if login not in own_logins]:
        yield Obstacle(f"It is assigned to {', '.join(others)}.", kind="assigned")
    brief = issue.read(Need(Brief, issue.number))
    if brief.blockers:
        yield Obstacle(f"It is blocked by {', '.join(brief.blockers)}.", kind="blocked")
    if brief.open_sub_issues:
        yield Obstacle(f"Its work is in {counted(brief.open_sub_issues, 'open sub-issue')}.", kind="container")


def needs_to_start(issue: IssueEvidence) -> list[Need[Any]]:
    """What an offer of the issue reads, for a rule to ask for in one request with its own facts."""
    return [Need(Brief, issue.number), *merged_heads_of(issue.branches)]
