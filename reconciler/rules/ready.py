"""Ready issues that someone has already touched: `collision` and `claimed-but-ready`, and those left to resume."""

from reconciler.evidence.issue import IssueEvidence, memoized
from reconciler.evidence.obstacles import needs_to_start
from reconciler.evidence.silence import HAS_OPEN_PULL, UNCLAIMED, alive, last_beat
from reconciler.evidence.spent import unspent_branches
from reconciler.evidence.verdict import No, Verdict, Yes
from reconciler.model.cards import Column
from reconciler.model.issues import Comments
from reconciler.model.ref_format import BRANCHES
from reconciler.model.snapshot import Need
from reconciler.rules.reap_comments import standing_comment


def collision(issue: IssueEvidence) -> Verdict:
    if issue.card.column is not Column.READY:
        return No(f"Its Status is {issue.card.status}.")
    if issue.claim or issue.ended_claim:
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


def is_resumable(issue: IssueEvidence) -> bool:
    """A claim that `work` took has gone silent, and its card is in Ready: the owner's way to ask for another run."""
    if issue.card.column is not Column.READY or issue.claim is None or issue.last_run is None:
        return False
    return len(issue.claims) == 1 and not alive(issue.pushed_signs, issue.clock)


def claimed_but_ready(issue: IssueEvidence) -> Verdict:
    if no := issue.out_of_scope(Column.READY):
        return no
    if issue.claim is None:
        return UNCLAIMED
    if isinstance(verdict := reaped(issue), Yes):
        return No("It was reaped, and its holder has not come back.")
    if is_resumable(issue):
        return No("Its run has gone silent, and it waits for another.")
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
