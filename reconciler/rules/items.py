"""The rows of the board and of the fleet."""

from collections.abc import Sequence
from typing import Any
from urllib.parse import quote

from reconciler.model.board import ACTIVE, WORKING, Column, status_filter
from reconciler.model.report import ColumnSummary, Item, Machine, PullState
from reconciler.rules.case import Case
from reconciler.rules.forecast import forecast
from reconciler.rules.liveness import newest
from reconciler.rules.merging import holdup
from reconciler.rules.picks import PickList, is_tooling, priority
from reconciler.rules.plan import Plan
from reconciler.rules.pulls import PullCase, open_pull_cases
from reconciler.rules.ready import adoptable, reaped
from reconciler.rules.silence import silent_since
from reconciler.rules.verdict import No, Yes
from reconciler.rules.world import LISTED, World

_Fields = dict[str, Any]


def items(world: World, cases: Sequence[Case], planned: Plan, picks: PickList) -> tuple[Item, ...]:
    """Cards that this sweep finished are among them."""
    listed = {card.number for card in world.snapshot.board.cards}
    moved = [Case(world, card) for card in world.cards.values() if card.number in listed and card.column not in ACTIVE]
    return tuple(_item(case, planned, picks) for case in sorted([*cases, *moved], key=lambda case: case.number))


def fleet(world: World, cases: Sequence[Case]) -> tuple[Machine, ...]:
    held: dict[str | None, list[Case]] = {machine: [] for machine in world.refs.heartbeats_by_machine}
    for case in cases:
        if case.claim and case.card.column in WORKING:
            held.setdefault(case.claim.machine, []).append(case)
    machines = []
    for name in sorted(filter(None, held)):
        beats = [case.heartbeat for case in held[name] if case.heartbeat]
        last = newest(beats + world.refs.heartbeats_by_machine.get(name, []))
        is_stale = last is not None and all(world.clock.stale(beat.at, beat.every) for beat in (last, *beats))
        machines.append(Machine(name, tuple(case.number for case in held[name]), last.at if last else None, is_stale))
    return tuple(machines)


def columns(world: World) -> tuple[ColumnSummary, ...]:
    board = world.snapshot.board
    listed = {card.number for card in board.cards}
    summaries = []
    for column, names in board.statuses.items():
        here = [card for card in world.cards.values() if card.column is column]
        if column in ACTIVE:
            count = len(here) if world.attempt(world.snapshot.get, LISTED) else None
        elif (count := board.totals.get(column)) is not None:
            count += sum(card.number in listed for card in here)
        url = f"{board.url}?filterQuery={quote(status_filter(board.status_field, names), safe='')}"
        summaries.append(ColumnSummary(column, " / ".join(names), count, url))
    return tuple(summaries)


def _item(case: Case, planned: Plan, picks: PickList) -> Item:
    attempt, worktrees = case.world.attempt, case.world.worktrees_by_issue.get(case.number)
    parts = [
        attempt(_issue_fields, case),
        attempt(_ref_fields, case),
        attempt(_pull_fields, case),
        attempt(_forecast_fields, case, planned),
        attempt(_offer, case, picks),
    ]
    return Item(
        issue=case.number,
        status=case.card.column,
        status_name=case.card.status,
        url=case.world.snapshot.url(case.number),
        worktree=worktrees[0].path if worktrees else None,
        unknown=None in parts,
        **{name: value for part in parts for name, value in (part or {}).items()},
    )


def _issue_fields(case: Case) -> _Fields:
    return {
        "title": case.issue.title,
        "priority": ranked.name if (ranked := priority(case)) else None,
        "assignees": case.issue.assignees or case.issue.bots,
        "is_tooling": is_tooling(case),
        "is_exempt": case.exemption is not None,
    }


def _ref_fields(case: Case) -> _Fields:
    return {
        "slug": (case.newest_branch and case.newest_branch.slug) or None,
        "branches": tuple(branch.name for branch in case.branches),
        "claim": case.claim and case.claim.sha,
        "machine": case.claim and case.claim.machine,
        "heartbeat_at": case.heartbeat and case.heartbeat.at,
    }


def _pull_fields(case: Case) -> _Fields:
    return {"pulls": tuple(map(_pull_state, open_pull_cases(case)))}


def _pull_state(each: PullCase) -> PullState:
    world, pull = each.case.world, each.pull
    return PullState(world.link(pull), world.attempt(each.ci) or "unknown", pull.is_draft, world.attempt(holdup, each))


def _forecast_fields(case: Case, planned: Plan) -> _Fields:
    if case.claim is None or case.card.column not in WORKING:
        return {}
    words, reap_at = forecast(case, planned.waits.get(case.number))
    return {"alive_at": silent_since(case), "forecast": words, "reap_at": reap_at}


def _offer(case: Case, picks: PickList) -> _Fields:
    if case.card.column is not Column.READY:
        return {}
    verdict = picks.verdicts[case.number] or No("Something that the offer rests on could not be read.")
    if isinstance(verdict, Yes):
        return {"is_offered": True, "offer": verdict.summary or None}
    if isinstance(adoption := adoptable(case), Yes):
        return {"offer": "It was reaped, so it needs adopting and not a new claim."}
    return {"offer": adoption.because if isinstance(reaped(case), Yes) else verdict.because}
