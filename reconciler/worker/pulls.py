"""An issue's open pull requests, for `release`. It takes a token, but no board."""

from contextlib import closing

from reconciler.config.environment import Host, Options, repository_token
from reconciler.evidence.board import UNKNOWN, BoardEvidence
from reconciler.evidence.issue import IssueEvidence
from reconciler.github.api import Api
from reconciler.github.repository import Repository
from reconciler.model.cards import Board, Card, Column
from reconciler.model.issues import Issue
from reconciler.model.snapshot import Need, Snapshot
from reconciler.retry import RetryBudget
from reconciler.worker.configured import settings_of, target_of
from reconciler.worker.context import Worker
from reconciler.worker.offers import unreadable

_NO_BOARD = Board(title="", url="", status_field="", statuses={}, cards=())


def open_pulls_of(worker: Worker, issue: int, options: Options) -> list[str]:
    """As `#12`, or `owner/name#12` in another repository."""
    host, settings = Host.from_environment(), settings_of(worker, options)
    target = target_of(worker, options, settings)
    with closing(Api(host, repository_token(host), RetryBudget())) as api:
        repository = Repository(api, target.repo)
        facts = repository.overview(target.settings_paths).facts | repository.read([Need(Issue, issue)])
    board = BoardEvidence(Snapshot(worker.now(), host.server, repository.name, _NO_BOARD).with_facts(facts), settings)
    # Which pull requests are an issue's does not depend on its card.
    evidence = IssueEvidence(
        board, Card(id="", rest_id=0, number=issue, column=Column.OTHER, status="", moved_at=worker.now())
    )
    pulls = board.attempt(lambda: evidence.open_pulls)
    if pulls is UNKNOWN:
        raise unreadable(board)
    return [board.link(pull).label for pull in pulls]
