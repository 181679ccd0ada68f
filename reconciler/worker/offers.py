"""What the board lets a worker take, by the sweep's own rules."""

from collections.abc import Collection

from reconciler.errors import Fault
from reconciler.model.board import ACTIVE, Column, Placement
from reconciler.model.snapshot import Need
from reconciler.rules.case import Case, active_cases
from reconciler.rules.next_thing import next_thing
from reconciler.rules.obstacles import obstacle
from reconciler.rules.picks import pick_list
from reconciler.rules.plan import plan
from reconciler.rules.ready import adoptable
from reconciler.rules.silence import HAS_OPEN_PULL
from reconciler.rules.verdict import No, Verdict, Yes
from reconciler.rules.world import World
from reconciler.worker.candidate import Candidate


def on_offer(world: World) -> list[Candidate]:
    """In the page's order: issues to adopt, then the pick-list."""
    ready = {case.number: case for case in active_cases(world) if case.card.column is Column.READY}
    cases = list(ready.values())
    picks = pick_list(world, cases)
    first, waiting = next_thing(world, cases, plan(world, cases), picks)
    reaped = [ready[thing.issue] for thing in (first, *waiting) if thing and thing.issue and thing.kind == "adopt"]
    return [
        *(Candidate(case.number, is_offered=True, replaces=case.claims[0].sha) for case in reaped),
        *(Candidate(case.number, is_offered=True) for case in picks.queue),
    ]


def may_start(world: World, candidate: Candidate, *, is_resumed: bool, logins: Collection[str]) -> Verdict | None:
    """None is unknown. A `Yes` carries the issue's open pull requests. `logins` are the worker's own."""
    card = world.snapshot.get(Need(Placement, candidate.issue)).card
    if card is None:
        return No("It has no card with a Status on the board.")
    case = Case(world, card)
    if candidate.replaces:
        return adoptable(case)
    if no := case.out_of_scope(*(ACTIVE if is_resumed else [Column.READY])):
        return no
    if candidate.is_offered:
        return pick_list(world, [case]).verdicts[case.number]
    if case.open_pulls and not is_resumed:
        return HAS_OPEN_PULL
    # Whoever is assigned to work under way came with the claim, which is now ours.
    own = logins if card.column is Column.READY else (*case.issue.assignees, *case.issue.bots)
    return obstacle(case, own) or Yes("", pulls=tuple(case.open_pulls))


def unreadable(world: World) -> Fault:
    return Fault("; ".join(f"{unknown.what} could not be read: {unknown.why}" for unknown in world.unknown()))
