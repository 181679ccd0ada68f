"""Ready issues that someone has already touched: `collision`, `adoptable`, `failing`, `claimed-but-ready`."""

from dataclasses import replace

from reconciler.evidence.issue import IssueEvidence, memoized
from reconciler.evidence.liveness import newest
from reconciler.evidence.obstacles import needs_to_start, obstacle
from reconciler.evidence.silence import HAS_OPEN_PULL, UNCLAIMED, last_beat
from reconciler.evidence.spent import unspent_branches
from reconciler.evidence.verdict import No, Verdict, Yes
from reconciler.model.cards import Column
from reconciler.model.issues import Comments
from reconciler.model.ref_format import BRANCHES
from reconciler.model.snapshot import Need
from reconciler.rules.reap_comments import reaped_claims, standing_comment

REAPS_OF_A_FAILING_ISSUE = 3


def collision(issue: IssueEvidence) -> Verdict:
    if issue.card.column is not Column.READY:
        return No(f"Its Status is {issue.card.status}.")
    if issue.claim:
        return No("It is claimed.")
    if not issue.branches:
        return No("It has no branch.")
    if not issue.content.is_open:
        return No("The issue is closed.")
    if not (names := sorted(branch.name for branch in unspent_branches(issue))):
        return No("All that was pushed for it has merged.")
    refs = ",".join(BRANCHES + name for name in names)
    return Yes(
        f"It is {issue.card.status} with no claim, yet work on it was pushed to {', '.join(names)}.",
        "Someone may be on it unclaimed. Have them claim it, or delete the branch if it is left over.",
        line=f"COLLISION-WINDOW: issue={issue.number} board=Ready branches={refs} "
        "claim-ref=absent lane-lock=unmeasured(remote)",
    )


def adoptable(issue: IssueEvidence) -> Verdict:
    if isinstance(verdict := reaped(issue), No):
        return verdict
    if isinstance(failure := failing(issue), Yes):
        return No(failure.summary)
    if no := obstacle(issue):
        return no
    resume = f"resume {branch.name}" if (branch := newest(unspent_branches(issue))) else "start afresh"
    in_progress = issue.board.status_name(Column.IN_PROGRESS)
    return replace(verdict, remedy=f"Have a worker adopt it, move the card to {in_progress} and {resume}.")


def failing(issue: IssueEvidence) -> Verdict:
    if isinstance(verdict := reaped(issue), No):
        return verdict
    if (reaps := len(reaped_claims(issue))) < REAPS_OF_A_FAILING_ISSUE:
        return No(f"It has been reaped fewer than {REAPS_OF_A_FAILING_ISSUE} times.")
    return Yes(
        f"It has been reaped {reaps} times, so it is no longer put up for adoption.",
        "Look at the task itself: split it, explain it better, or do it by hand.",
        since=verdict.since,
    )


def claimed_but_ready(issue: IssueEvidence) -> Verdict:
    if no := issue.out_of_scope(Column.READY):
        return no
    if issue.claim is None:
        return UNCLAIMED
    if isinstance(verdict := reaped(issue), Yes):
        return No("It was reaped, and its holder has not come back.")
    return Yes(
        f"It is {issue.card.status}, yet it was claimed {issue.clock.ago(issue.claim.at)}, and {last_beat(issue)}. "
        f"{verdict.because} So it is not up for adoption.",
        f"If its worker is on it, move the card to {issue.board.status_name(Column.IN_PROGRESS)}.",
    )


@memoized
def reaped(issue: IssueEvidence) -> Verdict:
    """Its reap stands, whether or not it is put up for adoption."""
    if no := issue.out_of_scope(Column.READY) or issue.waiting_on_owner:
        return no
    if issue.claim is None:
        return UNCLAIMED
    if issue.open_pulls:
        return HAS_OPEN_PULL
    issue.require(Need(Comments, issue.number), *needs_to_start(issue))
    if (comment := standing_comment(issue)) is None:
        return No("This claim was never reaped, or has shown life since.")
    if not all(sign.at for sign in issue.pushed_signs):
        return No("A ref that cannot be read protects it until that ref is removed.")
    return Yes(
        f"It was reaped from {issue.holder} {issue.clock.ago(comment.at)}.",
        command=issue.settings.adopt(issue.number, issue.claim.sha),
        since=comment.at,
    )
