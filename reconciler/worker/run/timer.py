"""The beats that `work` sends for one claim, from its promise of `every=` until that is withdrawn."""

import os
import time
from datetime import timedelta

from reconciler.errors import Declined, Fault
from reconciler.model.refs import FleetRef
from reconciler.refs.scratch import ABSENT
from reconciler.worker import lines
from reconciler.worker.context import Worker
from reconciler.worker.failures import FAILURES
from reconciler.worker.lines import Reply
from reconciler.worker.process.policy import BeatResult
from reconciler.worker.protocol import running
from reconciler.worker.protocol.beats import Lane, push_beat, read_and_beat

_CLOCK_TOLERANCE = timedelta(seconds=10)


class BeatTimer:
    """Beats for one claim.

    It remembers the lane ref that it pushed, so a beat is one push with no read. The lease on that ref also keeps a
    beat that is still on its way from landing after the promise has been withdrawn.
    """

    def __init__(self, worker: Worker, claim: FleetRef, every: int, lane: str) -> None:
        """`lane` is the commit that went to the lane ref with a new claim, or ABSENT for an older claim."""
        assert claim.issue is not None
        self._worker, self._claim, self._issue, self.every = worker, claim, claim.issue, every
        self._is_closed = False
        self._must_read = lane == ABSENT
        self.lane = Lane(lane, os.getpid(), every)
        self.is_failing = False
        # By the clock that goes on during a suspend.
        self.beaten_at = time.time()
        # What the last beat found, if that was not our claim.
        self.refusal: Reply | None = None

    def beat(self, *, afresh: bool = False) -> BeatResult:
        """Warns of a failure, and does not raise it."""
        try:
            return self.beat_or_raise(afresh=afresh)
        except FAILURES as fault:
            if not self._is_closed:
                lines.say(lines.warning(f"issue={self._issue} missed a beat, and will try again ({fault})"))
            return BeatResult.FAILED

    def beat_or_raise(self, *, afresh: bool = False) -> BeatResult:
        """With `afresh`, as after a failure, the credentials, the remote and the refs are read first."""
        began = time.time()
        afresh, self.is_failing = afresh or self.is_failing, True
        if afresh or self._must_read or not self._push_unread():
            self._worker.reconnect()
            beaten = read_and_beat(self._worker, self._issue, self._promising)
            self.refusal = beaten if isinstance(beaten, Reply) else None
            self.lane = beaten if isinstance(beaten, Lane) else self.lane
            self._must_read = self.refusal is not None
        self.is_failing = False
        if self.refusal is None:
            self.beaten_at = began
            return BeatResult.LANDED
        if self.refusal.claim:
            return BeatResult.LOST
        return BeatResult.GONE if running.has_lock_file(self._claim) else BeatResult.RELEASED

    def close(self, agent_pid: int | None = None) -> Lane:
        """Sends no more beats. Our own pid gives way to the agent's, as a live one would look like a script's agent."""
        self._is_closed = True
        return Lane(self.lane.sha, agent_pid if self.lane.pid == os.getpid() else self.lane.pid)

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
        return lane._replace(every=self.every) if claim.sha == self._claim.sha else None
