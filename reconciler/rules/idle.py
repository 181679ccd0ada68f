"""Work that shows no progress but is not reaped: `no-heartbeat`, `quiet`, `stalled`, and the owner's `stuck`."""

from dataclasses import replace
from datetime import timedelta

from reconciler.clock import Clock
from reconciler.model.board import ACTIVE, WORKING
from reconciler.rules.abandoned import abandoned, reap_refusal
from reconciler.rules.case import Case, once
from reconciler.rules.liveness import Sign, newest
from reconciler.rules.orphaned import orphaned
from reconciler.rules.pulls import pull_movement
from reconciler.rules.ready import reaped
from reconciler.rules.silence import UNCLAIMED, alive, last_beat
from reconciler.rules.verdict import No, Verdict, Yes

PATIENCE_WITH_PEOPLE = timedelta(days=5)


def no_heartbeat(case: Case) -> Verdict:
    if no := case.out_of_scope(*WORKING):
        return no
    if case.claim is None:
        return UNCLAIMED
    if case.claim.machine is None:
        return No("The claim's machine cannot be read.")
    if case.heartbeat:
        return No(f"{_holder_beat(case)}.")
    branch = case.newest_branch
    evidence = f"the last commit on {branch.name} was {case.clock.ago(branch.at)}" if branch else "it has no branch"
    command = case.world.attempt(_reap_command, case)
    return Yes(
        f"{_holder_beat(case)}; {evidence}.",
        f"It is never reaped unasked. Have the worker beat{', or reap it if the worker is gone' if command else ''}.",
        command=command,
    )


@once
def quiet(case: Case) -> Verdict:
    if no := case.out_of_scope(*WORKING) or case.waiting_on_owner:
        return no
    if case.claim is None:
        return UNCLAIMED
    if case.heartbeat is None or case.heartbeat.at is None or case.clock.stale(case.heartbeat.at, case.heartbeat.every):
        return No("Its heartbeat is not fresh.")
    # A fresh timer is no progress, since a hung agent still beats.
    signs = [sign for sign in case.signs if not sign.by_timer]
    summary = f"{_holder_beat(case)}, but the issue is not moving."
    return _idle(case, signs, case.clock, summary, "Its worker may be hung. Check on it")


def stalled(case: Case) -> Verdict:
    if no := case.out_of_scope(*WORKING) or case.waiting_on_owner:
        return no
    if case.claim:
        return No("It is claimed.")
    patience = case.clock.threshold if case.issue.bots else max(case.clock.threshold, PATIENCE_WITH_PEOPLE)
    clock = replace(case.clock, threshold=patience)
    return _idle(case, case.signs, clock, "It has no claim and is not moving.", "Ask whoever has it for news")


def stuck(case: Case) -> Verdict:
    if no := case.out_of_scope(*ACTIVE) or case.waiting_on_owner:
        return no
    if case.claim is None:
        return stalled(case)
    if isinstance(reaped(case), Yes):
        return No("It has already been reaped.")
    if isinstance(orphaned(case), Yes):
        return No("It is reported as orphaned.")
    if isinstance(verdict := quiet(case), Yes):
        return verdict
    if isinstance(verdict := abandoned(case), Yes):
        return replace(verdict, command=_reap_command(case))
    summary = f"It is claimed and not moving; {last_beat(case)}."
    return _idle(case, case.signs, case.clock, summary, "Its worker may be gone. Check on it")


def _idle(case: Case, signs: list[Sign], clock: Clock, summary: str, advice: str) -> Verdict:
    if no := alive(signs, clock) or alive([pull_movement(case, clock)], clock):
        return no
    last, command = newest(signs), _reap_command(case)
    return Yes(
        f"{summary} Last sign of life: {last.told(clock)}." if last else summary,
        f"{advice}, and reap it if nobody is working." if command else f"{advice}.",
        command=command,
        pulls=tuple(case.open_pulls),
        since=last.at if last else None,
    )


def _holder_beat(case: Case) -> str:
    return f"Its holder {last_beat(case)}"


def _reap_command(case: Case) -> str | None:
    return None if reap_refusal(case) else f"flow-board reconcile --reap {case.number}"
