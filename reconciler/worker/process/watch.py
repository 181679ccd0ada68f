"""Watching one agent until nothing of it is left. It does what `policy` decides, and may run in any thread."""

import signal
import time
from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from threading import Thread
from typing import Protocol

from reconciler.model.runs import StoppedBy
from reconciler.worker.failures import in_words
from reconciler.worker.process import logs, policy
from reconciler.worker.process.activity import fingerprint
from reconciler.worker.process.agent import Agent
from reconciler.worker.process.policy import BeatBegan, BeatResult, Event, Limits, Probed
from reconciler.worker.process.processes import FAST, PATIENT
from reconciler.worker.signals import FROM_THE_KEYBOARD, Signals, shell_code

_TICK_SECONDS = 0.1
_LONGEST_BETWEEN_PROBES = 60
_SECONDS_TO_FINISH = 10


class Beater(Protocol):
    """What sends a run's beats. `is_failing` says that the last one failed."""

    is_failing: bool

    def beat(self, *, afresh: bool = False) -> BeatResult: ...


@dataclass(frozen=True)
class AgentExit:
    """How an agent's process ended. `code` is the command's, as a shell gives it."""

    code: int
    stopped_by: StoppedBy | None
    pushes_were_failing: bool


class _Background[T]:
    """A call in a thread of its own, so that a server that hangs delays neither a stop nor our exit."""

    def __init__(self, call: Callable[[], T], warn: Callable[[str], object]) -> None:
        self.result: T | None = None
        self._thread = Thread(target=self._run, args=(call, warn), daemon=True)
        self._thread.start()

    @property
    def is_done(self) -> bool:
        return not self._thread.is_alive()

    def _run(self, call: Callable[[], T], warn: Callable[[str], object]) -> None:
        try:
            self.result = call()
        except Exception as error:
            # Not knowing is no reason to stop live work.
            warn(in_words(error))


@dataclass
class Watch:
    """The watch over one started agent, whose first beat has been tried.

    `hook` is called after each beat that lands, and stops the agent by returning a reason. `warn` is told what the
    hook or a beat raised. The stall limit looks at the launch's `log` and `cwd`.
    """

    agent: Agent
    beater: Beater
    limits: Limits
    signals: Signals
    warn: Callable[[str], object]
    hook: Callable[[], StoppedBy | None] | None = None

    def __post_init__(self) -> None:
        self._state = policy.at_start(self.limits, has_beaten=not self.beater.is_failing)
        self._clocks = time.monotonic(), time.time()
        self._beat: _Background[BeatResult] | None = None
        self._look: _Background[StoppedBy | None] | None = None
        self._probe: _Background[int] | None = None
        self._fingerprint: int | None = None
        self._stopped_by: StoppedBy | None = None
        self._signals_seen = 0

    def until_the_end(self) -> AgentExit:
        with self.agent:
            while (ended := self.agent.wait(_TICK_SECONDS)) is None:
                self._take_in_events()
                if self._stopped_by is None:
                    self._act()
                if log := self.agent.launch.log:
                    logs.shorten(log)
        stopped_by = self._stopped_by or ("no-beat" if ended.has_lapsed else self._cause_of(ended.code))
        self._let_calls_finish()
        return AgentExit(ended.code, stopped_by, policy.pushes_are_failing(self._state))

    def _take_in_events(self) -> None:
        before, self._clocks = self._clocks, (time.monotonic(), time.time())
        self._note(policy.time_passed(self._clocks[0] - before[0], self._clocks[1] - before[1]))
        for number in self.signals.received[self._signals_seen :]:
            self._signals_seen += 1
            self._on_signal(number)
        if self._state.beating_for is None:
            self._beat = None
        if self._beat and self._beat.is_done:
            self._on_beat(self._beat.result or BeatResult.FAILED)
        if self._look and self._look.is_done:
            if self._look.result:
                self._note(self._look.result)
            self._look = None
        if self._probe and self._probe.is_done:
            self._note(Probed(self._probe.result != self._fingerprint))
            self._fingerprint, self._probe = self._probe.result, None

    def _act(self) -> None:
        state, launch = self._state, self.agent.launch
        self._stopped_by = policy.reason_to_stop(state, self.limits)
        if self._stopped_by:
            self.agent.stop(PATIENT)
            return
        if policy.should_beat(state):
            self._note(BeatBegan())
            self._beat = _Background(lambda: self.beater.beat(afresh=state.woke_at is not None), self.warn)
        is_probe_due = state.now - state.probed_at >= min(self.limits.stall / 10, _LONGEST_BETWEEN_PROBES)
        if self.limits.stall < inf and self._probe is None and is_probe_due:
            self._probe = _Background(lambda: fingerprint(launch.log, launch.cwd, launch.relay), self.warn)

    def _on_signal(self, number: int) -> None:
        # The terminal has sent it to the agent too, which may take it as "cancel this step".
        if self.agent.shares_terminal and number in FROM_THE_KEYBOARD:
            return
        if self.signals.stops(number):
            self._note("signal")
            self.agent.stop(FAST, number if self.signals.are_passed_on else signal.SIGINT)
        elif self.signals.are_passed_on:
            self.agent.forward(number)

    def _on_beat(self, result: BeatResult) -> None:
        self._note(result)
        self._beat = None
        if result is not BeatResult.FAILED:
            self.agent.renew()
        if result is BeatResult.LANDED and self.hook and self._look is None and self.agent.wait(0) is None:
            self._look = _Background(self.hook, self.warn)

    def _cause_of(self, code: int) -> StoppedBy | None:
        """A terminal or a service manager signals the agent itself, which can end before we have acted."""
        stopping = [number for number in self.signals.received if self.signals.stops(number)]
        if self.agent.shares_terminal:
            stopping = [number for number in stopping if number not in FROM_THE_KEYBOARD]
        died_of_one = any(code == shell_code(-number) for number in self.signals.received)
        return "signal" if stopping or died_of_one else None

    def _let_calls_finish(self) -> None:
        """So that what they write lands before what the caller writes next. After a signal there is no time."""
        deadline = time.monotonic() + _SECONDS_TO_FINISH
        self._take_in_events()
        while (self._beat or self._look) and not self.signals.interruption and time.monotonic() < deadline:
            time.sleep(_TICK_SECONDS / 5)
            self._take_in_events()

    def _note(self, event: Event) -> None:
        self._state = policy.after(self._state, event, self.limits)
