"""`failing`: the cap on how often an issue is tried. The counts come from the refs, so no restart resets them."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from reconciler.evidence.issue import IssueEvidence, memoized
from reconciler.evidence.mending import mend_task
from reconciler.evidence.pull import PullEvidence
from reconciler.evidence.runs import last_outcome, outcome_of, own_pulls
from reconciler.evidence.verdict import No, Verdict, Yes
from reconciler.model.cards import ACTIVE, Column
from reconciler.model.marker import Marker
from reconciler.model.plan import Job, PostComment, Relabel, Write
from reconciler.model.runs import MENDS, Run, RunOutcome
from reconciler.rules.comment_texts import failing_comment
from reconciler.rules.ready import is_resumable, reaped
from reconciler.rules.reap_comments import reap_comments
from reconciler.text.words import counted

STRIKES = 3
STOPS_OF_A_STRIKE = 3
MENDS_WITHOUT_PROGRESS = 3
# Green heads reset the count above, and a pull request can be green and still never be finished.
MENDS_WITHOUT_A_PERSON = 10
# A run that paused its machine is no strike, so an issue that does it time and again needs a cap of its own.
PAUSES_OF_ONE_MACHINE = 5
_ADVICE = "Look at the task itself: split it, explain it better, or do it by hand."


@dataclass(frozen=True)
class Failure:
    """Why an issue is tried no more: the runs that count, and the reaps of claims that had no run record."""

    cause: Literal["strikes", "mends", "pauses"]
    runs: tuple[Run, ...]
    reaps: int = 0


def failing(issue: IssueEvidence) -> Verdict:
    if no := issue.out_of_scope(*ACTIVE):
        return no
    if (found := failure(issue)) is None:
        return No(f"Its work goes on, or it has fewer than {STRIKES} strikes.")
    if not issue.runs:
        reap = reaped(issue)
        summary = f"It has been reaped {found.reaps} times, so it is no longer put up for adoption."
        return Yes(summary, _ADVICE, since=reap.since if isinstance(reap, Yes) else None)
    advice = _advice(issue, is_labelled=issue.label(issue.settings.labels.question) is not None)
    pulls = tuple(each.pull for each in own_pulls(issue))
    return Yes(_summary(issue, found), advice, pulls=pulls, since=issue.runs[-1].last_at)


def failing_job(issue: IssueEvidence) -> Job | None:
    """The question label is how the owner says "try again", so a failing issue gets it."""
    if not issue.runs or issue.label(issue.settings.labels.question) or isinstance(verdict := failing(issue), No):
        return None
    marker = Marker("failing", issue.number, run=issue.runs[-1].id)
    runs = [(run, outcome_of(issue, run)) for run in counted_runs(issue)]
    advice = _advice(issue, is_labelled=True)
    return question_job(issue, "failing", marker, failing_comment(marker, verdict.summary, advice, runs))


def question_job(issue: IssueEvidence, rule: str, marker: Marker, body: str) -> Job | None:
    """Says why, unless that has been said, and adds the question label."""
    is_said = issue.content.locked or any(comment.marker == marker for comment in issue.comments)
    writes: list[Write] = [] if is_said else [PostComment(issue.number, marker, body)]
    writes += [Relabel(issue.number, (label,), ()) for label in issue.settings.labels.question[:1]]
    return issue.job(rule, *writes, subject=str(marker)) if writes else None


@memoized
def failure(issue: IssueEvidence) -> Failure | None:
    if not issue.runs:
        reaps = _unrecorded_reaps(issue) if isinstance(reaped(issue), Yes) else 0
        return Failure("strikes", (), reaps) if reaps >= STRIKES else None
    if not _is_between_runs(issue):
        return None
    if last_outcome(issue) is not RunOutcome.HANDED_OVER:
        struck = strikes(issue)
        reaps = _unrecorded_reaps(issue) if struck or issue.claim else 0
        if len(struck) + reaps >= STRIKES:
            return Failure("strikes", tuple(struck), reaps)
        if paused := _pausing_runs(issue):
            return Failure("pauses", paused)
    mends = (_fruitless_mends(each) for each in own_pulls(issue))
    return next((Failure("mends", runs) for runs in mends if runs), None)


def strikes(issue: IssueEvidence) -> list[Run]:
    """The runs that count against the issue since the counts were last reset."""
    struck, stops = [], 0
    for run in counted_runs(issue):
        if run.end is None:
            struck += [run] if run != issue.last_run or is_resumable(issue) else []
        elif not _is_excused(issue, run):
            outcome = outcome_of(issue, run)
            is_death = run.end.stopped_by == "died"
            stops = stops + 1 if outcome in (RunOutcome.STOPPED, RunOutcome.UNKNOWN) and not is_death else 0
            if is_death or outcome is RunOutcome.FAILED or (stops and stops % STOPS_OF_A_STRIKE == 0):
                struck.append(run)
    return struck


def suspects(issue: IssueEvidence, found: Failure) -> list[str]:
    """The machines on which runs that count were empty, and which have done no real work since."""
    streaks = ((run, issue.board.machines.streak_of(run)) for run in found.runs)
    all_empty = all(run.is_empty for run in found.runs)
    return sorted({run.machine for run, streak in streaks if streak and (all_empty or not streak.is_over)})


def _is_between_runs(issue: IssueEvidence) -> bool:
    if issue.claim:
        return last_outcome(issue) is not None or is_resumable(issue) or isinstance(reaped(issue), Yes)
    return issue.ended_claim is not None or issue.card.column is Column.READY


def _is_excused(issue: IssueEvidence, run: Run) -> bool:
    """The machine was at fault, or the network."""
    return run.says_try_later or bool(run.end and run.end.was_cut_off) or bool(issue.board.machines.pause_of(run))


def _reset_at(issue: IssueEvidence) -> datetime | None:
    return issue.label_removed_at(issue.settings.labels.question)


def counted_runs(issue: IssueEvidence) -> list[Run]:
    """Those since the owner last asked for it to be tried again."""
    reset_at = _reset_at(issue)
    # A death is recorded when the machine is back, which may be long after it.
    dated = ((run, run.start if run.end and run.end.stopped_by == "died" else run.last_at) for run in issue.runs)
    return [run for run, at in dated if reset_at is None or at > reset_at]


def _unrecorded_reaps(issue: IssueEvidence) -> int:
    """One death is one strike: a claim with a run record is counted by that, and two comments on a claim are one."""
    reset_at = _reset_at(issue)
    claims = {marker.claim for comment, marker in reap_comments(issue) if reset_at is None or comment.at > reset_at}
    return len(claims - {run.claim for run in issue.runs})


def _pausing_runs(issue: IssueEvidence) -> tuple[Run, ...]:
    """One run for each pause that the issue was part of, and that its machine got over on other work."""
    streaks = ((run, issue.board.machines.pause_of(run)) for run in counted_runs(issue))
    runs = {(run.machine, streak.paused_at): run for run, streak in streaks if streak and streak.is_over}
    most = max(Counter(machine for machine, _ in runs).values(), default=0)
    return tuple(runs.values()) if most >= PAUSES_OF_ONE_MACHINE else ()


def _fruitless_mends(each: PullEvidence) -> tuple[Run, ...]:
    issue = each.issue
    mends = [run for run in counted_runs(issue) if run.pull == each.pull.number and run.task in MENDS]
    mends = [run for run in mends if run.end and not _is_excused(issue, run) and not run.was_interrupted]
    if len(mends) < MENDS_WITHOUT_PROGRESS or mend_task(each) is None:
        return ()
    # Workers may post under the owner's login, so a review is a person's only if no run was going on.
    reviews = [review.at for review in each.activity.reviews if review.bot is None]
    reviewed_at = max((at for at in reviews if not any(r.start <= at <= r.last_at for r in issue.runs)), default=None)
    mends = [run for run in mends if reviewed_at is None or run.start > reviewed_at]
    if len(mends) >= MENDS_WITHOUT_A_PERSON:
        return tuple(mends)
    since_green = mends[max((place for place, run in enumerate(mends) if run.was_green), default=0) :]
    return tuple(since_green) if len(since_green) >= MENDS_WITHOUT_PROGRESS and each.ci() != "green" else ()


def _advice(issue: IssueEvidence, *, is_labelled: bool) -> str:
    label = issue.label(issue.settings.labels.question) or next(iter(issue.settings.labels.question), None)
    when = "" if is_labelled else " once a sweep has added it"
    how = f"remove the label {label}{when}" if label else "name a question label in the settings"
    return f"{_ADVICE} To have it tried again, {how}."


def _summary(issue: IssueEvidence, found: Failure) -> str:
    runs = counted(len(found.runs), "run")
    told = {
        "strikes": f"It has {len(found.runs) + found.reaps} strikes",
        "mends": f"Its pull request is still not right after {runs} to mend it",
        "pauses": f"It has been part of {counted(len(found.runs), 'pause')} of machines that have worked since",
    }[found.cause]
    machines = suspects(issue, found)
    doubt = f" Runs on {', '.join(machines)} did nothing at all, so the machine may be at fault." if machines else ""
    return f"{told}, so no worker takes it.{doubt}"
