"""The rows of the board and of the fleet, with what becomes of each claim if its holder stays silent."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, Literal, NamedTuple
from urllib.parse import quote

from reconciler.evidence.board import LISTED, UNKNOWN, BoardEvidence
from reconciler.evidence.issue import IssueEvidence
from reconciler.evidence.liveness import newest
from reconciler.evidence.machines import Streak
from reconciler.evidence.pull import PullEvidence, open_pull_evidence
from reconciler.evidence.runs import is_running
from reconciler.evidence.silence import silent_since
from reconciler.evidence.verdict import No, Yes
from reconciler.model.base import grouped
from reconciler.model.cards import ACTIVE, WORKING, Column, status_filter
from reconciler.model.report import ColumnSummary, Item, Machine, PauseCause, PullState
from reconciler.model.runs import TRY_LATER, Presence
from reconciler.plan.brake import would_hold
from reconciler.plan.jobs import Plan
from reconciler.report.week import reported_cost
from reconciler.rules.abandoned import LOCKED, abandoned
from reconciler.rules.machine_trouble import paused_machines
from reconciler.rules.merging import holdup_words
from reconciler.rules.orphaned import orphaned
from reconciler.rules.picks import PickList, is_tooling, priority
from reconciler.rules.queue import Offer, adoptable, offer
from reconciler.rules.ready import reaped
from reconciler.rules.turn import turn
from reconciler.text.words import countdown

_Fields = dict[str, Any]
_STATES: tuple[Literal["idle", "busy", "paused", "gone"], ...] = ("busy", "paused", "idle", "gone")


def items(board: BoardEvidence, issues: Sequence[IssueEvidence], planned: Plan, picks: PickList) -> tuple[Item, ...]:
    """Cards that this sweep finished are among them."""
    listed = {card.number for card in board.snapshot.board.cards}
    moved = [
        IssueEvidence(board, card)
        for card in board.cards.values()
        if card.number in listed and card.column not in ACTIVE
    ]
    return tuple(_item(issue, planned, picks) for issue in sorted([*issues, *moved], key=lambda issue: issue.number))


def fleet(board: BoardEvidence, issues: Sequence[IssueEvidence]) -> tuple[Machine, ...]:
    held: dict[str | None, list[IssueEvidence]] = {machine: [] for machine in board.refs.heartbeats_by_machine}
    for issue in issues:
        if issue.claim and issue.card.column in WORKING:
            held.setdefault(issue.claim.machine, []).append(issue)
    workers = grouped(board.refs.workers, lambda worker: worker.machine)
    paused = paused_machines(board)
    machines = []
    for name in sorted({*filter(None, held), *workers, *paused}):
        beats = [issue.heartbeat for issue in held.setdefault(name, []) if issue.heartbeat]
        last = newest(beats + board.refs.heartbeats_by_machine.get(name, []))
        is_stale = last is not None and all(board.clock.stale(beat.at, beat.every) for beat in (last, *beats))
        numbers, seen = tuple(issue.number for issue in held[name]), workers.get(name, [])
        state = "paused" if name in paused else _state(seen, board.clock.now)
        seen_at = max((worker.at for worker in seen), default=None)
        until = paused[name].paused_until if name in paused else None
        cause = _pause_cause(paused.get(name), seen) if state == "paused" else None
        machines.append(Machine(name, numbers, last.at if last else None, is_stale, state, seen_at, until, cause))
    return tuple(machines)


def _pause_cause(streak: Streak | None, workers: list[Presence]) -> PauseCause | None:
    if streak:
        end = streak.runs[-1].end
        return "try-later" if end and end.exit == TRY_LATER and not end.stopped_by else "empty-runs"
    return max((worker for worker in workers if worker.state == "paused"), key=lambda worker: worker.at).why


def _state(workers: list[Presence], now: datetime) -> Literal["idle", "busy", "paused", "gone", "vanished"] | None:
    """Of one machine's workers, the one that most needs telling."""
    if any(worker.has_vanished(now) for worker in workers):
        return "vanished"
    states = {worker.state if worker.is_present(now) else "gone" for worker in workers}
    return next((state for state in _STATES if state in states), None)


def columns(board: BoardEvidence) -> tuple[ColumnSummary, ...]:
    project = board.snapshot.board
    listed = {card.number for card in project.cards}
    summaries = []
    for column, names in project.statuses.items():
        here = [card for card in board.cards.values() if card.column is column]
        if column in ACTIVE:
            count = len(here) if board.knows(LISTED) else None
        elif (count := project.totals.get(column)) is not None:
            count += sum(card.number in listed for card in here)
        url = f"{project.url}?filterQuery={quote(status_filter(project.status_field, names), safe='')}"
        summaries.append(ColumnSummary(column, " / ".join(names), count, url))
    return tuple(summaries)


def _item(issue: IssueEvidence, planned: Plan, picks: PickList) -> Item:
    attempt, worktrees = issue.board.attempt, issue.board.worktrees_by_issue.get(issue.number)
    parts = [
        attempt(_issue_fields, issue),
        attempt(_ref_fields, issue),
        attempt(_pull_fields, issue),
        attempt(_forecast_fields, issue, planned),
        attempt(_offer_fields, issue, picks),
        attempt(_turn_fields, issue),
    ]
    unread: _Fields = {"turn": "unknown"} if parts[-1] is UNKNOWN else {}
    return Item(
        **unread,
        issue=issue.number,
        status=issue.card.column,
        status_name=issue.card.status,
        url=issue.board.snapshot.url(issue.number),
        worktree=worktrees[0].path if worktrees else None,
        unknown=UNKNOWN in parts,
        **{name: value for part in parts for name, value in (part or {}).items()},
    )


def _issue_fields(issue: IssueEvidence) -> _Fields:
    return {
        "title": issue.content.title,
        "priority": ranked.name if (ranked := priority(issue)) else None,
        "assignees": issue.content.assignees or issue.content.bots,
        "is_tooling": is_tooling(issue),
        "is_exempt": issue.exemption is not None,
    }


def _turn_fields(issue: IssueEvidence) -> _Fields:
    if issue.card.column not in ACTIVE or not issue.content.is_open:
        return {}
    own = turn(issue)
    return {"turn": own.who, "turn_kind": own.kind, "turn_reason": own.reason.summary, "task": own.task}


def _ref_fields(issue: IssueEvidence) -> _Fields:
    return {
        "slug": (issue.newest_branch and issue.newest_branch.slug) or None,
        "branches": tuple(branch.name for branch in issue.branches),
        "claim": issue.claim and issue.claim.sha,
        "machine": issue.claim and issue.claim.machine,
        "heartbeat_at": issue.heartbeat and issue.heartbeat.at,
        "runs": len(issue.runs),
        "cost": reported_cost(issue.runs),
        "running_since": issue.last_run.start if issue.last_run and is_running(issue) else None,
    }


def _pull_fields(issue: IssueEvidence) -> _Fields:
    return {"pulls": tuple(map(_pull_state, open_pull_evidence(issue)))}


def _pull_state(each: PullEvidence) -> PullState:
    board, pull = each.issue.board, each.pull
    ci = board.attempt(each.ci) or "unknown"
    return PullState(board.link(pull), ci, pull.is_draft, board.attempt(holdup_words, each) or None)


def _forecast_fields(issue: IssueEvidence, planned: Plan) -> _Fields:
    if issue.claim is None or issue.card.column not in WORKING:
        return {}
    wait, alive_at, clock = planned.waits.get(issue.number), silent_since(issue), issue.clock
    words, reap_at = forecast(issue, wait)
    is_recent = alive_at is not None and not clock.in_future(alive_at) and clock.now - alive_at < clock.threshold / 2
    return {"alive_at": alive_at, "forecast": words, "reap_at": reap_at, "is_lively": is_recent and not wait}


def _offer_fields(issue: IssueEvidence, picks: PickList) -> _Fields:
    if issue.card.column is not Column.READY:
        return {}
    verdict = picks.verdicts[issue.number] or No("Something that the offer rests on could not be read.")
    if isinstance(verdict, Yes):
        return {"is_offered": True, "offer": verdict.summary or None}
    if issue.ended_claim or issue.last_run:
        offered = offer(issue)
        return {"is_offered": True} if isinstance(offered, Offer) else {"offer": offered.because}
    if isinstance(adoption := adoptable(issue), Yes):
        return {"offer": "It was reaped, so it needs adopting and not a new claim."}
    return {"offer": adoption.because if isinstance(reaped(issue), Yes) else verdict.because}


class Forecast(NamedTuple):
    words: str
    reap_at: datetime | None = None


def forecast(issue: IssueEvidence, wait: str | None) -> Forecast:
    """`wait` is why this sweep holds back a write that is due."""
    if wait:
        return Forecast(wait)
    if no := issue.out_of_scope(*WORKING) or issue.waiting_on_owner:
        return Forecast(f"Not reaped. {no.because}")
    if issue.open_pulls:
        return Forecast(f"Not reaped while its pull request is open. {_orphaning(issue)}")
    if isinstance(verdict := abandoned(issue), Yes):
        return Forecast("Due to be reaped by the next sweep.", issue.clock.now)
    if issue.card.column is not Column.IN_PROGRESS:
        return Forecast(f"Never reaped unasked from {issue.card.status}.")
    if verdict.until is None:
        return Forecast(f"Not reaped. {verdict.because}")
    if issue.content.locked:
        return Forecast(LOCKED)
    if would_hold(issue):
        return Forecast("Not reaped while the outage brake is on.")
    if not issue.settings.max_reaps:
        return Forecast("Not reaped, since max-reaps is 0.")
    return Forecast(f"Reaped {countdown(issue.clock, verdict.until)} unless {issue.holder} beats.", verdict.until)


def _orphaning(issue: IssueEvidence) -> str:
    if isinstance(verdict := orphaned(issue), Yes):
        return "It is orphaned."
    if verdict.until is None:
        return verdict.because
    # Its comments are read only once all else is stale, and one of them may be newer.
    return f"Orphaned {countdown(issue.clock, verdict.until)} at the earliest, unless {issue.holder} beats."
