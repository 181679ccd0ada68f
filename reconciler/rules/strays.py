"""Refs, worktrees and change folders that belong to no active card."""

from pathlib import PurePath

from reconciler.clock import Clock
from reconciler.model.board import ACTIVE, WORKING, Card, Placement
from reconciler.model.issues import ChangeFolders, Issue
from reconciler.model.refs import Branch, Stamp
from reconciler.model.snapshot import Gone, Need
from reconciler.rules.liveness import machine_of, newest_fresh, pushed_signs
from reconciler.rules.verdict import No, Verdict, Yes
from reconciler.rules.world import LISTED, World


def leaked_ref(world: World, number: int) -> Verdict:
    if number not in world.refs.claims_by_issue:
        return No("It has no claim.")
    if (where := why_inactive(world, number)) is None:
        return No("It is open and in an active column.")
    summary = f"It is still claimed by {machine_of(world.refs.claims_by_issue[number][0])}, but {where}."
    # Agents run what they read, and a release stops the claim's worker.
    if sign := newest_fresh(pushed_signs(number, world.refs), world.clock):
        return Yes(f"{summary} It shows life: {sign.told(world.clock)}.", "Its worker should release it when done.")
    return Yes(summary, "Release the claim if nobody is working on it.", f"flow-board release {number} --force")


def why_inactive(world: World, number: int) -> str | None:
    if (issue := _issue(world, number)) is None:
        return "no such issue exists"
    if not issue.is_open:
        return f"the {'pull request' if issue.is_pull else 'issue'} is closed"
    if (card := card_of(world, number)) is None:
        return "that is a pull request" if issue.is_pull else "it has no card in an active column"
    return None if card.column in ACTIVE else f"its Status is {card.status}"


def card_of(world: World, number: int) -> Card | None:
    """The list of active cards lags, so an open issue that it misses is looked up."""
    is_settled = number in world.cards or world.snapshot.facts.get(Need(Placement, number).key) == Placement(None)
    if not is_settled and (issue := _issue(world, number)) and issue.is_open and not issue.is_pull:
        world.snapshot.get(Need(Placement, number))
    return world.cards.get(number)


def has_working_claim(world: World, machine: str | None) -> bool:
    world.snapshot.get(LISTED)
    cards = (card_of(world, claim.issue) for claim in world.claims_by_machine[machine] if claim.issue)
    return any(card and card.column in WORKING for card in cards)


def trouble_with(ref: Stamp | Branch, clock: Clock) -> str | None:
    name = ref.ref if isinstance(ref, Stamp) else f"the last commit on {ref.name}"
    if isinstance(ref, Stamp) and ref.machine is None:
        return f"The machine of {name} cannot be read."
    if ref.at is None:
        return f"The time of {name} cannot be read."
    return f"The time of {name} is {clock.ago(ref.at)}." if clock.in_future(ref.at) else None


def stray_worktrees(world: World) -> list[tuple[int, Yes]]:
    world.snapshot.get(LISTED)
    return [
        (issue, Yes(f"The worktree {PurePath(worktree.path).name} has no active issue.", "Remove it when it is done."))
        for issue, worktrees in world.worktrees_by_issue.items()
        if world.attempt(_is_active, world, issue) is False
        for worktree in worktrees
    ]


def stray_change_folders(world: World) -> Yes | None:
    folders = set(world.snapshot.get(Need(ChangeFolders)).names or ()) - {"archive"}
    if not folders:
        return None
    world.snapshot.get(LISTED)
    named = (branch for branch in world.refs.branches if branch.slug in folders)
    strays = sorted(folders - {b.slug for b in named if world.attempt(_is_active, world, b.issue) is not False})
    if not strays:
        return None
    return Yes(f"These change folders have no active issue: {', '.join(strays)}.", "Archive the ones that shipped.")


def _issue(world: World, number: int) -> Issue | None:
    need = Need(Issue, number)
    return None if isinstance(world.snapshot.facts.get(need.key), Gone) else world.snapshot.get(need)


def _is_active(world: World, number: int) -> bool:
    card = card_of(world, number)
    return card is not None and card.column in ACTIVE
