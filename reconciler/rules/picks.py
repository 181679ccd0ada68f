"""The pick-list: which Ready issues are offered, and in what order."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from math import inf

from reconciler.model.board import Column, Priority
from reconciler.model.issues import Brief
from reconciler.model.snapshot import Need
from reconciler.rules.case import Case
from reconciler.rules.obstacles import needs_to_start, obstacle
from reconciler.rules.silence import HAS_OPEN_PULL
from reconciler.rules.spent import unspent_branches
from reconciler.rules.verdict import No, Verdict, Yes
from reconciler.rules.world import LISTED, World

_PRIORITY_LABEL = re.compile(r"(?:p|prio(?:rity)?\W*p?)([0-9])|prio(?:rity)?\W*([a-z]+)")
_PRIORITY_WORDS = {"critical": 0, "urgent": 0, "high": 1, "medium": 2, "normal": 2, "low": 3}


@dataclass(frozen=True)
class PickList:
    """A verdict of None is unknown."""

    queue: list[Case]
    verdicts: dict[int, Verdict | None]

    @property
    def is_whole(self) -> bool:
        return None not in self.verdicts.values()


def pick_list(world: World, cases: Iterable[Case]) -> PickList:
    ready = [case for case in cases if case.card.column is Column.READY]
    verdicts = {case.number: world.attempt(_available, case) for case in ready}
    available = [case for case in ready if isinstance(verdicts[case.number], Yes)]
    tooling = [case for case in available if is_tooling(case)]
    # Product that could not be read may be there.
    has_product = len(tooling) < len(available) or None in verdicts.values()
    for case in tooling if has_product else []:
        verdicts[case.number] = _blocking_cause(case)
    return PickList(
        sorted((case for case in available if isinstance(verdicts[case.number], Yes)), key=_order), verdicts
    )


def is_tooling(case: Case) -> bool:
    is_unplanned = case.settings.unmilestoned_is_tooling and case.issue.milestone is None
    return is_unplanned or case.label(case.settings.labels.tooling) is not None


def priority(case: Case) -> Priority | None:
    labelled = (Priority(rank, label) for label in case.issue.labels if (rank := _label_rank(case, label)) is not None)
    return case.card.priority or min(labelled, key=lambda each: each.rank, default=None)


def urgency(case: Case) -> float:
    return ranked.rank if (ranked := priority(case)) else inf


def _label_rank(case: Case, label: str) -> int | None:
    spelled = label.casefold()
    if named := [name.casefold() for name in case.settings.labels.priority]:
        return named.index(spelled) if spelled in named else None
    found = _PRIORITY_LABEL.fullmatch(spelled)
    return (int(found[1]) if found[1] else _PRIORITY_WORDS.get(found[2])) if found else None


def _order(case: Case) -> tuple[int, float, datetime, int]:
    group = 2 if is_tooling(case) else 0 if case.issue.milestone_is_open else 1
    return group, urgency(case), case.issue.created_at, case.number


def _available(case: Case) -> Verdict:
    if no := case.out_of_scope(Column.READY) or case.waiting_on_owner:
        return no
    if case.claim:
        return No(f"It is claimed by {case.holder}.")
    if case.branches:
        case.require(*needs_to_start(case))
    if unspent_branches(case):
        return No("It already has a branch.")
    if case.open_pulls:
        return HAS_OPEN_PULL
    if no := obstacle(case):
        return no
    case.read(LISTED)
    return Yes("")


def _blocking_cause(case: Case) -> Verdict:
    if label := case.label(case.settings.labels.blocking):
        return Yes(f'It is tooling with a blocking cause: the label "{label}".')
    text = f"{case.issue.title}\n{case.read(Need(Brief, case.number)).body}"
    for phrase in case.settings.blocking_phrases:
        words = r"[\s-]+".join(map(re.escape, phrase.split()))
        if words and (found := re.search(rf"(?<!\w){words}(?!\w)", text, re.IGNORECASE)):
            return Yes(f'It is tooling with a blocking cause: "{" ".join(found[0].split())}".')
    return No("It is tooling, and product work comes first.")
