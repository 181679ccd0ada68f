"""What the owner needs to settle a turn from a phone: the pull request's size, its runs, the question, and where."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from msgspec.structs import replace

from reconciler.evidence.issue import IssueEvidence
from reconciler.evidence.pull import open_pull_evidence
from reconciler.model.report import NextAction, NextKind, Question
from reconciler.model.snapshot import Need
from reconciler.model.texts import IssueText
from reconciler.report.week import reported_cost

# Whoever asks comments and labels in one go. A comment further from the label than this is about something else.
_ASKED_WITHIN = timedelta(minutes=30)
_CHARACTERS_OF_A_QUESTION = 500
# The others are settled on the issue, by a label, an answer or a move.
_ON_THE_PULL: dict[NextKind, str] = {"merge": "", "review": "/files", "replies": "", "unblock": "", "orphaned": ""}


def described(action: NextAction, issues: Mapping[int, IssueEvidence]) -> NextAction:
    if action.issue is None:
        return action
    issue = issues[action.issue]
    question = (issue.board.attempt(_question, issue) or None) if action.kind == "question" else None
    on_pull = action.pull_url and action.kind in _ON_THE_PULL and action.pull_url + _ON_THE_PULL[action.kind]
    return replace(
        action,
        question=question,
        settle_url=on_pull or action.url,
        **issue.board.attempt(_run_fields, issue) or {},
        **issue.board.attempt(_pull_fields, issue, action.pull_url) or {},
    )


def _run_fields(issue: IssueEvidence) -> dict[str, Any]:
    end = issue.runs[-1].end if issue.runs else None
    return {"runs": len(issue.runs), "cost": reported_cost(issue.runs), "note": end.note if end else None}


def _pull_fields(issue: IssueEvidence, url: str | None) -> dict[str, Any]:
    for each in open_pull_evidence(issue) if url else ():
        if issue.board.link(each.pull).url == url:
            size = each.activity
            return {"pull_title": each.pull.title, "additions": size.additions, "deletions": size.deletions}
    return {}


def _question(issue: IssueEvidence) -> Question | None:
    """What a run asked, or else the trusted comment nearest in time to the question label."""
    labels = issue.settings.labels.question
    if issue.content.is_pull or not issue.label(labels) or (at := issue.label_changed_at(labels)) is None:
        return None
    remarks = issue.board.snapshot.get(Need(IssueText, issue.number)).remarks
    # A run may ask again while the label is still on.
    asked = [each for each in remarks if each.voice == "question" and each.at >= at - _ASKED_WITHIN]
    near = [each for each in remarks if each.voice in ("person", "fleet") and abs(each.at - at) <= _ASKED_WITHIN]
    if (remark := asked[-1] if asked else min(near, key=lambda each: abs(each.at - at), default=None)) is None:
        return None
    text = remark.body.strip()
    return Question(remark.author, text[:_CHARACTERS_OF_A_QUESTION], len(text) > _CHARACTERS_OF_A_QUESTION)
