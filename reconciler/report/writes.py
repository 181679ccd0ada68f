"""A step, in the report's words."""

from typing import assert_never

from msgspec.structs import replace

from reconciler.evidence.board import BoardEvidence
from reconciler.model import plan
from reconciler.model.ref_format import TOLD
from reconciler.model.report import WriteRecord
from reconciler.report.findings import title_of
from reconciler.rules.table import RULES

_MERGES = {"squash": "Squash and merge", "merge": "Merge", "rebase": "Rebase and merge"}


def write_record(board: BoardEvidence, step: plan.Step) -> WriteRecord:
    write, issue, snapshot = step.write, step.job.issue, board.snapshot
    pull = target_url = None
    if isinstance(write, plan.PostComment | plan.EditComment):
        on_pull = write.number != write.marker.issue
        comment_id = write.comment_id if isinstance(write, plan.EditComment) else step.comment_id
        pull = write.number if on_pull else None
        target_url = snapshot.url(write.number, is_pull=on_pull)
        target_url += f"#issuecomment-{comment_id}" if comment_id else ""
    elif isinstance(write, plan.Arm | plan.Merge | plan.Disarm):
        pull, target_url = write.pull.number, board.link(write.pull).url
    url = snapshot.url(issue) if issue else None
    return replace(bare_record(step), title=title_of(board, issue), url=url, pull=pull, target_url=target_url)


def bare_record(step: plan.Step) -> WriteRecord:
    """All that can be said of it with no board."""
    return WriteRecord(
        kind=step.write.kind,
        issue=step.job.issue,
        outcome=step.outcome,
        rule=step.job.rule,
        summary=f"{_summary(step)}.",
        text=_text(step.write),
        note=step.note,
    )


def _text(write: plan.Write) -> str | None:
    if isinstance(write, plan.Notification):
        return f"{write.title}\n\n{write.message}"
    return write.body if isinstance(write, plan.PostComment | plan.EditComment) else None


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
            return f"Send {'an urgent' if write.is_urgent else 'a'} message through {write.channel}"
        case plan.Remember():
            return f"Record in {TOLD} what has been told"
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
