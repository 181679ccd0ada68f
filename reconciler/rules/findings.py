"""Every rule that reports, run over the whole board."""

from collections.abc import Callable, Iterator, Sequence
from typing import get_args

from reconciler.model.issues import Issue
from reconciler.model.report import Finding, FindingKind
from reconciler.model.snapshot import Need
from reconciler.rules import hygiene, idle, ready, strays
from reconciler.rules.abandoned import abandoned
from reconciler.rules.case import Case
from reconciler.rules.finished import finished
from reconciler.rules.orphaned import orphaned
from reconciler.rules.plan import NOTICES, Plan
from reconciler.rules.verdict import Verdict, Yes
from reconciler.rules.world import World

RULES: dict[FindingKind, Callable[[Case], Verdict]] = {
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

_Judged = tuple[FindingKind, int | None, Verdict | None]


def findings(world: World, cases: Sequence[Case], planned: Plan) -> tuple[Finding, ...]:
    judged: list[_Judged] = [
        ("outage", None, planned.brake.verdict if planned.brake else None),
        *((kind, case.number, world.attempt(rule, case)) for kind, rule in RULES.items() for case in cases),
        *(world.attempt(lambda: list(_stray_refs(world, cases))) or []),
        *(("mismatch", number, yes) for number, yes in world.attempt(strays.stray_worktrees, world) or []),
        ("mismatch", None, world.attempt(strays.stray_change_folders, world)),
    ]
    found = [
        finding(world, kind, number, yes, planned.waits.get(number or 0) if kind in NOTICES else None)
        for kind, number, yes in judged
        if isinstance(yes, Yes)
    ]
    return tuple(sorted(found, key=lambda each: (_WORST_FIRST.index(each.kind), each.issue or 0)))


def title_of(world: World, number: int | None) -> str | None:
    issue = world.snapshot.facts.get(Need(Issue, number or 0).key)
    return issue.title if isinstance(issue, Issue) else None


def _stray_refs(world: World, cases: Sequence[Case]) -> Iterator[_Judged]:
    for number in filter(None, world.refs.claims_by_issue):
        yield "leaked-ref", number, world.attempt(strays.leaked_ref, world, number)
    on_a_card = {stamp.ref for case in cases for stamp in case.stamps}
    for stamp in world.refs.stamps:
        if stamp.ref not in on_a_card and (trouble := strays.trouble_with(stamp, world.clock)):
            yield "unreadable-ref", stamp.issue, Yes(trouble, "Fix the clock or script that wrote it, or delete it.")


def finding(world: World, kind: FindingKind, number: int | None, yes: Yes, wait: str | None = None) -> Finding:
    return Finding(
        kind=kind,
        issue=number,
        title=title_of(world, number),
        url=world.snapshot.url(number) if number else None,
        summary=yes.summary,
        remedy=wait or yes.remedy,
        command=yes.command,
        links=tuple(world.link(pull) for pull in yes.pulls),
        line=yes.line,
    )
