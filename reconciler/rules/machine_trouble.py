"""`machine`: a machine that has been paused for an hour, whose loop has vanished, or that cannot reach the board."""

from collections.abc import Iterator
from datetime import timedelta
from shlex import quote

from reconciler.evidence.board import BoardEvidence
from reconciler.evidence.machines import LONGEST_PAUSE, Streak
from reconciler.evidence.verdict import Yes
from reconciler.model.runs import CANNOT_START, Presence
from reconciler.text.words import counted

TOLD_AFTER = timedelta(hours=1)


def paused_machines(board: BoardEvidence) -> dict[str, Streak]:
    """Those that still fail their trials. One that has had nothing to try for a while is forgotten."""
    return {
        machine: streak
        for machine, streak in sorted(board.machines.streaks.items())
        if streak.paused_until and board.clock.now < streak.paused_until + LONGEST_PAUSE
    }


def able_workers(board: BoardEvidence) -> list[Presence]:
    """Those that poll, and that no pause keeps from starting work."""
    paused = paused_machines(board)
    able = [worker for worker in board.workers if worker.state != "paused" and worker.machine not in paused]
    return [] if board.settings.paused else able


def machine_troubles(board: BoardEvidence) -> Iterator[tuple[str, Yes]]:
    """By machine."""
    for machine, streak in paused_machines(board).items():
        if streak.paused_at and board.clock.now - streak.paused_at >= TOLD_AFTER:
            yield machine, _paused(board, machine, streak)
    for worker in board.refs.workers:
        if worker.has_vanished(board.clock.now):
            summary = f"The loop on {worker.machine} last polled {board.clock.ago(worker.at)}, and did not say goodbye."
            remedy = "Start it again. If the machine is gone for good, this forgets it."
            yield worker.machine, Yes(summary, remedy, f"git push origin --delete {quote(worker.ref)}", since=worker.at)
    # This sweep has read the board, so the fault is the machine's, and no trial run will mend it.
    for machine in sorted({worker.machine for worker in board.workers if worker.why == "board-unreachable"}):
        summary = f"{machine} polls, but cannot read or write the board, so it starts nothing."
        yield machine, Yes(summary, "Its token may have expired. Run this there.", "flow-board doctor --worker")


def _paused(board: BoardEvidence, machine: str, streak: Streak) -> Yes:
    first = f"{machine} was paused {board.clock.ago(streak.paused_at)}"
    issues = ", ".join(f"#{number}" for number in streak.issues)
    if (end := streak.runs[-1].end) and end.exit == CANNOT_START:
        remedy = "The output of `work` there has the cause, such as a full disk. It tries again at least once an hour."
        return Yes(f"{first}: it cannot start its agent.", remedy, "flow-board doctor --worker", since=streak.paused_at)
    if streak.runs[-1].says_try_later:
        summary = f"{first}: its agent asks to be tried later, as at a usage limit."
        remedy = f"Check its account; if that is in order, look at {issues}. It tries again at least once an hour."
        return Yes(summary, remedy, since=streak.paused_at)
    return Yes(
        f"{first}: {counted(len(streak.runs), 'run')} in a row did nothing at all, on {issues}.",
        "Read its logs and mend it; a run that does some work lifts the pause. If it is sound, those issues are not.",
        f"flow-board work {streak.issues[0]} -- YOUR-AGENT",
        since=streak.paused_at,
    )
