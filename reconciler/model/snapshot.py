"""All that a sweep saw, what it could not see, and its one reading of the clock."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from msgspec.structs import replace

from reconciler.model.base import Fact, Value
from reconciler.model.cards import Board, Card, Listed, Placement
from reconciler.model.issues import (
    Ahead,
    ChangeFolders,
    Comments,
    FoldersAt,
    Issue,
    Labelled,
    MergedHeads,
    Readiness,
    Spec,
)
from reconciler.model.pulls import (
    Activity,
    BaseChecks,
    Checks,
    CurrentPull,
    MergedPulls,
    MergeTimes,
    OpenPulls,
    RequiredChecks,
    Threads,
    UpdatedPulls,
)
from reconciler.model.refs import Refs, Worktree
from reconciler.model.texts import IssueText, PullText, ThreadTexts


class Failed(Fact, frozen=True, tag="failed"):
    """Stands in for a read that gave no whole answer."""

    what: str
    why: str


class Gone(Fact, frozen=True, tag="gone"):
    """Stands in for an issue that does not exist."""


AnyFact = (
    BaseChecks | FoldersAt
    | Activity | Ahead | Readiness | ChangeFolders | Checks | Comments | Failed | Gone | Issue | Labelled | Listed
    | MergedHeads | MergedPulls | OpenPulls | Placement | Refs | RequiredChecks | Spec | Threads
    | CurrentPull | UpdatedPulls | MergeTimes
    | IssueText | PullText | ThreadTexts
)  # fmt: skip

_DESCRIPTIONS: dict[type[Fact], str] = {
    Activity: "pull request activity",
    Ahead: "branch comparisons",
    BaseChecks: "checks of the default branch",
    FoldersAt: "specs",
    Readiness: "blocking issues",
    ChangeFolders: "change folders",
    Checks: "checks",
    Comments: "comments",
    CurrentPull: "pull requests",
    Issue: "issues",
    IssueText: "issues",
    Labelled: "status labels",
    Listed: "cards",
    MergeTimes: "merged pull requests",
    MergedHeads: "merged branches",
    MergedPulls: "merged pull requests",
    OpenPulls: "pull requests",
    Placement: "cards",
    PullText: "reviews",
    Refs: "claim refs and branches",
    RequiredChecks: "required checks",
    Spec: "specs",
    Threads: "review comments",
    ThreadTexts: "review comments",
    UpdatedPulls: "pull requests",
}


@dataclass(frozen=True)
class Need[F: Fact]:
    """Names one read. An empty `repo` is the swept repository."""

    kind: type[F]
    number: int = 0
    repo: str = ""
    argument: str = ""

    @property
    def key(self) -> str:
        return f"{self.kind.__struct_config__.tag} {self.repo}#{self.number} {self.argument}".rstrip()

    def failed(self, why: object) -> Failed:
        return Failed(_DESCRIPTIONS[self.kind], str(why))


Answers = Mapping[Need[Any], AnyFact]


class Missing(Exception):
    """A rule met facts that are unread or unreadable, so it has no verdict."""

    def __init__(self, *needs: Need[Any]) -> None:
        self.needs = needs


class Snapshot(Value, frozen=True):
    """The board and the facts read so far. `worktrees` is None anywhere but in a checkout on a workstation."""

    now: datetime
    server: str
    repo: str
    board: Board
    facts: dict[str, AnyFact] = {}
    worktrees: tuple[Worktree, ...] | None = None

    def get[F: Fact](self, need: Need[F]) -> F:
        if (fact := self.known(need)) is None:
            raise Missing(need)
        return fact

    def known[F: Fact](self, need: Need[F]) -> F | None:
        """The fact if it has been read. Unlike `get`, this does not ask for it."""
        return fact if isinstance(fact := self.facts.get(need.key), need.kind) else None

    def with_facts(self, answers: Answers) -> Snapshot:
        return replace(self, facts=self.facts | {need.key: fact for need, fact in answers.items()})

    def cards(self) -> dict[int, Card]:
        """By issue. A card that was read directly replaces the listed one."""
        placed = {key: fact.card for key, fact in self.facts.items() if isinstance(fact, Placement)}
        listed = [card for card in self.board.cards if Need(Placement, card.number).key not in placed]
        return {card.number: card for card in sorted([*listed, *filter(None, placed.values())], key=lambda c: c.number)}

    def unread(self, needs: Iterable[Need[Any]]) -> list[Need[Any]]:
        return [need for need in dict.fromkeys(needs) if need.key not in self.facts]

    def url(self, number: int, repo: str = "", *, is_pull: bool = False) -> str:
        return f"{self.server}/{repo or self.repo}/{'pull' if is_pull else 'issues'}/{number}"
