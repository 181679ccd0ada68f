"""Which machines look broken, from their run records alone. The sweep and the workers share it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from reconciler.model.base import grouped
from reconciler.model.runs import Run

ISSUES_TO_PAUSE = 3
FIRST_PAUSE, LONGEST_PAUSE = timedelta(minutes=5), timedelta(hours=1)
_KNOWN_WITHIN = timedelta(minutes=1)


@dataclass
class Streak:
    """A machine's runs in a row that were empty or asked to be tried later.

    It pauses the machine from `paused_at` on, and each trial that fails doubles the pause. It is over once the
    machine has done real work.
    """

    runs: list[Run] = field(default_factory=list)
    paused_at: datetime | None = None
    renewed_at: datetime | None = None
    pause: timedelta = FIRST_PAUSE
    is_over: bool = False

    def add(self, run: Run) -> None:
        self.runs.append(run)
        if self.renewed_at is None:
            if run.says_try_later or len(self.issues) >= ISSUES_TO_PAUSE:
                self.paused_at = self.renewed_at = run.last_at
        # A run that began before the pause was known is no trial: jobs that share an account all hit its limit at once.
        elif run.start >= self.renewed_at + _KNOWN_WITHIN:
            self.renewed_at, self.pause = run.last_at, min(2 * self.pause, LONGEST_PAUSE)

    @property
    def issues(self) -> list[int]:
        return sorted({run.issue for run in self.runs})

    @property
    def paused_until(self) -> datetime | None:
        return self.renewed_at and self.renewed_at + self.pause


class Machines:
    """Every machine's streaks. `streaks` holds those that are not over, by machine."""

    def __init__(self, runs: Iterable[Run]) -> None:
        self.streaks: dict[str, Streak] = {}
        self._by_run: dict[str, Streak] = {}
        telling = sorted((run for run in runs if not run.was_interrupted), key=lambda run: (run.last_at, run.id))
        for machine, own in grouped(telling, lambda run: run.machine).items():
            for run in own:
                self._add(machine, run)

    def _add(self, machine: str, run: Run) -> None:
        if not run.is_empty and (ended := self.streaks.pop(machine, None)):
            ended.is_over = True
        if run.is_empty or run.says_try_later:
            self._by_run[run.ref] = streak = self.streaks.setdefault(machine, Streak())
            streak.add(run)

    def streak_of(self, run: Run) -> Streak | None:
        return self._by_run.get(run.ref)

    def pause_of(self, run: Run) -> Streak | None:
        """The streak that the run was part of, if that paused its machine. Such a run is no strike."""
        streak = self.streak_of(run)
        return streak if streak and streak.paused_at else None
