"""What an issue's run records say: whether a run is going on, how the last one ended, and what is up for review."""

from datetime import datetime, timedelta

from reconciler.evidence.issue import IssueEvidence, memoized
from reconciler.evidence.pull import PullEvidence, open_pull_evidence
from reconciler.evidence.silence import alive
from reconciler.model.cards import ACTIVE, Column
from reconciler.model.runs import RUNS, Run, RunOutcome, Sighting

GIVEN_BACK = (RunOutcome.STOPPED, RunOutcome.FAILED)
_LAST_MOMENTS = timedelta(minutes=1)


def sighting(issue: IssueEvidence, start: datetime, end: datetime | None = None) -> Sighting:
    """What the board shows now of a run that began at `start`. A question that came after its `end` is not its own."""
    if not issue.content.is_open:
        return Sighting.CLOSED
    if issue.card.column not in ACTIVE:
        return Sighting.SHELVED
    asked_at = issue.label_changed_at(issue.settings.labels.question)
    if issue.waiting_on_owner and not (end and asked_at and asked_at > end):
        return Sighting.WAITING
    if own_pulls(issue) or (end and _has_rejected_pull(issue, start, end)):
        return Sighting.OPEN_PULL
    return Sighting.MERGED_PULL if has_merged_since(issue, start) else Sighting.NO_PULL


def _has_rejected_pull(issue: IssueEvidence, start: datetime, end: datetime) -> bool:
    """One that was opened in that time has been closed without a merge."""
    return any(start <= p.created_at <= end and not (p.is_open or p.merged_at) for p in issue.content.closing_pulls)


def had_a_pull(issue: IssueEvidence, run: Run) -> bool:
    """One was open, or had just merged, when the run ended. Where that was not seen, it began with or opened one."""
    if saw := run.end and run.end.saw:
        return saw in (Sighting.OPEN_PULL, Sighting.MERGED_PULL)
    return run.pull is not None or _has_rejected_pull(issue, run.start, run.last_at)


def has_merged_since(issue: IssueEvidence, at: datetime) -> bool:
    return any(pull.merged_at and pull.merged_at >= at for pull in issue.merged_pulls)


def outcome_of(issue: IssueEvidence, run: Run) -> RunOutcome:
    """Where the worker could not read the board, the last run is judged by the board as it is now."""
    is_unseen = run.end is not None and run.end.saw is None and run == issue.last_run
    return run.outcome(sighting(issue, run.start, run.last_at) if is_unseen else None)


@memoized
def last_outcome(issue: IssueEvidence) -> RunOutcome | None:
    """None unless a run under the present claim has ended."""
    return outcome_of(issue, run) if (run := issue.last_run) and run.end else None


def is_running(issue: IssueEvidence) -> bool:
    """A run has begun, has not ended, and still beats."""
    if issue.claim is None or issue.last_run is None or issue.last_run.end:
        return False
    beat = issue.heartbeat or issue.claim
    return not issue.clock.stale(beat.at, beat.every)


def was_moved_since(issue: IssueEvidence, run: Run) -> bool:
    return issue.card.moved_at > run.last_at


def fleet_logins(issue: IssueEvidence) -> set[str]:
    """The assignees that stand for runs. An assignment made after the last run is a person's, whatever the login."""
    runs, at = issue.runs, issue.content.assigned_at
    is_after_the_last = runs and runs[-1].end and at and at > runs[-1].last_at
    # A worker that was suspended as it began assigns on waking, then finds its claim gone and ends.
    is_a_runs = at and any(run.end and at <= run.end.at <= at + _LAST_MOMENTS for run in runs)
    return set() if is_after_the_last and not is_a_runs else {run.login for run in runs if run.login}


def own_pulls(issue: IssueEvidence) -> list[PullEvidence]:
    """The open pull requests that can be somebody's turn: not a stranger's, nor one that merely names the issue."""
    return [each for each in open_pull_evidence(issue) if each.is_linked and not each.is_strangers]


def review_column(issue: IssueEvidence) -> Column:
    return Column.IN_REVIEW if Column.IN_REVIEW in issue.board.snapshot.board.statuses else Column.IN_PROGRESS


def is_up_for_review(each: PullEvidence) -> bool:
    """Its author has finished with it, as far as anyone has said."""
    issue, column = each.issue, each.issue.card.column
    if run := issue.last_run:
        # A claim that was kept for whoever called is waited for until it goes silent.
        is_let_go = issue.ended_claim or not alive(issue.pushed_signs, issue.clock)
        if last_outcome(issue) is RunOutcome.HANDED_OVER and is_let_go:
            return column is not Column.READY or not was_moved_since(issue, run)
        # The run handed nothing over, but whoever kept its claim may have finished the work by hand.
        is_moved = issue.card.is_move_exact and was_moved_since(issue, run)
        is_finished_by_hand = issue.claim is not None and run.end is not None and is_moved
        if not (is_finished_by_hand or last_outcome(issue) is RunOutcome.HANDED_OVER):
            return False
    elif (issue.claim or issue.ended_claim) and _has_unreadable_run(issue):
        return False
    if column is review_column(issue):
        return True
    if column is not Column.IN_PROGRESS or issue.claim:
        return False
    return not each.pull.is_draft or each.activity.is_review_requested


def _has_unreadable_run(issue: IssueEvidence) -> bool:
    """It may be the one that is going on, or one that failed."""
    return any(ref.startswith(f"{RUNS}{issue.number}/") for ref in issue.refs.unreadable_records)
