"""Whether a pull request is moving, green or held."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from typing import Literal

from reconciler.clock import Clock
from reconciler.evidence.issue import IssueEvidence, first_label, memoized
from reconciler.evidence.liveness import Sign, newest_fresh
from reconciler.evidence.verdict import No
from reconciler.model.base import Fact
from reconciler.model.issues import Comment, Comments
from reconciler.model.pulls import Activity, Check, Checks, Event, MergeMethod, Pull, RequiredChecks, Threads
from reconciler.model.report import CiState
from reconciler.model.snapshot import Missing, Need

REQUIRED_CHECKS = Need(RequiredChecks)
_NOT_STARTED = datetime.max.replace(tzinfo=UTC)
type Place = Literal["pull request", "issue"]
type Source = Literal["label", "title", "description", "comment", "long thread"]


@dataclass(frozen=True)
class PullEvidence:
    """The evidence about one pull request of an issue."""

    issue: IssueEvidence
    pull: Pull

    def need[F: Fact](self, kind: type[F]) -> Need[F]:
        return Need(kind, self.pull.number, "" if self.issue.board.is_ours(self.pull) else self.pull.repo)

    @cached_property
    def activity(self) -> Activity:
        return self.issue.read(self.need(Activity))

    @cached_property
    def checks(self) -> Checks:
        return self.issue.read(self.need(Checks))

    @property
    def comments(self) -> tuple[Comment, ...]:
        return self.issue.read(self.need(Comments)).comments if self.activity.has_comments else ()

    @property
    def threads(self) -> Threads:
        return self.issue.read(self.need(Threads)) if self.activity.has_threads else Threads()

    @property
    def is_linked(self) -> bool:
        """GitHub says that it closes the issue, or it is from the issue's branch. A keyword alone only protects."""
        if self.issue.content.is_pull or any(pull.id == self.pull.id for pull in self.issue.content.closing_pulls):
            return True
        matched = self.issue.settings.branch_patterns.match(self.pull.head)
        is_own = not self.pull.is_fork or self.pull.author in self.issue.content.assignees
        return bool(matched and matched[0] == self.issue.number and is_own and self.issue.board.is_ours(self.pull))

    @property
    def is_strangers(self) -> bool:
        """From the fork of someone who has no write access, and is not assigned."""
        pull = self.pull
        return pull.is_fork and not pull.author_is_trusted and pull.author not in self.issue.content.assignees

    @property
    def method(self) -> MergeMethod | None:
        """The best way to merge that both its repository and its base allow."""
        allowed = self._branch_rules.methods
        return next((method for method in self.activity.methods if method in allowed), None)

    @property
    def _branch_rules(self) -> RequiredChecks:
        on_default = self.pull.to_default_branch and self.issue.board.is_ours(self.pull)
        return self.issue.read(REQUIRED_CHECKS) if on_default else RequiredChecks()

    def movements(self, *, with_comments: bool = True) -> list[Callable[[], list[Sign]]]:
        """Where to look for movement, the cheapest evidence first."""
        return [
            lambda: [Sign("opened", self.pull.created_at)],
            lambda: self._signs([*self.activity.events, *self.activity.reviews]),
            self.head_signs,
            *([self.review_signs] if with_comments else []),
        ]

    def head_signs(self) -> list[Sign]:
        """Old commits get pushed, so the commit's own date is not enough."""
        if {self.activity.head_sha, self.checks.head_sha} != {self.pull.head_sha}:
            return [Sign("pushed to", self.issue.clock.now)]
        times = {"committed to": self.activity.committed_at, "pushed to": self.checks.first_suite_at}
        forced = [event for event in self.activity.events if event.what == Event.FORCE_PUSHED]
        return [Sign(what, at) for what, at in times.items() if at] + self._signs(forced)

    def _require_discussion(self) -> None:
        present = {self.need(Comments): self.activity.has_comments, self.need(Threads): self.activity.has_threads}
        self.issue.require(*(need for need, has_any in present.items() if has_any))

    def review_signs(self) -> list[Sign]:
        self._require_discussion()
        comments = (Event("commented on", each.at, each.bot) for each in self.comments if not each.marker)
        return self._signs([*self.activity.reviews, *comments, *self.threads.openers, *self.threads.replies])

    def _signs(self, events: Iterable[Event]) -> list[Sign]:
        return [Sign(event.what, event.at) for event in events if event.bot in (None, self.pull.author)]

    def required_checks(self) -> set[str]:
        return {*self._branch_rules.names, *(run.name for run in self.checks.runs if run.is_required)}

    def ci(self) -> CiState:
        if self.checks.head_sha != self.pull.head_sha:
            return "pending"
        required, runs = self.required_checks(), self.newest_runs
        results = {run.result for run in runs if run.name in required or not required}
        unreported = required - {run.name for run in runs}
        if "failed" in results:
            return "failing"
        if "pending" in results or unreported or (self.checks.awaits_approval and not required):
            return "pending"
        return "green" if results else "none"

    @property
    def newest_runs(self) -> list[Check]:
        """A result gives way only to a later one from the same source that was not skipped."""
        # On a tie the run that has not passed wins.
        in_order = sorted(
            self.checks.runs,
            key=lambda run: (not run.is_skipped, run.started_at or _NOT_STARTED, run.result != "passed"),
        )
        return list({(run.name, run.source): run for run in in_order}.values())

    def hold(self) -> Hold | None:
        """What holds it, if anything does. A hold that was read counts even if some other place could not be."""
        return self.issue.board.first_known(self._label_hold, self._pull_hold, lambda: issue_hold(self.issue))

    def _label_hold(self) -> Hold | None:
        names = self.issue.settings.labels.hold
        if label := self.issue.label(names):
            return Hold("issue", "label", label)
        return Hold("pull request", "label", label) if (label := first_label(self.activity.labels, names)) else None

    def _pull_hold(self) -> Hold | None:
        activity = self.activity
        if activity.title_holds:
            return Hold("pull request", "title")
        self._require_discussion()
        threads = self.threads
        unread = [Event("perhaps held", thread.at, order="hold") for thread in threads.threads if thread.is_cut]
        return standing_hold(
            "pull request",
            {
                "comment": [*self.comments, *activity.reviews, *threads.openers, *threads.replies],
                "description": [activity.description],
                "long thread": unread,
            },
        )


def held(each: PullEvidence) -> No | None:
    return No(f"Its pull request is held by {hold}.") if (hold := each.hold()) else None


def issue_hold(issue: IssueEvidence) -> Hold | None:
    """One in the issue's body or comments."""
    said = issue.read(Need(Comments, issue.number))
    return standing_hold("issue", {"comment": said.comments, "description": [said.description]})


@memoized
def open_pull_evidence(issue: IssueEvidence) -> list[PullEvidence]:
    return [PullEvidence(issue, pull) for pull in issue.open_pulls]


def pull_movement(issue: IssueEvidence, clock: Clock) -> Sign | None:
    """The newest fresh event. Comments are asked for, and count, only when nothing else is fresh."""
    if moved := movement_in_sight(issue, clock):
        return moved
    signs, unread = issue.board.gather(look for each in open_pull_evidence(issue) for look in each.movements())
    if (moved := _moved(signs, clock)) is None and unread:
        raise Missing(*unread)
    return moved


def movement_in_sight(issue: IssueEvidence, clock: Clock) -> Sign | None:
    """The newest fresh event among what a pull request's row needs anyway. Thorough evidence adds its comments."""
    looks = (look for each in open_pull_evidence(issue) for look in each.movements(with_comments=issue.is_thorough))
    return _moved(issue.board.gather(looks)[0], clock)


def _moved(signs: Iterable[Sign], clock: Clock) -> Sign | None:
    moved = newest_fresh(signs, clock)
    return Sign(f"its pull request was {moved.what}", moved.at) if moved else None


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
