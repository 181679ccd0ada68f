"""Reading for the rules: what they turn out to lack, and once more what a write rests on."""

from collections.abc import Callable, Iterable, Sequence
from datetime import timedelta
from typing import Any, Protocol

from reconciler import limits
from reconciler.evidence.board import OPEN_PULLS, BoardEvidence
from reconciler.model.issues import Issue
from reconciler.model.pulls import CurrentPull, OpenPulls, UpdatedPulls
from reconciler.model.snapshot import Answers, AnyFact, Need, Snapshot

_UPDATED = Need(UpdatedPulls)
# A snapshot is dated by its first reply, which was put together a little earlier, on another of GitHub's clocks.
_SLACK = timedelta(minutes=1)


class Source(Protocol):
    """Where facts come from."""

    def read(self, snapshot: Snapshot, needs: Sequence[Need[Any]]) -> Answers: ...


class Offline:
    """The source of a replay. What the snapshot lacks stays unknown."""

    def read(self, snapshot: Snapshot, needs: Sequence[Need[Any]]) -> Answers:
        return {}


def read_and_decide[T](
    source: Source, board: BoardEvidence, decide: Callable[[BoardEvidence], T]
) -> tuple[T, BoardEvidence]:
    """What `decide` says once nothing that it wants is still unread, and the evidence on which it said so."""
    # The longest chain of needs is a walk back through the pages of merged pull requests.
    for _ in range(limits.PAGES_OF_ONE_LIST):
        board = board.afresh(board.snapshot)
        decision = decide(board)
        if (fuller := read(source, board, board.snapshot.unread(board.missing))) is board:
            return decision, board
        board = fuller
    return decide(board), board


def read(source: Source, board: BoardEvidence, needs: Sequence[Need[Any]]) -> BoardEvidence:
    answers = source.read(board.snapshot, needs) if needs else {}
    return board.afresh(board.snapshot.with_facts(answers)) if answers else board


def look_again(source: Source, board: BoardEvidence, needs: Iterable[Need[Any]]) -> BoardEvidence:
    """Of the open pull requests, only those that have changed and those of the issues among `needs` are read."""
    wanted = list(dict.fromkeys(needs))
    if OPEN_PULLS not in wanted or board.snapshot.known(OPEN_PULLS) is None:
        return read(source, board, wanted)
    wanted.remove(OPEN_PULLS)
    # These are read by number too, since a link that is made or removed by hand need not change the time.
    linked = (pull for need in wanted if need.kind is Issue for pull in board.open_pulls_by_issue.get(need.number, []))
    changes: list[Need[Any]] = [_UPDATED, *dict.fromkeys(Need(CurrentPull, pull.number) for pull in linked)]
    answers = dict(source.read(board.snapshot, [*wanted, *changes]))
    pulls = _brought_up_to_date(board.snapshot, [answers.pop(need) for need in changes])
    answers |= {OPEN_PULLS: pulls} if pulls else source.read(board.snapshot, [OPEN_PULLS])
    return board.afresh(board.snapshot.with_facts(answers))


def _brought_up_to_date(snapshot: Snapshot, changes: Sequence[AnyFact]) -> OpenPulls | None:
    """None when one of those reads failed, or more has changed since the snapshot than one page holds."""
    pulls = {pull.id: pull for pull in snapshot.get(OPEN_PULLS).pulls}
    for change in changes:
        match change:
            case UpdatedPulls() if change.reaches is None or change.reaches < snapshot.now - _SLACK:
                pulls |= {pull.id: pull for pull in change.pulls}
            case CurrentPull():
                pulls[change.pull.id] = change.pull
            case _:
                return None
    return OpenPulls(tuple(pull for pull in pulls.values() if pull.is_open))
