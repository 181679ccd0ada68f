"""Every rule that reports, run over the whole board; which findings need a look, and one command for each kind."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec.structs import replace

from reconciler.evidence.board import BoardEvidence, is_closed
from reconciler.evidence.issue import IssueEvidence
from reconciler.evidence.verdict import Judged, Yes
from reconciler.model.base import grouped
from reconciler.model.issues import Issue
from reconciler.model.report import Finding, Item, Look, NextAction
from reconciler.model.snapshot import Need
from reconciler.plan.jobs import NOTICES, Plan
from reconciler.rules.table import RULES

# What a worker that polls puts right, by taking the issue.
_FOR_WORKERS = ("adoptable", "approved-not-started")
# Where one of these has a command, it asks for a reap.
_REAPABLE = ("no-heartbeat", "quiet", "stalled")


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
    return issue.title if (issue := board.snapshot.known(Need(Issue, number or 0))) else None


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


def triaged(
    board: BoardEvidence, findings: Sequence[Finding], actions: Sequence[NextAction], items: Sequence[Item]
) -> tuple[Finding, ...]:
    by_issue = grouped(actions, lambda action: action.issue)
    taken = {item.issue for item in items if item.turn == "fleet"} if board.attempt(lambda: board.workers) else set()
    return tuple(
        replace(finding, needs=_needs(finding, by_issue.get(finding.issue, []), is_taken=finding.issue in taken))
        for finding in findings
    )


def _needs(finding: Finding, actions: Sequence[NextAction], *, is_taken: bool) -> Literal["look", "turn", "nobody"]:
    if any(_is_told_by(finding, action) for action in actions):
        return "turn"
    # A left-over claim has no command while its worker lives, and will release it.
    is_alive = finding.kind == "leaked-ref" and finding.command is None
    return "nobody" if finding.kind == "finished" or is_alive or (is_taken and finding.kind in _FOR_WORKERS) else "look"


def _is_told_by(finding: Finding, action: NextAction) -> bool:
    is_same_command = finding.command is not None and finding.command == action.command
    return is_same_command or RULES[finding.kind].told_by == action.kind


def looks(board: BoardEvidence, findings: Sequence[Finding]) -> tuple[Look, ...]:
    by_kind = grouped((finding for finding in findings if finding.needs == "look"), lambda finding: finding.kind)
    return tuple(
        Look(kind, tuple(dict.fromkeys(each.issue for each in alike if each.issue)), _command(board, kind, alike))
        for kind, alike in by_kind.items()
    )


def _command(board: BoardEvidence, kind: str, alike: Sequence[Finding]) -> str | None:
    commands = {each.command: each.issue for each in alike if each.command and each.issue}
    if len(commands) > 1 and kind in _REAPABLE:
        return " ".join(["flow-board reconcile", *(f"--reap {number}" for number in commands.values())])
    if len(commands) > 1 and kind == "leaked-ref":
        left = [command for command, number in commands.items() if not board.attempt(is_closed, board, number)]
        return "; ".join(["flow-board release --finished"] * (len(left) < len(commands)) + left)
    return "; ".join(dict.fromkeys(each.command for each in alike if each.command)) or None
