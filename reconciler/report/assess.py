"""All the rules over one snapshot."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, get_args

from reconciler.config.settings import Settings
from reconciler.evidence.board import REFS, BoardEvidence
from reconciler.evidence.issue import active_issues
from reconciler.model.cards import ACTIVE, FOREIGN
from reconciler.model.issues import Issue
from reconciler.model.pulls import Activity, BaseChecks, Checks
from reconciler.model.report import Context, Item, Mode, Report, TurnName
from reconciler.model.snapshot import Need
from reconciler.plan.jobs import Plan, plan
from reconciler.report.findings import findings, looks, triaged
from reconciler.report.items import columns, fleet, items
from reconciler.report.next_action import described, next_action
from reconciler.report.week import week, week_needs
from reconciler.rules.machine_trouble import able_workers
from reconciler.rules.picks import pick_list
from reconciler.rules.queue import queue
from reconciler.text.words import counted

MOST_PICKS = 5


def first_needs(board: BoardEvidence) -> list[Need[Any]]:
    """What every row of the page shows. Reading it up front saves the rules two rounds of asking."""
    numbers = [number for number, card in board.cards.items() if card.column in ACTIVE]
    by_issue = board.attempt(lambda: board.open_pulls_by_issue) or {}
    pulls = [pull.number for number in numbers for pull in by_issue.get(number, [])]
    base = [Need(BaseChecks)] if pulls else []
    return [
        REFS,
        *base,
        *(Need(kind, n) for n in pulls for kind in (Activity, Checks)),
        *(Need(Issue, n) for n in numbers),
        *week_needs(board),
    ]


def assess(board: BoardEvidence, mode: Mode, settings_source: str) -> tuple[Plan, Report]:
    """The plan, and the report of a sweep that writes nothing."""
    issues = active_issues(board)
    planned, picks = plan(board, issues), pick_list(board, issues)
    found = findings(board, issues, planned)
    first, waiting = next_action(board, issues, planned, picks)
    rows, by_number = items(board, issues, planned, picks), {issue.number: issue for issue in issues}
    first, waiting = first and described(first, by_number), tuple(described(each, by_number) for each in waiting)
    found = triaged(board, found, [*filter(None, [first]), *waiting], rows)
    return planned, Report(
        mode=mode,
        next=first,
        waiting=waiting,
        picks=tuple(issue.number for issue in picks.queue[:MOST_PICKS]),
        queue=tuple(offer.number for offer in queue(board, issues, picks)),
        items=rows,
        findings=found,
        remaining=found,
        refusals=tuple(planned.refusals),
        notices=tuple(_notices(board)),
        columns=columns(board),
        fleet=board.attempt(fleet, board, issues) or (),
        context=_context(board, settings_source),
        turns=_count_turns(rows),
        looks=looks(board, found),
        week=board.attempt(week, board) or None,
    )


def _count_turns(rows: Iterable[Item]) -> dict[TurnName, int]:
    counts = Counter(item.turn for item in rows)
    return {name: counts[name] for name in get_args(TurnName) if counts[name]}


def _notices(board: BoardEvidence) -> Iterable[str]:
    project = board.snapshot.board
    if board.settings.paused:
        yield "The setting paused is on, so no worker starts anything."
    if project.hidden:
        yield f"The board's token cannot see {counted(project.hidden, 'active card')}, so this page leaves that out."
    if not project.cards and project.left_out.get(FOREIGN):
        yield f"No active card is an issue of {board.snapshot.repo}. Check that this is the right repository."


def _context(board: BoardEvidence, settings_source: str) -> Context:
    project = board.snapshot.board
    return Context(
        now=board.clock.now,
        repo=board.snapshot.repo,
        board_title=project.title,
        board_url=project.url,
        settings_source=settings_source,
        threshold=board.settings.threshold,
        threshold_seconds=int(board.clock.threshold.total_seconds()),
        settings=_in_force(board.settings),
        left_out=project.left_out,
        has_worktrees=board.snapshot.worktrees is not None,
        hidden=project.hidden,
        able_workers=len(board.attempt(able_workers, board) or ()),
    )


def _in_force(settings: Settings) -> tuple[str, ...]:
    merges = settings.merge_on_green
    return (
        f"at most {counted(settings.max_reaps, 'reap')} a sweep",
        f"outage brake from {counted(settings.outage_machines, 'machine')}" if settings.outage_machines else "no brake",
        f"merge on green {'on' if merges.issues or merges.milestones or merges.labels else 'off'}",
        f"label mirror {'on' if settings.mirror_labels else 'off'}",
    )
