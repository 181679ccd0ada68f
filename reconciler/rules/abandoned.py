"""`abandoned`: a silent claim with no pull request goes back to Ready. The owner can also ask for a reap."""

from collections.abc import Iterable

from reconciler.model.board import ACTIVE, Column
from reconciler.model.issues import Ahead, Comments
from reconciler.model.marker import Marker
from reconciler.model.plan import Job, PostComment, SetStatus, SwapRef, Unassign, Write
from reconciler.model.refs import Stamp
from reconciler.model.snapshot import Need
from reconciler.render.comments import Survivor, reap_comment
from reconciler.rules.case import Case, once
from reconciler.rules.liveness import newest
from reconciler.rules.obstacles import needs_to_start
from reconciler.rules.reap_comments import standing_comment
from reconciler.rules.silence import HAS_OPEN_PULL, UNCLAIMED, alive, last_beat, not_silent, silent_since
from reconciler.rules.strays import has_working_claim
from reconciler.rules.verdict import No, Verdict, Yes
from reconciler.rules.world import World

LOCKED = "The issue is locked, and there is no reap without a comment. Unlock it to have it reaped."
MOST_BRANCHES_TOLD = 10


@once
def abandoned(case: Case) -> Verdict:
    """Silence is tested last, so a `No` with a time is a forecast of the reap."""
    if no := case.out_of_scope(Column.IN_PROGRESS) or case.waiting_on_owner:
        return no
    if (claim := case.claim) is None:
        return UNCLAIMED
    if case.open_pulls:
        return HAS_OPEN_PULL
    alive_or_unmeasured = not_silent(case)
    merged = case.merged_pulls_since(None if alive_or_unmeasured else claim.at)
    if any(pull.merged_at and claim.at and pull.merged_at >= claim.at for pull in merged):
        return No("A pull request of it has merged since the claim was taken.")
    return alive_or_unmeasured or Yes(
        f"The claim is silent and no pull request is open: {last_beat(case)}.",
        f"The next sweep returns it to {case.world.status_name(Column.READY)}, keeping its claim and branch.",
        command=case.settings.adopt(case.number, claim.sha),
        since=silent_since(case),
    )


def reap_refusal(case: Case) -> No | None:
    """Why `--reap` would be refused. The owner's word overrules a time that cannot be read."""
    if no := case.out_of_scope(*ACTIVE):
        return no
    if case.claim is None:
        return UNCLAIMED
    if case.open_pulls:
        return HAS_OPEN_PULL
    return alive((sign for sign in case.pushed_signs if sign.at), case.clock)


def is_reap_granted(case: Case) -> bool:
    return case.number in case.world.orders.reap and not reap_refusal(case)


def reap_job(case: Case) -> Job | None:
    """The steps of the reap that are still to do."""
    is_asked = is_reap_granted(case)
    if not (is_asked or isinstance(abandoned(case), Yes)) or case.claim is None:
        return None
    case.require(Need(Comments, case.number), *_comparisons(case), *needs_to_start(case))
    is_new = standing_comment(case) is None
    writes: list[Write] = [_comment(case, case.claim, is_asked)] if is_new else []
    if case.issue.assignees:
        writes.append(Unassign(case.number, case.issue.assignees))
    if case.card.column is not Column.READY:
        writes.append(SetStatus(case.card, Column.READY, case.world.status_name(Column.READY)))
    skip_because = LOCKED if is_new and case.issue.locked else None
    return case.job("abandoned", *writes, subject=case.claim.sha, skip_because=skip_because) if writes else None


def heartbeat_deletions(world: World, cases: Iterable[Case]) -> list[Job]:
    """A reaped machine's stale heartbeat goes once no claim still needs it as evidence."""
    first_reaped: dict[Stamp, int] = {}
    for case in cases:
        if beat := world.attempt(_left_over_heartbeat, case):
            first_reaped.setdefault(beat, case.number)
    return [
        Job("abandoned", number, (SwapRef(beat.ref, beat.sha),))
        for beat, number in first_reaped.items()
        if world.attempt(has_working_claim, world, beat.machine) is False
    ]


def _left_over_heartbeat(case: Case) -> Stamp | None:
    if case.out_of_scope(Column.READY) or case.claim is None:
        return None
    beat = newest(case.refs.heartbeats_by_machine.get(case.claim.machine, []))
    return beat if beat and case.clock.stale(beat.at) and standing_comment(case) else None


def _comparisons(case: Case) -> list[Need[Ahead]]:
    return [Need(Ahead, argument=branch.name) for branch in case.branches[:MOST_BRANCHES_TOLD]]


def _comment(case: Case, claim: Stamp, is_asked: bool) -> PostComment:
    marker = Marker("abandoned", case.number, claim.sha)
    is_readable = all(sign.at for sign in case.pushed_signs)
    body = reap_comment(
        marker,
        case.clock,
        machine=case.holder,
        heartbeat=case.heartbeat,
        assignees=case.issue.assignees,
        bots=[bot for bot in case.issue.bots if bot not in case.issue.assignees],
        branches=[Survivor(need.argument, case.read(need).commits) for need in _comparisons(case)],
        ready=case.world.status_name(Column.READY),
        command=case.settings.adopt(case.number, claim.sha) if is_readable else None,
        is_asked=is_asked,
    )
    return PostComment(case.number, marker, body)
