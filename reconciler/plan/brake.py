"""The outage brake. When a whole fleet goes silent at once, the likelier cause is that nobody can push."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from reconciler.evidence.board import BoardEvidence, card_of
from reconciler.evidence.issue import IssueEvidence
from reconciler.evidence.verdict import Yes
from reconciler.model.plan import Job, SwapRef
from reconciler.model.ref_format import OUTAGE, outage_record
from reconciler.model.refs import Outage
from reconciler.text.words import counted

HELD = "The outage brake holds it back."


@dataclass(frozen=True)
class Brake:
    """What the brake does now: a `verdict` while it holds issues back, and a `record` if its ref must change."""

    verdict: Yes | None = None
    held: frozenset[int] = frozenset()
    record: Job | None = None


def brake(board: BoardEvidence, issues: Sequence[IssueEvidence], due: Iterable[int]) -> Brake:
    """Whether the brake is on. `due` are the issues with a new reap or orphan notice to come."""
    outage = board.outage
    if outage and outage != board.refs.outage:
        # The outage has just ended. That is a sign of life for every claim, so nothing is due.
        return Brake(record=_record(board, outage))
    holders = [issue for issue in issues if issue.claim and _is_counted(issue)]
    held = frozenset(due) & {issue.number for issue in holders}
    machines = {claim.machine for issue in holders for claim in issue.claims if claim.machine}
    last_push = max(board.pushed_times(), default=None)
    if not held or not (_is_on(board) or _trips(board, len(machines), last_push)):
        return Brake()
    verdict = Yes(
        f"The last push was {board.clock.ago(last_push)}, with claims on {counted(len(machines), 'machine')}. "
        f"The brake holds back {counted(len(held), 'reap or orphan notice', 'reaps or orphan notices')}.",
        "Check that the machines are up and can push. The brake lifts after the next push.",
        since=last_push,
    )
    if _is_on(board):
        return Brake(verdict, held)
    started = Outage("", board.clock.now, earlier_start=_start_of_last_ended(board), is_tracked=True)
    return Brake(verdict, held, _record(board, started))


def would_hold(issue: IssueEvidence) -> bool:
    """The brake is on, and will hold this claim back when its turn comes."""
    return _is_on(issue.board) and _is_counted(issue)


def _is_on(board: BoardEvidence) -> bool:
    return board.outage is not None and board.outage.end is None


def _trips(board: BoardEvidence, machines: int, last_push: datetime | None) -> bool:
    enough = board.settings.outage_machines
    if not enough or (last_push and board.clock.now - last_push <= board.clock.threshold / 2):
        return False
    if machines < enough <= len(board.claims_by_machine):
        # A claim whose card could not be found may be the one that trips it.
        for number in filter(None, board.refs.claims_by_issue):
            card_of(board, number)
    return machines >= enough


def _start_of_last_ended(board: BoardEvidence) -> datetime | None:
    if board.outage is None:
        return None
    return board.outage.earlier_start if _is_on(board) else board.outage.start


def _is_counted(issue: IssueEvidence) -> bool:
    """Machines that never came back from the last outage must not trip the brake for ever."""
    if (start := _start_of_last_ended(issue.board)) is None:
        return True
    times = [*(sign.at for sign in issue.pushed_signs), issue.heartbeat.at if issue.heartbeat else None]
    return any(at >= start for at in issue.board.believable(times))


def _record(board: BoardEvidence, outage: Outage) -> Job:
    stored = board.refs.outage
    return Job("outage", None, (SwapRef(OUTAGE, stored.sha if stored else None, outage_record(outage)),))
