"""`edited`: a stranger changed an issue after it was made Ready, so its text is no longer what the owner approved."""

from reconciler.evidence.issue import IssueEvidence
from reconciler.evidence.obstacles import unapproved_edit
from reconciler.evidence.verdict import No, Verdict, Yes
from reconciler.model.cards import ACTIVE, Column
from reconciler.model.marker import Marker
from reconciler.model.plan import Job
from reconciler.rules.comment_texts import edited_comment
from reconciler.rules.failing import question_job


def edited(issue: IssueEvidence) -> Verdict:
    if no := issue.out_of_scope(*ACTIVE):
        return no
    if issue.card.column is not Column.READY and not issue.ended_claim:
        return No("No run is about to start.")
    if (at := unapproved_edit(issue)) is None:
        return No("No stranger has edited it since it was made Ready.")
    label = next(iter(issue.settings.labels.question), None)
    how = f"remove the label {label}" if label else "file it again in your own name"
    return Yes(
        f"Its author, who has no write access, edited it {issue.clock.ago(at)}, after it was made Ready.",
        f"Read it again. If an agent may follow it, {how}.",
        since=at,
    )


def edited_job(issue: IssueEvidence) -> Job | None:
    if isinstance(verdict := edited(issue), No) or issue.label(issue.settings.labels.question) or not verdict.since:
        return None
    marker = Marker("edited", issue.number, digest=str(int(verdict.since.timestamp())))
    return question_job(issue, "edited", marker, edited_comment(marker, verdict.remedy))
