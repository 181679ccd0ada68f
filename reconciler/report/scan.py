"""The collision rule on its own."""

from reconciler.errors import Unreachable
from reconciler.evidence.board import LISTED, REFS, UNKNOWN, BoardEvidence
from reconciler.evidence.issue import active_issues
from reconciler.evidence.verdict import Yes
from reconciler.model.cards import Column
from reconciler.model.report import Unknown
from reconciler.model.results import Scan, Unmeasured
from reconciler.report.findings import finding
from reconciler.rules.ready import collision


def scan(board: BoardEvidence, only: int | None = None) -> Scan:
    ready = [
        issue for issue in active_issues(board) if issue.card.column is Column.READY and only in (None, issue.number)
    ]
    verdicts = {issue.number: board.attempt(collision, issue) for issue in ready}
    found = tuple(finding(board, "collision", number, yes) for number, yes in verdicts.items() if isinstance(yes, Yes))
    refs = board.attempt(board.snapshot.get, REFS)
    board.attempt(board.demand, LISTED)
    unmeasured: Unmeasured | None = "issue-branches" if refs is UNKNOWN else "board-status" if board.missing else None
    return Scan(
        result="FOUND" if found else "UNMEASURABLE" if unmeasured else "NONE-REPORTED",
        findings=found,
        ready=len(ready),
        branch_issues=sum(only in (None, number) for number in refs.branches_by_issue) if refs else 0,
        unmeasured=unmeasured,
        unknown=board.unknown(),
    )


def unmeasurable(why: Unreachable) -> Scan:
    return Scan(result="UNMEASURABLE", unmeasured="board-status", unknown=(Unknown("the board", str(why)),))
