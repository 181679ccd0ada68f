"""When a reap comment stands, and withdrawing one that no longer does."""

from msgspec.structs import replace

from reconciler.model.board import ACTIVE, Column
from reconciler.model.issues import Comment
from reconciler.model.marker import Marker
from reconciler.model.plan import EditComment, Job
from reconciler.render.comments import withdrawn_comment
from reconciler.rules.case import Case
from reconciler.rules.liveness import Sign, newest


def reap_comments(case: Case) -> list[tuple[Comment, Marker]]:
    return [
        (comment, comment.marker)
        for comment in case.comments
        if comment.marker and comment.marker.rule == "abandoned" and comment.marker.issue == case.number
    ]


def reaped_claims(case: Case) -> set[str | None]:
    """One for each death, however many sweeps commented on it."""
    return {marker.claim for _, marker in reap_comments(case)}


def standing_comment(case: Case) -> Comment | None:
    if case.claim is None:
        return None
    standing = [
        comment
        for comment, marker in reap_comments(case)
        if marker.claim == case.claim.sha and not marker.withdrawn and not _life_since(case, comment)
    ]
    return standing[-1] if standing else None


def may_have_reap_comment(case: Case) -> bool:
    """Spares reading the comments of work that never left its column. A half-done reap shows as no assignee."""
    if case.out_of_scope(*ACTIVE) or case.claim is None:
        return False
    if case.card.column is Column.READY or case.claim.at is None or not case.issue.assignees:
        return True
    return case.card.moved_at - case.claim.at > case.clock.threshold


def withdrawals(case: Case) -> list[Job]:
    jobs = []
    for comment, marker in reap_comments(case):
        if not marker.withdrawn and (sign := _life_since(case, comment)):
            withdrawn = replace(marker, withdrawn=True)
            body = withdrawn_comment(withdrawn, comment.body, sign.what, sign.at)
            jobs.append(Job("withdrawn", case.number, (EditComment(case.number, comment.id, withdrawn, body),)))
    return jobs


def _life_since(case: Case, comment: Comment) -> Sign | None:
    # A fresh push counts even if it is dated before the comment: it landed after the sweep's last look.
    newer = [sign for sign in case.signs if sign.at and sign.at > comment.at]
    return newest(newer + [sign for sign in case.pushed_signs if sign.at and not sign.is_stale(case.clock)])
