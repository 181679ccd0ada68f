"""An issue's open pull requests, for `release`. It takes a token, but no board."""

from reconciler.config.environment import Options
from reconciler.evidence.board import UNKNOWN, BoardEvidence
from reconciler.evidence.issue import IssueEvidence
from reconciler.model.cards import Board, Card, Column
from reconciler.model.issues import Issue
from reconciler.model.snapshot import Need, Snapshot
from reconciler.session.connection import Connection
from reconciler.worker.configured import settings_of, target_of
from reconciler.worker.context import Worker
from reconciler.worker.offers import unreadable

_NO_BOARD = Board(title="", url="", status_field="", statuses={}, cards=())


def open_pulls_of(worker: Worker, issue: int, options: Options) -> list[str]:
    """As `#12`, or `owner/name#12` in another repository."""
    settings = settings_of(worker, options)
    with Connection(target_of(worker, options, settings)) as connection:
        facts = connection.overview.facts | connection.repository.read([Need(Issue, issue)])
    snapshot = Snapshot(worker.now(), connection.host.server, connection.repository.name, _NO_BOARD)
    board = BoardEvidence(snapshot.with_facts(facts), settings)
    # Which pull requests are an issue's does not depend on its card.
    evidence = IssueEvidence(
        board, Card(id="", rest_id=0, number=issue, column=Column.OTHER, status="", moved_at=worker.now())
    )
    pulls = board.attempt(lambda: evidence.open_pulls)
    if pulls is UNKNOWN:
        raise unreadable(board)
    return [board.link(pull).label for pull in pulls]
