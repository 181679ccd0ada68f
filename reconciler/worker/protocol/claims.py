"""Taking, checking and giving up a claim."""

import os
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from reconciler.clock import Clock
from reconciler.errors import BadUsage, Exit, Fault
from reconciler.evidence.liveness import Sign, newest, newest_fresh, pushed_signs
from reconciler.model.ref_format import CLAIMS, LANES, field_of, record
from reconciler.model.refs import FleetRef, Refs
from reconciler.refs.scratch import ABSENT, Scratch, Update
from reconciler.worker import lines
from reconciler.worker.context import Worker, claim_on, lanes_of, without_branches
from reconciler.worker.lines import Reply
from reconciler.worker.protocol import running
from reconciler.worker.protocol.pushing import PlannedPush, push_until_confirmed

if TYPE_CHECKING:
    from reconciler.config.settings import Settings


@dataclass(frozen=True)
class Taking:
    """What `work` adds to a claim or an adoption.

    `refs` spares the first read. `along` is told the new claim before anyone else can see it, and gives more updates
    for the same push. `spent` are the tips of branches that have merged, which only the API knows.
    """

    refs: Refs | None = None
    along: Callable[[FleetRef, Scratch], Sequence[Update]] | None = None
    spent: Collection[str] = ()

    def branch(self, issue: int, refs: Refs) -> str | None:
        branch = newest(each for each in refs.branches_by_issue.get(issue, []) if each.sha not in self.spent)
        return branch.name if branch else None


_BY_HAND = Taking()


@dataclass(frozen=True)
class Adoption:
    """A request to take over an issue. `expected` is the claim to replace, or ABSENT. `reason` is one word."""

    issue: int
    expected: str
    reason: str | None = None
    is_forced: bool = False


def claim(worker: Worker, issue: int, settings: Settings, taking: Taking = _BY_HAND) -> Reply:
    def decide(ours: FleetRef, refs: Refs) -> Reply | PlannedPush[Reply]:
        current, branch = claim_on(issue, refs), taking.branch(issue, refs)
        if current is None and branch:
            return lines.branch_locked(issue, branch)
        if current is None:
            return PlannedPush([Update(ours.ref, ours.sha, ABSENT)], lines.held(ours))
        if current.machine is None and not any(
            raw.message for raw in worker.fetch([current.ref]) if raw.sha == current.sha
        ):
            raise Fault(f"the holder of {current.ref} cannot be read from its commit {current.sha}")
        if worker.identity.holds(current):
            return lines.held(current, branch, is_reentrant=current.sha != ours.sha)
        if worker.identity.held_last(current) and taking is _BY_HAND:
            return PlannedPush(_replacing(current, ours, refs), lines.held(ours, branch))
        return lines.lost(current)

    return _take(worker, issue, settings, decide, taking)


def adopt(worker: Worker, adoption: Adoption, settings: Settings, taking: Taking = _BY_HAND) -> Reply:
    issue, expected = adoption.issue, adoption.expected

    def decide(ours: FleetRef, refs: Refs) -> Reply | PlannedPush[Reply]:
        current, branch = claim_on(issue, refs), taking.branch(issue, refs)
        adopted = lines.adopted(ours, expected, branch, adoption.reason)
        actual = current.sha if current else ABSENT
        if actual == ours.sha:
            return adopted
        if actual != expected:
            if current and _is_retry(worker, current):
                return lines.adopted(current, expected, branch, adoption.reason, is_reentrant=True)
            return lines.adoption_lost(issue, expected, current)
        if current and current.ended:
            return PlannedPush(_replacing(current, ours, refs), adopted)
        clock = Clock(worker.now(), settings.stale_after)
        signs = pushed_signs(issue, refs)
        if current and running.has_live_agent(current):
            signs.append(Sign("its agent was running on this machine", clock.now))
        if not adoption.is_forced and (sign := newest_fresh(signs, clock)):
            return lines.still_alive(issue, expected, current, sign, clock)
        if signs and not adoption.is_forced and not worker.knows_the_time():
            raise Fault(
                "the server's time is unknown, and this machine's clock could take live work for silent: "
                "set GITHUB_SERVER_URL to the server's web address, or use an HTTPS remote"
            )
        return PlannedPush(_replacing(current, ours, refs), adopted)

    mode = adoption.reason and ("cas" if expected else "empty-lease")
    return _take(worker, issue, settings, decide, taking, mode=mode, reason=adoption.reason)


def _is_retry(worker: Worker, current: FleetRef) -> bool:
    """The claim is ours, as after an adoption whose reply was lost, and no sibling's agent runs under it."""
    return worker.identity.holds(current) and (running.is_inside_run(current) or not running.has_live_agent(current))


def verify(worker: Worker, issue: int) -> Reply:
    current = claim_on(issue, worker.read())
    return lines.verified(current) if current and worker.identity.holds(current) else lines.not_ours(issue, current)


def status(worker: Worker, issue: int | None) -> list[Reply]:
    listed = worker.fetch([CLAIMS])
    claims = sorted(without_branches(listed).claims, key=lambda claim: claim.issue or 0)
    wanted = [claim for claim in claims if issue in (None, claim.issue)]
    found = [lines.status(claim, worker.now(), field_of(listed, claim, "reason")) for claim in wanted]
    return found or [lines.no_status(issue)]


def release(worker: Worker, issue: int, open_pulls: Callable[[], list[str]], *, is_forced: bool) -> Reply:
    current = claim_on(issue, worker.read())
    if current is None:
        return lines.already_absent(issue)
    if not is_forced and (refusal := _objection_to_release(worker, current, open_pulls)):
        return refusal
    # Before the push, or a beat in between would not know who released it, and would limit this agent's time.
    if running.is_inside_run(current):
        running.remove_lock_file(current.sha)
    reply = remove(worker, current, lines.released(current, is_forced=is_forced))
    if reply.code is Exit.DONE and not running.has_live_agent(current):
        running.remove_lock_file(current.sha)
    return reply


def release_all(worker: Worker, finished: Sequence[FleetRef]) -> list[Reply]:
    """A failure does not hide which have gone."""
    replies = []
    for claim in finished:
        try:
            replies.append(remove(worker, claim, lines.released(claim, is_forced=False)))
        except Fault as fault:
            return [*replies, lines.error(fault)]
        running.remove_lock_file(claim.sha)
    return replies or [lines.nothing_finished()]


def _objection_to_release(worker: Worker, claim: FleetRef, open_pulls: Callable[[], list[str]]) -> Reply | None:
    if not worker.identity.holds(claim) and not worker.identity.held_last(claim):
        return lines.not_the_holder(claim)
    try:
        pulls = open_pulls()
    except (Fault, BadUsage) as fault:
        return lines.release_refused(claim, "open-pr-check-unavailable", f"({fault})")
    return lines.release_refused(claim, "open-pr", f"pr={','.join(pulls)}") if pulls else None


def remove(worker: Worker, claim: FleetRef, done: Reply) -> Reply:
    """Deletes this very claim and its holder's lane ref."""

    def decide(refs: Refs) -> Reply | PlannedPush[Reply]:
        current = next((fleet_ref for fleet_ref in refs.claims if fleet_ref.ref == claim.ref), None)
        if current is None:
            return done
        if current.sha != claim.sha:
            return lines.not_the_holder(current)
        return PlannedPush([Update(claim.ref, ABSENT, claim.sha), *map(_deletion, lanes_of(claim, refs))], done)

    read = partial(worker.read, (CLAIMS, LANES))
    with worker.remote.scratch() as scratch:
        return push_until_confirmed(scratch, read(), decide, read)


def _take(
    worker: Worker,
    issue: int,
    settings: Settings,
    decide: Callable[[FleetRef, Refs], Reply | PlannedPush[Reply]],
    taking: Taking,
    **remarks: str | None,
) -> Reply:
    read = partial(worker.read_all, settings.branch_patterns)
    # The read comes first because it sets the clock that the claim is stamped with.
    refs = taking.refs or read()
    with worker.remote.scratch() as scratch:
        ours = _new_claim(worker, scratch, issue, remarks)
        along = {update.ref: update for update in taking.along(ours, scratch)} if taking.along else {}

        def step(refs: Refs) -> Reply | PlannedPush[Reply]:
            if not isinstance(plan := decide(ours, refs), PlannedPush):
                return plan
            # The old holder's lane ref may be the one that we write. Its lease still has to hold.
            own = {u.ref: u._replace(sha=along[u.ref].sha) if u.ref in along else u for u in plan.updates}
            return PlannedPush(list((along | own).values()), plan.if_it_lands)

        return push_until_confirmed(scratch, refs, step, read)


def _new_claim(worker: Worker, scratch: Scratch, issue: int, remarks: dict[str, str | None]) -> FleetRef:
    machine, actor, now = worker.identity.machine, worker.identity.actor, worker.now()
    nonce = os.urandom(12).hex()
    message = record(
        "claim", issue=issue, machine=machine, pid=os.getpid(), actor=actor, ts=now, nonce=nonce, **remarks
    )
    return FleetRef(lines.claim_ref(issue), scratch.commit(message), issue, machine, now, actor)


def _replacing(old: FleetRef | None, new: FleetRef, refs: Refs) -> list[Update]:
    """The lease on the old lane ref makes the adoption fail if its holder beats after we looked."""
    if old is None:
        return [Update(new.ref, new.sha, ABSENT)]
    lanes = [_deletion(lane) for lane in lanes_of(old, refs)]
    if old.ref == new.ref:
        return [Update(new.ref, new.sha, old.sha), *lanes]
    # The shell scripts look only for the plain spelling, so `issue-012` moves to `issue-12`.
    return [Update(new.ref, new.sha, ABSENT), _deletion(old), *lanes]


def _deletion(fleet_ref: FleetRef) -> Update:
    return Update(fleet_ref.ref, ABSENT, fleet_ref.sha)
