"""Sends writes. A dry run never has one of these."""

import time
from contextlib import suppress
from itertools import count
from typing import assert_never
from urllib.parse import quote

from reconciler.errors import Declined, Denied, Exhausted, Fault, NotFound
from reconciler.github.api import GRAPHQL, REST, Json
from reconciler.github.board import ProjectBoard
from reconciler.github.repository import Repository
from reconciler.model import plan
from reconciler.model.issues import Comments
from reconciler.model.snapshot import Failed, Need
from reconciler.notify import Ntfy
from reconciler.refs.remote import Remote

# GitHub allows 80 new pieces of content a minute, and asks for a second between writes when there are many.
_UNPACED_WRITES = 20
_PACE_SECONDS = 1
# A comment, its one possible repeat and the unassignment; then finding the fields by REST and the Status write.
_REAP_REQUESTS, _STATUS_REQUESTS = 3, 4
_RACES = ("clean status", "unstable status", "head branch was modified", "base branch was modified", "expected head")


class Writer:
    def __init__(self, repository: Repository, board: ProjectBoard, remote: Remote) -> None:
        self._repository, self._board, self._remote = repository, board, remote
        self._api = repository.api
        self._sent = count(1)

    def send(self, write: plan.Write) -> int | None:
        """Returns the id of a comment. Raises a `Fault` unless the write is known to have landed."""
        if not isinstance(write, plan.Page | plan.SwapRef) and next(self._sent) > _UNPACED_WRITES:
            time.sleep(_PACE_SECONDS)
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
                patience = self._api.patience
                patience.retry(lambda: self._remote.swap(write.ref, write.expected, write.message, patience.timeout()))
            case plan.Page():
                Ntfy.from_environment().send(write)
            case plan.Relabel():
                self._relabel(write)
            case plan.Arm() | plan.Merge():
                self._land(write)
            case _:
                assert_never(write)
        return None

    def short_of_quota(self) -> Exhausted | None:
        """Set when what is left could not finish a reap."""
        board = self._board.api
        board_needs_rest = board.exhaustion(GRAPHQL, 1) is not None
        for api in (self._api, board) if board_needs_rest else (self._api,):
            if REST not in api.quotas:
                # This request is free, and its headers tell what is left. A server with no limits has no such page.
                with suppress(Fault):
                    api.rest("GET", "rate_limit")
        for_status = _STATUS_REQUESTS if board_needs_rest else 0
        if board is self._api:
            return board.exhaustion(REST, _REAP_REQUESTS + for_status)
        return self._api.exhaustion(REST, _REAP_REQUESTS) or (
            board.exhaustion(REST, for_status) if for_status else None
        )

    def _post_comment(self, write: plan.PostComment) -> int:
        """A comment can land although its reply is lost, so every repeat looks for it first."""
        attempts = count()

        def attempt() -> int:
            if next(attempts) and (posted := self._find(write)):
                return posted
            path = f"repos/{write.repo or self._repository.name}/issues/{write.number}/comments"
            return int(self._api.rest("POST", path, {"body": write.body}).body["id"])

        return self._api.patience.retry(attempt)

    def _find(self, write: plan.PostComment) -> int | None:
        need = Need(Comments, write.number, write.repo)
        found = self._repository.read([need])[need]
        if not isinstance(found, Comments):
            why = found.why if isinstance(found, Failed) else "it is gone"
            raise Fault(f"the reply was lost, and whether the comment landed is unknown: {why}")
        return next((comment.id for comment in found.comments if comment.marker == write.marker), None)

    def _unassign(self, write: plan.Unassign) -> None:
        issue = self._repeatable("DELETE", f"issues/{write.number}/assignees", {"assignees": list(write.logins)})
        if left := {user["login"] for user in issue["assignees"]} & set(write.logins):
            raise Denied(f"GitHub left {', '.join(sorted(left))} assigned; the token needs write access to issues")

    def _relabel(self, write: plan.Relabel) -> None:
        if write.add:
            self._repeatable("POST", f"issues/{write.number}/labels", {"labels": list(write.add)})
        for label in write.remove:
            with suppress(NotFound):
                self._repeatable("DELETE", f"issues/{write.number}/labels/{quote(label, safe='')}")

    def _land(self, write: plan.Arm | plan.Merge) -> None:
        """One attempt, on the head that was seen. After any failure, a later sweep decides afresh."""
        try:
            self._api.ask(write.kind, pull=write.pull.id, head=write.pull.head_sha)
        except Fault as fault:
            if any(race in str(fault).lower() for race in _RACES):
                raise Declined(f"the pull request changed meanwhile: {fault}") from None
            raise

    def _repeatable(self, method: str, path: str, body: Json = None) -> Json:
        whole = f"repos/{self._repository.name}/{path}"
        return self._api.patience.retry(lambda: self._api.rest(method, whole, body)).body
