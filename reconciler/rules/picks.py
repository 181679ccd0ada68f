"""The pick-list: which Ready issues are offered, and in what order."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from math import inf

from reconciler.evidence.board import LISTED, UNKNOWN, BoardEvidence, NotKnown
from reconciler.evidence.issue import IssueEvidence
from reconciler.evidence.obstacles import needs_to_start, obstacle
from reconciler.evidence.runs import fleet_logins
from reconciler.evidence.silence import HAS_OPEN_PULL
from reconciler.evidence.spent import unspent_branches
from reconciler.evidence.verdict import No, Verdict, Yes
from reconciler.model.cards import Column, Priority
from reconciler.model.issues import Readiness
from reconciler.model.snapshot import Need
from reconciler.rules.failing import failing

_PRIORITY_LABEL = re.compile(r"(?:p|prio(?:rity)?\W*p?)([0-9])|prio(?:rity)?\W*([a-z]+)")
_PRIORITY_WORDS = {"critical": 0, "urgent": 0, "high": 1, "medium": 2, "normal": 2, "low": 3}


@dataclass(frozen=True)
class PickList:
    """The issues on offer, the best first, and the verdict on each Ready issue."""

    queue: list[IssueEvidence]
    verdicts: dict[int, Verdict | NotKnown]

    @property
    def is_whole(self) -> bool:
        return UNKNOWN not in self.verdicts.values()


def pick_list(board: BoardEvidence, issues: Iterable[IssueEvidence]) -> PickList:
    ready = [issue for issue in issues if issue.card.column is Column.READY]
    verdicts = {issue.number: board.attempt(_available, issue) for issue in ready}
    available = [issue for issue in ready if isinstance(verdicts[issue.number], Yes)]
    tooling = [issue for issue in available if is_tooling(issue)]
    # Product that could not be read may be there.
    has_product = len(tooling) < len(available) or UNKNOWN in verdicts.values()
    for issue in tooling if has_product else []:
        verdicts[issue.number] = _blocking_cause(issue)
    return PickList(
        sorted((issue for issue in available if isinstance(verdicts[issue.number], Yes)), key=_order), verdicts
    )


def is_tooling(issue: IssueEvidence) -> bool:
    is_unplanned = issue.settings.unmilestoned_is_tooling and issue.content.milestone is None
    return is_unplanned or issue.label(issue.settings.labels.tooling) is not None


def priority(issue: IssueEvidence) -> Priority | None:
    labelled = (
        Priority(rank, label) for label in issue.content.labels if (rank := _label_rank(issue, label)) is not None
    )
    return issue.card.priority or min(labelled, key=lambda each: each.rank, default=None)


def urgency(issue: IssueEvidence) -> float:
    return ranked.rank if (ranked := priority(issue)) else inf


def _label_rank(issue: IssueEvidence, label: str) -> int | None:
    spelled = label.casefold()
    if named := [name.casefold() for name in issue.settings.labels.priority]:
        return named.index(spelled) if spelled in named else None
    found = _PRIORITY_LABEL.fullmatch(spelled)
    return (int(found[1]) if found[1] else _PRIORITY_WORDS.get(found[2])) if found else None


def _order(issue: IssueEvidence) -> tuple[int, float, datetime, int]:
    group = 2 if is_tooling(issue) else 0 if issue.content.milestone_is_open else 1
    return group, urgency(issue), issue.content.created_at, issue.number


def untouched(issue: IssueEvidence) -> No | None:
    """None if it is Ready, and nobody has begun it."""
    if no := issue.out_of_scope(Column.READY) or issue.waiting_on_owner:
        return no
    if issue.claim:
        return No(f"It is claimed by {issue.holder}.")
    if issue.ended_claim:
        return No("It has had a run.")
    if issue.branches:
        issue.require(*needs_to_start(issue))
    if unspent_branches(issue):
        return No("It already has a branch.")
    if issue.open_pulls:
        return HAS_OPEN_PULL
    issue.demand(LISTED)
    return None


def _available(issue: IssueEvidence) -> Verdict:
    if no := untouched(issue):
        return no
    if issue.runs and isinstance(found := failing(issue), Yes):
        return No(found.summary)
    return obstacle(issue, fleet_logins(issue)) or Yes("")


def _blocking_cause(issue: IssueEvidence) -> Verdict:
    if label := issue.label(issue.settings.labels.blocking):
        return Yes(f'It is tooling with a blocking cause: the label "{label}".')
    text = f"{issue.content.title}\n{issue.read(Need(Readiness, issue.number)).body}"
    for phrase in issue.settings.blocking_phrases:
        words = r"[\s-]+".join(map(re.escape, phrase.split()))
        if words and (found := re.search(rf"(?<!\w){words}(?!\w)", text, re.IGNORECASE)):
            return Yes(f'It is tooling with a blocking cause: "{" ".join(found[0].split())}".')
    return No("It is tooling, and product work comes first.")
