"""Carrying out jobs: look again, then write, step by step."""

import time
from collections.abc import Iterable
from typing import Protocol

from reconciler import limits
from reconciler.environment import without_secrets
from reconciler.errors import Declined, Fault
from reconciler.model.plan import Job, Step, Write
from reconciler.model.report import Outcome
from reconciler.model.snapshot import Failed
from reconciler.reading import Source, read, settle
from reconciler.rules.effects import after
from reconciler.rules.plan import job_for
from reconciler.rules.world import World


class Sender(Protocol):
    def send(self, write: Write) -> int | None: ...

    def short_of_quota(self) -> Fault | None: ...


class Applier:
    """`world` follows the board as it is looked at again and written to."""

    def __init__(self, source: Source, sender: Sender, world: World) -> None:
        self._source, self._sender, self.world = source, sender, world
        self.steps: list[Step] = []
        self._deadline = time.monotonic() + limits.WRITING_SECONDS

    def apply(self, jobs: Iterable[Job]) -> None:
        for job in jobs:
            if job.skip_because:
                self._drop(job, job.writes[:1], "skipped", job.skip_because)
            elif time.monotonic() > self._deadline and job.writes[0].kind != "page":
                self._drop(job, job.writes, "skipped", "This sweep ran out of time; the next one goes on.")
            elif confirmed := self._look_again(job) if job.rests_on else job:
                self._write(confirmed)

    def _look_again(self, job: Job) -> Job | None:
        """Reads afresh all that the job rests on, and has the same rule make it again."""
        if job.rule == "abandoned" and (shortage := self._sender.short_of_quota()):
            self._drop(job, job.writes, "failed", f"Not started, since it could not be finished: {shortage}.")
            return None
        fresh, world = settle(
            self._source,
            read(self._source, self.world, job.rests_on),
            lambda world: world.attempt(job_for, world, job.rule, job.issue or 0),
        )
        if fresh:
            # A rule does not notice a card that could not be read again: it goes by the list, which lags.
            facts = world.snapshot.facts
            world.missing |= {need: None for need in job.rests_on if isinstance(facts.get(need.key), Failed)}
        if world.missing:
            why = "; ".join(f"{unknown.what}: {unknown.why}" for unknown in world.unknown())
            self._drop(job, job.writes, "failed", f"Not sent, since the second look failed ({why}).")
            return None
        self.world = world
        if fresh is None or fresh.subject != job.subject or (fresh.is_new_notice and not job.is_new_notice):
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
                cause = without_secrets(str(error) if isinstance(error, Fault) else repr(error))
                outcome: Outcome = "skipped" if isinstance(error, Declined) else "failed"
                self._drop(job, [write], outcome, f"{cause[:1].upper()}{cause[1:]}.")
                self._drop(job, job.writes[position + 1 :], "skipped", "The step before it did not land.")
                return
            self.steps.append(Step(job, write, "done", comment_id=comment_id))
            self.world = self.world.later(after(self.world.snapshot, write, comment_id))

    def _drop(self, job: Job, writes: Iterable[Write], outcome: Outcome, note: str) -> None:
        self.steps += [Step(job, write, outcome, note) for write in writes]
