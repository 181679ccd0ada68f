"""Whether a claim is silent: it has a heartbeat, and that and every sign of life are stale."""

from collections.abc import Iterable
from datetime import datetime

from reconciler.clock import Clock
from reconciler.evidence.issue import IssueEvidence, memoized
from reconciler.evidence.liveness import Sign, newest, newest_fresh
from reconciler.evidence.verdict import No

UNCLAIMED = No("It has no claim.")
HAS_OPEN_PULL = No("It has an open pull request.")


@memoized
def not_silent(issue: IssueEvidence) -> No | None:
    if issue.claim is None:
        return UNCLAIMED
    if len(issue.claims) > 1 or any(
        fleet_ref.machine is None or fleet_ref.at is None for fleet_ref in issue.fleet_refs
    ):
        return No("A ref that cannot be read protects it.")
    if issue.heartbeat is None:
        return No(f"Its holder {issue.holder} has no heartbeat, so its silence cannot be measured.")
    return alive(_with_heartbeat(issue), issue.clock)


def alive(signs: Iterable[Sign | None], clock: Clock) -> No | None:
    known = list(filter(None, signs))
    if (sign := newest_fresh(known, clock)) is None:
        return None
    until = sign.at and max(each.at + clock.silence_allowed(each.every) for each in known if each.at)
    return No(f"It shows life: {sign.told(clock)}.", until)


def silent_since(issue: IssueEvidence) -> datetime | None:
    last = newest(_with_heartbeat(issue))
    return last.at if last else None


def last_beat(issue: IssueEvidence) -> str:
    if issue.heartbeat is None:
        return f"{issue.holder} has no heartbeat"
    return f"{issue.holder} last beat {issue.clock.ago(issue.heartbeat.at)}"


def _with_heartbeat(issue: IssueEvidence) -> list[Sign]:
    return issue.signs + ([Sign(f"a heartbeat from {issue.holder}", issue.heartbeat.at)] if issue.heartbeat else [])
