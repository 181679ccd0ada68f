"""The beats that `work` sends for one claim, from its promise of `every=` until that is withdrawn."""

import os
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta

from reconciler.errors import BadUsage, Declined, Fault
from reconciler.model.refs import FleetRef
from reconciler.refs.git import TIMEOUT_SECONDS
from reconciler.refs.scratch import ABSENT, Update
from reconciler.worker import lines, running
from reconciler.worker.beats import Lane, push_beat, read_and_beat
from reconciler.worker.context import Worker
from reconciler.worker.lines import Reply
from reconciler.worker.policy import BeatResult

_HURRIED_SECONDS = 3.5
_CLOCK_TOLERANCE = timedelta(seconds=10)


class BeatTimer:
    """Beats for one claim.

    It remembers the lane ref that it pushed, so a beat is one push with no read. The lease on that ref also keeps a
    beat that is still on its way from landing after the promise has been withdrawn.
    """

    def __init__(
        self, worker: Worker, claim: FleetRef, every: int, *, is_new: bool, say: Callable[[Reply], object] = lines.say
    ) -> None:
        assert claim.issue is not None
        self._worker, self._claim, self._issue, self._every, self._say = worker, claim, claim.issue, every, say
        self._is_closed = False
        self._must_read = not is_new
        self.lane = Lane(ABSENT, os.getpid(), every)
        self.is_failing = False
        # What the last beat found, if that was not our claim.
        self.refusal: Reply | None = None

    def beat(self, *, afresh: bool = False) -> BeatResult:
        """Warns of a failure, and does not raise it."""
        try:
            return self.beat_or_raise(afresh=afresh)
        except (Fault, BadUsage, OSError) as fault:
            if not self._is_closed:
                self._say(lines.warning(f"issue={self._issue} missed a beat, and will try again ({fault})"))
            return BeatResult.FAILED

    def beat_or_raise(self, *, afresh: bool = False) -> BeatResult:
        """With `afresh`, as after a failure, the credentials, the remote and the refs are read first."""
        afresh, self.is_failing = afresh or self.is_failing, True
        if afresh or self._must_read or not self._push_unread():
            self._worker.reconnect()
            beaten = read_and_beat(self._worker, self._issue, self._promising)
            self.refusal = beaten if isinstance(beaten, Reply) else None
            self.lane = beaten if isinstance(beaten, Lane) else self.lane
            self._must_read = self.refusal is not None
        self.is_failing = False
        if self.refusal is None:
            return BeatResult.LANDED
        if self.refusal.claim:
            return BeatResult.LOST
        return BeatResult.GONE if running.has_lock_file(self._claim) else BeatResult.RELEASED

    def close(self) -> None:
        """Sends no more beats. For a caller that removes the lane ref itself."""
        self._is_closed = True

    def withdraw(self, agent_pid: int | None = None, *, is_hurried: bool = False) -> None:
        """Takes `every=` out of the lane ref, so that the machine's heartbeat speaks for the claim again.

        Our own pid gives way to the agent's, which has ended: a live one would look like a script's agent.
        """
        self.close()
        pid = agent_pid if self.lane.pid == os.getpid() else self.lane.pid
        try:
            if self.refusal is None:
                self._push_withdrawal(pid, is_hurried)
            if self.refusal and self.lane.sha:
                # A script that releases or adopts the claim leaves our lane ref behind.
                with suppress(Declined), self._worker.remote.scratch(_timeout(is_hurried)) as scratch:
                    scratch.push([Update(self._worker.identity.lane_ref(self._issue), ABSENT, self.lane.sha)])
        except (Fault, BadUsage, OSError) as fault:
            self._say(lines.warning(f"issue={self._issue} still promises beats, until the next `beat` ({fault})"))

    def _push_withdrawal(self, pid: int | None, is_hurried: bool) -> None:
        def plan(claim: FleetRef, lane: Lane) -> Lane | None:
            return Lane(lane.sha, pid, None) if claim.sha == self._claim.sha else None

        try:
            with self._worker.remote.scratch(_timeout(is_hurried)) as scratch:
                push_beat(self._worker, scratch, self._claim, Lane(self.lane.sha, pid, None), lane_only=True)
        except Fault as fault:
            if is_hurried and not isinstance(fault, Declined):
                raise
            self._worker.reconnect()
            beaten = read_and_beat(self._worker, self._issue, plan, lane_only=True)
            self.refusal = beaten if isinstance(beaten, Reply) else None

    def _push_unread(self) -> bool:
        """Whether that was enough: it landed, and the server's reply bears out the time that it was stamped with."""
        clock_error = self._worker.clock_error
        try:
            with self._worker.remote.scratch() as scratch:
                self.lane = push_beat(self._worker, scratch, self._claim, self.lane)
        except Fault:
            return False
        return abs(self._worker.clock_error - clock_error) < _CLOCK_TOLERANCE

    def _promising(self, claim: FleetRef, lane: Lane) -> Lane | None:
        if self._is_closed:
            raise Declined("the run has ended")
        return lane._replace(every=self._every) if claim.sha == self._claim.sha else None


def _timeout(is_hurried: bool) -> float:
    return _HURRIED_SECONDS if is_hurried else TIMEOUT_SECONDS
