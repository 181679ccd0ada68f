"""Work that shows no progress but is not reaped: `no-heartbeat`, `quiet`, `stalled`, and the owner's `stuck`."""

from dataclasses import replace
from datetime import timedelta

from reconciler.clock import Clock
from reconciler.evidence.issue import IssueEvidence, memoized
from reconciler.evidence.liveness import Sign, newest
from reconciler.evidence.pull import pull_movement
from reconciler.evidence.runs import fleet_logins, is_running
from reconciler.evidence.silence import UNCLAIMED, alive, last_beat
from reconciler.evidence.verdict import No, Verdict, Yes
from reconciler.model.cards import ACTIVE, WORKING, Column
from reconciler.rules.abandoned import abandoned, reap_refusal
from reconciler.rules.orphaned import for_another_run, orphaned
from reconciler.rules.ready import reaped

THRESHOLD_FOR_PEOPLE = timedelta(days=5)
MISSED_BEATS = 3


def no_heartbeat(issue: IssueEvidence) -> Verdict:
    if no := issue.out_of_scope(*WORKING):
        return no
    if issue.claim is None:
        return UNCLAIMED
    if issue.claim.machine is None:
        return No("The claim's machine cannot be read.")
    if issue.heartbeat:
        return No(f"{_holder_beat(issue)}.")
    branch = issue.newest_branch
    evidence = f"the last commit on {branch.name} was {issue.clock.ago(branch.at)}" if branch else "it has no branch"
    command = issue.board.attempt(_reap_command, issue) or None
    return Yes(
        f"{_holder_beat(issue)}; {evidence}.",
        f"It is never reaped unasked. Have the worker beat{', or reap it if the worker is gone' if command else ''}.",
        command=command,
    )


@memoized
def quiet(issue: IssueEvidence) -> Verdict:
    # A run goes on although its card is moved to Ready, and can hang there.
    columns = ACTIVE if issue.card.column is Column.READY and is_running(issue) else WORKING
    if no := issue.out_of_scope(*columns) or issue.waiting_on_owner:
        return no
    if issue.claim is None:
        return UNCLAIMED
    if (beat := issue.heartbeat) is None or beat.at is None or issue.clock.stale(beat.at, beat.every):
        return No("Its heartbeat is not fresh.")
    # A machine that has died or gone to sleep is no hung agent, and its claim will be reaped unasked.
    if beat.every and issue.clock.now - beat.at > timedelta(seconds=MISSED_BEATS * beat.every):
        return No("Its timer has stopped beating.")
    # A fresh timer is no progress, since a hung agent still beats.
    signs = [sign for sign in issue.signs if not sign.by_timer]
    summary = f"{_holder_beat(issue)}, but the issue is not moving."
    verdict = _idle(issue, signs, issue.clock, summary, "Its worker may be hung. Check on it")
    if isinstance(verdict, Yes) and is_running(issue) and Column.BACKLOG in issue.board.snapshot.board.statuses:
        backlog, ready = map(issue.board.status_name, (Column.BACKLOG, Column.READY))
        remedy = f"Its agent may be hung. Move the card to {backlog} to stop it, and later to {ready} for another run."
        return replace(verdict, remedy=remedy)
    if isinstance(verdict, Yes) and issue.last_run and issue.last_run.end:
        return replace(verdict, remedy=f"Its run has ended, and kept the claim. {for_another_run(issue)}", command=None)
    return verdict


def stalled(issue: IssueEvidence) -> Verdict:
    if no := issue.out_of_scope(*WORKING) or issue.waiting_on_owner:
        return no
    if issue.claim or issue.ended_claim:
        return No("It is claimed.")
    return _unclaimed_and_idle(issue)


def is_attended(issue: IssueEvidence) -> bool:
    """Its claim still stands, and something shows that its work goes on."""
    if issue.claim is None or isinstance(quiet(issue), Yes):
        return False
    # A time that cannot be believed protects a claim for ever, so it must not hide one for ever too.
    signs = [sign for sign in issue.signs if sign.at and not issue.clock.in_future(sign.at)]
    if issue.card.column is Column.READY and issue.last_run:
        return alive(signs, issue.clock) is not None
    return alive(signs, issue.clock) is not None or pull_movement(issue, issue.clock) is not None


def is_with_its_assignee(issue: IssueEvidence) -> bool:
    """No claim is held, and whoever has it has not gone quiet. The author of a pull request's own card has that."""
    people = {*issue.content.assignees, *issue.content.bots} - fleet_logins(issue)
    if issue.claim or not (people or issue.content.is_pull):
        return False
    if issue.card.column is not Column.READY:
        return isinstance(_unclaimed_and_idle(issue), No)
    # Work that the fleet began must not wait for ever on an assignment that a run may have left.
    since = max(filter(None, (issue.card.moved_at, issue.content.assigned_at)))
    return not issue.ended_claim or issue.clock.now - since <= THRESHOLD_FOR_PEOPLE


def _unclaimed_and_idle(issue: IssueEvidence) -> Verdict:
    threshold = issue.clock.threshold if issue.content.bots else max(issue.clock.threshold, THRESHOLD_FOR_PEOPLE)
    clock = replace(issue.clock, threshold=threshold)
    return _idle(issue, issue.signs, clock, "It has no claim and is not moving.", "Ask whoever has it for news")


def stuck(issue: IssueEvidence) -> Verdict:
    if no := issue.out_of_scope(*ACTIVE) or issue.waiting_on_owner:
        return no
    if issue.claim is None:
        return stalled(issue)
    if isinstance(reaped(issue), Yes):
        return No("It has already been reaped.")
    if isinstance(orphaned(issue), Yes):
        return No("It is reported as orphaned.")
    if isinstance(verdict := quiet(issue), Yes):
        return verdict
    if isinstance(verdict := abandoned(issue), Yes):
        return replace(verdict, command=_reap_command(issue))
    summary = f"It is claimed and not moving; {last_beat(issue)}."
    return _idle(issue, issue.signs, issue.clock, summary, "Its worker may be gone. Check on it")


def _idle(issue: IssueEvidence, signs: list[Sign], clock: Clock, summary: str, advice: str) -> Verdict:
    if no := alive(signs, clock) or alive([pull_movement(issue, clock)], clock):
        return no
    last, command = newest(signs), _reap_command(issue)
    return Yes(
        f"{summary} Last sign of life: {last.told(clock)}." if last else summary,
        f"{advice}, and reap it if nobody is working." if command else f"{advice}.",
        command=command,
        pulls=tuple(issue.open_pulls),
        since=last.at if last else None,
    )


def _holder_beat(issue: IssueEvidence) -> str:
    return f"Its holder {last_beat(issue)}"


def _reap_command(issue: IssueEvidence) -> str | None:
    return None if reap_refusal(issue) else f"flow-board reconcile --reap {issue.number}"
