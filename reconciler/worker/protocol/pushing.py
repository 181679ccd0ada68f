"""Pushing until the remote itself shows how it ended: a failed push may have landed, or lost a race."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from random import uniform

from reconciler.errors import Denied, Fault, TransientError
from reconciler.model.refs import Refs
from reconciler.refs.scratch import Scratch, Update

ATTEMPTS = 4
_LONGEST_PAUSE = 0.2


@dataclass(frozen=True)
class PlannedPush[T]:
    """Ref updates to push, and the result to give if they land."""

    updates: list[Update]
    if_it_lands: T


def push_until_confirmed[T](
    scratch: Scratch, refs: Refs, decide: Callable[[Refs], T | PlannedPush[T]], read: Callable[[], Refs]
) -> T:
    """Pushes what `decide` plans, until the server accepts it or `decide` gives a result.

    `decide` sees the refs again after a failed push, so it must know its own push when that has landed.
    """
    failures: list[Fault] = []
    for tried in range(ATTEMPTS + 1):
        step = decide(refs)
        if not isinstance(step, PlannedPush):
            return step
        if tried == ATTEMPTS or is_final(failures):
            break
        if failure := _failure_of(scratch, step.updates):
            failures.append(failure)
            pause_before_retry(tried)
        elif scratch.pushes_where_it_fetches():
            # The server has checked the leases itself.
            return step.if_it_lands
        try:
            refs = read()
        except Fault:
            if failure is None:
                return step.if_it_lands
    if failures:
        raise failures[-1]
    raise TransientError("the push was accepted but does not show: fetches and pushes must reach one repository")


def is_final(failures: list[Fault]) -> bool:
    """One 403 may be a passing fault, so it takes a second denial to blame the credentials."""
    return sum(isinstance(failure, Denied) for failure in failures) > 1


def pause_before_retry(tried: int) -> None:
    """Sleeps for a random time, so that those who collided once do not again."""
    if tried > 0:
        time.sleep(uniform(0, _LONGEST_PAUSE * tried))


def _failure_of(scratch: Scratch, updates: list[Update]) -> Fault | None:
    try:
        scratch.push(updates)
    except Fault as fault:
        return fault
    return None
