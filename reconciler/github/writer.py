"""The writes that go to GitHub's APIs."""

import time
from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from typing import assert_never

from reconciler.errors import Declined, Exhausted, Fault, TransientError
from reconciler.github.api import GRAPHQL, REST, Api, Unanswered
from reconciler.github.project_board import ProjectBoard
from reconciler.github.repository import Repository
from reconciler.model import plan
from reconciler.model.issues import Comments
from reconciler.model.snapshot import Failed, Need

# GitHub allows 80 new pieces of content a minute, and asks for a second between writes when there are many.
_UNPACED_WRITES = 20
_PACE_SECONDS = 1
# A comment, its one possible repeat and the unassignment; then finding the fields by REST and the Status write.
_REAP_REQUESTS, _STATUS_REQUESTS = 3, 4
# The look-again and the Status write, with room to spare. With less, the write may have to go by REST.
_REAP_POINTS = 10
# How far the clocks of GitHub's own servers may differ.
_CLOCK_SLACK = timedelta(minutes=1)
_RACES = ("clean status", "unstable status", "head branch was modified", "base branch was modified", "expected head")


class Writer:
    """The sender of API writes, at a pace that GitHub accepts."""

    def __init__(self, repository: Repository, board: ProjectBoard) -> None:
        self._repository, self._board = repository, board
        self._api = repository.api
        self._sent = 0

    def send(self, write: plan.ApiWrite) -> int | None:
        """Returns the id of a comment. Raises a `Fault` unless the write is known to have landed."""
        self._pace(1)
        repo = self._repository.name
        match write:
            case plan.PostComment():
                return self._post_comment(write)
            case plan.EditComment():
                return self._api.rest.edit_comment(repo, write.number, write.comment_id, write.body)
            case plan.Assign() | plan.Unassign():
                self._api.rest.set_assigned(repo, write.number, write.logins, is_assigned=type(write) is plan.Assign)
            case plan.SetStatus():
                self._board.set_status(write.card, write.column)
            case plan.Relabel():
                self._api.rest.relabel(repo, write.number, write.add, write.remove)
            case plan.Arm() | plan.Merge():
                self._land(write)
            case plan.Disarm():
                self._api.ask("dequeue" if write.is_queued else "disarm", pull=write.pull.id)
            case _:
                assert_never(write)
        return None

    def move_together(self, writes: Sequence[plan.Write]) -> list[Fault | None]:
        """How each went. Empty, with nothing sent, unless all are Status writes that can share a request."""
        moves = {write.card: write.column for write in writes if isinstance(write, plan.SetStatus)}
        if len(moves) < len(writes) or not self._board.has_batches:
            return []
        self._pace(len(moves))
        faults = self._board.set_statuses(moves)
        return [faults[card] for card in moves]

    def short_of_quota(self) -> Exhausted | None:
        """Set when what is left could not finish a reap."""
        board = self._board.api
        needed = {self._api: _REAP_REQUESTS}
        if board.exhaustion(GRAPHQL, _REAP_POINTS):
            needed[board] = needed.get(board, 0) + _STATUS_REQUESTS
        return next(filter(None, (_rest_shortage(api, requests) for api, requests in needed.items())), None)

    def _pace(self, writes: int) -> None:
        """Called once before each request that writes."""
        self._sent += writes
        if self._sent > _UNPACED_WRITES:
            time.sleep(_PACE_SECONDS)

    def _post_comment(self, write: plan.PostComment) -> int:
        """A comment can land although its reply is lost, so every failure is followed by a look for it."""
        failures: list[TransientError] = []

        def attempt() -> int:
            if failures and (posted := self._find(write)):
                return posted
            if failures and isinstance(failures[-1], Unanswered):
                raise Fault(f"{failures[-1]}; the comment may yet land, so it is not sent again")
            try:
                return self._api.rest.post_comment(self._repository.name, write.number, write.body)
            except TransientError as fault:
                failures.append(fault)
                raise

        try:
            return self._api.budget.retry(attempt)
        except TransientError:
            if posted := self._find(write):
                return posted
            raise

    def _find(self, write: plan.PostComment) -> int | None:
        need = Need(Comments, write.number)
        found = self._repository.read([need])[need]
        if not isinstance(found, Comments):
            why = found.why if isinstance(found, Failed) else "it is gone"
            raise Fault(f"the reply was lost, and whether the comment landed is unknown: {why}")
        # An earlier reap of the same claim has the same marker, and does not explain this one.
        began = self._api.first_date
        recent = (comment for comment in found.comments if began is None or comment.at >= began - _CLOCK_SLACK)
        return next((comment.id for comment in recent if comment.marker == write.marker), None)

    def _land(self, write: plan.Arm | plan.Merge) -> None:
        """One attempt, on the head that was seen. After any failure, a later sweep decides afresh."""
        try:
            variables = {"pull": write.pull.id, "head": write.pull.head_sha, "method": write.method.upper()}
            self._api.budget.once(lambda: self._api.ask_once(write.kind, **variables))
        except Fault as fault:
            if any(race in str(fault).lower() for race in _RACES):
                raise Declined(f"the pull request changed meanwhile: {fault}") from None
            raise


def _rest_shortage(api: Api, needed: int) -> Exhausted | None:
    if REST not in api.quotas:
        # A server with no limits has no such route.
        with suppress(Fault):
            api.rest.learn_quota()
    return api.exhaustion(REST, needed)
