"""`abandoned`: a silent claim with no pull request goes back to Ready. The owner can also ask for a reap."""

from reconciler.evidence.board import BoardEvidence, has_working_claim
from reconciler.evidence.issue import IssueEvidence, active_issues, memoized
from reconciler.evidence.liveness import newest
from reconciler.evidence.obstacles import needs_to_start
from reconciler.evidence.silence import HAS_OPEN_PULL, UNCLAIMED, alive, last_beat, not_silent, silent_since
from reconciler.evidence.verdict import No, Verdict, Yes
from reconciler.model.cards import ACTIVE, Column
from reconciler.model.issues import Ahead, Comments
from reconciler.model.marker import Grounds, Marker
from reconciler.model.plan import Job, PostComment, SwapRef, Unassign, Write
from reconciler.model.refs import FleetRef
from reconciler.model.snapshot import Need
from reconciler.rules.comment_texts import reap_comment
from reconciler.rules.reap_comments import standing_comment

LOCKED = "The issue is locked, and there is no reap without a comment. Unlock it to have it reaped."
MOST_BRANCHES_TOLD = 10


@memoized
def abandoned(issue: IssueEvidence) -> Verdict:
    """Silence is tested last, so a `No` with a time is a forecast of the reap."""
    if no := issue.out_of_scope(Column.IN_PROGRESS) or issue.waiting_on_owner:
        return no
    if (claim := issue.claim) is None:
        return UNCLAIMED
    if issue.open_pulls:
        return HAS_OPEN_PULL
    alive_or_unmeasured = not_silent(issue)
    merged = issue.merged_pulls_since(None if alive_or_unmeasured else claim.at)
    if any(pull.merged_at and claim.at and pull.merged_at >= claim.at for pull in merged):
        return No("A pull request of it has merged since the claim was taken.")
    return alive_or_unmeasured or Yes(
        f"The claim is silent and no pull request is open: {last_beat(issue)}.",
        f"The next sweep returns it to {issue.board.status_name(Column.READY)}, keeping its claim and branch.",
        command=issue.settings.adopt(issue.number, claim.sha),
        since=silent_since(issue),
    )


def reap_refusal(issue: IssueEvidence) -> No | None:
    """Why `--reap` would be refused. The owner's word overrules a time that cannot be read."""
    if no := issue.out_of_scope(*ACTIVE):
        return no
    if issue.claim is None:
        return UNCLAIMED
    if issue.open_pulls:
        return HAS_OPEN_PULL
    return alive((sign for sign in issue.pushed_signs if sign.at), issue.clock)


def is_reap_granted(issue: IssueEvidence) -> bool:
    return issue.number in issue.board.request.reap and not reap_refusal(issue)


def reap_job(issue: IssueEvidence) -> Job | None:
    """The steps of the reap that are still to do."""
    is_asked = is_reap_granted(issue)
    if not (is_asked or isinstance(abandoned(issue), Yes)) or issue.claim is None:
        return None
    issue.require(Need(Comments, issue.number), *_comparisons(issue), *needs_to_start(issue))
    is_new = standing_comment(issue) is None
    writes: list[Write] = [_comment(issue, issue.claim, is_asked)] if is_new else []
    if issue.content.assignees:
        writes.append(Unassign(issue.number, issue.content.assignees))
    if issue.card.column is not Column.READY:
        writes.append(issue.move_to(Column.READY))
    skip_because = LOCKED if is_new and issue.content.locked else None
    return issue.job("abandoned", *writes, subject=issue.claim.sha, skip_because=skip_because) if writes else None


def heartbeat_deletions(board: BoardEvidence) -> list[Job]:
    """A reaped machine's stale heartbeat goes once no claim still needs it as evidence."""
    first_reaped: dict[FleetRef, int] = {}
    for issue in active_issues(board):
        if beat := board.attempt(_left_over_heartbeat, issue):
            first_reaped.setdefault(beat, issue.number)
    return [
        Job("abandoned", number, (SwapRef(beat.ref, beat.sha),), is_batched=True)
        for beat, number in first_reaped.items()
        if board.attempt(has_working_claim, board, beat.machine) is False
    ]


def _left_over_heartbeat(issue: IssueEvidence) -> FleetRef | None:
    if issue.out_of_scope(Column.READY) or issue.claim is None:
        return None
    beat = newest(issue.refs.heartbeats_by_machine.get(issue.claim.machine, []))
    return beat if beat and issue.clock.stale(beat.at) and standing_comment(issue) else None


def _comparisons(issue: IssueEvidence) -> list[Need[Ahead]]:
    return [Need(Ahead, argument=branch.name) for branch in issue.branches[:MOST_BRANCHES_TOLD]]


def _comment(issue: IssueEvidence, claim: FleetRef, is_asked: bool) -> PostComment:
    beat = None if issue.heartbeat is None else int(at.timestamp()) if (at := issue.heartbeat.at) else 0
    silence = None if is_asked else int(issue.clock.threshold.total_seconds())
    marker = Marker("abandoned", issue.number, claim.sha, grounds=Grounds(issue.holder, silence, beat))
    ahead = {need.argument: issue.read(need).commits for need in _comparisons(issue)}
    return PostComment(issue.number, marker, reap_comment(marker, issue, ahead, is_asked=is_asked))
