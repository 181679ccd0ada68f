"""Pushing a run's record. Whatever happens to its claim is in the same push, so neither is seen without the other."""

import os
from functools import partial

from msgspec.structs import replace

from reconciler.errors import Declined
from reconciler.model.ref_format import CLAIMS, LANES, ended_claim_record
from reconciler.model.refs import FleetRef, Refs
from reconciler.model.runs import Run, record_message
from reconciler.refs.scratch import ABSENT, Scratch, Update
from reconciler.worker.context import Worker, lanes_of
from reconciler.worker.decisions import Fate
from reconciler.worker.protocol.beats import Lane, lane_record
from reconciler.worker.protocol.pushing import PlannedPush, push_until_confirmed


def claim_of(run: Run, refs: Refs) -> FleetRef | None:
    """The run's own claim, while it stands and no later run has begun under it."""
    if any(other.claim == run.claim and other.start > run.start for other in refs.runs_by_issue.get(run.issue, [])):
        return None
    return next((claim for claim in refs.claims if claim.sha == run.claim), None)


def push_start(worker: Worker, run: Run, claim: FleetRef, refs: Refs) -> None:
    """For a claim that was ours already. A new one takes the record along."""

    def decide(refs: Refs) -> PlannedPush[None] | None:
        if run.ref in refs.record_shas:
            return None
        if claim not in refs.claims:
            raise Declined(f"{claim.ref} has changed since it was read")
        return PlannedPush([Update(claim.ref, claim.sha, claim.sha), Update(run.ref, record, ABSENT)], None)

    with worker.remote.scratch() as scratch:
        record = scratch.commit(record_message(run))
        push_until_confirmed(scratch, refs, decide, partial(_read, worker, run))


def push_end(worker: Worker, run: Run, fate: Fate, lane: Lane, refs: Refs | None, claim: FleetRef | None) -> None:
    """With no `refs` it goes by what the run itself pushed under `claim`, which saves a read if nothing has changed."""
    with worker.remote.scratch() as scratch:
        if refs is None and claim:
            own = FleetRef(worker.identity.lane_ref(run.issue), lane.sha, run.issue, run.machine, None, every=1)
            start = scratch.commit(record_message(replace(run, end=None)))
            refs = Refs(claims=(claim,), lanes=(own,) if lane.sha else (), record_shas={run.ref: start})
        ended = scratch.commit(ended_claim_record(run, os.getpid(), os.urandom(12).hex()))
        successor = {Fate.RELEASED: ABSENT, Fate.ENDED: ended, Fate.KEPT: run.claim}[fate]
        _replace_record(worker, scratch, run, scratch.commit(record_message(run)), successor, lane, refs)


def erase(worker: Worker, run: Run, restoring: str, lane: Lane) -> None:
    """For a run whose agent never started: its record goes, and the claim is again what it was, or ABSENT."""
    with worker.remote.scratch() as scratch:
        if restoring not in (ABSENT, run.claim):
            scratch.fetch_object(restoring)
        _replace_record(worker, scratch, run, ABSENT, restoring, lane, None)


def _replace_record(
    worker: Worker, scratch: Scratch, run: Run, record: str, successor: str, lane: Lane, refs: Refs | None
) -> None:
    def decide(refs: Refs) -> PlannedPush[None] | None:
        if (current := refs.record_shas.get(run.ref, ABSENT)) == record:
            return None
        updates = [Update(run.ref, record, current)]
        if (claim := claim_of(run, refs)) is None:
            # A script that releases or adopts the claim leaves our lane ref behind.
            updates += [Update(each.ref, ABSENT, each.sha) for each in refs.lanes if each.sha == lane.sha]
        elif successor == claim.sha:
            updates += [_without_promise(worker, scratch, each, lane) for each in lanes_of(claim, refs) if each.every]
        else:
            updates += [Update(claim.ref, successor, claim.sha)]
            updates += [Update(each.ref, ABSENT, each.sha) for each in lanes_of(claim, refs)]
        return PlannedPush(updates, None)

    read = partial(_read, worker, run)
    push_until_confirmed(scratch, refs or read(), decide, read)


def _without_promise(worker: Worker, scratch: Scratch, promise: FleetRef, lane: Lane) -> Update:
    """So that the machine's heartbeat speaks for the claim again. The lease fails if a sibling has beaten since."""
    assert promise.issue
    message = lane_record(promise.ref, promise.issue, lane.pid, promise.at or worker.now(), None)
    return Update(promise.ref, scratch.commit(message), promise.sha)


def _read(worker: Worker, run: Run) -> Refs:
    return worker.read((CLAIMS, LANES, run.ref.removesuffix(run.id)))
