"""`work`: take a claim, run the agent under it, and beat for as long as the agent lives."""

from contextlib import ExitStack
from dataclasses import dataclass
from datetime import timedelta
from typing import TYPE_CHECKING

from reconciler.clock import Clock
from reconciler.config.settings import Settings
from reconciler.errors import Exit, Fault
from reconciler.model.ref_format import LANES
from reconciler.model.refs import FleetRef
from reconciler.worker import claims, lines, running
from reconciler.worker.agent import Agent
from reconciler.worker.beats import beat
from reconciler.worker.candidate import Candidate, Refused
from reconciler.worker.context import Worker, claim_on, lanes_of
from reconciler.worker.lines import Reply, say

if TYPE_CHECKING:
    from reconciler.worker.work_board import WorkBoard

_SECONDS_AFTER_A_FAILED_BEAT = 30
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
    agent: Agent
    every: int
    board: WorkBoard | None
    _seconds_to_next_beat: int = 0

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
            if code := self.agent.interruption:
                return code
        return say(lines.nothing_to_take(len(candidates)))

    def _work(self, candidate: Candidate) -> int:
        if self.board:
            self.board.check(candidate, is_resumed=self._is_ours_already(candidate))
        with self.agent.receiving_signals(), ExitStack() as locks:
            try:
                with ExitStack() as undo:
                    claim = self._start(candidate, locks, undo)
                    undo.pop_all()
            except NotStarted as stopped:
                return stopped.code
            return self._watch(claim)

    def _is_ours_already(self, candidate: Candidate) -> bool:
        """Someone else's claim is refused here, since its holder says more than the card's Status would."""
        claim = None if candidate.is_offered else claim_on(candidate.issue, self.worker.read())
        if claim and claim.machine and not self.worker.identity.holds(claim):
            raise Refused(lines.lost(claim))
        return claim is not None

    def _start(self, candidate: Candidate, locks: ExitStack, undo: ExitStack) -> FleetRef:
        taken, lock, is_resumed = self._take(candidate, locks, undo)
        claim, branch = taken.claim, taken.branch
        assert claim
        if self.board:
            # The card may have moved while the claim was being pushed.
            branch = self.board.check(candidate, is_resumed=is_resumed) or branch
            self._stop_if_interrupted()
            self.board.start(candidate.issue, undo)
        self._stop_if_interrupted()
        # A new claim is itself a sign of life. An old one may be adopted at any moment until it has beaten.
        if lost := self._beat(claim, must_land=is_resumed):
            # The card is now the new holder's.
            undo.pop_all()
            raise Refused(lost)
        say(taken)
        self._stop_if_interrupted()
        try:
            self.agent.start(self._variables(claim, branch), lock)
        except OSError as error:
            say(lines.warning(f"the command could not be started: {error.strerror}"))
            raise NotStarted(_CANNOT_EXECUTE) from None
        return claim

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
        # A container or another user can share our name and not our locks, but its timer shows.
        if not running.has_lock_file(claim):
            for lane in lanes_of(claim, self.worker.read([LANES])):
                clock = Clock(self.worker.now(), timedelta(seconds=2 * (lane.every or 0)))
                if lane.every and not clock.stale(lane.at):
                    detail = f"another `work` under this name beat {clock.ago(lane.at)}; wait until it misses two beats"
                    raise Refused(lines.lost_because(issue, "already-running", detail))
        try:
            return locks.enter_context(running.locked(claim))
        except running.AlreadyRunning:
            detail = "an agent on this machine is working under this claim"
            raise Refused(lines.lost_because(issue, "already-running", detail)) from None

    def _give_back(self, claim: FleetRef, candidate: Candidate) -> None:
        try:
            claims.remove(self.worker, claim, lines.released(claim, is_forced=False), restoring=candidate.replaces)
        except Fault as fault:
            say(lines.warning(f"issue={candidate.issue} may still be claimed: run `flow-board status` ({fault})"))
        running.remove_lock_file(claim.sha)

    def _stop_if_interrupted(self) -> None:
        if code := self.agent.interruption:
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

    def _watch(self, claim: FleetRef) -> int:
        while (code := self.agent.wait(self._seconds_to_next_beat)) is None:
            lost = self._beat(claim)
            # An agent that released its own claim may finish, unless the issue has been claimed again.
            if lost and (running.has_lock_file(claim) or lost.claim) and self.agent.wait(0) is None:
                say(lost)
                self.agent.stop()
                running.remove_lock_file(claim.sha)
                return Exit.REFUSED
        return code

    def _beat(self, claim: FleetRef, *, must_land: bool = False) -> Reply | None:
        """A reply only if the claim is known to be lost: not knowing is no reason to stop live work."""
        assert claim.issue
        self._seconds_to_next_beat = self.every
        try:
            return beat(self.worker, claim.issue, every=self.every, only_for=claim.sha)
        except (Fault, OSError) as fault:
            if must_land:
                raise
            say(lines.warning(f"issue={claim.issue} missed a beat, and will try again ({fault})"))
            self._seconds_to_next_beat = min(self.every, _SECONDS_AFTER_A_FAILED_BEAT)
            return None
