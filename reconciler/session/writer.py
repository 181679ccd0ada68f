"""Sends writes. A dry run never has one of these."""

import time
from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import assert_never
from urllib.parse import quote

from reconciler.errors import Declined, Denied, Exhausted, Fault, NotFound, TransientError
from reconciler.github.api import GRAPHQL, REST, Api, Json, Unanswered
from reconciler.github.board_access import outcome
from reconciler.github.project_board import ProjectBoard
from reconciler.github.repository import Repository
from reconciler.model import plan
from reconciler.model.issues import Comments
from reconciler.model.snapshot import Failed, Need
from reconciler.refs.remote import Remote
from reconciler.refs.scratch import ABSENT, Update
from reconciler.session.notify import Ntfy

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
    def __init__(self, repository: Repository, board: ProjectBoard, remote: Remote) -> None:
        self._repository, self._board, self._remote = repository, board, remote
        self._api = repository.api
        self._sent = 0

    def send(self, write: plan.Write) -> int | None:
        """Returns the id of a comment. Raises a `Fault` unless the write is known to have landed."""
        if not isinstance(write, plan.Notification | plan.SwapRef):
            self._pace(1)
        match write:
            case plan.PostComment():
                return self._post_comment(write)
            case plan.EditComment():
                self._repeatable("PATCH", f"issues/comments/{write.comment_id}", {"body": write.body})
                return write.comment_id
            case plan.Unassign():
                self._unassign(write)
            case plan.SetStatus():
                self._board.set_status(write.card, write.column)
            case plan.SwapRef():
                self._swap(write)
            case plan.Notification():
                Ntfy.from_environment().send(write)
            case plan.Relabel():
                self._relabel(write)
            case plan.Arm() | plan.Merge():
                self._land(write)
            case plan.Disarm():
                self._disarm(write)
            case _:
                assert_never(write)
        return None

    def send_together(self, writes: Sequence[plan.Write]) -> list[Fault | None]:
        """Writes that do not depend on each other, in one request where they can share it. Returns how each went."""
        moves = {write.card: write.column for write in writes if isinstance(write, plan.SetStatus)}
        if len(moves) == len(writes) and self._board.has_batches:
            self._pace(len(moves))
            faults = self._board.set_statuses(moves)
            return [faults[card] for card in moves]
        if self._deleted_at_once(writes):
            return [None] * len(writes)
        outcomes = (outcome(partial(self.send, write)) for write in writes)
        return [each if isinstance(each, Fault) else None for each in outcomes]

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

    def _deleted_at_once(self, writes: Sequence[plan.Write]) -> bool:
        """One atomic push. If it fails, a push for each ref tells which was at fault."""
        swaps = (write for write in writes if isinstance(write, plan.SwapRef) and not write.message)
        updates = [Update(swap.ref, ABSENT, swap.expected or ABSENT) for swap in swaps]
        if len(updates) == len(writes) > 1:
            with suppress(Fault), self._remote.scratch(self._api.budget.timeout()) as scratch:
                self._api.budget.once(lambda: scratch.push(updates))
                return True
        return False

    def _post_comment(self, write: plan.PostComment) -> int:
        """A comment can land although its reply is lost, so every failure is followed by a look for it."""
        path = f"repos/{self._repository.name}/issues/{write.number}/comments"
        failures: list[TransientError] = []

        def attempt() -> int:
            if failures and (posted := self._find(write)):
                return posted
            if failures and isinstance(failures[-1], Unanswered):
                raise Fault(f"{failures[-1]}; the comment may yet land, so it is not sent again")
            try:
                return int(self._api.rest("POST", path, {"body": write.body}).body["id"])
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

    def _swap(self, write: plan.SwapRef) -> None:
        budget = self._api.budget
        try:
            budget.retry(lambda: self._remote.swap(write.ref, write.expected, write.message, budget.timeout()))
        except Declined:
            # git refuses to delete what is already gone, as it is after a delete whose reply was lost.
            if write.message or self._exists(write.ref):
                raise

    def _exists(self, ref: str) -> bool:
        budget = self._api.budget
        return any(each.name == ref for each in budget.retry(lambda: self._remote.fetch([ref], budget.timeout())))

    def _unassign(self, write: plan.Unassign) -> None:
        issue = self._repeatable("DELETE", f"issues/{write.number}/assignees", {"assignees": list(write.logins)})
        if left := {user["login"] for user in issue["assignees"]} & set(write.logins):
            raise Denied(f"GitHub left {', '.join(sorted(left))} assigned; the token needs write access to issues")

    def _relabel(self, write: plan.Relabel) -> None:
        if write.add:
            self._repeatable("POST", f"issues/{write.number}/labels", {"labels": list(write.add)})
        for label in write.remove:
            try:
                self._repeatable("DELETE", f"issues/{write.number}/labels/{quote(label, safe='')}")
            except NotFound as fault:
                # A label that is already off is fine. The same status also stands for no access, or no issue.
                if "label" not in str(fault).lower():
                    raise

    def _land(self, write: plan.Arm | plan.Merge) -> None:
        """One attempt, on the head that was seen. After any failure, a later sweep decides afresh."""
        try:
            variables = {"pull": write.pull.id, "head": write.pull.head_sha, "method": write.method.upper()}
            self._api.budget.once(lambda: self._api.ask(write.kind, **variables))
        except Fault as fault:
            if any(race in str(fault).lower() for race in _RACES):
                raise Declined(f"the pull request changed meanwhile: {fault}") from None
            raise

    def _disarm(self, write: plan.Disarm) -> None:
        self._api.budget.retry(lambda: self._api.ask("dequeue" if write.is_queued else "disarm", pull=write.pull.id))

    def _repeatable(self, method: str, path: str, body: Json = None) -> Json:
        whole = f"repos/{self._repository.name}/{path}"
        return self._api.budget.retry(lambda: self._api.rest(method, whole, body)).body


def _rest_shortage(api: Api, needed: int) -> Exhausted | None:
    if REST not in api.quotas:
        # This request is free, and its headers tell what is left. A server with no limits has no such page.
        with suppress(Fault):
            api.budget.once(lambda: api.rest("GET", "rate_limit"))
    return api.exhaustion(REST, needed)
