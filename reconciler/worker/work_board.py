"""The board as `work` uses it: reading what may be taken, and showing that it has been."""

from contextlib import ExitStack

from reconciler.config.environment import Host, repository_token, variable
from reconciler.errors import BadUsage, Fault, TransientError
from reconciler.evidence.board import OPEN_PULLS, REFS, UNKNOWN, BoardEvidence
from reconciler.evidence.spent import merged_heads_of, unspent
from reconciler.evidence.verdict import No
from reconciler.model.cards import Column, Placement
from reconciler.model.issues import Issue, Readiness
from reconciler.model.plan import Assign, SetStatus, Unassign, Write
from reconciler.model.refs import Branch
from reconciler.model.snapshot import Need
from reconciler.session.connection import Connection
from reconciler.session.target import Target
from reconciler.sweep.reading import read, read_and_decide
from reconciler.worker import lines
from reconciler.worker.candidate import Candidate, Refused
from reconciler.worker.context import Worker, remote_name
from reconciler.worker.offers import may_start, on_offer, unreadable

_CREDENTIALS = ("GITHUB_TOKEN", "GH_TOKEN", "FLOW_BOARD_PROJECT_TOKEN", "FLOW_BOARD_ACCOUNT")


def has_token() -> bool:
    """One that was given and does not work counts, so that it fails aloud."""
    host = Host.from_environment()
    try:
        return any(map(variable, _CREDENTIALS)) or bool(repository_token(host))
    except BadUsage:
        return False


class WorkBoard:
    def __init__(self, worker: Worker, target: Target, resources: ExitStack) -> None:
        self._connection = connection = resources.enter_context(Connection(target)).read_board()
        self._board = BoardEvidence(connection.snapshot, connection.settings)
        worker.set_clock(connection.snapshot.now)
        self.spent_branches: set[str] = set()
        worker.unspent = self._unspent
        pushed_to = worker.checkout.repo(remote_name())
        if pushed_to and pushed_to.lower() not in (target.repo.lower(), connection.snapshot.repo.lower()):
            raise BadUsage(
                f"Claims would go to {pushed_to}, where no sweep of {target.repo} sees them. "
                f"Name a remote of {target.repo} in CLAIM_REMOTE."
            )

    def offers(self) -> list[Candidate]:
        """Empty only if that is known."""
        cards = self._board.cards.values()
        needs = [REFS, *(Need(Issue, card.number) for card in cards if card.column is Column.READY)]
        candidates, self._board = read_and_decide(
            self._connection, read(self._connection, self._board, needs), on_offer
        )
        if not candidates and self._board.unknown():
            raise unreadable(self._board)
        return candidates

    def check(self, candidate: Candidate, *, is_resumed: bool) -> str | None:
        """Looks again, as lists lag, and gives the branch of the issue's open pull request.

        The refs are not read again: taking the claim checks them, and our own claim must not count against us.
        """
        needs = [*(Need(kind, candidate.issue) for kind in (Placement, Issue, Readiness)), OPEN_PULLS]
        logins = [api.login for api in (self._connection.repository.api, self._connection.board.api) if api.login]
        verdict, self._board = read_and_decide(
            self._connection,
            read(self._connection, self._board, needs),
            lambda board: board.attempt(may_start, board, candidate, is_resumed=is_resumed, logins=logins),
        )
        if verdict is UNKNOWN:
            raise unreadable(self._board)
        if isinstance(verdict, No):
            raise Refused(lines.lost_because(candidate.issue, "not-ready", verdict.because))
        pulls = reversed(verdict.pulls)
        return next((pull.head for pull in pulls if self._board.is_ours(pull) and not pull.is_fork), None)

    def start(self, issue: int, undo: ExitStack) -> None:
        """The move has to land, since a claim left in Ready is never reaped. The assignment only informs."""
        card = self._board.cards[issue]
        if card.column is Column.READY:
            move_back = SetStatus(card, Column.READY, card.status)
            try:
                self._connection.board.set_status(card, Column.IN_PROGRESS)
            except TransientError:
                # It may have landed all the same.
                self._take_back(issue, move_back)
                raise
            undo.callback(self._take_back, issue, move_back)
        try:
            login = self._connection.user()
            if login not in self._board.snapshot.get(Need(Issue, issue)).assignees:
                self._connection.writer().send(Assign(issue, (login,)))
                undo.callback(self._take_back, issue, Unassign(issue, (login,)))
        except Fault as fault:
            lines.say(lines.warning(f"issue={issue} was not assigned ({fault})"))

    def _unspent(self, branches: list[Branch]) -> list[Branch]:
        self._board = read(self._connection, self._board, self._board.snapshot.unread(merged_heads_of(branches)))
        if (found := self._board.attempt(unspent, self._board.snapshot, branches)) is UNKNOWN:
            raise unreadable(self._board)
        self.spent_branches |= {branch.name for branch in branches if branch not in found}
        return found

    def _take_back(self, issue: int, write: Write) -> None:
        try:
            self._connection.writer().send(write)
        except Fault as fault:
            lines.say(lines.warning(f"issue={issue} may look started on the board: check its card ({fault})"))
