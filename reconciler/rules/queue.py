"""The queue: what a worker may take, with which task, and in what order. The page and `work` both go by it."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from reconciler.evidence.board import BoardEvidence
from reconciler.evidence.issue import IssueEvidence, memoized
from reconciler.evidence.liveness import newest
from reconciler.evidence.mending import mend_task
from reconciler.evidence.obstacles import obstacle
from reconciler.evidence.pull import PullEvidence, held
from reconciler.evidence.runs import GIVEN_BACK, fleet_logins, had_a_pull, last_outcome, own_pulls, was_moved_since
from reconciler.evidence.spent import unspent_branches
from reconciler.evidence.verdict import No, Verdict, Yes
from reconciler.model.cards import ACTIVE, Column
from reconciler.model.pulls import Pull
from reconciler.model.runs import MENDS, Run, RunOutcome, Task
from reconciler.rules.failing import STRIKES, counted_runs, failing
from reconciler.rules.picks import PickList, is_tooling, untouched, urgency
from reconciler.rules.ready import is_resumable, reaped

REST_AFTER_A_FAILURE = timedelta(minutes=10)
# Whoever pushed it may be about to push again.
REST_AFTER_ANOTHERS_PUSH = timedelta(minutes=30)


@dataclass(frozen=True)
class Offer:
    """An issue that a worker may take.

    `replaces` is the SHA of the claim to adopt, if there is one. `branch` is the one to go on with, `pull` the open
    pull request from it, and `rests_until` is set while only `work N` would start.
    """

    issue: IssueEvidence
    task: Task
    replaces: str | None = None
    branch: str | None = None
    pull: Pull | None = None
    rests_until: datetime | None = None

    @property
    def number(self) -> int:
        return self.issue.number


@memoized
def offer(issue: IssueEvidence) -> Offer | No:
    return offer_to(issue, ())


def offer_to(issue: IssueEvidence, own_logins: Collection[str]) -> Offer | No:
    """The one test for taking an issue. An assignment to one of `own_logins` does not stand in the way."""
    if no := issue.out_of_scope(*ACTIVE) or issue.waiting_on_owner:
        return no
    claim = issue.claim or issue.ended_claim
    task = _task_after_a_claim(issue) if claim else untouched(issue) or Task.NEW
    if isinstance(task, No):
        return task
    if isinstance(failure := failing(issue), Yes):
        return No(failure.summary)
    if no := obstacle(issue, {*own_logins, *fleet_logins(issue)}):
        return no
    if claim is None:
        return Offer(issue, task)
    each = pull_to_go_on_with(issue)
    if each is None and own_pulls(issue):
        return No("Its pull request is from another repository, where no worker pushes.")
    if each and (no := held(each)):
        return no
    pushed = None if each else newest(unspent_branches(issue))
    branch = each.pull.head if each else pushed.name if pushed else None
    task = Task.NEW if task is Task.RESUME and not branch else task
    return Offer(issue, task, claim.sha, branch, each.pull if each else None, _rests_until(issue, each))


def way_back(issue: IssueEvidence) -> str:
    """What the owner does so that a worker takes begun work again. It completes the words "For another run"."""
    people = sorted({*issue.content.assignees, *issue.content.bots} - fleet_logins(issue))
    steps = [f"unassign {', '.join(people)}"] if people else []
    steps += [f"move the card to {issue.board.status_name(Column.READY)}"] * (issue.card.column is not Column.READY)
    return " and ".join(steps)


def adoptable(issue: IssueEvidence) -> Verdict:
    if isinstance(verdict := reaped(issue), No):
        return verdict
    if isinstance(offered := offer(issue), No):
        return offered
    resume = f"resume {offered.branch}" if offered.branch else "start afresh"
    in_progress = issue.board.status_name(Column.IN_PROGRESS)
    return replace(verdict, remedy=f"Have a worker adopt it, move the card to {in_progress} and {resume}.")


def queue(board: BoardEvidence, issues: Iterable[IssueEvidence], picks: PickList) -> list[Offer]:
    """Pull requests to mend and answered questions, then work that was begun, then the pick-list."""
    offers = (board.attempt(_begun, issue) for issue in issues)
    begun = sorted((each for each in offers if isinstance(each, Offer) and not each.rests_until), key=_order)
    picked = (board.attempt(offer, issue) for issue in picks.queue)
    return [] if board.settings.paused else [*begun, *(each for each in picked if isinstance(each, Offer))]


def for_machine(board: BoardEvidence, offers: Sequence[Offer], machine: str) -> list[Offer]:
    """The queue as one machine takes from it. Whether that machine is paused is not asked here."""
    mine = [each for each in offers if not _is_left_to_others(board, counted_runs(each.issue), machine)]
    # After an empty run, only an untried issue can show whether the machine or the issue is at fault.
    return sorted(mine, key=lambda each: len(each.issue.runs)) if machine in board.machines.streaks else mine


def _is_left_to_others(board: BoardEvidence, runs: Sequence[Run], machine: str) -> bool:
    """So that one broken machine cannot give a sound issue all of its strikes. The last waits even for a paused one."""
    tried: list[str] = []
    for run in reversed(runs):
        if run.is_empty and not run.was_interrupted and not run.says_try_later:
            tried.append(run.machine)
        # Another machine's success on the issue does not clear one that has done no work since.
        elif not run.is_empty and not run.was_interrupted and machine not in board.machines.streaks:
            break
    untried = [each for each in board.workers if each.machine not in tried]
    return machine in tried and any(each.state != "paused" or len(tried) >= STRIKES - 1 for each in untried)


def _begun(issue: IssueEvidence) -> Offer | No | None:
    return offer(issue) if issue.claim or issue.ended_claim else None


def _order(each: Offer) -> tuple[bool, bool, float, datetime]:
    issue = each.issue
    since = issue.runs[-1].last_at if issue.runs else issue.card.moved_at
    return each.task not in (*MENDS, Task.ANSWER), is_tooling(issue), urgency(issue), since


def _task_after_a_claim(issue: IssueEvidence) -> Task | No:
    if issue.claim:
        if issue.card.column is not Column.READY:
            return No(f"It is claimed by {issue.holder}.")
        verdict = Yes("") if is_resumable(issue) else reaped(issue)
        return verdict if isinstance(verdict, No) else Task.RESUME
    run, outcome = issue.last_run, last_outcome(issue)
    if outcome is RunOutcome.ASKED:
        return Task.ANSWER
    if issue.card.column is Column.READY and (run is None or was_moved_since(issue, run)):
        return Task.RESUME
    if each := pull_to_go_on_with(issue):
        if task := mend_task(each):
            return task
        return Task.RESUME if outcome in GIVEN_BACK else No("Its pull request has nothing for an agent to mend.")
    if issue.card.column is Column.READY:
        return Task.RESUME
    if run is None or outcome not in GIVEN_BACK or was_moved_since(issue, run) or had_a_pull(issue, run):
        return No(f"Its last run is over, and it is {issue.card.status}.")
    return Task.RESUME


def pull_to_go_on_with(issue: IssueEvidence) -> PullEvidence | None:
    ours = (each for each in reversed(own_pulls(issue)) if issue.board.has_branch_of(each.pull))
    return next(ours, None)


def _rests_until(issue: IssueEvidence, each: PullEvidence | None) -> datetime | None:
    if (run := issue.last_run) is None or run.end is None:
        return None
    ends = [run.end.at + REST_AFTER_A_FAILURE] if last_outcome(issue) is RunOutcome.FAILED else []
    pushes = [branch.at for branch in issue.branches if branch.sha not in (run.tip, run.end.tip)]
    if each and each.pull.head_sha not in (run.tip, run.end.tip):
        pushes += [sign.at for sign in each.head_signs()]
    ends += [at + REST_AFTER_ANOTHERS_PUSH for at in issue.board.believable(pushes) if at > run.end.at]
    until = max(ends, default=None)
    return until if until and until > issue.clock.now and not issue.clock.in_future(run.end.at) else None
