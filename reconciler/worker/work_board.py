"""The board as `work` uses it: one connection, and what has been read through it so far."""

import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from copy import copy
from datetime import datetime
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from reconciler.config.app import has_app
from reconciler.config.environment import Host, repository_token, variable
from reconciler.errors import BadUsage, Declined, Denied, Fault
from reconciler.evidence.board import OPEN_PULLS, REFS, UNKNOWN, BoardEvidence
from reconciler.evidence.issue import IssueEvidence
from reconciler.model.cards import Card, Column, Placement
from reconciler.model.plan import Write
from reconciler.model.refs import Refs
from reconciler.model.snapshot import Need
from reconciler.session.connection import Connection
from reconciler.session.target import Target
from reconciler.sweep.reading import look_again, read_and_decide
from reconciler.worker import lines
from reconciler.worker.context import Worker, remote_name

_CREDENTIALS = ("GITHUB_TOKEN", "GH_TOKEN", "FLOW_BOARD_PROJECT_TOKEN", "FLOW_BOARD_ACCOUNT")
_SECONDS_TO_TRUST_A_LOOK = 60


def has_token() -> bool:
    """One that was given and does not work counts, so that it fails aloud."""
    host = Host.from_environment()
    try:
        return has_app() or any(map(variable, _CREDENTIALS)) or bool(repository_token(host))
    except BadUsage:
        return False


class WorkBoard:
    """One reading of the board, for one thread. Its connection lasts until `resources` is closed."""

    def __init__(self, worker: Worker, target: Target, resources: ExitStack) -> None:
        self._worker, self._looked_at = worker, time.time()
        self._connection = connection = resources.enter_context(Connection(target)).read_board()
        self.evidence = BoardEvidence(connection.snapshot, connection.settings)
        worker.set_clock(connection.snapshot.now)
        pushed_to = worker.checkout.repo(remote_name())
        if pushed_to and pushed_to.lower() not in (target.repo.lower(), connection.snapshot.repo.lower()):
            raise BadUsage(
                f"Claims would go to {pushed_to}, where no sweep of {target.repo} sees them. "
                f"Name a remote of {target.repo} in CLAIM_REMOTE."
            )

    def reopened(self, resources: ExitStack, needs: Sequence[Need[Any]]) -> WorkBoard:
        """A later reading, of `needs` and not of the whole board. It has a connection and a token of its own."""
        later, snapshot = copy(self), self.evidence.snapshot
        later._connection = resources.enter_context(Connection(self._connection.target)).following(self._connection)
        # The open pull requests are brought up to date, which costs less than listing them.
        kept = {key: fact for key, fact in snapshot.facts.items() if key == OPEN_PULLS.key and OPEN_PULLS in needs}
        later.evidence = BoardEvidence(replace(snapshot, facts=kept), self.evidence.settings)
        later.look_again(needs)
        now = later.last_reply_at or self._worker.now()
        later.evidence = BoardEvidence(replace(later.evidence.snapshot, now=now), self.evidence.settings)
        return later

    def look_again(self, needs: Sequence[Need[Any]]) -> None:
        self._looked_at = time.time()
        self.evidence = look_again(self._connection, self.evidence, needs)

    def decide[T](self, rule: Callable[[BoardEvidence], T]) -> T:
        """Reads whatever the rule asks for. Raises a `Fault` if it has no answer even so."""
        answer, self.evidence = read_and_decide(self._connection, self.evidence, lambda it: it.attempt(rule, it))
        if answer is UNKNOWN:
            raise unreadable(self.evidence)
        return answer

    def about[T](self, number: int, rule: Callable[[IssueEvidence], T]) -> T:
        """The same for one issue, by its card as read directly, since the list lags."""

        def of_the_issue(board: BoardEvidence) -> T:
            card = board.snapshot.get(Need(Placement, number)).card
            return rule(IssueEvidence(board, card or no_card(number, board.clock.now)))

        return self.decide(of_the_issue)

    def send(self, write: Write) -> None:
        """Refused after a suspend, since a run may be silent for all but the last quarter of the threshold."""
        trusted_for = max(_SECONDS_TO_TRUST_A_LOOK, self.evidence.settings.stale_after.total_seconds() / 4)
        if time.time() - self._looked_at > trusted_for:
            raise Declined("the board was read too long ago, and the issue may be another's by now")
        self._connection.writer().send(write)

    @property
    def refs(self) -> Refs:
        return self.decide(lambda board: board.snapshot.get(REFS))

    @cached_property
    def login(self) -> str | None:
        """The account to assign. An App cannot be assigned, and an assignment only informs."""
        try:
            return self._connection.user()
        except Fault as fault:
            if not isinstance(fault, Denied):
                lines.say(lines.warning(f"nobody will be assigned, as the token's account is unknown ({fault})"))
            return None

    @property
    def last_reply_at(self) -> datetime | None:
        """By the server's clock, so no write of ours is dated later."""
        apis = (self._connection.repository.api, self._connection.board_api)
        return max((api.last_date for api in apis if api.last_date), default=None)

    @property
    def share_of_quota_left(self) -> float:
        return min(self._connection.repository.api.share_left, self._connection.board_api.share_left)


def no_card(number: int, now: datetime) -> Card:
    """Stands in for the card of an issue that has none."""
    return Card(id="", rest_id=0, number=number, column=Column.OTHER, status="not set on the board", moved_at=now)


def unreadable(board: BoardEvidence) -> Fault:
    return Fault("; ".join(f"{unknown.what} could not be read: {unknown.why}" for unknown in board.unknown()))
