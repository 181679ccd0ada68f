"""What stands in the way of starting work on an issue. A pick, an adoption and `work N` all go by this one test."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from reconciler.evidence.issue import IssueEvidence
from reconciler.evidence.pull import issue_hold
from reconciler.evidence.spent import merged_heads_of
from reconciler.evidence.verdict import No
from reconciler.model.issues import Readiness
from reconciler.model.snapshot import Need
from reconciler.text.words import counted

type ObstacleKind = Literal["exempt", "waiting", "held", "assigned", "blocked", "container", "edited"]


@dataclass(frozen=True, kw_only=True)
class Obstacle(No):
    """A refusal to start work, with its kind for the rules to go by."""

    kind: ObstacleKind

    @property
    def parks(self) -> bool:
        """The issue waits for something else, and is nobody's turn meanwhile."""
        return self.kind in ("held", "blocked", "container")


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
    readiness = issue.read(Need(Readiness, issue.number))
    if readiness.blockers:
        yield Obstacle(f"It is blocked by {', '.join(readiness.blockers)}.", kind="blocked")
    if readiness.open_sub_issues:
        yield Obstacle(f"Its work is in {counted(readiness.open_sub_issues, 'open sub-issue')}.", kind="container")
    if unapproved_edit(issue):
        yield Obstacle("A stranger has edited it since it was made Ready.", kind="edited")
    if not issue.card.is_move_exact and _is_unapproved_since(issue, readiness.stranger_edited_at, None):
        yield Obstacle("A stranger has edited it, and the time of its move to Ready cannot be read now.", kind="held")
    if readiness.may_be_held and (hold := issue_hold(issue)):
        yield Obstacle(f"It is held by {hold}.", kind="held")


def unapproved_edit(issue: IssueEvidence) -> datetime | None:
    """When a stranger last changed its title or body, if that was after the owner last vouched for it."""
    edited_at = issue.read(Need(Readiness, issue.number)).stranger_edited_at
    return edited_at if is_unapproved(issue, edited_at) else None


def is_unapproved(issue: IssueEvidence, edited_at: datetime | None) -> bool:
    return _is_unapproved_since(issue, edited_at, issue.card.moved_at)


def _is_unapproved_since(issue: IssueEvidence, edited_at: datetime | None, moved_at: datetime | None) -> bool:
    if edited_at is None:
        return False
    # Giving an issue back moves it to Ready too, and vouches for nothing.
    begun = [*(run.start for run in issue.runs), *(claim.at for claim in issue.claims if claim.at)]
    made_ready = min([*begun, moved_at or issue.content.created_at])
    approved_at = issue.label_removed_at(issue.settings.labels.question) or made_ready
    return edited_at > max(made_ready, approved_at)


def needs_to_start(issue: IssueEvidence) -> list[Need[Any]]:
    """What an offer of the issue reads, for a rule to ask for in one request with its own facts."""
    return [Need(Readiness, issue.number), *merged_heads_of(issue.branches)]
