"""`expired`: run records of closed issues, and the presence of workers, are deleted once they have long been idle."""

from datetime import timedelta

from reconciler.evidence.board import BoardEvidence, is_closed
from reconciler.model.cards import ACTIVE
from reconciler.model.plan import Job, SwapRef

KEPT_FOR = timedelta(days=14)
MOST_IN_A_SWEEP = 100


def expired_jobs(board: BoardEvidence) -> list[Job]:
    refs, oldest = board.refs, board.clock.now - KEPT_FOR
    names: list[tuple[int | None, str]] = [(None, worker.ref) for worker in refs.workers if worker.at < oldest]
    for number, runs in refs.runs_by_issue.items():
        is_active = number in board.cards and board.cards[number].column in ACTIVE
        if not is_active and all(run.last_at < oldest for run in runs) and board.attempt(is_closed, board, number):
            names += [(number, run.ref) for run in runs]
    deletions = ((number, SwapRef(ref, refs.record_shas[ref])) for number, ref in names[:MOST_IN_A_SWEEP])
    return [Job("expired", number, (deletion,), is_batched=True) for number, deletion in deletions]
