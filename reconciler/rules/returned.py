"""`returned`: the holder of a reaped claim has beaten again, so the card and the assignees go back."""

from datetime import timedelta

from reconciler.evidence.issue import IssueEvidence
from reconciler.model.cards import Column
from reconciler.model.plan import Assign, Job, Write
from reconciler.rules.reap_comments import reap_comments

# A reap's writes follow its comment within this. A later move of the card was somebody's own.
_LENGTH_OF_A_REAP = timedelta(minutes=5)


def returned_job(issue: IssueEvidence) -> Job | None:
    if issue.out_of_scope(Column.READY) or (claim := issue.claim) is None:
        return None
    beats = [*issue.refs.heartbeats_by_issue.get(issue.number, []), *issue.refs.lanes_by_issue.get(issue.number, [])]
    if not any(b.machine == claim.machine and b.at and not issue.clock.stale(b.at, b.every) for b in beats):
        return None
    reaped_at = max((comment.at for comment, marker in reap_comments(issue) if marker.claim == claim.sha), default=None)
    if reaped_at is None or not timedelta(0) <= issue.card.moved_at - reaped_at <= _LENGTH_OF_A_REAP:
        return None
    writes: list[Write] = [issue.move_to(Column.IN_PROGRESS)]
    removed = tuple(each.login for each in issue.content.unassignments if reaped_at <= each.at <= issue.card.moved_at)
    if removed and not issue.content.assignees:
        writes.append(Assign(issue.number, removed))
    return issue.job("returned", *writes, subject=claim.sha)
