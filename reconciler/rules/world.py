"""A snapshot as the rules see it: indexed, and keeping note of what they found missing."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from functools import cached_property
from typing import Any, ParamSpec, TypeVar

from msgspec.structs import replace

from reconciler.clock import Clock
from reconciler.model.base import grouped
from reconciler.model.board import Card, Column, Listed
from reconciler.model.plan import Orders
from reconciler.model.pulls import MergedPulls, OpenPulls, Pull
from reconciler.model.refs import Outage, Refs, Stamp
from reconciler.model.report import Link, Unknown
from reconciler.model.snapshot import Failed, Gone, Missing, Need, Snapshot, Worktree
from reconciler.settings import Settings

P = ParamSpec("P")
T = TypeVar("T")

REFS = Need(Refs)
OPEN_PULLS = Need(OpenPulls)
RECENTLY_MERGED = Need(MergedPulls)
LISTED = Need(Listed)


class World:
    def __init__(self, snapshot: Snapshot, settings: Settings, orders: Orders | None = None) -> None:
        self.snapshot, self.settings, self.orders = snapshot, settings, orders or Orders()
        self.clock = Clock(snapshot.now, settings.stale_after)
        self.missing: dict[Need[Any], None] = {}
        self._merged: dict[Need[MergedPulls], dict[int, list[Pull]]] = {}

    def attempt(self, rule: Callable[P, T], *arguments: P.args, **options: P.kwargs) -> T | None:
        """The rule's answer, or None when it rests on something unread or unreadable."""
        try:
            return rule(*arguments, **options)
        except Missing as missing:
            self.missing |= dict.fromkeys(missing.needs)
            return None

    def gather(self, looks: Iterable[Callable[[], Iterable[T]]]) -> tuple[list[T], list[Need[Any]]]:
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

    def first_known(self, *looks: Callable[[], T | None]) -> T | None:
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

    def later(self, snapshot: Snapshot) -> World:
        """The world after some writes. What its rules miss counts as missed here too."""
        later = World(snapshot, self.settings, self.orders)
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
    def claims_by_machine(self) -> dict[str | None, list[Stamp]]:
        return grouped(self.refs.claims, lambda claim: claim.machine)

    @cached_property
    def worktrees_by_issue(self) -> dict[int, list[Worktree]]:
        by_issue = defaultdict(list)
        for worktree in self.snapshot.worktrees or ():
            if matched := self.settings.branch_patterns.match(worktree.branch):
                by_issue[matched[0]].append(worktree)
        return dict(by_issue)

    def pushed_times(self) -> Iterator[datetime]:
        """The times that show that pushing works: of every protocol ref and every claimed branch."""
        branches = (branch for branch in self.refs.branches if branch.issue in self.refs.claims_by_issue)
        return self.believable([*(stamp.at for stamp in self.refs.stamps), *(branch.at for branch in branches)])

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
