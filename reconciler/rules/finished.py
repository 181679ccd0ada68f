"""`finished`: a card whose work is over goes to Done."""

from reconciler.evidence.issue import IssueEvidence, memoized
from reconciler.evidence.silence import HAS_OPEN_PULL
from reconciler.evidence.verdict import No, Verdict, Yes
from reconciler.model.cards import WORKING, Column
from reconciler.model.plan import Job
from reconciler.rules.abandoned import is_reap_granted


@memoized
def finished(issue: IssueEvidence) -> Verdict:
    if no := issue.exemption:
        return no
    remedy = f"The next sweep moves it to {issue.board.status_name(Column.DONE)}."
    if not issue.content.is_open:
        return Yes("The pull request is merged or closed." if issue.content.is_pull else "The issue is closed.", remedy)
    if no := issue.out_of_scope(*WORKING):
        return No(f"It is open. {no.because}")
    merges = {pull.merged_at: pull for pull in issue.content.closing_pulls if pull.merged_at and pull.to_default_branch}
    if not merges:
        return No("It is open, and no pull request that closes it has merged into the default branch.")
    if issue.open_pulls:
        return HAS_OPEN_PULL
    merged_at = max(merges)
    events = [
        ("reopened", issue.content.reopened_at or issue.content.unseen_until),
        ("moved", issue.card.moved_at),
        *(("claimed", claim.at) for claim in issue.claims),
    ]
    if any(claim.at is None for claim in issue.claims):
        return No("The time of its claim cannot be read, so it may have been claimed after the merge.")
    if later := next((what for what, at in events if at and at > merged_at), None):
        return No(f"It was {later} after its pull request merged.")
    return Yes(f"Its closing pull request merged {issue.clock.ago(merged_at)}.", remedy, pulls=(merges[merged_at],))


def finish_job(issue: IssueEvidence) -> Job | None:
    if isinstance(finished(issue), No) or is_reap_granted(issue):
        return None
    return issue.job("finished", issue.move_to(Column.DONE), is_batched=True)
