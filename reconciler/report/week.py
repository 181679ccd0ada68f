"""The last seven days, from the run records and the newest merges. Neither grows with the archive."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, date, datetime, time, timedelta

from reconciler.evidence.board import RECENTLY_MERGED, BoardEvidence
from reconciler.model.base import grouped
from reconciler.model.pulls import MergeTimes, Pull
from reconciler.model.report import Tally, Week
from reconciler.model.runs import Run, RunOutcome
from reconciler.model.snapshot import Need

DAYS = 7


def week(board: BoardEvidence) -> Week:
    start = _start(board)
    runs = [run for run in board.refs.runs if start <= run.start and not board.clock.in_future(run.start)]
    by_day = grouped(runs, lambda run: min(run.start, board.clock.now).astimezone(UTC).date())
    days: list[date] = [(start + timedelta(days=offset)).date() for offset in range(DAYS)]
    # History is no reason to fail a sweep, so this takes what has been read and demands nothing.
    page = board.snapshot.known(RECENTLY_MERGED)
    merges = {pull: pull.merged_at for pull in page.pulls if pull.merged_at and pull.merged_at >= start} if page else {}
    waits = sorted(_times_to_merge(board, merges))
    merged, is_exact = _count_merged(board, len(merges))
    return Week(
        merged=merged,
        is_merged_exact=is_exact,
        seconds_to_merge=int(waits[len(waits) // 2] + waits[(len(waits) - 1) // 2]) // 2 if waits else None,
        timed=len(waits),
        total=_tally(runs),
        days={day: _tally(by_day.get(day, [])) for day in days},
        machines={name: _tally(own) for name, own in sorted(grouped(runs, lambda run: run.machine).items())},
    )


def week_needs(board: BoardEvidence) -> list[Need[MergeTimes]]:
    """A longer, leaner list, where the newest merges do not reach back a week.

    A search would count them all, but its field cannot be null, so its failure would void the rest of the request.
    """
    page = board.snapshot.known(RECENTLY_MERGED)
    return [Need(MergeTimes)] if page and page.older and page.reaches and page.reaches >= _start(board) else []


def reported_cost(runs: Iterable[Run]) -> float | None:
    costs = [run.end.cost for run in runs if run.end and run.end.cost is not None]
    return round(sum(costs), 4) if costs else None


def _start(board: BoardEvidence) -> datetime:
    return datetime.combine(board.clock.now.astimezone(UTC).date() - timedelta(days=DAYS - 1), time(), UTC)


def _count_merged(board: BoardEvidence, seen: int) -> tuple[int, bool]:
    """The count, and whether it is exact."""
    if not week_needs(board):
        return seen, board.snapshot.known(RECENTLY_MERGED) is not None
    if (listed := board.snapshot.known(Need(MergeTimes))) is None:
        return seen, False
    start = _start(board)
    return sum(at >= start for at in listed.times), listed.reaches is None or listed.reaches < start


def _times_to_merge(board: BoardEvidence, merges: dict[Pull, datetime]) -> Iterator[float]:
    """In seconds. Each slice of an issue counts from the first run or claim after the slice before it."""
    last_merged: dict[int, datetime] = {}
    for pull, at in sorted(merges.items(), key=lambda merge: merge[1]):
        named = dict.fromkeys(board.issues_named_by(pull), at)
        starts = [s for n in named for s in _claim_times(board, n) if s <= at and s >= last_merged.get(n, s)]
        last_merged |= named
        if starts:
            yield (at - min(starts)).total_seconds()


def _claim_times(board: BoardEvidence, number: int) -> list[datetime]:
    claims = (claim.at for claim in board.refs.claims_by_issue.get(number, []) if claim.at and not claim.ended)
    return [*claims, *(run.start for run in board.refs.runs_by_issue.get(number, []))]


def _tally(runs: Sequence[Run]) -> Tally:
    deaths = (run for run in runs if run.end and run.end.stopped_by == "died")
    failed = {*deaths, *(run for run in runs if run.outcome() is RunOutcome.FAILED)}
    costed = sum(run.end is not None and run.end.cost is not None for run in runs)
    return Tally(runs=len(runs), failed=len(failed), cost=reported_cost(runs), costed=costed)
