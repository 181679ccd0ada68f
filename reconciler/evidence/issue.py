"""One card and the evidence about it. Asking for what is unread raises `Missing`."""

from collections.abc import Callable, Iterable
from datetime import datetime
from functools import cache, cached_property, wraps
from math import inf
from typing import Any

from reconciler.evidence.board import OPEN_PULLS, RECENTLY_MERGED, REFS, BoardEvidence
from reconciler.evidence.liveness import Sign, heartbeat_of, machine_of, newest, pushed_signs
from reconciler.evidence.verdict import No
from reconciler.model.base import Fact
from reconciler.model.cards import ACTIVE, Card, Column, Placement
from reconciler.model.issues import Comment, Comments, Issue
from reconciler.model.plan import Job, SetStatus, Write
from reconciler.model.pulls import MergedPulls, Pull
from reconciler.model.refs import Branch, FleetRef, Refs
from reconciler.model.runs import Run
from reconciler.model.snapshot import Missing, Need

# How far back a card in review looks for the merge that would explain it.
_MERGED_PAGES_OF_A_REVIEW = 4


class IssueEvidence:
    """One card's evidence. If thorough, it also reads what only makes a forecast exact."""

    def __init__(self, board: BoardEvidence, card: Card, *, is_thorough: bool = False) -> None:
        self.is_thorough = is_thorough
        self.board, self.card, self.number = board, card, card.number
        self.settings, self.clock = board.settings, board.clock
        self._touched: dict[Need[Any], None] = {Need(Placement, card.number): None}
        self.answers: dict[object, Any] = {}

    def read[F: Fact](self, need: Need[F]) -> F:
        self._touched[need] = None
        return self.board.snapshot.get(need)

    def demand(self, need: Need[Any]) -> None:
        """Makes the verdict, and so the job, rest on a fact whose value the rule takes from elsewhere."""
        self.read(need)

    def require(self, *needs: Need[Any]) -> None:
        """Names several facts at once, so that one request reads them all."""
        if unread := self.board.snapshot.unread(needs):
            raise Missing(*unread)

    def sibling(self, card: Card) -> IssueEvidence:
        """Another card's evidence. This issue's job rests on its facts too."""
        other = IssueEvidence(self.board, card)
        self._touched |= other._touched
        other._touched = self._touched
        return other

    def move_to(self, column: Column) -> SetStatus:
        return SetStatus(self.card, column, self.board.status_name(column))

    def job(
        self, rule: str, *writes: Write, subject: str = "", skip_because: str | None = None, is_batched: bool = False
    ) -> Job:
        """A job that rests on every fact that has been looked at for this issue."""
        is_asked = rule == "abandoned" and self.number in self.board.request.reap
        return Job(rule, self.number, writes, subject, tuple(self._touched), is_asked, skip_because, is_batched)

    @cached_property
    def content(self) -> Issue:
        return self.read(Need(Issue, self.number))

    @property
    def comments(self) -> tuple[Comment, ...]:
        return self.read(Need(Comments, self.number)).comments

    def label(self, names: tuple[str, ...]) -> str | None:
        return first_label(self.content.labels, names)

    def label_changed_at(self, names: tuple[str, ...]) -> datetime | None:
        changes = (change.at for change in self.content.label_changes if change.label.casefold() in _folded(names))
        return max(changes, default=None)

    def label_removed_at(self, names: tuple[str, ...]) -> datetime | None:
        return max((each.at for each in self.content.label_removals if first_label([each.label], names)), default=None)

    def out_of_scope(self, *columns: Column) -> No | None:
        """Most rules are for open issues in certain columns that are not exempt."""
        if self.card.column not in columns:
            return No(f"Its Status is {self.card.status}.")
        if self.content.is_pull:
            return No("The card is a pull request.")
        if not self.content.is_open:
            return No("The issue is closed.")
        return self.exemption

    @cached_property
    def exemption(self) -> No | None:
        if self.number == self.settings.dashboard_issue:
            return No("It holds the dashboard.")
        label = self.label(self.settings.labels.exempt)
        return No(f"The label {label} exempts it.") if label else None

    @property
    def spec_review_label(self) -> str | None:
        return None if self.label(self.settings.labels.approved) else self.label(self.settings.labels.spec_review)

    @cached_property
    def waiting_on_owner(self) -> No | None:
        label = self.spec_review_label or self.label(self.settings.labels.question)
        return No(f"It waits on the owner, under the label {label}.") if label else None

    @cached_property
    def refs(self) -> Refs:
        return self.read(REFS)

    @property
    def claims(self) -> list[FleetRef]:
        """Those that have not ended. An ended claim is a lock and nothing more."""
        return [claim for claim in self.refs.claims_by_issue.get(self.number, []) if not claim.ended]

    @cached_property
    def ended_claim(self) -> FleetRef | None:
        return None if self.claims else next(iter(self.refs.claims_by_issue.get(self.number, [])), None)

    @property
    def runs(self) -> list[Run]:
        return self.refs.runs_by_issue.get(self.number, [])

    @cached_property
    def last_run(self) -> Run | None:
        """The newest run under the claim as it stands."""
        held, ended = self.claim and self.claim.sha, self.ended_claim and self.ended_claim.ended
        return next((run for run in reversed(self.runs) if run.claim == held or run.id == ended), None)

    @cached_property
    def claim(self) -> FleetRef | None:
        return next(iter(self.claims), None)

    @property
    def holder(self) -> str:
        return machine_of(self.claim) if self.claim else "nobody"

    @cached_property
    def heartbeat(self) -> FleetRef | None:
        return heartbeat_of(self.claim, self.refs) if self.claim else None

    @property
    def branches(self) -> list[Branch]:
        return self.refs.branches_by_issue.get(self.number, [])

    @property
    def newest_branch(self) -> Branch | None:
        return newest(self.branches)

    @cached_property
    def fleet_refs(self) -> list[FleetRef]:
        """Every protocol ref that bears on this issue."""
        named = self.refs.heartbeats_by_issue.get(self.number, []) + self.refs.lanes_by_issue.get(self.number, [])
        return list(dict.fromkeys([*self.claims, *named, *([self.heartbeat] if self.heartbeat else [])]))

    @cached_property
    def pushed_signs(self) -> list[Sign]:
        return pushed_signs(self.number, self.refs)

    @cached_property
    def signs(self) -> list[Sign]:
        if self.card.column is Column.READY:
            return self.pushed_signs
        labels, outage = self.settings.labels, self.board.outage
        times = {
            f"moved to {self.card.status}": self.card.moved_at,
            "assigned": self.content.assigned_at,
            "a waiting label changed": self.label_changed_at(labels.spec_review + labels.approved + labels.question),
            "history too long to read": self.content.unseen_until,
            "an outage ended": outage.end if outage and self.claim else None,
        }
        return self.pushed_signs + [Sign(what, at) for what, at in times.items() if at]

    @cached_property
    def open_pulls(self) -> list[Pull]:
        listed = self.read(OPEN_PULLS).pulls
        if self.content.is_pull:
            return [pull for pull in listed if pull.number == self.number]
        return [pull for pull in self._linked([self.board.open_pulls_by_issue]) if pull.is_open]

    @cached_property
    def merged_pulls(self) -> list[Pull]:
        """Those that close it, and its others that merged lately. In review with none open, it looks further back."""
        if self.card.column is not Column.IN_REVIEW or self.open_pulls:
            return self.merged_pulls_since(None)
        began = min([self.card.moved_at, *(claim.at for claim in self.claims if claim.at)])
        return self.merged_pulls_since(None) or self.merged_pulls_since(began, _MERGED_PAGES_OF_A_REVIEW)

    def merged_pulls_since(self, at: datetime | None, most_pages: float = inf) -> list[Pull]:
        """From the newest page of merged pull requests, and from as many more as reach back to that time."""
        pages = [RECENTLY_MERGED]
        while (page := self.read(pages[-1])).older and at and page.reaches and page.reaches >= at:
            if len(pages) >= most_pages:
                break
            pages.append(Need(MergedPulls, argument=page.older))
        return [pull for pull in self._linked(map(self.board.merged_pulls_by_issue, pages)) if pull.merged_at]

    def _linked(self, lists: Iterable[dict[int, list[Pull]]]) -> list[Pull]:
        named = [
            pull
            for by_issue in lists
            for pull in by_issue.get(self.number, [])
            if self.number in pull.closes or not pull.is_fork or pull.author in self.content.assignees
        ]
        # The two lists are read at different moments; where they disagree, open is the safer answer.
        pulls = sorted([*self.content.closing_pulls, *named], key=lambda pull: pull.is_open)
        return sorted({pull.id: pull for pull in pulls}.values(), key=lambda pull: (pull.created_at, pull.number))


def memoized[T](rule: Callable[[IssueEvidence], T]) -> Callable[[IssueEvidence], T]:
    """Keeps the answer of a rule that several others build on."""

    @wraps(rule)
    def remembering(issue: IssueEvidence) -> T:
        if rule not in issue.answers:
            issue.answers[rule] = rule(issue)
        answer: T = issue.answers[rule]
        return answer

    return remembering


def active_issues(board: BoardEvidence) -> list[IssueEvidence]:
    return [IssueEvidence(board, card) for card in board.cards.values() if card.column in ACTIVE]


def first_label(labels: Iterable[str], names: tuple[str, ...]) -> str | None:
    wanted = _folded(names)
    return next((label for label in labels if label.casefold() in wanted), None)


@cache
def _folded(names: tuple[str, ...]) -> frozenset[str]:
    return frozenset(name.casefold() for name in names)
