"""When to beat for an agent and when to stop it, as pure functions of the events so far. Times are in seconds."""

from copy import replace
from dataclasses import dataclass
from enum import Enum, auto
from math import inf

from reconciler.model.runs import StoppedBy

TIDY_SECONDS = 600
# Long enough for a laptop to find its network again.
WAKING_SECONDS = 30
# Ticks are a tenth of a second apart, so a gap like this is a suspend.
SUSPEND_SECONDS = 5
_RETRY_SECONDS = 30
_WAKING_RETRY_SECONDS = 3


class BeatResult(Enum):
    """How a beat ended."""

    LANDED = auto()
    FAILED = auto()
    LOST = auto()  # The issue has another claim.
    GONE = auto()  # It has none, and we cannot tell who released it.
    RELEASED = auto()  # It has none, because the agent ran `flow-board release`.


@dataclass(frozen=True)
class Limits:
    """The time between beats, the sweep's threshold, and how long a run may last and may stall."""

    every: float
    threshold: float
    timeout: float = inf
    stall: float = inf

    @property
    def silence(self) -> float:
        """How long an agent may run with no beat. It must be gone before anyone may adopt its issue."""
        return self.threshold * 3 / 4

    @property
    def lease(self) -> float:
        """The same for the guard, which acts only if `work` is frozen."""
        return max(self.threshold * 7 / 8, self.silence + 2)


@dataclass(frozen=True)
class Passed:
    """Time has gone by: some with `work` running, and some with it suspended."""

    awake: float
    asleep: float = 0


@dataclass(frozen=True)
class BeatBegan:
    """A beat is on its way."""


@dataclass(frozen=True)
class Probed:
    """The agent's output and worktree were compared with the last time."""

    has_changed: bool


# A `StoppedBy` is a demand from outside: a signal's, or the board's.
type Event = Passed | BeatBegan | BeatResult | Probed | StoppedBy


@dataclass(frozen=True)
class State:
    """What is known of a run. `now` counts from its start and leaves out suspends, and the other times are on it."""

    now: float = 0
    # Since the start of the last beat that reached the remote, suspends included.
    silent_for: float = 0
    beat_due: float = 0
    # How long the beat that is on its way has been, suspends included.
    beating_for: float | None = None
    is_failing: bool = False
    # Set from a suspend until a beat that began after it has reached the remote.
    woke_at: float | None = None
    gone_at: float | None = None
    changed_at: float = 0
    probed_at: float = 0
    demand: StoppedBy | None = None


def at_start(limits: Limits, *, has_beaten: bool = True) -> State:
    """The state of a run whose first beat has just been tried."""
    return after(State(), BeatResult.LANDED if has_beaten else BeatResult.FAILED, limits)


def time_passed(monotonic: float, wall: float) -> Passed:
    """One tick, from how far each clock moved. A sleeping machine stops the first, and SIGSTOP makes both jump."""
    gap = max(monotonic, abs(wall))
    return Passed(0, gap) if gap > SUSPEND_SECONDS else Passed(monotonic)


def after(state: State, event: Event, limits: Limits) -> State:
    match event:
        case Passed(awake, asleep):
            now, both = state.now + awake, awake + asleep
            beating_for = None if state.beating_for is None else state.beating_for + both
            state = replace(state, now=now, silent_for=state.silent_for + both, beating_for=beating_for)
            # A beat from before the suspend proves nothing about now, and its connection may be dead.
            return replace(state, woke_at=now, beat_due=now, beating_for=None) if asleep else state
        case BeatBegan():
            return replace(state, beating_for=0)
        case BeatResult():
            return _after_beat(state, event, limits)
        case Probed(has_changed):
            return replace(state, probed_at=state.now, changed_at=state.now if has_changed else state.changed_at)
        case str():
            return replace(state, demand=state.demand or event)


def should_beat(state: State) -> bool:
    return state.beating_for is None and state.now >= state.beat_due


def reason_to_stop(state: State, limits: Limits) -> StoppedBy | None:
    if state.demand:
        return state.demand
    if state.woke_at is not None and state.now - state.woke_at < WAKING_SECONDS:
        return None
    if state.gone_at is not None and state.now - state.gone_at >= TIDY_SECONDS:
        return "claim-lost"
    if state.silent_for >= limits.silence:
        return "no-beat"
    if state.now >= limits.timeout:
        return "timeout"
    return "stall" if state.probed_at - state.changed_at >= limits.stall else None


def pushes_are_failing(state: State) -> bool:
    """The last beat failed, or the one on its way has hung."""
    return state.is_failing or (state.beating_for or 0) > _RETRY_SECONDS


def _after_beat(state: State, result: BeatResult, limits: Limits) -> State:
    took, soon = state.beating_for or 0, min(limits.every, _RETRY_SECONDS, limits.threshold / 8)
    if result is BeatResult.FAILED:
        is_waking = state.woke_at is not None and state.now - state.woke_at < WAKING_SECONDS
        wait = min(soon, _WAKING_RETRY_SECONDS) if is_waking else soon
        return replace(state, beating_for=None, is_failing=True, beat_due=state.now + wait)
    # After so long a silence, someone else may have adopted the issue and finished it.
    if result is BeatResult.LOST or (result is BeatResult.GONE and state.silent_for >= limits.silence):
        state = after(state, "claim-lost", limits)
    if result is not BeatResult.GONE:
        state = replace(state, gone_at=None)
    elif state.gone_at is None:
        state = replace(state, gone_at=state.now)
    # An issue with no claim may be claimed at any moment, so it is looked at more often.
    due = state.now - took + limits.every if result is BeatResult.LANDED else state.now + soon
    return replace(state, beating_for=None, is_failing=False, woke_at=None, silent_for=took, beat_due=due)
