"""Whether a pull request is moving, green or held."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property

from reconciler.clock import Clock
from reconciler.model.issues import Comment, Comments
from reconciler.model.pulls import Activity, Check, Checks, Event, Pull, RequiredChecks, Threads
from reconciler.model.report import CiState
from reconciler.model.snapshot import F, Missing, Need
from reconciler.rules.case import Case, first_label, once
from reconciler.rules.liveness import Sign, newest_fresh

REQUIRED_CHECKS = Need(RequiredChecks)
_NOT_STARTED = datetime.max.replace(tzinfo=UTC)


@dataclass(frozen=True)
class PullCase:
    case: Case
    pull: Pull

    def need(self, kind: type[F]) -> Need[F]:
        return Need(kind, self.pull.number, "" if self.case.world.is_ours(self.pull) else self.pull.repo)

    @cached_property
    def activity(self) -> Activity:
        return self.case.read(self.need(Activity))

    @cached_property
    def checks(self) -> Checks:
        return self.case.read(self.need(Checks))

    @property
    def comments(self) -> tuple[Comment, ...]:
        return self.case.read(self.need(Comments)).comments if self.activity.has_comments else ()

    @property
    def threads(self) -> Threads:
        return self.case.read(self.need(Threads)) if self.activity.has_threads else Threads()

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
            return [Sign("pushed to", self.case.clock.now)]
        times = {"committed to": self.activity.committed_at, "pushed to": self.checks.first_suite_at}
        forced = [event for event in self.activity.events if event.what == "force-pushed"]
        return [Sign(what, at) for what, at in times.items() if at] + self._signs(forced)

    def review_signs(self) -> list[Sign]:
        present = {self.need(Comments): self.activity.has_comments, self.need(Threads): self.activity.has_threads}
        self.case.require(*(need for need, has_any in present.items() if has_any))
        comments = (Event("commented on", each.at, each.bot) for each in self.comments if not each.marker)
        return self._signs([*self.activity.reviews, *comments, *self.threads.openers, *self.threads.replies])

    def _signs(self, events: Iterable[Event]) -> list[Sign]:
        return [Sign(event.what, event.at) for event in events if event.bot in (None, self.pull.author)]

    def required_checks(self) -> set[str]:
        on_default = self.pull.to_default_branch and self.case.world.is_ours(self.pull)
        named = self.case.read(REQUIRED_CHECKS).names if on_default else ()
        return {*named, *(run.name for run in self.checks.runs if run.is_required)}

    def ci(self) -> CiState:
        if self.checks.head_sha != self.pull.head_sha:
            return "pending"
        required, runs = self.required_checks(), _newest_runs(self.checks.runs)
        results = {run.result for run in runs if run.name in required or not required}
        unreported = required - {run.name for run in runs}
        if "failed" in results:
            return "failing"
        if "pending" in results or unreported or (self.checks.awaits_approval and not required):
            return "pending"
        return "green" if results else "none"

    def hold(self) -> str | None:
        """What holds it, if anything does."""
        if label := first_label(self.activity.labels + self.case.issue.labels, self.case.settings.labels.hold):
            return f"the label {label}"
        on_pull = [self.need(Comments)] if self.activity.has_comments else []
        self.case.require(Need(Comments, self.case.number), *on_pull)
        places: dict[str, Iterable[Comment | Event]] = {
            "pull request": [*self.comments, *self.activity.reviews],
            "issue": self.case.comments,
        }
        for place, remarks in places.items():
            # Within one second, the hold wins.
            orders = [(each.at, each.order == "hold") for each in remarks if each.order]
            if orders and max(orders)[1]:
                return f"a HOLD: comment on the {place}"
        return None


@once
def open_pull_cases(case: Case) -> list[PullCase]:
    return [PullCase(case, pull) for pull in case.open_pulls]


def pull_movement(case: Case, clock: Clock) -> Sign | None:
    """The newest fresh event. Comments are asked for, and count, only when nothing else is fresh."""
    if moved := movement_in_sight(case, clock):
        return moved
    signs, unread = case.world.gather(look for each in open_pull_cases(case) for look in each.movements())
    if (moved := _moved(signs, clock)) is None and unread:
        raise Missing(*unread)
    return moved


def movement_in_sight(case: Case, clock: Clock) -> Sign | None:
    """The newest fresh event among what a pull request's row needs anyway. A thorough case adds its comments."""
    looks = (look for each in open_pull_cases(case) for look in each.movements(with_comments=case.is_thorough))
    return _moved(case.world.gather(looks)[0], clock)


def _moved(signs: Iterable[Sign], clock: Clock) -> Sign | None:
    moved = newest_fresh(signs, clock)
    return Sign(f"its pull request was {moved.what}", moved.at) if moved else None


def _newest_runs(runs: Iterable[Check]) -> list[Check]:
    # On a tie the run that has not passed wins.
    in_order = sorted(runs, key=lambda run: (run.started_at or _NOT_STARTED, run.result != "passed"))
    return list({(run.name, run.source): run for run in in_order}.values())
