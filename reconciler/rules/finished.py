"""`finished`: a card whose work is over goes to Done."""

from reconciler.model.board import WORKING, Column
from reconciler.model.plan import Job, SetStatus
from reconciler.rules.abandoned import is_reap_granted
from reconciler.rules.case import Case, once
from reconciler.rules.silence import HAS_OPEN_PULL
from reconciler.rules.verdict import No, Verdict, Yes


@once
def finished(case: Case) -> Verdict:
    if no := case.exemption:
        return no
    remedy = f"The next sweep moves it to {case.world.status_name(Column.DONE)}."
    if not case.issue.is_open:
        return Yes("The pull request is merged or closed." if case.issue.is_pull else "The issue is closed.", remedy)
    if no := case.out_of_scope(*WORKING):
        return No(f"It is open. {no.because}")
    merges = {pull.merged_at: pull for pull in case.issue.closing_pulls if pull.merged_at and pull.to_default_branch}
    if not merges:
        return No("It is open, and no pull request that closes it has merged into the default branch.")
    if case.open_pulls:
        return HAS_OPEN_PULL
    merged_at = max(merges)
    events = [
        ("reopened", case.issue.reopened_at or case.issue.unseen_until),
        ("moved", case.card.moved_at),
        *(("claimed", claim.at) for claim in case.claims),
    ]
    if any(claim.at is None for claim in case.claims):
        return No("The time of its claim cannot be read, so it may have been claimed after the merge.")
    if later := next((what for what, at in events if at and at > merged_at), None):
        return No(f"It was {later} after its pull request merged.")
    return Yes(f"Its closing pull request merged {case.clock.ago(merged_at)}.", remedy, pulls=(merges[merged_at],))


def finish_job(case: Case) -> Job | None:
    if isinstance(finished(case), No) or is_reap_granted(case):
        return None
    return case.job("finished", SetStatus(case.card, Column.DONE, case.world.status_name(Column.DONE)))
