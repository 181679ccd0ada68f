"""One heartbeat: the machine's ref and the issue's lane ref, pushed only while the claim is ours."""

import os

from reconciler.errors import Declined, TransientError
from reconciler.model.ref_format import CLAIMS, HEARTBEATS, LANES, record
from reconciler.model.refs import FleetRef, Refs
from reconciler.refs.scratch import Scratch, Update
from reconciler.worker import lines, running
from reconciler.worker.context import Worker, claim_on, lanes_of
from reconciler.worker.lines import Reply
from reconciler.worker.pushing import ATTEMPTS, pause_before_retry


def beat(worker: Worker, issue: int, *, every: int | None = None, only_for: str | None = None) -> Reply | None:
    """Sends a beat, or replies that the claim is not ours.

    A timer gives its interval, and the SHA of the one claim that it beats for.
    """
    heartbeat_ref, lane_ref = worker.identity.heartbeat_ref(), worker.identity.lane_ref(issue)
    heartbeats_seen: set[str | None] = set()
    for tried in range(ATTEMPTS):
        with worker.remote.scratch() as scratch:
            refs = worker.read_into(scratch, (CLAIMS, heartbeat_ref, lane_ref))
            claim = claim_on(issue, refs)
            if claim is None or not worker.identity.holds(claim) or only_for not in (None, claim.sha):
                return lines.not_ours(issue, claim)
            lane, heartbeat = _updates(worker, scratch, claim, every or _running_timer(claim, refs))
            heartbeats_seen.add(next((seen.sha for seen in refs.heartbeats if seen.ref == heartbeat_ref), None))
            # Siblings share the machine's ref. If one has just beaten us to it, it is fresh, and the lane is enough.
            updates = [lane] if len(heartbeats_seen) > 1 else [lane, heartbeat]
            try:
                # The first update changes nothing, but its lease fails the whole push if the claim has moved.
                scratch.push([Update(claim.ref, claim.sha, claim.sha), *updates])
            except (Declined, TransientError) as fault:
                failure = fault
            else:
                return None
        pause_before_retry(tried)
    raise failure


def _updates(worker: Worker, scratch: Scratch, claim: FleetRef, every: int | None) -> tuple[Update, Update]:
    assert claim.issue is not None
    # A lane older than its claim would not count as the claim's, as after a clock is set back.
    now = max(worker.now(), claim.at or worker.now())
    lane_ref, heartbeat_ref = worker.identity.lane_ref(claim.issue), worker.identity.heartbeat_ref()
    lane_machine = lane_ref.removeprefix(LANES).rpartition("/")[0]
    lane = record("claim", issue=claim.issue, machine=lane_machine, pid=os.getpid(), ts=now, every=every)
    heartbeat = record("heartbeat", issue=claim.issue, machine=heartbeat_ref.removeprefix(HEARTBEATS), ts=now)
    return Update(lane_ref, scratch.commit(lane), None), Update(heartbeat_ref, scratch.commit(heartbeat), None)


def _running_timer(claim: FleetRef, refs: Refs) -> int | None:
    """A beat by hand keeps the promise of a `work` that still runs. One that has ended promises nothing."""
    every = next((lane.every for lane in lanes_of(claim, refs) if lane.every), None)
    return every if every and (running.is_inside_run(claim) or running.has_live_agent(claim)) else None
