"""Every rule that reports, run over the whole board."""

from collections.abc import Iterator, Sequence

from reconciler.evidence.board import BoardEvidence
from reconciler.evidence.issue import IssueEvidence
from reconciler.evidence.verdict import Judged, Yes
from reconciler.model.issues import Issue
from reconciler.model.report import Finding
from reconciler.model.snapshot import Need
from reconciler.plan.jobs import NOTICES, Plan
from reconciler.rules.table import RULES


def findings(board: BoardEvidence, issues: Sequence[IssueEvidence], planned: Plan) -> tuple[Finding, ...]:
    found = [
        finding(board, kind, number, yes, planned.waits.get(number or 0) if kind in NOTICES else None)
        for kind, (number, yes) in _verdicts(board, issues, planned)
        if isinstance(yes, Yes)
    ]
    return tuple(sorted(found, key=lambda each: (RULES[each.kind].rank, each.issue or 0)))


def _verdicts(board: BoardEvidence, issues: Sequence[IssueEvidence], planned: Plan) -> Iterator[tuple[str, Judged]]:
    if planned.brake and planned.brake.verdict:
        yield "outage", (None, planned.brake.verdict)
    for kind, rule in RULES.items():
        if rule.title and rule.verdict:
            yield from ((kind, (issue.number, board.attempt(rule.verdict, issue))) for issue in issues)
    for kind, rule in RULES.items():
        if rule.board_verdicts:
            yield from ((kind, judged) for judged in board.attempt(rule.board_verdicts, board) or [])


def title_of(board: BoardEvidence, number: int | None) -> str | None:
    issue = board.snapshot.facts.get(Need(Issue, number or 0).key)
    return issue.title if isinstance(issue, Issue) else None


def finding(board: BoardEvidence, kind: str, number: int | None, yes: Yes, wait: str | None = None) -> Finding:
    return Finding(
        kind=kind,
        issue=number,
        title=title_of(board, number),
        url=board.snapshot.url(number) if number else None,
        summary=yes.summary,
        remedy=wait or yes.remedy,
        command=yes.command,
        links=tuple(board.link(pull) for pull in yes.pulls),
        line=yes.line,
    )
