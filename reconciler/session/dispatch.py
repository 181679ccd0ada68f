"""Sends each write where it belongs: to git, to a channel or to GitHub's APIs. A dry run never has a dispatcher."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from reconciler.errors import Declined, Fault, outcome
from reconciler.github.writer import Writer
from reconciler.model import plan
from reconciler.refs.remote import Remote
from reconciler.refs.scratch import ABSENT, Update
from reconciler.retry import RetryBudget
from reconciler.session.notify import deliver
from reconciler.session.told_ref import ToldRef


class Dispatcher:
    def __init__(self, github: Writer, remote: Remote, budget: RetryBudget) -> None:
        self._github, self._remote, self._budget = github, remote, budget
        self._told = ToldRef(remote)
        self.short_of_quota = github.short_of_quota

    def send(self, write: plan.Write) -> int | None:
        """Returns the id of a comment. Raises a `Fault` unless the write is known to have landed."""
        match write:
            case plan.SwapRef():
                self._swap(write)
            case plan.Notification():
                deliver(write)
            case plan.Remember():
                self._told.write(write)
            case _:
                return self._github.send(write)
        return None

    def send_together(self, writes: Sequence[plan.Write]) -> list[Fault | None]:
        """Writes that do not depend on each other, in one request where they can share it. Returns how each went."""
        if self._deleted_at_once(writes):
            return [None] * len(writes)
        outcomes = (outcome(partial(self.send, write)) for write in writes)
        return self._github.move_together(writes) or [each if isinstance(each, Fault) else None for each in outcomes]

    def _deleted_at_once(self, writes: Sequence[plan.Write]) -> bool:
        """One atomic push. If it fails, a push for each ref tells which was at fault."""
        swaps = (write for write in writes if isinstance(write, plan.SwapRef) and not write.message)
        updates = [Update(swap.ref, ABSENT, swap.expected or ABSENT) for swap in swaps]
        if len(updates) == len(writes) > 1:
            with suppress(Fault), self._remote.scratch(self._budget.timeout()) as scratch:
                self._budget.once(lambda: scratch.push(updates))
                return True
        return False

    def _swap(self, write: plan.SwapRef) -> None:
        try:
            self._budget.retry(
                lambda: self._remote.swap(write.ref, write.expected, write.message, self._budget.timeout())
            )
        except Declined:
            # git refuses to delete what is already gone, as it is after a delete whose reply was lost.
            if write.message or self._exists(write.ref):
                raise

    def _exists(self, ref: str) -> bool:
        listed = self._budget.retry(lambda: self._remote.fetch([ref], self._budget.timeout()))
        return any(each.name == ref for each in listed)
