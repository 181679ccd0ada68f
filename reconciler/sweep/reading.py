"""The loop between the rules and GitHub: run them, read what they missed, run them again."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from reconciler import limits
from reconciler.evidence.board import BoardEvidence
from reconciler.model.snapshot import Answers, Need, Snapshot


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
