"""A snapshot as the rules see it: indexed, and keeping note of what they found missing."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from enum import Enum
from functools import cached_property
from typing import Any, Final, Literal

from msgspec.structs import replace

from reconciler.clock import Clock
from reconciler.config.settings import Settings
from reconciler.evidence.machines import Machines
from reconciler.model.base import grouped
from reconciler.model.cards import ACTIVE, WORKING, Card, Column, Listed, Placement
from reconciler.model.issues import Issue
from reconciler.model.plan import RunRequest
from reconciler.model.pulls import MergedPulls, OpenPulls, Pull
from reconciler.model.refs import FleetRef, Outage, Refs, Worktree
from reconciler.model.report import Link, Unknown
from reconciler.model.runs import Presence
from reconciler.model.snapshot import Failed, Gone, Missing, Need, Snapshot

REFS = Need(Refs)
OPEN_PULLS = Need(OpenPulls)
RECENTLY_MERGED = Need(MergedPulls)
LISTED = Need(Listed)


class NotKnown(Enum):
    """The answer of a rule that rests on something unread or unreadable. It is false, and it is not None."""

    UNKNOWN = "unknown"

    def __bool__(self) -> Literal[False]:
        return False


UNKNOWN: Final = NotKnown.UNKNOWN


class BoardEvidence:
    """A snapshot with the settings and the clock. `missing` collects the facts that rules asked for in vain."""

    def __init__(self, snapshot: Snapshot, settings: Settings, request: RunRequest | None = None) -> None:
        self.snapshot, self.settings, self.request = snapshot, settings, request or RunRequest()
        self.clock = Clock(snapshot.now, settings.stale_after)
        self.missing: dict[Need[Any], None] = {}
        self._merged: dict[Need[MergedPulls], dict[int, list[Pull]]] = {}

    def attempt[**P, T](self, rule: Callable[P, T], *arguments: P.args, **options: P.kwargs) -> T | NotKnown:
        """The rule's answer, or UNKNOWN. What it missed is noted, to be read."""
        try:
            return rule(*arguments, **options)
        except Missing as missing:
            self.missing |= dict.fromkeys(missing.needs)
            return UNKNOWN

    def demand(self, need: Need[Any]) -> None:
        """Leaves the calling rule without an answer until this fact has been read."""
        self.snapshot.get(need)

    def knows(self, need: Need[Any]) -> bool:
        """Whether this fact has been read. If not, it is asked for."""
        return self.attempt(self.demand, need) is not UNKNOWN

    def gather[T](self, looks: Iterable[Callable[[], Iterable[T]]]) -> tuple[list[T], list[Need[Any]]]:
        """What the looks found, and what they missed. That is asked for, so in the end only failed reads are missed."""
        found: list[T] = []
        missed: list[Need[Any]] = []
        for look in looks:
            try:
                found += look()
            except Missing as missing:
                missed += missing.needs
        self.missing |= dict.fromkeys(missed)
        return found, missed

    def first_known[T](self, *looks: Callable[[], T | None]) -> T | None:
        """What the first look to find anything finds, whatever those before it missed. Finding nothing takes all."""
        missed: list[Need[Any]] = []
        for look in looks:
            try:
                if found := look():
                    self.missing |= dict.fromkeys(missed)
                    return found
            except Missing as missing:
                missed += missing.needs
        if missed:
            raise Missing(*missed)
        return None

    def unknown(self) -> tuple[Unknown, ...]:
        """Ask last: it lists whatever the rules have missed so far."""
        return self.unknown_among([LISTED, REFS, OPEN_PULLS, *self.missing])

    def unknown_among(self, needs: Iterable[Need[Any]]) -> tuple[Unknown, ...]:
        failures = []
        for need in needs:
            fact = self.snapshot.facts.get(need.key)
            if isinstance(fact, Failed):
                failures.append(fact)
            elif isinstance(fact, Gone):
                failures.append(need.failed(f"the board lists issue {need.number}, which the token cannot find"))
            elif fact is None and need in self.missing:
                failures.append(need.failed("they were not read when this snapshot was taken"))
        return tuple(Unknown(failure.what, failure.why) for failure in dict.fromkeys(failures))

    def afresh(self, snapshot: Snapshot) -> BoardEvidence:
        """The same run on that snapshot, with nothing missed yet."""
        return BoardEvidence(snapshot, self.settings, self.request)

    def later(self, snapshot: Snapshot) -> BoardEvidence:
        """The board after some writes. What its rules miss counts as missed here too."""
        later = self.afresh(snapshot)
        later.missing = self.missing
        return later

    @property
    def refs(self) -> Refs:
        return self.snapshot.get(REFS)

    @cached_property
    def cards(self) -> dict[int, Card]:
        return self.snapshot.cards()

    def status_name(self, column: Column) -> str:
        return self.snapshot.board.statuses[column][0]

    def is_ours(self, pull: Pull) -> bool:
        return pull.repo == self.snapshot.repo

    def has_branch_of(self, pull: Pull) -> bool:
        """It is a pull request of this repository, and not from a fork."""
        return self.is_ours(pull) and not pull.is_fork

    def link(self, pull: Pull) -> Link:
        label = f"{'' if self.is_ours(pull) else pull.repo}#{pull.number}"
        return Link(pull.number, label, self.snapshot.url(pull.number, pull.repo, is_pull=True))

    def issues_named_by(self, pull: Pull) -> set[int]:
        """By closing it or by branch name. Whether a fork's branch name counts is for the issue to say."""
        matched = self.settings.branch_patterns.match(pull.head) if self.is_ours(pull) else None
        return {*pull.closes, *([matched[0]] if matched else [])}

    @cached_property
    def open_pulls_by_issue(self) -> dict[int, list[Pull]]:
        return self._by_issue(self.snapshot.get(OPEN_PULLS).pulls)

    def merged_pulls_by_issue(self, page: Need[MergedPulls]) -> dict[int, list[Pull]]:
        if page not in self._merged:
            self._merged[page] = self._by_issue(self.snapshot.get(page).pulls)
        return self._merged[page]

    @cached_property
    def claims_by_machine(self) -> dict[str | None, list[FleetRef]]:
        return grouped((claim for claim in self.refs.claims if not claim.ended), lambda claim: claim.machine)

    @cached_property
    def machines(self) -> Machines:
        return Machines(run for run in self.refs.runs if not self.clock.in_future(run.last_at))

    @cached_property
    def workers(self) -> list[Presence]:
        """Those that are polling for work."""
        return [w for w in self.refs.workers if w.is_present(self.clock.now) and not self.clock.in_future(w.at)]

    @cached_property
    def worktrees_by_issue(self) -> dict[int, list[Worktree]]:
        by_issue = defaultdict(list)
        for worktree in self.snapshot.worktrees or ():
            if matched := self.settings.branch_patterns.match(worktree.branch):
                by_issue[matched[0]].append(worktree)
        return dict(by_issue)

    def pushed_times(self) -> Iterator[datetime]:
        """The times that show that pushing works: of every protocol ref, every presence and every claimed branch."""
        branches = (branch for branch in self.refs.branches if branch.issue in self.refs.claims_by_issue)
        pushed: tuple[FleetRef | Presence, ...] = (*self.refs.fleet_refs, *self.refs.workers)
        return self.believable([*(each.at for each in pushed), *(branch.at for branch in branches)])

    def believable(self, times: Iterable[datetime | None]) -> Iterator[datetime]:
        return (at for at in times if at and not self.clock.in_future(at))

    @cached_property
    def outage(self) -> Outage | None:
        """The outage record, ended as of now if anything was pushed after its start, whether or not that is saved."""
        record = self.refs.outage
        if not self.settings.outage_machines or record is None or record.start is None:
            return None
        if record.end is None and any(at > record.start for at in self.pushed_times()):
            return replace(record, end=self.clock.now)
        return record

    def _by_issue(self, pulls: Iterable[Pull]) -> dict[int, list[Pull]]:
        by_issue = defaultdict(list)
        for pull in pulls:
            for number in self.issues_named_by(pull):
                by_issue[number].append(pull)
        return dict(by_issue)


def why_inactive(board: BoardEvidence, number: int) -> str | None:
    if (issue := _content(board, number)) is None:
        return "no such issue exists"
    if not issue.is_open:
        return f"the {'pull request' if issue.is_pull else 'issue'} is closed"
    if (card := card_of(board, number)) is None:
        return "that is a pull request" if issue.is_pull else "it has no card in an active column"
    return None if card.column in ACTIVE else f"its Status is {card.status}"


def is_closed(board: BoardEvidence, number: int) -> bool:
    """Or gone."""
    return (issue := _content(board, number)) is None or not issue.is_open


def card_of(board: BoardEvidence, number: int) -> Card | None:
    """The list of active cards lags, so an open issue that it misses is looked up."""
    is_settled = number in board.cards or board.snapshot.known(Need(Placement, number)) == Placement(None)
    if not is_settled and (issue := _content(board, number)) and issue.is_open and not issue.is_pull:
        board.demand(Need(Placement, number))
    return board.cards.get(number)


def has_working_claim(board: BoardEvidence, machine: str | None) -> bool:
    board.demand(LISTED)
    cards = (card_of(board, claim.issue) for claim in board.claims_by_machine[machine] if claim.issue)
    return any(card and card.column in WORKING for card in cards)


def _content(board: BoardEvidence, number: int) -> Issue | None:
    need = Need(Issue, number)
    return None if isinstance(board.snapshot.facts.get(need.key), Gone) else board.snapshot.get(need)
