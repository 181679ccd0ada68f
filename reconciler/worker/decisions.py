"""What `work` decides, as pure functions of the evidence. Nothing here reads a clock, a file or the network.

Like a rule, each raises `Missing` for a fact that is unread, so call it through `BoardEvidence.attempt`.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Literal

from msgspec.structs import replace

from reconciler.evidence.board import UNKNOWN, BoardEvidence, is_closed
from reconciler.evidence.issue import IssueEvidence, active_issues
from reconciler.evidence.liveness import heartbeat_of, newest
from reconciler.evidence.mending import mend_task
from reconciler.evidence.obstacles import obstacle
from reconciler.evidence.runs import fleet_logins, own_pulls, sighting, was_moved_since
from reconciler.evidence.spent import unspent_branches
from reconciler.evidence.verdict import No
from reconciler.model.cards import ACTIVE, Column
from reconciler.model.issues import Issue
from reconciler.model.plan import Assign, Write
from reconciler.model.refs import FleetRef, Refs
from reconciler.model.runs import VERSION, Hindrance, Presence, Run, RunOutcome, StoppedBy, Task
from reconciler.model.snapshot import Need
from reconciler.rules.ended import writes_after
from reconciler.rules.idle import MISSED_BEATS
from reconciler.rules.picks import pick_list
from reconciler.rules.queue import Offer, for_machine, offer_to, pull_to_go_on_with, queue
from reconciler.rules.turn import turn

_SETTLED = (RunOutcome.ASKED, RunOutcome.HANDED_OVER, RunOutcome.CANCELLED)
_INSTANT = timedelta(microseconds=1)


@dataclass(frozen=True)
class Taker:
    """Who asks for work. `login` is the account to assign, and only a loop heeds back-pressure."""

    machine: str
    actor: str
    login: str | None = None
    is_loop: bool = False


@dataclass(frozen=True)
class Choice:
    """What a machine may start, the best first.

    With `is_trial` it starts only one of them. `why` is what keeps back the rest, and `until` when its pause ends.
    """

    offers: Sequence[Offer] = ()
    why: Hindrance | None = None
    until: datetime | None = None
    is_trial: bool = False


class Fate(StrEnum):
    """What becomes of a claim when its run ends."""

    RELEASED = "released"
    ENDED = "ended"
    KEPT = "kept"


@dataclass(frozen=True)
class Conclusion:
    """What an ending leads to: `writes` go to the board first, then `run` and the claim's `fate` in one push."""

    run: Run
    writes: Sequence[Write]
    fate: Fate


def choose(board: BoardEvidence, taker: Taker) -> Choice:
    """From the queue. The taker's dead runs must have been ended before this board was read."""
    if board.settings.paused:
        return Choice(why="setting")
    streak = board.machines.streaks.get(taker.machine)
    if streak and streak.paused_until and board.clock.now < streak.paused_until:
        return Choice(why="machine", until=streak.paused_until)
    trials = _trials(board, taker.machine, streak.renewed_at) if streak and streak.renewed_at else None
    if trials and not any(_has_pushed_so_far(run, board.refs) for run in trials):
        return Choice(why="machine")
    issues = active_issues(board)
    offers = for_machine(board, queue(board, issues, pick_list(board, issues)), taker.machine)
    offers.sort(key=lambda each: not _died_on(each.issue.last_run, taker.machine))
    begun = [each for each in offers if each.task is not Task.NEW]
    if taker.is_loop and len(begun) < len(offers) and _has_review_backlog(board, issues):
        return Choice(begun, "review-backlog", is_trial=trials == [])
    return Choice(offers, is_trial=trials == [])


def named_offer(issue: IssueEvidence, taker: Taker) -> Offer | No:
    """For `work N`, which ignores rests and pauses. A claim that the taker holds is gone on with, not replaced."""
    if not issue.claim or (issue.claim.machine, issue.claim.actor) != (taker.machine, taker.actor):
        return offer_to(issue, [taker.login] if taker.login else [])
    # Whoever is assigned to work under way came with the claim.
    own = [taker.login or ""] if issue.card.column is Column.READY else [*issue.content.assignees, *issue.content.bots]
    if no := issue.out_of_scope(*ACTIVE) or obstacle(issue, {*own, *fleet_logins(issue)}):
        return no
    if each := pull_to_go_on_with(issue):
        return Offer(issue, mend_task(each) or Task.RESUME, branch=each.pull.head, pull=each.pull)
    branch = newest(unspent_branches(issue))
    return Offer(issue, Task.RESUME, branch=branch.name) if branch else Offer(issue, Task.NEW)


def run_for(offer: Offer, taker: Taker, run_id: str, claim: str, now: datetime) -> Run:
    """The record of a start. It goes in the same push as the claim, whose SHA is `claim`."""
    issue, pull = offer.issue, offer.pull
    tips = {branch.name: branch.sha for branch in issue.branches}
    branch = offer.branch or issue.settings.branch_patterns.fresh_name(issue.number, tips)
    return Run(
        v=VERSION,
        id=run_id,
        issue=issue.number,
        machine=taker.machine,
        actor=taker.actor,
        claim=claim,
        task=offer.task,
        start=start_after(issue.runs, now),
        branch=branch,
        login=taker.login,
        tip=tips.get(branch) or (pull.head_sha if pull else None),
        pull=pull.number if pull else None,
        head=pull.head_sha if pull else None,
        was_green=any(each.pull == pull and each.ci() == "green" for each in own_pulls(issue)),
    )


def start_after(runs: Sequence[Run], now: datetime) -> datetime:
    """The server tells its time to the second, which must not put a run before the one that it follows."""
    return max([now, *(run.last_at + _INSTANT for run in runs if run.last_at - now < timedelta(minutes=1))])


def writes_to_start(issue: IssueEvidence, login: str | None) -> list[Write]:
    writes: list[Write] = [issue.move_to(Column.IN_PROGRESS)] if issue.card.column is Column.READY else []
    return [*writes, Assign(issue.number, (login,))] if login and login not in issue.content.assignees else writes


def board_stop(issue: IssueEvidence) -> StoppedBy | None:
    """Why the board stops a running agent. One whose issue was closed as completed may be tidying up."""
    if not issue.content.is_open:
        return "closed" if issue.content.is_dropped else None
    return "backlog" if issue.card.column is Column.BACKLOG else None


def tip_after(run: Run, refs: Refs, tips_before: Collection[str], issue: IssueEvidence | None = None) -> str | None:
    """The tip of the run's branch, or of another of the issue's, if the agent chose to push there."""
    branches = refs.branches_by_issue.get(run.issue, [])
    heads = {each.pull.head: each.pull.head_sha for each in own_pulls(issue)} if issue else {}
    tips = heads | {branch.name: branch.sha for branch in branches}
    own = tips.get(run.branch)
    return next((tip for tip in (own, *tips.values()) if tip not in (None, run.tip, *tips_before)), own)


def conclusion(run: Run, issue: IssueEvidence | None, *, is_named: bool, is_late: bool = False) -> Conclusion:
    """For a run that has its `end`, under a claim that is still its own. `issue` is None if the board was not read.

    `is_named` is for `work N`. `is_late` is for an end that was kept on disk: whoever has moved the card since has the
    last word. Otherwise, date the end again after the writes, or they would pass for such a move.
    """
    assert run.end
    if issue:
        ended_at = run.end.at if is_late else None
        run = replace(run, end=replace(run.end, saw=run.end.saw or sighting(issue, run.start, ended_at)))
    outcome = run.outcome()
    if outcome is RunOutcome.DONE:
        return Conclusion(run, (), Fate.RELEASED)
    if is_named and outcome not in _SETTLED:
        return Conclusion(run, (), Fate.KEPT)
    if issue is None or (is_late and was_moved_since(issue, run)):
        return Conclusion(run, (), Fate.ENDED)
    return Conclusion(run, writes_after(issue, run, outcome), Fate.ENDED)


def claims_to_release(board: BoardEvidence) -> list[FleetRef]:
    """The ended claims of closed issues."""
    ended = (claim for claim in board.refs.claims if claim.ended and claim.issue)
    return [claim for claim in ended if board.attempt(_is_there_and_closed, board, claim.issue or 0)]


def presence(taker: Taker, now: datetime, why: Hindrance | None, *, is_busy: bool, poll: int | None = None) -> Presence:
    """`poll` is for a standing loop. A review backlog is no pause, as pull requests are still mended."""
    state: Literal["idle", "busy", "paused"] = "busy" if is_busy else "idle"
    if why not in (None, "review-backlog"):
        state = "paused"
    return Presence(v=VERSION, machine=taker.machine, actor=taker.actor, at=now, state=state, poll=poll, why=why)


def goodbye(taker: Taker, now: datetime) -> Presence:
    return Presence(v=VERSION, machine=taker.machine, actor=taker.actor, at=now, state="gone")


def _trials(board: BoardEvidence, machine: str, paused_at: datetime) -> list[Run]:
    """The machine's runs that began after its pause, and are going on."""
    claims = {claim.sha: claim for claim in board.refs.claims}
    begun = (run for run in board.refs.runs if run.machine == machine and not run.end and run.start >= paused_at)
    beats = ((run, heartbeat_of(claims[run.claim], board.refs)) for run in begun if run.claim in claims)
    # A trial whose worker died would otherwise hold the machine until its claim was reaped.
    return [
        run
        for run, beat in beats
        if board.clock.now - max(run.start, (beat and beat.at) or run.start)
        <= (timedelta(seconds=MISSED_BEATS * beat.every) if beat and beat.every else board.clock.threshold)
    ]


def _has_pushed_so_far(run: Run, refs: Refs) -> bool:
    return any(each.name == run.branch and each.sha != run.tip for each in refs.branches_by_issue.get(run.issue, []))


def _died_on(run: Run | None, machine: str) -> bool:
    """Its unpushed work is there."""
    return run is not None and run.machine == machine and run.end is not None and run.end.stopped_by == "died"


def _has_review_backlog(board: BoardEvidence, issues: Sequence[IssueEvidence]) -> bool:
    """What cannot be read may be waiting too."""
    most = board.settings.max_in_review
    with_pulls = [issue for issue in issues if board.attempt(getattr, issue, "open_pulls")]
    if not 0 < most <= len(with_pulls):
        return False
    turns = [board.attempt(turn, issue) for issue in with_pulls]
    return sum(each is UNKNOWN or each.kind in ("merge", "review") for each in turns) >= most


def _is_there_and_closed(board: BoardEvidence, number: int) -> bool:
    """An issue that the token cannot see looks gone, so that is not enough."""
    return is_closed(board, number) and isinstance(board.snapshot.facts[Need(Issue, number).key], Issue)
