"""What an agent could mend in a pull request, and whether a run has already answered it."""

from reconciler.evidence.issue import IssueEvidence
from reconciler.evidence.pull import PullEvidence
from reconciler.evidence.runs import outcome_of
from reconciler.model.pulls import BaseChecks, Check, Thread
from reconciler.model.runs import Run, RunOutcome, Task
from reconciler.model.snapshot import Need


def mend_task(each: PullEvidence) -> Task | None:
    """One run that hands over answers a review or a head. If that changed nothing, no further run is made."""
    answered = {run.task for run in _hand_overs(each.issue) if run.head == each.pull.head_sha}
    if has_unanswered_review(each):
        return Task.REVISE
    is_failing = each.ci() == "failing" and not each.checks.awaits_approval
    if is_failing and Task.CHECKS not in answered and not fails_only_with_its_base(each):
        return Task.CHECKS
    return Task.CONFLICT if each.activity.is_conflicting and Task.CONFLICT not in answered else None


def has_unanswered_review(each: PullEvidence) -> bool:
    """A request for changes or an open thread that no run was shown, or a thread that went on after the last run."""
    last = next(reversed(_hand_overs(each.issue)), None)
    requested_at = each.activity.changes_requested_at
    if last is None:
        return requested_at is not None or each.activity.review == "changes-requested"
    # An agent's own replies are in the threads, so replies go by the run's end. It does not review itself.
    trusted = (thread for thread in open_threads(each) if thread.last_is_trusted)
    went_on = any(thread.at > (last.last_at if thread.has_replies else last.start) for thread in trusted)
    return went_on or bool(requested_at and requested_at > last.start)


def open_threads(each: PullEvidence) -> list[Thread]:
    return [thread for thread in each.threads.threads if not thread.is_resolved]


def failed_checks(each: PullEvidence) -> list[Check]:
    """Those that keep it from being green."""
    required = each.required_checks()
    return [run for run in each.newest_runs if run.result == "failed" and (run.name in required or not required)]


def fails_only_with_its_base(each: PullEvidence) -> bool:
    """Whatever fails here fails on the default branch too, so no change to the pull request would mend it."""
    if each.ci() != "failing" or not each.pull.to_default_branch or not each.issue.board.is_ours(each.pull):
        return False
    return {run.name for run in failed_checks(each)} <= set(each.issue.read(Need(BaseChecks)).failed)


def _hand_overs(issue: IssueEvidence) -> list[Run]:
    """A broken machine may exit 0 too, and answers nothing by that."""
    handed = (run for run in issue.runs if outcome_of(issue, run) is RunOutcome.HANDED_OVER)
    return [run for run in handed if not issue.board.machines.pause_of(run)]
