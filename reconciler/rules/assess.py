"""All the rules over one snapshot."""

from collections.abc import Iterable
from typing import Any

from reconciler.model.board import ACTIVE
from reconciler.model.issues import Issue
from reconciler.model.pulls import Activity, Checks
from reconciler.model.report import Context, Mode, Report
from reconciler.model.snapshot import Need
from reconciler.rules.case import active_cases
from reconciler.rules.findings import findings
from reconciler.rules.items import columns, fleet, items
from reconciler.rules.next_thing import next_thing
from reconciler.rules.picks import pick_list
from reconciler.rules.plan import Plan, plan
from reconciler.rules.world import REFS, World
from reconciler.settings import Settings
from reconciler.words import counted

MOST_PICKS = 5


def first_needs(world: World) -> list[Need[Any]]:
    """What every row of the page shows. Reading it up front saves the rules two rounds of asking."""
    numbers = [number for number, card in world.cards.items() if card.column in ACTIVE]
    by_issue = world.attempt(lambda: world.open_pulls_by_issue) or {}
    pulls = [pull.number for number in numbers for pull in by_issue.get(number, [])]
    return [REFS, *(Need(kind, n) for n in pulls for kind in (Activity, Checks)), *(Need(Issue, n) for n in numbers)]


def assess(world: World, mode: Mode, settings_source: str) -> tuple[Plan, Report]:
    """The plan, and the report of a sweep that writes nothing."""
    cases = active_cases(world)
    planned, picks = plan(world, cases), pick_list(world, cases)
    found = findings(world, cases, planned)
    first, waiting = next_thing(world, cases, planned, picks)
    queue = tuple(case.number for case in picks.queue)
    return planned, Report(
        mode=mode,
        next=first,
        waiting=waiting,
        picks=queue[:MOST_PICKS],
        queue=queue,
        items=items(world, cases, planned, picks),
        findings=found,
        remaining=found,
        refusals=tuple(planned.refusals),
        notices=tuple(_notices(world)),
        columns=columns(world),
        fleet=world.attempt(fleet, world, cases) or (),
        context=_context(world, settings_source),
    )


def _notices(world: World) -> Iterable[str]:
    board = world.snapshot.board
    if world.attempt(lambda: not world.refs.stamps):
        yield (
            "Nothing can be reaped here: the repository has no claim, heartbeat or lane ref. "
            "To get them, start each agent with: flow-board work ISSUE -- COMMAND"
        )
    if board.hidden:
        yield f"The board's token cannot see {counted(board.hidden, 'active card')}, so this page leaves that out."
    if not board.cards and board.left_out.get("of other repositories"):
        yield f"No active card is an issue of {world.snapshot.repo}. Check that this is the right repository."


def _context(world: World, settings_source: str) -> Context:
    board = world.snapshot.board
    return Context(
        now=world.clock.now,
        repo=world.snapshot.repo,
        board_title=board.title,
        board_url=board.url,
        settings_source=settings_source,
        threshold=world.settings.threshold,
        threshold_seconds=int(world.clock.threshold.total_seconds()),
        settings=_in_force(world.settings),
        left_out=board.left_out,
        has_worktrees=world.snapshot.worktrees is not None,
    )


def _in_force(settings: Settings) -> tuple[str, ...]:
    merges = settings.merge_on_green
    return (
        f"at most {counted(settings.max_reaps, 'reap')} a sweep",
        f"outage brake from {counted(settings.outage_machines, 'machine')}" if settings.outage_machines else "no brake",
        f"merge on green {'on' if merges.issues or merges.milestones or merges.labels else 'off'}",
        f"label mirror {'on' if settings.mirror_labels else 'off'}",
    )
