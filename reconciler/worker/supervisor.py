"""`work`: take a claim, run the agent under it, and beat for as long as the agent lives."""

import os
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import timedelta
from typing import TYPE_CHECKING

from reconciler.clock import Clock
from reconciler.config.settings import Settings
from reconciler.errors import Fault
from reconciler.model.ref_format import LANES
from reconciler.model.refs import FleetRef
from reconciler.worker import claims, lines, running
from reconciler.worker.agent import Agent, Launch
from reconciler.worker.candidate import Candidate, Refused
from reconciler.worker.context import Worker, claim_on, lanes_of, without_branches
from reconciler.worker.lines import Reply, say
from reconciler.worker.policy import Limits, StoppedBy
from reconciler.worker.signals import Signals
from reconciler.worker.timer import BeatTimer
from reconciler.worker.watch import Watch

if TYPE_CHECKING:
    from reconciler.worker.work_board import WorkBoard

_CANNOT_EXECUTE = 126


class NotStarted(Exception):
    """The agent was not started, and `work` exits with `code`."""

    def __init__(self, code: int) -> None:
        self.code = code


@dataclass
class Supervisor:
    """One call of `work`: it takes an issue, starts the agent and watches it. `every` is the seconds between beats."""

    worker: Worker
    settings: Settings
    command: Sequence[str]
    every: int
    board: WorkBoard | None
    signals: Signals

    @property
    def _limits(self) -> Limits:
        return Limits(self.every, self.settings.stale_after.total_seconds())

    def work_on(self, issue: int) -> int:
        try:
            return self._work(Candidate(issue))
        except Refused as refused:
            return say(refused.reply)

    def work_on_next(self) -> int:
        assert self.board
        candidates = self.board.offers()
        for candidate in candidates:
            try:
                return self._work(candidate)
            except Refused as refused:
                say(refused.reply)
            if code := self.signals.interruption:
                return code
        return say(lines.nothing_to_take(len(candidates)))

    def _work(self, candidate: Candidate) -> int:
        if self.board:
            self.board.check(candidate, is_resumed=self._is_ours_already(candidate))
        with ExitStack() as locks:
            try:
                with ExitStack() as undo:
                    self._stop_if_interrupted()
                    claim, agent, timer = self._start(candidate, locks, undo)
                    undo.pop_all()
            except NotStarted as stopped:
                return stopped.code
            return self._watch(claim, agent, timer)

    def _is_ours_already(self, candidate: Candidate) -> bool:
        """Someone else's claim is refused here, since its holder says more than the card's Status would."""
        claim = None if candidate.is_offered else claim_on(candidate.issue, self.worker.read())
        if claim and claim.machine and not self.worker.identity.holds(claim):
            raise Refused(lines.lost(claim))
        return claim is not None

    def _start(self, candidate: Candidate, locks: ExitStack, undo: ExitStack) -> tuple[FleetRef, Agent, BeatTimer]:
        taken, lock, is_resumed = self._take(candidate, locks, undo)
        claim, branch = taken.claim, taken.branch
        assert claim
        if self.board:
            # The card may have moved while the claim was being pushed.
            branch = self.board.check(candidate, is_resumed=is_resumed) or branch
            self._stop_if_interrupted()
            self.board.start(candidate.issue, undo)
        self._stop_if_interrupted()
        timer = BeatTimer(self.worker, claim, self.every, is_new=not is_resumed)
        # A new claim is itself a sign of life. An old one may be adopted at any moment until it has beaten.
        if is_resumed:
            timer.beat_or_raise()
            undo.callback(timer.withdraw)
        else:
            timer.beat()
        if timer.refusal:
            # The card is now the new holder's.
            undo.pop_all()
            raise Refused(timer.refusal)
        say(taken)
        if not self.worker.knows_the_time():
            say(lines.warning("the server's time is unknown, so beats carry this machine's: set GITHUB_SERVER_URL"))
        self._stop_if_interrupted()
        launch = Launch(self.command, os.environ | self._variables(claim, branch))
        try:
            return claim, Agent(launch, lock=lock, lease=self._limits.lease), timer
        except OSError as error:
            say(lines.warning(f"the command could not be started: {error.strerror}"))
            raise NotStarted(_CANNOT_EXECUTE) from None

    def _take(self, candidate: Candidate, locks: ExitStack, undo: ExitStack) -> tuple[Reply, int, bool]:
        """The claim, its lock, and whether we held it before."""
        new: dict[str, int] = {}

        def before_push(claim: FleetRef) -> None:
            new[claim.sha] = locks.enter_context(running.locked(claim))
            undo.callback(self._give_back, claim, candidate)

        if candidate.replaces:
            adoption = claims.Adoption(candidate.issue, candidate.replaces)
            taken = claims.adopt(self.worker, adoption, self.settings, before_push)
        else:
            taken = claims.claim(self.worker, candidate.issue, self.settings, before_push)
        if taken.claim and taken.claim.sha in new:
            return taken, new[taken.claim.sha], False
        # The new claim is known not to have landed, so there is nothing to give back.
        undo.pop_all()
        running.remove_lock_file(*new)
        if taken.claim is None:
            raise Refused(taken)
        if candidate.is_offered:
            raise Refused(lines.lost(taken.claim))
        return taken, self._resume(candidate.issue, taken.claim, locks), True

    def _resume(self, issue: int, claim: FleetRef, locks: ExitStack) -> int:
        if detail := self._other_agent(claim):
            raise Refused(lines.lost_because(issue, "already-running", detail))
        try:
            return locks.enter_context(running.locked(claim))
        except running.AlreadyRunning:
            detail = "an agent on this machine is working under this claim"
            raise Refused(lines.lost_because(issue, "already-running", detail)) from None

    def _other_agent(self, claim: FleetRef) -> str | None:
        """What shows an agent that has our name and not our locks: a script's, a container's or another user's."""
        listed = self.worker.fetch([LANES])
        for lane in lanes_of(claim, without_branches(listed)):
            if lane.every:
                clock = Clock(self.worker.now(), timedelta(seconds=2 * lane.every))
                if not running.has_lock_file(claim) and not clock.stale(lane.at):
                    return f"another `work` under this name beat {clock.ago(lane.at)}; wait until it misses two beats"
                continue
            pid = running.live_pid(lane, listed, self.worker.clock_error)
            # A script may stamp the lane and then run us.
            is_fresh = not Clock(self.worker.now(), self.settings.stale_after).stale(lane.at)
            if pid and is_fresh and not running.is_our_ancestor(pid):
                return f"its lane ref names process {pid}, which is running on this machine"
        return None

    def _give_back(self, claim: FleetRef, candidate: Candidate) -> None:
        try:
            claims.remove(self.worker, claim, lines.released(claim, is_forced=False), restoring=candidate.replaces)
        except Fault as fault:
            say(lines.warning(f"issue={candidate.issue} may still be claimed: run `flow-board status` ({fault})"))
        running.remove_lock_file(claim.sha)

    def _stop_if_interrupted(self) -> None:
        if code := self.signals.interruption:
            raise NotStarted(code)

    def _variables(self, claim: FleetRef, branch: str | None) -> dict[str, str]:
        assert claim.issue
        spent = self.board.spent_branches if self.board else ()
        return {
            "FLOW_BOARD_ISSUE": str(claim.issue),
            "FLOW_BOARD_BRANCH": branch or self.settings.branch_patterns.fresh_name(claim.issue, spent),
            "FLOW_BOARD_BRANCH_EXISTS": "true" if branch else "false",
            running.CLAIM_VARIABLE: claim.sha,
            "CLAIM_ACTOR": self.worker.identity.actor,
        }

    def _watch(self, claim: FleetRef, agent: Agent, timer: BeatTimer) -> int:
        watch: Watch[None] = Watch(agent, timer, self._limits, self.signals, lambda text: say(lines.warning(text)))
        ending = watch.until_the_end()
        timer.withdraw(agent.pid, is_hurried=ending.pushes_were_failing or bool(self.signals.interruption))
        if timer.refusal:
            running.remove_lock_file(claim.sha)
        if ending.stopped_by is StoppedBy.CLAIM_LOST and timer.refusal:
            return say(timer.refusal)
        if ending.stopped_by is StoppedBy.NO_BEAT:
            assert claim.issue
            return say(lines.no_beat(claim.issue, timedelta(seconds=self._limits.silence)))
        return ending.code
