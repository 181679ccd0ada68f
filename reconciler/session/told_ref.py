"""Reading and changing the ref that keeps what the owner has been told."""

from functools import partial

from reconciler.errors import Declined, Fault
from reconciler.model.plan import Remember
from reconciler.model.ref_format import TOLD
from reconciler.model.told import Told
from reconciler.refs.remote import Remote
from reconciler.retry import RetryBudget

_SWAPS = 3
# Its own, so that a sweep that has used up its patience on the APIs can still keep a message from being repeated.
_WAITING_SECONDS = 25


class ToldRef:
    """The record in one repository."""

    def __init__(self, remote: Remote) -> None:
        self._remote, self._budget = remote, RetryBudget(_WAITING_SECONDS)
        self._written: Told | None = None

    def read(self) -> Told:
        listed = self._budget.retry(lambda: self._remote.fetch([TOLD], self._budget.timeout()))
        return next((Told.parse(ref.sha, ref.message) for ref in listed if ref.name == TOLD), Told())

    def write(self, change: Remember) -> None:
        """By compare-and-swap. If another sweep has written meanwhile, the change is made to its record."""
        before = self._written or change.before
        for _ in range(_SWAPS):
            try:
                self._written = self._budget.retry(partial(self._swap, change.applied_to(before)))
            except Declined:
                before = self.read()
            else:
                return
        raise Fault(f"{TOLD} keeps changing")

    def _swap(self, told: Told) -> Told:
        return Told(self._remote.swap(TOLD, told.sha, told.message, self._budget.timeout()), told.deliveries)
