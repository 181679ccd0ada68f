"""The collision rule on its own."""

from reconciler.errors import Unreachable
from reconciler.model.board import Column
from reconciler.model.report import Unknown
from reconciler.model.scan import Scan, Unmeasured
from reconciler.rules.case import active_cases
from reconciler.rules.findings import finding
from reconciler.rules.ready import collision
from reconciler.rules.verdict import Yes
from reconciler.rules.world import LISTED, REFS, World


def scan(world: World, issue: int | None = None) -> Scan:
    ready = [case for case in active_cases(world) if case.card.column is Column.READY and issue in (None, case.number)]
    verdicts = {case.number: world.attempt(collision, case) for case in ready}
    found = tuple(finding(world, "collision", number, yes) for number, yes in verdicts.items() if isinstance(yes, Yes))
    refs = world.attempt(world.snapshot.get, REFS)
    world.attempt(world.snapshot.get, LISTED)
    unmeasured: Unmeasured | None = "issue-branches" if refs is None else "board-status" if world.missing else None
    return Scan(
        result="FOUND" if found else "UNMEASURABLE" if unmeasured else "NONE-REPORTED",
        findings=found,
        ready=len(ready),
        branch_issues=sum(issue in (None, number) for number in refs.branches_by_issue) if refs else 0,
        unmeasured=unmeasured,
        unknown=world.unknown(),
    )


def unmeasurable(why: Unreachable) -> Scan:
    return Scan(result="UNMEASURABLE", unmeasured="board-status", unknown=(Unknown("the board", str(why)),))
