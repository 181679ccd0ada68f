"""Refs, worktrees and change folders that belong to no active card."""

from pathlib import PurePath

from reconciler.clock import Clock
from reconciler.model.board import ACTIVE, WORKING, Card, Placement
from reconciler.model.issues import ChangeFolders, Issue
from reconciler.model.refs import Branch, Stamp
from reconciler.model.snapshot import Gone, Need
from reconciler.rules.liveness import machine_of
from reconciler.rules.verdict import No, Verdict, Yes
from reconciler.rules.world import LISTED, World


def leaked_ref(world: World, number: int) -> Verdict:
    if number not in world.refs.claims_by_issue:
        return No("It has no claim.")
    if (issue := _issue(world, number)) is None:
        where = "no such issue exists"
    elif not issue.is_open:
        where = "the issue is closed"
    elif (card := card_of(world, number)) is None:
        where = "the issue is not on the board"
    elif card.column not in ACTIVE:
        where = f"its Status is {card.status}"
    else:
        return No("It is open and in an active column.")
    return Yes(
        f"It is still claimed by {machine_of(world.refs.claims_by_issue[number][0])}, but {where}.",
        "Release the claim if nobody is working on it.",
        command=f"flow-board release {number} --force",
    )


def card_of(world: World, number: int) -> Card | None:
    """The list of active cards lags, so an open issue that it misses is looked up."""
    if number not in world.cards and (issue := _issue(world, number)) and issue.is_open and not issue.is_pull:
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
        if not _is_active(world, issue)
        for worktree in worktrees
    ]


def stray_change_folders(world: World) -> Yes | None:
    folders = set(world.snapshot.get(Need(ChangeFolders)).names or ()) - {"archive"}
    if not folders:
        return None
    world.snapshot.get(LISTED)
    strays = sorted(folders - {branch.slug for branch in world.refs.branches if _is_active(world, branch.issue)})
    if not strays:
        return None
    return Yes(f"These change folders have no active issue: {', '.join(strays)}.", "Archive the ones that shipped.")


def _issue(world: World, number: int) -> Issue | None:
    need = Need(Issue, number)
    return None if isinstance(world.snapshot.facts.get(need.key), Gone) else world.snapshot.get(need)


def _is_active(world: World, number: int) -> bool:
    return number in world.cards and world.cards[number].column in ACTIVE
