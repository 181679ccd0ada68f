"""A step, in the report's words."""

from typing import assert_never

from reconciler.evidence.board import BoardEvidence
from reconciler.model import plan
from reconciler.model.report import WriteRecord
from reconciler.report.findings import title_of
from reconciler.rules.table import RULES

_MERGES = {"squash": "Squash and merge", "merge": "Merge", "rebase": "Rebase and merge"}


def write_record(board: BoardEvidence, step: plan.Step) -> WriteRecord:
    write, issue, snapshot = step.write, step.job.issue, board.snapshot
    pull = target_url = text = None
    if isinstance(write, plan.PostComment | plan.EditComment):
        on_pull = write.number != write.marker.issue
        comment_id = write.comment_id if isinstance(write, plan.EditComment) else step.comment_id
        pull, text = write.number if on_pull else None, write.body
        target_url = snapshot.url(write.number, is_pull=on_pull)
        target_url += f"#issuecomment-{comment_id}" if comment_id else ""
    elif isinstance(write, plan.Arm | plan.Merge | plan.Disarm):
        pull, target_url = write.pull.number, board.link(write.pull).url
    elif isinstance(write, plan.Notification):
        text = f"{write.title}\n\n{write.message}"
    return WriteRecord(
        kind=write.kind,
        issue=issue,
        outcome=step.outcome,
        rule=step.job.rule,
        summary=f"{_summary(step)}.",
        title=title_of(board, issue),
        url=snapshot.url(issue) if issue else None,
        pull=pull,
        target_url=target_url,
        text=text,
        note=step.note,
    )


def _summary(step: plan.Step) -> str:
    match write := step.write:
        case plan.PostComment() | plan.EditComment():
            return RULES[step.job.rule].comment
        case plan.Assign():
            return f"Assign {', '.join(write.logins)}"
        case plan.Unassign():
            return f"Unassign {', '.join(write.logins)}"
        case plan.SetStatus():
            return f"Move from {write.card.status} to {write.status}"
        case plan.SwapRef():
            return f"Record in {write.ref}: {write.message}" if write.message else f"Delete {write.ref}"
        case plan.Notification():
            return f"Page the owner{' urgently' if write.is_urgent else ''}"
        case plan.Relabel():
            changes = [*(f"add {label}" for label in write.add), *(f"remove {label}" for label in write.remove)]
            return f"Labels: {', '.join(changes)}"
        case plan.Arm():
            return "Arm auto-merge"
        case plan.Merge():
            return _MERGES[write.method]
        case plan.Disarm():
            return f"{'Take it out of the merge queue' if write.is_queued else 'Disarm auto-merge'}: {write.because}"
        case _:
            assert_never(write)
