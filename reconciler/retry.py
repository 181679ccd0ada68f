"""One budget for all the time that a run loses to transient errors."""

import time
from collections.abc import Callable
from math import ceil

from tenacity import RetryCallState, Retrying, retry_if_exception_type

from reconciler import limits
from reconciler.errors import Fault, TransientError

ATTEMPTS = 4
FIRST_PAUSE = 0.25
SHORTEST_TIMEOUT = 3.0
# GitHub itself ends a query after ten seconds. The rest is for connecting, and for the reply to arrive.
LONGEST_TIMEOUT = 15.0
# Retries leave this much, so that a git server that hangs does not stop the API's requests too, or the reverse.
RESERVE = SHORTEST_TIMEOUT + 1


class RetryBudget:
    """The seconds that may still be lost to failed requests and to the pauses between them."""

    def __init__(self, seconds: float = limits.WAITING_SECONDS - 0.5) -> None:
        self._left = self._seconds = seconds

    def timeout(self) -> float:
        """How long the next request may take, from its start to its last byte."""
        if self._left < SHORTEST_TIMEOUT:
            raise Fault(f"GitHub is not answering, and a run waits at most {ceil(self._seconds)} seconds in all")
        return max(SHORTEST_TIMEOUT, min(LONGEST_TIMEOUT, self._left - RESERVE))

    def allows(self, pause: float) -> bool:
        return pause + SHORTEST_TIMEOUT + RESERVE <= self._left

    def retry[T](self, attempt: Callable[[], T]) -> T:
        retrying = Retrying(
            retry=retry_if_exception_type(TransientError),
            wait=_pause,
            stop=self._is_spent,
            sleep=self._sleep,
            reraise=True,
        )
        return retrying(lambda: self.once(attempt))

    def once[T](self, attempt: Callable[[], T]) -> T:
        """A single attempt, whose time counts if it is lost."""
        started = time.monotonic()
        try:
            return attempt()
        except TransientError:
            self._left -= time.monotonic() - started
            raise

    def _is_spent(self, state: RetryCallState) -> bool:
        return state.attempt_number >= ATTEMPTS or not self.allows(state.upcoming_sleep)

    def _sleep(self, seconds: float) -> None:
        self._left -= seconds
        time.sleep(seconds)


def _pause(state: RetryCallState) -> float:
    fault = state.outcome.exception() if state.outcome else None
    asked = fault.retry_after if isinstance(fault, TransientError) else 0
    return max(asked, FIRST_PAUSE * 2.0 ** (state.attempt_number - 1))
