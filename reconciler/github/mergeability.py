"""Reading pull requests again while GitHub works out whether they can merge."""

import time
from collections.abc import Callable, Iterable
from typing import Any

from reconciler.model.pulls import Activity
from reconciler.model.snapshot import AnyFact, Need

type Facts = dict[Need[Any], AnyFact]

# After any push to the base, the first read only starts the computation.
_PAUSES = (0.1, 1, 3)


def with_mergeability(read: Callable[[Iterable[Need[Any]]], Facts], needs: Iterable[Need[Any]]) -> Facts:
    facts = read(needs)
    for pause in _PAUSES:
        if not (waiting := [need for need, fact in facts.items() if _is_being_computed(fact)]):
            break
        time.sleep(pause)
        facts |= read(waiting)
    return facts


def _is_being_computed(fact: AnyFact) -> bool:
    return isinstance(fact, Activity) and fact.merge_state == "unknown" and fact.is_open and not fact.is_draft
