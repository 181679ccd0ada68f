"""When a reap comment stands, and withdrawing one that no longer does."""

from msgspec.structs import replace

from reconciler.evidence.issue import IssueEvidence
from reconciler.evidence.liveness import Sign, newest
from reconciler.model.cards import ACTIVE, Column
from reconciler.model.issues import Comment
from reconciler.model.marker import Marker
from reconciler.model.plan import EditComment, Job
from reconciler.rules.comment_texts import withdrawn_comment


def reap_comments(issue: IssueEvidence) -> list[tuple[Comment, Marker]]:
    return [
        (comment, comment.marker)
        for comment in issue.comments
        if comment.marker and comment.marker.rule == "abandoned" and comment.marker.issue == issue.number
    ]


def standing_comment(issue: IssueEvidence) -> Comment | None:
    if issue.claim is None:
        return None
    standing = [
        comment
        for comment, marker in reap_comments(issue)
        if marker.claim == issue.claim.sha and not marker.withdrawn and not _life_since(issue, comment)
    ]
    return standing[-1] if standing else None


def may_have_reap_comment(issue: IssueEvidence) -> bool:
    """Spares reading the comments of work that never left its column. A half-done reap shows as no assignee."""
    if issue.out_of_scope(*ACTIVE) or issue.claim is None:
        return False
    if issue.card.column is Column.READY or issue.claim.at is None or not issue.content.assignees:
        return True
    return issue.card.moved_at - issue.claim.at > issue.clock.threshold


def withdrawals(issue: IssueEvidence) -> list[Job]:
    jobs = []
    for comment, marker in reap_comments(issue):
        if not marker.withdrawn and (sign := _life_since(issue, comment)):
            withdrawn = replace(marker, withdrawn=True)
            body = withdrawn_comment(withdrawn, comment.body, sign.what, sign.at)
            jobs.append(Job("withdrawn", issue.number, (EditComment(issue.number, comment.id, withdrawn, body),)))
    return jobs


def _life_since(issue: IssueEvidence, comment: Comment) -> Sign | None:
    # A fresh push counts even if it is dated before the comment: it landed after the sweep's last look.
    newer = [sign for sign in issue.signs if sign.at and sign.at > comment.at]
    return newest(newer + [sign for sign in issue.pushed_signs if sign.at and not sign.is_stale(issue.clock)])
