"""One heartbeat: the machine's ref and the issue's lane ref, pushed only while the claim is ours."""

import os
from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from reconciler.errors import Declined, Denied, Fault, TransientError
from reconciler.model.ref_format import CLAIMS, HEARTBEATS, LANES, RawRef, record
from reconciler.model.refs import FleetRef, Refs
from reconciler.refs.scratch import ABSENT, Scratch, Update
from reconciler.worker import lines
from reconciler.worker.context import Worker, claim_on, lanes_of, without_branches
from reconciler.worker.lines import Reply
from reconciler.worker.protocol import running
from reconciler.worker.protocol.pushing import ATTEMPTS, is_final, pause_before_retry


class Lane(NamedTuple):
    """A lane ref's commit, or ABSENT, with the process that it names and the timer that it promises."""

    sha: str = ABSENT
    pid: int | None = None
    every: int | None = None


def beat(worker: Worker, issue: int) -> Reply | None:
    """Sends a beat by hand, or replies that the claim is not ours."""
    beaten = read_and_beat(worker, issue, _as_it_stands)
    return beaten if isinstance(beaten, Reply) else None


def read_and_beat(worker: Worker, issue: int, plan: Callable[[FleetRef, Lane], Lane | None]) -> Lane | Reply:
    """Gives the lane as pushed, or replies that the claim is not ours.

    `plan` gets our claim and its lane, and says what the lane is to hold, or None to treat the claim as not ours.
    """
    heartbeat_ref, lane_ref = worker.identity.heartbeat_ref(), worker.identity.lane_ref(issue)
    heartbeats_seen: set[str | None] = set()
    failures: list[Fault] = []
    while len(failures) < ATTEMPTS and not is_final(failures):
        pause_before_retry(len(failures) - 1)
        with worker.remote.scratch() as scratch:
            listed = worker.fetch_into(scratch, (CLAIMS, heartbeat_ref, lane_ref))
            refs = without_branches(listed)
            claim = claim_on(issue, refs)
            is_ours = claim and worker.identity.holds(claim)
            lane = plan(claim, _lane(worker, claim, refs, listed)) if claim and is_ours else None
            if claim is None or lane is None:
                return lines.not_ours(issue, claim)
            heartbeats_seen.add(next((seen.sha for seen in refs.heartbeats if seen.ref == heartbeat_ref), None))
            try:
                # Siblings share the machine's ref. If one has just beaten us to it, it is fresh: the lane is enough.
                return push_beat(worker, scratch, claim, lane, lane_only=len(heartbeats_seen) > 1)
            except (Declined, Denied, TransientError) as fault:
                failures.append(fault)
    raise failures[-1]


def push_beat(worker: Worker, scratch: Scratch, claim: FleetRef, lane: Lane, *, lane_only: bool = False) -> Lane:
    """One push, which lands only if the claim and the lane ref are still as given. Gives the lane as pushed."""
    assert claim.issue is not None
    # A lane older than its claim would not count as the claim's, as after a clock is set back.
    now = max(worker.now(), claim.at or worker.now())
    lane_ref, heartbeat_ref = worker.identity.lane_ref(claim.issue), worker.identity.heartbeat_ref()
    sha = scratch.commit(lane_record(lane_ref, claim.issue, lane.pid, now, lane.every))
    # The first update changes nothing, but its lease fails the whole push if the claim has moved.
    updates = [Update(claim.ref, claim.sha, claim.sha), Update(lane_ref, sha, lane.sha)]
    if not lane_only:
        heartbeat = record("heartbeat", issue=claim.issue, machine=heartbeat_ref.removeprefix(HEARTBEATS), ts=now)
        updates.append(Update(heartbeat_ref, scratch.commit(heartbeat), None))
    if server_time := scratch.push(updates):
        worker.set_clock(server_time)
    return lane._replace(sha=sha)


def lane_record(ref: str, issue: int, pid: int | None, at: datetime, every: int | None) -> str:
    machine = ref.removeprefix(LANES).rpartition("/")[0]
    return record("claim", issue=issue, machine=machine, pid=pid, ts=at, every=every)


def _lane(worker: Worker, claim: FleetRef, refs: Refs, listed: list[RawRef]) -> Lane:
    """Our lane ref as it is, but for a pid or a promise that no running process stands behind."""
    assert claim.issue is not None
    fleet_ref = next((lane for lane in refs.lanes if lane.ref == worker.identity.lane_ref(claim.issue)), None)
    every = next((lane.every for lane in lanes_of(claim, refs) if lane.every), None)
    if not (every and (running.is_inside_run(claim) or running.has_live_agent(claim))):
        every = None
    pid = (
        running.live_pid(fleet_ref, listed, worker.clock_error)
        if fleet_ref and (every or not fleet_ref.every)
        else None
    )
    return Lane(fleet_ref.sha if fleet_ref else ABSENT, pid or os.getpid(), every)


def _as_it_stands(_claim: FleetRef, lane: Lane) -> Lane:
    return lane
