"""The message of a sweep: whatever has newly become the owner's turn."""

from collections.abc import Sequence
from datetime import datetime
from hashlib import sha256

from reconciler.evidence.board import BoardEvidence
from reconciler.evidence.issue import IssueEvidence
from reconciler.model.plan import Job
from reconciler.model.report import NextAction, Report
from reconciler.model.told import Occasion
from reconciler.plan.jobs import Plan
from reconciler.plan.telling import Entry, message_jobs
from reconciler.rules.owner import proposal_of
from reconciler.rules.turn import turn
from reconciler.text.escape import clip

# These have messages of their own, or need none.
_TOLD_APART = ("unreachable", "outage", "orphaned")
_OF_A_HEAD = ("merge", "review")
_SETTLED_BY_A_COMMAND = ("machine", "adopt", "pick")
_LONGEST_QUESTION = 300


def tells_turns(board: BoardEvidence) -> bool:
    return bool(board.request.channels) and any(kind not in _TOLD_APART for kind in board.settings.notify)


def turn_messages(board: BoardEvidence, planned: Plan, report: Report) -> list[Job]:
    # The outage's message speaks for the claims that the brake holds.
    held = planned.brake.held if planned.brake else planned.waits
    entries = {
        occasion: _entry(action)
        for action in filter(None, (report.next, *report.waiting))
        if action.kind in board.settings.notify and action.kind not in _TOLD_APART
        if not (action.kind == "stuck" and action.issue in held)
        if (occasion := board.attempt(_occasion, board, action))
    }
    return message_jobs(board, "turns", entries, _title)


def _title(due: Sequence[Entry]) -> str:
    return "your turn" + (f": {len(due)} things" if len(due) > 1 else f" on #{due[0].issue}" if due[0].issue else "")


def _entry(action: NextAction) -> Entry:
    subject = f"#{action.issue} {action.title}" if action.issue else action.machine
    command = f" Run: {action.command}" if action.command and action.kind in _SETTLED_BY_A_COMMAND else ""
    url = action.settle_url or action.url or ""
    asked = f"\u201c{clip(action.question.text, _LONGEST_QUESTION)}\u201d " if action.question else ""
    return Entry(f"{action.action}: {subject}", f"{asked}{action.summary}{command}", url, action.issue)


def _occasion(board: BoardEvidence, action: NextAction) -> Occasion:
    if action.issue is None and action.since is None:
        # A machine does not say since when it cannot reach the board, so that is news again once it has had a run.
        starts = (run.start for run in board.refs.runs if run.machine == action.machine)
        return Occasion(action.kind, action.machine or "", "unreachable", max(board.believable(starts), default=None))
    if action.issue is None:
        return Occasion(action.kind, action.machine or "", since=action.since)
    issue = IssueEvidence(board, board.cards[action.issue])
    since = max(filter(None, _renewals(issue, action)), default=None)
    return Occasion(action.kind, str(issue.number), _head(issue, action), since)


def _head(issue: IssueEvidence, action: NextAction) -> str:
    if action.kind == "spec" and (proposal := proposal_of(issue)):
        return sha256(proposal.text.encode(errors="replace")).hexdigest()[:16]
    if action.kind == "unblock":
        return f"{action.head}/{turn(issue).cause}"
    return (action.head or "") if action.kind in _OF_A_HEAD else ""


def _renewals(issue: IssueEvidence, action: NextAction) -> list[datetime | None]:
    """The times of what makes the same turn a new one. A hold, a rerun of the checks or a failed read is none."""
    labels, last_run = issue.settings.labels, issue.last_run.start if issue.last_run else None
    match action.kind:
        case "question" | "spec":
            return [issue.label_removed_at((*labels.question, *labels.spec_review)), last_run]
        case "replies":
            return [action.since]
        case "stuck":
            # It showed life after the last message, and has since been silent for another threshold.
            silent_since = action.since if action.since and issue.clock.stale(action.since) else None
            return [issue.card.moved_at, last_run, silent_since]
        case "adopt" | "pick":
            return [issue.card.moved_at, last_run]
        case _:
            return [last_run]
