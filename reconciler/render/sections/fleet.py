"""The machines: whether each is there, what it is doing, and what becomes of a claim that has gone quiet."""

from collections import Counter
from collections.abc import Iterator
from datetime import UTC

from reconciler.clock import Clock, age
from reconciler.model.base import grouped
from reconciler.model.report import Item, Machine, PauseCause, Report
from reconciler.model.runs import Task
from reconciler.render import blocks as b
from reconciler.render.sections.phrases import first_few, heartbeat, numbered
from reconciler.text.words import counted

LINES_OF_A_MACHINE = 20

_STATES = {"busy": "busy", "idle": "idle", "paused": "paused", "gone": "stopped", "vanished": "not polling"}
_PAUSES: dict[PauseCause, str] = {
    "try-later": "the agent asked to try later",
    "empty-runs": "the last runs did nothing at all",
    "machine": "the last runs did no work",
    "setting": "the setting paused is on",
    "review-backlog": "too many pull requests wait for you",
    "board-unreachable": "the board cannot be read there",
}
_DOING = {
    Task.NEW: "new work",
    Task.RESUME: "resumed",
    Task.CHECKS: "mending checks",
    Task.REVISE: "answering a review",
    Task.CONFLICT: "resolving conflicts",
    Task.ANSWER: "acting on your answer",
}


def fleet(report: Report, clock: Clock) -> Iterator[b.Block]:
    if report.fleet:
        items = {item.issue: item for item in report.items}
        rows = (_row(machine, items, clock, is_known=not report.unknown) for machine in report.fleet)
        yield b.Fold("The fleet", _gist(report), (b.table(("Machine", "Work"), rows, b.Keep.FLEET),))
    elif not report.unknown:
        how = "No machine holds a claim or polls for work. To start one:"
        yield b.Fold("The fleet", "no machines", (b.paragraph(how), b.Command("flow-board work --loop -- COMMAND")))


def pauses(report: Report) -> b.Line:
    """For the first screen, since a fleet that is paused looks like one with nothing to do."""
    by_cause = grouped((each for each in report.fleet if each.state == "paused"), lambda each: each.paused_for)
    parts = [
        b.joined([first_few(each.name for each in alike), cause and _PAUSES[cause]], ", as ")
        for cause, alike in by_cause.items()
    ]
    return (b.Strong("Paused:", "attention"), " ", *b.joined(parts, "; "), ".") if parts else ()


def _gist(report: Report) -> str:
    troubles = Counter(
        _STATES[each.state] if each.state in ("paused", "vanished") else "silent"
        for each in report.fleet
        if each.state in ("paused", "vanished") or (each.is_stale and each.issues)
    )
    running = sum(item.running_since is not None for item in report.items)
    parts = [counted(len(report.fleet), "machine"), *(f"{count:,} {word}" for word, count in troubles.items())]
    return ", ".join([*parts, *[counted(running, "run")] * bool(running)])


def _row(machine: Machine, items: dict[int, Item], clock: Clock, *, is_known: bool) -> tuple[b.Cell, b.Cell]:
    claims = _claims([items[number] for number in machine.issues if number in items], clock)
    # A worker with nothing in hand has no reason to beat.
    if machine.seen_at and not machine.issues:
        life: b.Span = f"seen {clock.ago(machine.seen_at)}"
    else:
        life = heartbeat(machine.heartbeat_at, clock, is_known=is_known)
    idle = None if claims or machine.state else "no claims" if is_known else "none seen"
    return b.stacked(machine.name, _state(machine)), b.stacked(_pause(machine, clock), *claims, idle, life)


def _state(machine: Machine) -> b.Span | None:
    if machine.state in ("paused", "vanished"):
        return b.Strong(_STATES[machine.state], "attention")
    return machine.state and _STATES[machine.state]


def _pause(machine: Machine, clock: Clock) -> b.Line:
    trial = None
    if until := machine.paused_until:
        trial = f"It tries again at {until.astimezone(UTC):%H:%M} UTC." if until > clock.now else "A trial run is due."
    return b.joined([machine.paused_for and f"{_PAUSES[machine.paused_for].capitalize()}.", trial])


def _claims(held: list[Item], clock: Clock) -> b.Cell:
    held = sorted(held, key=lambda item: (item.is_lively, not item.reap_at, not item.is_lively and item.reap_at))
    lines = [
        b.joined([first_few(numbered(item.issue, item.url) for item in alike), words], ": ")
        for words, alike in grouped(held, lambda item: _news(item, clock)).items()
    ]
    is_cut = len(lines) > LINES_OF_A_MACHINE
    return b.stacked(*lines[:LINES_OF_A_MACHINE], f"{len(held):,} claims in all" if is_cut else None)


def _news(item: Item, clock: Clock) -> str:
    """A countdown reads as a threat, so a lively claim gets none."""
    doing = _DOING[item.task] if item.task and item.turn == "agent" else "running"
    run = f"{doing}, {age(clock.now - item.running_since)}" if item.running_since else None
    return ". ".join(filter(None, [run, None if item.is_lively else item.forecast]))
