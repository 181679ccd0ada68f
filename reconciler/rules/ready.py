"""Ready issues that someone has already touched: `collision`, `adoptable`, `failing`, `claimed-but-ready`."""

from dataclasses import replace

from reconciler.model.board import Column
from reconciler.model.issues import Comments
from reconciler.model.snapshot import Need
from reconciler.refs.records import BRANCHES
from reconciler.rules.case import Case, once
from reconciler.rules.liveness import newest
from reconciler.rules.obstacles import needs_to_start, obstacle
from reconciler.rules.reap_comments import reaped_claims, standing_comment
from reconciler.rules.silence import HAS_OPEN_PULL, UNCLAIMED, last_beat
from reconciler.rules.spent import unspent_branches
from reconciler.rules.verdict import No, Verdict, Yes

REAPS_OF_A_FAILING_ISSUE = 3


def collision(case: Case) -> Verdict:
    if case.card.column is not Column.READY:
        return No(f"Its Status is {case.card.status}.")
    if case.claim:
        return No("It is claimed.")
    if not case.branches:
        return No("It has no branch.")
    if not case.issue.is_open:
        return No("The issue is closed.")
    if not (names := sorted(branch.name for branch in unspent_branches(case))):
        return No("All that was pushed for it has merged.")
    refs = ",".join(BRANCHES + name for name in names)
    return Yes(
        f"It is {case.card.status} with no claim, yet work on it was pushed to {', '.join(names)}.",
        "Someone may be on it unclaimed. Have them claim it, or delete the branch if it is left over.",
        line=f"COLLISION-WINDOW: issue={case.number} board=Ready branches={refs} "
        "claim-ref=absent lane-lock=unmeasured(remote)",
    )


def adoptable(case: Case) -> Verdict:
    if isinstance(verdict := reaped(case), No):
        return verdict
    if isinstance(failure := failing(case), Yes):
        return No(failure.summary)
    if no := obstacle(case):
        return no
    resume = f"resume {branch.name}" if (branch := newest(unspent_branches(case))) else "start afresh"
    in_progress = case.world.status_name(Column.IN_PROGRESS)
    return replace(verdict, remedy=f"Have a worker adopt it, move the card to {in_progress} and {resume}.")


def failing(case: Case) -> Verdict:
    if isinstance(verdict := reaped(case), No):
        return verdict
    if (reaps := len(reaped_claims(case))) < REAPS_OF_A_FAILING_ISSUE:
        return No(f"It has been reaped fewer than {REAPS_OF_A_FAILING_ISSUE} times.")
    return Yes(
        f"It has been reaped {reaps} times, so it is no longer put up for adoption.",
        "Look at the task itself: split it, explain it better, or do it by hand.",
        since=verdict.since,
    )


def claimed_but_ready(case: Case) -> Verdict:
    if no := case.out_of_scope(Column.READY):
        return no
    if case.claim is None:
        return UNCLAIMED
    if isinstance(verdict := reaped(case), Yes):
        return No("It was reaped, and its holder has not come back.")
    return Yes(
        f"It is {case.card.status}, yet it was claimed {case.clock.ago(case.claim.at)}, and {last_beat(case)}. "
        f"{verdict.because} So it is not up for adoption.",
        f"If its worker is on it, move the card to {case.world.status_name(Column.IN_PROGRESS)}.",
    )


@once
def reaped(case: Case) -> Verdict:
    """Its reap stands, whether or not it is put up for adoption."""
    if no := case.out_of_scope(Column.READY) or case.waiting_on_owner:
        return no
    if case.claim is None:
        return UNCLAIMED
    if case.open_pulls:
        return HAS_OPEN_PULL
    case.require(Need(Comments, case.number), *needs_to_start(case))
    if (comment := standing_comment(case)) is None:
        return No("This claim was never reaped, or has shown life since.")
    if not all(sign.at for sign in case.pushed_signs):
        return No("A ref that cannot be read protects it until that ref is removed.")
    return Yes(
        f"It was reaped from {case.holder} {case.clock.ago(comment.at)}.",
        command=case.settings.adopt(case.number, case.claim.sha),
        since=comment.at,
    )
