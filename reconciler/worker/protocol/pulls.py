"""What `release` asks of the API. It takes a token, but no board."""

from collections.abc import Sequence

from reconciler.config.environment import Options
from reconciler.config.settings import Settings
from reconciler.evidence.board import UNKNOWN, BoardEvidence
from reconciler.evidence.issue import IssueEvidence
from reconciler.evidence.liveness import newest_fresh, pushed_signs
from reconciler.model.cards import Board
from reconciler.model.issues import Issue
from reconciler.model.refs import FleetRef
from reconciler.model.snapshot import Failed, Need, Snapshot
from reconciler.session.connection import Connection
from reconciler.worker.configured import settings_of, target_of
from reconciler.worker.context import Worker
from reconciler.worker.protocol import running
from reconciler.worker.work_board import no_card, unreadable

_NO_BOARD = Board(title="", url="", status_field="", statuses={}, cards=())


def open_pulls_of(worker: Worker, issue: int, options: Options) -> list[str]:
    """As `#12`, or `owner/name#12` in another repository."""
    board = _read(worker, options, settings_of(worker, options), [issue])
    # Which pull requests are an issue's does not depend on its card.
    evidence = IssueEvidence(board, no_card(issue, worker.now()))
    pulls = board.attempt(lambda: evidence.open_pulls)
    if pulls is UNKNOWN:
        raise unreadable(board)
    return [board.link(pull).label for pull in pulls]


def finished_claims(worker: Worker, options: Options) -> list[FleetRef]:
    """The claims of closed issues that have ended or gone silent."""
    settings = settings_of(worker, options)
    refs = worker.read_all(settings.branch_patterns)
    numbers = sorted(filter(None, refs.claims_by_issue))
    board = _read(worker, options, settings, numbers)
    needs = [Need(Issue, number) for number in numbers]
    if failed := [need for need in needs if isinstance(board.snapshot.facts[need.key], Failed)]:
        board.missing = dict.fromkeys(failed)
        raise unreadable(board)
    issues = ((need.number, board.snapshot.facts[need.key]) for need in needs)
    return [
        claim
        for number, issue in issues
        if isinstance(issue, Issue) and not issue.is_open
        for claim in refs.claims_by_issue[number]
        if claim.ended or not (newest_fresh(pushed_signs(number, refs), board.clock) or running.has_live_agent(claim))
    ]


def _read(worker: Worker, options: Options, settings: Settings, issues: Sequence[int]) -> BoardEvidence:
    with Connection(target_of(worker, options, settings)) as connection:
        facts = connection.overview.facts | connection.repository.read([Need(Issue, issue) for issue in issues])
    now = connection.repository.api.first_date or worker.now()
    snapshot = Snapshot(now, connection.host.server, connection.repository.name, _NO_BOARD)
    return BoardEvidence(snapshot.with_facts(facts), settings)
