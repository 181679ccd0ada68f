"""Whether a claim is silent: it has a heartbeat, and that and every sign of life are stale."""

from collections.abc import Iterable
from datetime import datetime

from reconciler.clock import Clock
from reconciler.rules.case import Case, once
from reconciler.rules.liveness import Sign, newest, newest_fresh
from reconciler.rules.verdict import No

UNCLAIMED = No("It has no claim.")
HAS_OPEN_PULL = No("It has an open pull request.")


@once
def not_silent(case: Case) -> No | None:
    if case.claim is None:
        return UNCLAIMED
    if len(case.claims) > 1 or any(stamp.machine is None or stamp.at is None for stamp in case.stamps):
        return No("A ref that cannot be read protects it.")
    if case.heartbeat is None:
        return No(f"Its holder {case.holder} has no heartbeat, so its silence cannot be measured.")
    return alive(_with_heartbeat(case), case.clock)


def alive(signs: Iterable[Sign | None], clock: Clock) -> No | None:
    known = list(filter(None, signs))
    if (sign := newest_fresh(known, clock)) is None:
        return None
    until = sign.at and max(each.at + clock.silence_allowed(each.every) for each in known if each.at)
    return No(f"It shows life: {sign.told(clock)}.", until)


def silent_since(case: Case) -> datetime | None:
    last = newest(_with_heartbeat(case))
    return last.at if last else None


def last_beat(case: Case) -> str:
    if case.heartbeat is None:
        return f"{case.holder} has no heartbeat"
    return f"{case.holder} last beat {case.clock.ago(case.heartbeat.at)}"


def _with_heartbeat(case: Case) -> list[Sign]:
    return case.signs + ([Sign(f"a heartbeat from {case.holder}", case.heartbeat.at)] if case.heartbeat else [])
