"""Whose turn an issue is. The page, the messages, `explain` and `work` all read this, and add no conditions."""

from collections.abc import Callable
from dataclasses import replace
from typing import get_args

from reconciler.evidence.arming import is_armed_by_another
from reconciler.evidence.issue import IssueEvidence, memoized
from reconciler.evidence.obstacles import Obstacle, obstacles
from reconciler.evidence.pull import held, open_pull_evidence
from reconciler.evidence.runs import (
    had_a_pull,
    has_merged_since,
    is_running,
    is_up_for_review,
    last_outcome,
    own_pulls,
    review_column,
)
from reconciler.evidence.verdict import No, Turn, Verdict, Yes
from reconciler.model.cards import Column
from reconciler.model.report import NextKind, TurnName
from reconciler.model.runs import RunOutcome, Task
from reconciler.rules import owner
from reconciler.rules.finished import finished
from reconciler.rules.hygiene import unassigned, unreadable_ref
from reconciler.rules.idle import is_attended, is_with_its_assignee, quiet, stalled, stuck
from reconciler.rules.merging import gh_command
from reconciler.rules.orphaned import orphaned
from reconciler.rules.pull_turns import pull_turn
from reconciler.rules.queue import Offer, offer, way_back
from reconciler.rules.ready import claimed_but_ready, collision

_ASKS: dict[NextKind, Callable[[IssueEvidence], Verdict]] = {
    "spec": owner.spec,
    "replies": owner.replies,
    "question": owner.question,
}
_TASKS = {
    Task.NEW: "It waits for a worker to start it.",
    Task.RESUME: "It waits for a worker to go on with it.",
    Task.ANSWER: "Its question has been answered, and it waits for a worker.",
    Task.CHECKS: "Its failing checks wait for a worker.",
    Task.REVISE: "Its review comments wait for a worker.",
    Task.CONFLICT: "Its conflicts wait for a worker.",
}
# Of several pull requests, the one whose turn comes first here speaks for the issue.
_PRECEDENCE: tuple[TurnName, ...] = ("owner", "unknown", "fleet", "agent", "github", "assignee", "parked")


@memoized
def turn(issue: IssueEvidence) -> Turn:
    """For an open issue in an active column. The first step that answers decides."""
    steps = (_exempt, _asks_the_owner, _armed_against_a_hold, _running, _parked, _in_review, _over, _attended, _queued)
    return next(filter(None, (step(issue) for step in steps)), None) or _left_over(issue)


def _exempt(issue: IssueEvidence) -> Turn | None:
    if issue.content.is_pull and not own_pulls(issue):
        return Turn("parked", Yes("It is a stranger's pull request, with nobody assigned."))
    return Turn("parked", Yes(no.because)) if (no := issue.exemption) else None


def _asks_the_owner(issue: IssueEvidence) -> Turn | None:
    verdicts = ((kind, rule(issue)) for kind, rule in _ASKS.items())
    return next((Turn("owner", yes, kind=kind) for kind, yes in verdicts if isinstance(yes, Yes)), None)


def _armed_against_a_hold(issue: IssueEvidence) -> Turn | None:
    for each in open_pull_evidence(issue):
        if each.activity.is_armed and (hold := each.hold()) and is_armed_by_another(each):
            summary = f"Its pull request is held by {hold}, yet someone has armed auto-merge, so it may still merge."
            command = gh_command(each, "merge", "--disable-auto")
            reason = Yes(summary, "Disarm it, or lift the hold.", command, (each.pull,))
            return Turn("owner", reason, kind="unblock", cause="armed")
    return None


def _running(issue: IssueEvidence) -> Turn | None:
    if issue.last_run and is_running(issue) and isinstance(quiet(issue), No):
        run = issue.last_run
        return Turn("agent", Yes(f"A run on {run.machine} began {issue.clock.ago(run.start)}."), task=run.task)
    return None


def _parked(issue: IssueEvidence) -> Turn | None:
    if label := issue.label(issue.settings.labels.hold):
        return Turn("parked", Yes(f"It is held by the label {label}."))
    # Work that is under way is not offered or merged, so its comments are not read for a hold.
    for each in own_pulls(issue):
        if (not is_attended(issue) or is_up_for_review(each)) and (no := held(each)):
            return Turn("parked", Yes(no.because, pulls=(each.pull,)))
    if is_attended(issue) or own_pulls(issue):
        return None
    is_taken = issue.claim or (not issue.ended_claim and (issue.content.assignees or issue.content.bots))
    if is_taken and issue.card.column is not Column.READY:
        return None
    found = (each for each in obstacles(issue) if each.parks)
    return next((Turn("parked", Yes(each.because)) for each in found), None)


def _in_review(issue: IssueEvidence) -> Turn | None:
    turns = [pull_turn(each) for each in own_pulls(issue) if is_up_for_review(each)]
    kinds = get_args(NextKind)
    return min(turns, key=lambda t: (_PRECEDENCE.index(t.who), kinds.index(t.kind or "nothing")), default=None)


def _over(issue: IssueEvidence) -> Turn | None:
    """Its pull request has merged or been closed, and the issue is still open."""
    if isinstance(verdict := finished(issue), Yes):
        return Turn("github", verdict)
    run = issue.last_run if issue.ended_claim and issue.card.column is not Column.READY else None
    if run is None or own_pulls(issue):
        return None
    outcome = last_outcome(issue)
    if outcome is RunOutcome.ASKED or not (had_a_pull(issue, run) or outcome is RunOutcome.HANDED_OVER):
        return None
    how = "merged" if has_merged_since(issue, run.start) else "was closed"
    summary = f"Its pull request {how}, and the issue is open."
    remedy = f"Close it, or move it to {issue.board.status_name(Column.READY)} for another run."
    return Turn("owner", Yes(summary, remedy, since=run.last_at), kind="stuck")


def _attended(issue: IssueEvidence) -> Turn | None:
    return Turn("agent", Yes(f"{issue.holder} is on it.")) if is_attended(issue) else None


def _queued(issue: IssueEvidence) -> Turn | None:
    if isinstance(offered := offer(issue), No):
        return None
    pulls = (offered.pull,) if offered.pull else ()
    return Turn("fleet", Yes(_TASKS[offered.task], pulls=pulls), task=offered.task)


def _left_over(issue: IssueEvidence) -> Turn:
    refusal = offer(issue)
    assert not isinstance(refusal, Offer)
    if is_with_its_assignee(issue) or (isinstance(refusal, Obstacle) and _is_reassigned(issue, refusal)):
        people = ", ".join(issue.content.assignees or issue.content.bots)
        return Turn("assignee", Yes(f"It is assigned to {people}." if people else "It is with its author."))
    if isinstance(refusal, Obstacle) and refusal.parks:
        return Turn("parked", Yes(refusal.because))
    if isinstance(verdict := orphaned(issue), Yes):
        return Turn("owner", verdict, kind="orphaned")
    verdicts = (rule(issue) for rule in (stuck, stalled, collision, unreadable_ref, claimed_but_ready, unassigned))
    summary = f"Nobody is on it, and no worker takes it. {refusal.because}"
    fallback = Yes(summary, _way_on(issue), pulls=tuple(issue.open_pulls))
    found = next((each for each in verdicts if isinstance(each, Yes)), fallback)
    return Turn("owner", replace(found, since=found.since or issue.card.moved_at), kind="stuck")


def _way_on(issue: IssueEvidence) -> str:
    if issue.open_pulls and not issue.ended_claim:
        column = issue.board.status_name(review_column(issue))
        return f"Assign it to the author of its pull request and move it to {column}, or close that pull request."
    again = f" For another run, {steps}." if (steps := way_back(issue)) else ""
    return f"Give it to someone, or take it off the board.{again}"


def _is_reassigned(issue: IssueEvidence, refusal: Obstacle) -> bool:
    """A person has taken a reaped issue in hand."""
    return refusal.kind == "assigned" and issue.card.column is Column.READY and not issue.ended_claim
