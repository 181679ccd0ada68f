"""What becomes of a claim if its holder stays silent, from the rules' own verdicts."""

from datetime import datetime
from typing import NamedTuple

from reconciler.model.board import WORKING, Column
from reconciler.rules.abandoned import LOCKED, abandoned
from reconciler.rules.ages import countdown
from reconciler.rules.brake import would_hold
from reconciler.rules.case import Case
from reconciler.rules.orphaned import orphaned
from reconciler.rules.verdict import Yes


class Forecast(NamedTuple):
    words: str
    reap_at: datetime | None = None


def forecast(case: Case, wait: str | None) -> Forecast:
    """`wait` is why this sweep holds back a write that is due."""
    if wait:
        return Forecast(wait)
    if no := case.out_of_scope(*WORKING) or case.waiting_on_owner:
        return Forecast(f"Not reaped. {no.because}")
    if case.open_pulls:
        return Forecast(f"Not reaped while its pull request is open. {_orphaning(case)}")
    if isinstance(verdict := abandoned(case), Yes):
        return Forecast("Due to be reaped by the next sweep.", case.clock.now)
    if case.card.column is not Column.IN_PROGRESS:
        return Forecast(f"Never reaped unasked from {case.card.status}.")
    if verdict.until is None:
        return Forecast(f"Not reaped. {verdict.because}")
    if case.issue.locked:
        return Forecast(LOCKED)
    if would_hold(case):
        return Forecast("Not reaped while the outage brake is on.")
    if not case.settings.max_reaps:
        return Forecast("Not reaped, since max-reaps is 0.")
    return Forecast(f"Reaped {countdown(case.clock, verdict.until)} unless {case.holder} beats.", verdict.until)


def _orphaning(case: Case) -> str:
    if isinstance(verdict := orphaned(case), Yes):
        return "It is orphaned."
    if verdict.until is None:
        return verdict.because
    # Its comments are read only once all else is stale, and one of them may be newer.
    return f"Orphaned {countdown(case.clock, verdict.until)} at the earliest, unless {case.holder} beats."
