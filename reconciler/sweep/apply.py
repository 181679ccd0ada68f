"""Carrying out jobs: look again, then write, step by step."""

import time
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Any, Protocol

from msgspec.structs import replace

from reconciler import limits
from reconciler.config.environment import without_secrets
from reconciler.errors import Declined, Exhausted, Fault, TransientError
from reconciler.evidence.board import UNKNOWN, BoardEvidence, NotKnown
from reconciler.model.plan import Job, Notification, Remember, Step, Write
from reconciler.model.report import Outcome
from reconciler.model.snapshot import Failed, Need
from reconciler.plan.effects import after, after_refusal
from reconciler.plan.jobs import job_again
from reconciler.sweep.reading import Source, look_again, read_and_decide

# As many Status writes as one request bears.
_BATCH = 25
_UNRECORDED = "The next sweep may repeat these messages, since they could not be recorded"

_Remade = tuple[Job | NotKnown | None, list[Need[Any]]]


class Sender(Protocol):
    """Where writes go."""

    def send(self, write: Write) -> int | None: ...

    def send_together(self, writes: Sequence[Write]) -> Sequence[Fault | None]: ...

    def short_of_quota(self) -> Fault | None: ...


class Applier:
    """Sends jobs and keeps their steps. `board` follows the real one as it is looked at again and written to."""

    def __init__(self, source: Source, sender: Sender, board: BoardEvidence) -> None:
        self._source, self._sender, self.board = source, sender, board
        self.steps: list[Step] = []
        self._deadline = time.monotonic() + limits.WRITING_SECONDS

    def apply(self, jobs: Iterable[Job]) -> None:
        for some in _rounds(jobs):
            confirmed = self._confirmed([job for job in some if self._may_start(job)])
            for job in confirmed:
                if not job.is_batched:
                    self._write(job)
            if batch := [job for job in confirmed if job.is_batched]:
                self._write_together(batch)

    def _may_start(self, job: Job) -> bool:
        if job.skip_because:
            self._drop(job, job.writes[:1], "skipped", job.skip_because)
        elif time.monotonic() > self._deadline and not isinstance(job.writes[0], Notification | Remember):
            self._drop(job, job.writes, "skipped", "This sweep ran out of time; the next one goes on.")
        elif job.is_reap and (shortage := self._sender.short_of_quota()):
            self._drop(job, job.writes, "failed", f"Not started, since it could not be finished: {shortage}.")
        else:
            return True
        return False

    def _confirmed(self, jobs: Sequence[Job]) -> list[Job]:
        """Reads afresh all that the jobs rest on, and has the same rules make them again."""
        if not (needs := [need for job in jobs for need in job.rests_on]):
            return list(jobs)
        remade, board = read_and_decide(
            self._source,
            look_again(self._source, self.board, needs),
            lambda board: [_remade(board, job) for job in jobs],
        )
        # What could not be read stays as it was known before, so that the page loses nothing.
        lost = {need.key for need in board.missing}
        read = {key: fact for key, fact in board.snapshot.facts.items() if key not in lost}
        facts = self.board.snapshot.facts | {key: fact for key, fact in read.items() if not isinstance(fact, Failed)}
        self.board = board.afresh(replace(board.snapshot, facts=facts))
        return list(filter(None, map(partial(self._if_unchanged, board), jobs, remade, strict=True)))

    def _if_unchanged(self, board: BoardEvidence, job: Job, remade: _Remade) -> Job | None:
        fresh, missed = remade
        if fresh is UNKNOWN or missed:
            why = "; ".join(f"{unknown.what}: {unknown.why}" for unknown in board.unknown_among(missed))
            self._drop(job, job.writes, "failed", f"Not sent, since the second look failed ({why}).")
        elif fresh is None or fresh.subject != job.subject or (fresh.is_new_notice and not job.is_new_notice):
            self._drop(job, job.writes, "skipped", "On a second look, the verdict had changed.")
        elif fresh.skip_because:
            self._drop(job, job.writes[:1], "skipped", fresh.skip_because)
        else:
            return fresh
        return None

    def _write(self, job: Job) -> None:
        for position, write in enumerate(job.writes):
            try:
                comment_id = self._sender.send(write)
            # Even a bug must not hide which steps have already happened.
            except Exception as error:
                self._not_landed(job, write, error)
                self._drop(job, job.writes[position + 1 :], "skipped", "The step before it did not land.")
                return
            self._landed(job, write, comment_id)

    def _write_together(self, jobs: Sequence[Job]) -> None:
        errors: Sequence[Exception | None]
        try:
            errors = self._sender.send_together([job.writes[0] for job in jobs])
        except Exception as bug:
            errors = [bug] * len(jobs)
        for job, error in zip(jobs, errors, strict=True):
            if error:
                self._not_landed(job, job.writes[0], error)
            else:
                self._landed(job, job.writes[0])

    def _landed(self, job: Job, write: Write, comment_id: int | None = None) -> None:
        self.steps.append(Step(job, write, "done", comment_id=comment_id))
        self.board = self.board.later(after(self.board.snapshot, [write], comment_id))

    def _not_landed(self, job: Job, write: Write, error: Exception) -> None:
        self.steps.append(step := failed_step(job, write, error))
        if step.is_refusal:
            self.board = self.board.later(after_refusal(self.board.snapshot, write, step.note or ""))

    def _drop(self, job: Job, writes: Iterable[Write], outcome: Outcome, note: str) -> None:
        self.steps += [Step(job, write, outcome, note) for write in writes]


def failed_step(job: Job, write: Write, error: Exception) -> Step:
    cause = without_secrets(str(error) if isinstance(error, Fault) else repr(error))
    if isinstance(write, Remember) and write.deliveries:
        cause = f"{_UNRECORDED}: {cause}"
    outcome: Outcome = "skipped" if isinstance(error, Declined) else "failed"
    is_refusal = not isinstance(error, Declined | TransientError | Exhausted)
    return Step(job, write, outcome, f"{cause[:1].upper()}{cause[1:]}.", was_sent=True, is_refusal=is_refusal)


def _rounds(jobs: Iterable[Job]) -> Iterator[list[Job]]:
    """The jobs that share a second look. Only batched ones follow another, so a reap or a merge is right behind it."""
    some: list[Job] = []
    for job in jobs:
        if some and (not job.is_batched or sum(each.is_batched for each in some) == _BATCH):
            yield some
            some = []
        some.append(job)
    yield some


def _remade(board: BoardEvidence, job: Job) -> _Remade:
    """The job as its rule makes it now, and what that rule missed."""
    if not job.rests_on:
        return job, []
    of_others, board.missing = board.missing, {}
    if fresh := board.attempt(job_again, board, job):
        # A rule does not notice a card that could not be read again: it goes by the list, which lags.
        board.missing |= {need: None for need in job.rests_on if isinstance(board.snapshot.facts.get(need.key), Failed)}
    missed, board.missing = list(board.missing), of_others | board.missing
    return fresh, missed
