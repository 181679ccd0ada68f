"""`ended`: the board is made to agree with how a run ended. The worker does it, and a sweep finishes what it left."""

from reconciler.evidence.issue import IssueEvidence
from reconciler.evidence.runs import (
    GIVEN_BACK,
    fleet_logins,
    had_a_pull,
    last_outcome,
    own_pulls,
    review_column,
    was_moved_since,
)
from reconciler.model.cards import ACTIVE, Column
from reconciler.model.marker import Marker
from reconciler.model.plan import Job, PostComment, Unassign, Write
from reconciler.model.runs import Run, RunOutcome, Sighting
from reconciler.rules.comment_texts import given_back_comment


def ended_job(issue: IssueEvidence) -> Job | None:
    """Whoever has moved the card since has the last word."""
    run = issue.last_run if issue.ended_claim else None
    if run is None or was_moved_since(issue, run) or (outcome := last_outcome(issue)) is None:
        return None
    writes = writes_after(issue, run, outcome)
    return issue.job("ended", *writes, subject=run.id) if writes else None


def writes_after(issue: IssueEvidence, run: Run, outcome: RunOutcome) -> list[Write]:
    """What is still to be written for a run with that outcome."""
    if issue.out_of_scope(*ACTIVE):
        return []
    if outcome is RunOutcome.HANDED_OVER:
        return _move(issue, review_column(issue)) if own_pulls(issue) else []
    if outcome not in GIVEN_BACK:
        return []
    logins = tuple(login for login in issue.content.assignees if login in fleet_logins(issue))
    writes: list[Write] = [Unassign(issue.number, logins)] if logins else []
    # With its pull request merged or closed since, only the owner knows whether any work is left.
    saw_a_merge = run.end is not None and run.end.saw is Sighting.MERGED_PULL
    if not own_pulls(issue) and (saw_a_merge or not had_a_pull(issue, run)):
        writes += _move(issue, Column.READY)
    # The comment goes first, so once the rest has landed there is no need to look for it.
    if run.has_pushed and not issue.content.locked and (writes or (run.end and run.end.saw is None)):
        marker = Marker("given-back", issue.number, run=run.id)
        if not any(comment.marker == marker for comment in issue.comments):
            writes.insert(0, PostComment(issue.number, marker, given_back_comment(marker, run)))
    return writes


def _move(issue: IssueEvidence, column: Column) -> list[Write]:
    return [] if issue.card.column is column else [issue.move_to(column)]
