"""The board by Status, in tables narrow enough for a phone."""

from collections.abc import Iterator

from reconciler.clock import Clock
from reconciler.model.base import grouped
from reconciler.model.cards import ACTIVE, Column
from reconciler.model.report import CiState, ColumnSummary, Item, PullState, Report, TurnName
from reconciler.render import blocks as b
from reconciler.render.sections.phrases import effort, first_few, heartbeat, linked, numbered
from reconciler.text.words import counted

_CI: dict[CiState, b.Span] = {
    "green": "CI green",
    "pending": "CI pending",
    "failing": b.Strong("CI failing", "bad"),
    "none": "no checks",
    "unknown": b.Strong("CI unknown", "attention"),
}
_TURNS: dict[TurnName, b.Span] = {
    "owner": b.Strong("Your turn", "attention"),
    "unknown": b.Strong("Turn unknown", "attention"),
    "fleet": "Queued",
    "agent": "With an agent",
    "github": "With GitHub",
    "assignee": "With its assignee",
    "parked": "Parked",
}


def board(report: Report, clock: Clock, *, has_worktrees: bool) -> Iterator[b.Block]:
    if not report.columns and not report.items:
        return
    active = [column for column in report.columns if column.column in ACTIVE]
    is_counted = bool(active) and all(column.count is not None for column in active)
    gist = counted(sum(column.count or 0 for column in active), "active card") if is_counted else "not counted"
    yield b.Fold("The board", gist, tuple(_columns(report, clock, has_worktrees)))


def _columns(report: Report, clock: Clock, has_worktrees: bool) -> Iterator[b.Block]:
    yield b.paragraph(b.joined(map(_count, report.columns), ", "))
    names = {summary.column: summary.name for summary in report.columns}
    by_column = grouped(report.items, lambda item: item.status)
    # A card that has left the active columns is told under the changes, and counted above.
    for column in ACTIVE:
        if items := by_column.get(column):
            name = names.get(column, items[0].status_name)
            for title, group in _groups(name, column, items, report.queue):
                yield b.Heading(f"{title} ({len(group):,})", level=4)
                rows = (_row(item, name, clock, has_worktrees) for item in group)
                yield b.table(("Issue", "State", "Worktree"), rows, b.Keep.BOARD)


def _count(column: ColumnSummary) -> b.Line:
    return (b.Anchor(column.name, column.url), " not counted" if column.count is None else f" {column.count:,}")


def _groups(name: str, column: Column, items: list[Item], queue: tuple[int, ...]) -> list[tuple[str, list[Item]]]:
    if column != Column.READY:
        return [(name, items)]
    places = {number: place for place, number in enumerate(queue)}
    in_turn = sorted(items, key=lambda item: places.get(item.issue, len(places)))
    by_kind = grouped(in_turn, lambda item: "tooling" if item.is_tooling else "product")
    if "tooling" not in by_kind:
        return [(name, in_turn)]
    return [(f"{name}: {kind}", by_kind[kind]) for kind in sorted(by_kind)]


def _row(item: Item, column_name: str, clock: Clock, has_worktrees: bool) -> tuple[b.Cell, ...]:
    return (
        _issue(item, column_name),
        _state(item, clock),
        b.stacked(b.Code(item.worktree) if has_worktrees and item.worktree else None),
    )


def _issue(item: Item, column_name: str) -> b.Cell:
    details = [
        item.priority,
        item.status_name if item.status_name != column_name else None,
        item.slug,
        "exempt" if item.is_exempt else None,
    ]
    return b.stacked(b.joined([numbered(item.issue, item.url), item.title]), b.joined(details, ", "))


def _state(item: Item, clock: Clock) -> b.Cell:
    offer = b.joined(["Offered" if item.is_offered else "Not offered", item.offer], ": ")
    beat = heartbeat(item.heartbeat_at, clock, is_known=not item.unknown)
    return b.stacked(
        (b.Strong("Not fully read:", "bad"), " what is missing here is unknown") if item.unknown else None,
        _turn(item),
        offer if item.status == Column.READY else None,
        *map(_pull, item.pulls),
        item.machine and (item.machine, ", ", beat),
        item.assignees and ("assigned to ", *first_few(item.assignees)),
        effort(item.runs, item.cost),
    )


def _turn(item: Item) -> b.Line:
    """With its reason, unless the rest of the row or the top of the page gives that."""
    is_queued = item.status == Column.READY and item.turn == "fleet"
    if item.turn is None or (is_queued and (item.task == "new" or item.is_offered)):
        return ()
    is_told = is_queued or (item.turn == "agent" and item.machine) or item.turn_reason == item.offer
    return b.joined([_TURNS[item.turn], item.turn_kind or (None if is_told else item.turn_reason)], ": ")


def _pull(pull: PullState) -> b.Line:
    name = ("draft PR " if pull.is_draft else "PR ", linked(pull.link))
    return b.joined([name, _CI[pull.ci], pull.holdup and b.Strong(pull.holdup, "attention")], ", ")
