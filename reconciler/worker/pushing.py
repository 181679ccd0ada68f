"""Pushing until the remote itself shows how it ended: a failed push may have landed, or lost a race."""

import time
from collections.abc import Callable
from random import uniform
from typing import NamedTuple

from reconciler.errors import Denied, Fault, TransientError
from reconciler.model.refs import Refs
from reconciler.refs.scratch import Scratch, Update
from reconciler.worker.lines import Reply

ATTEMPTS = 4
_LONGEST_PAUSE = 0.2


class PlannedPush(NamedTuple):
    """Ref updates to push, and the reply to give if they land."""

    updates: list[Update]
    if_it_lands: Reply


def push_until_confirmed(
    scratch: Scratch, refs: Refs, decide: Callable[[Refs], Reply | PlannedPush], read: Callable[[], Refs]
) -> Reply:
    """Pushes what `decide` plans and reads the refs again, until `decide` gives a reply.

    `decide` sees the refs before each push and after it, so it must know its own push when that has landed.
    """
    failure: Fault | None = None
    for tried in range(ATTEMPTS + 1):
        step = decide(refs)
        if isinstance(step, Reply):
            return step
        if tried == ATTEMPTS or isinstance(failure, Denied):
            break
        failure = _failure_of(scratch, step.updates)
        if failure:
            pause_before_retry(tried)
        try:
            refs = read()
        except Fault:
            if failure is None:
                return step.if_it_lands
    raise failure or TransientError(
        "the push was accepted but does not show: fetches and pushes must reach one repository"
    )


def pause_before_retry(tried: int) -> None:
    """Sleeps for a random time, so that those who collided once do not again."""
    time.sleep(uniform(0, _LONGEST_PAUSE * tried))


def _failure_of(scratch: Scratch, updates: list[Update]) -> Fault | None:
    try:
        scratch.push(updates)
    except Fault as fault:
        return fault
    return None
