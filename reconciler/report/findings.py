"""Every rule that reports, run over the whole board."""

from collections.abc import Callable, Iterator, Sequence
from typing import get_args

from reconciler.evidence.board import BoardEvidence, NotKnown
from reconciler.evidence.issue import IssueEvidence
from reconciler.evidence.verdict import Verdict, Yes
from reconciler.model.issues import Issue
from reconciler.model.report import Finding, FindingKind
from reconciler.model.snapshot import Need
from reconciler.plan.jobs import NOTICES, Plan
from reconciler.rules import hygiene, idle, leftovers, ready
from reconciler.rules.abandoned import abandoned
from reconciler.rules.finished import finished
from reconciler.rules.orphaned import orphaned

RULES: dict[FindingKind, Callable[[IssueEvidence], Verdict]] = {
    "abandoned": abandoned,
    "orphaned": orphaned,
    "finished": finished,
    "collision": ready.collision,
    "adoptable": ready.adoptable,
    "claimed-but-ready": ready.claimed_but_ready,
    "failing": ready.failing,
    "no-heartbeat": idle.no_heartbeat,
    "quiet": idle.quiet,
    "stalled": idle.stalled,
    "unassigned": hygiene.unassigned,
    "merged-still-open": hygiene.merged_still_open,
    "review-without-pr": hygiene.review_without_pr,
    "approved-not-started": hygiene.approved_not_started,
    "mismatch": hygiene.mismatch,
    "unreadable-ref": hygiene.unreadable_ref,
}
_WORST_FIRST = get_args(FindingKind)

_Judged = tuple[FindingKind, int | None, Verdict | NotKnown | None]


def findings(board: BoardEvidence, issues: Sequence[IssueEvidence], planned: Plan) -> tuple[Finding, ...]:
    judged: list[_Judged] = [
        ("outage", None, planned.brake.verdict if planned.brake else None),
        *((kind, issue.number, board.attempt(rule, issue)) for kind, rule in RULES.items() for issue in issues),
        *(board.attempt(lambda: list(_leftover_refs(board, issues))) or []),
        *(("mismatch", number, yes) for number, yes in board.attempt(leftovers.leftover_worktrees, board) or []),
        ("mismatch", None, board.attempt(leftovers.leftover_change_folders, board)),
    ]
    found = [
        finding(board, kind, number, yes, planned.waits.get(number or 0) if kind in NOTICES else None)
        for kind, number, yes in judged
        if isinstance(yes, Yes)
    ]
    return tuple(sorted(found, key=lambda each: (_WORST_FIRST.index(each.kind), each.issue or 0)))


def title_of(board: BoardEvidence, number: int | None) -> str | None:
    issue = board.snapshot.facts.get(Need(Issue, number or 0).key)
    return issue.title if isinstance(issue, Issue) else None


def _leftover_refs(board: BoardEvidence, issues: Sequence[IssueEvidence]) -> Iterator[_Judged]:
    for number in filter(None, board.refs.claims_by_issue):
        yield "leaked-ref", number, board.attempt(leftovers.leaked_ref, board, number)
    on_a_card = {fleet_ref.ref for issue in issues for fleet_ref in issue.fleet_refs}
    for fleet_ref in board.refs.fleet_refs:
        if fleet_ref.ref not in on_a_card and (trouble := leftovers.trouble_with(fleet_ref, board.clock)):
            yield (
                "unreadable-ref",
                fleet_ref.issue,
                Yes(trouble, "Fix the clock or script that wrote it, or delete it."),
            )


def finding(board: BoardEvidence, kind: FindingKind, number: int | None, yes: Yes, wait: str | None = None) -> Finding:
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
