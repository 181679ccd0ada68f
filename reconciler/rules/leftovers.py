"""Refs, worktrees and change folders that belong to no active card."""

from pathlib import PurePath
from shlex import quote

from reconciler.clock import Clock
from reconciler.evidence.board import LISTED, BoardEvidence, card_of, why_inactive
from reconciler.evidence.issue import active_issues
from reconciler.evidence.liveness import machine_of, newest_fresh, pushed_signs
from reconciler.evidence.verdict import Judged, No, Verdict, Yes
from reconciler.model.cards import ACTIVE
from reconciler.model.issues import ChangeFolders
from reconciler.model.refs import Branch, FleetRef
from reconciler.model.snapshot import Need


def leaked_refs(board: BoardEvidence) -> list[Judged]:
    return [(number, board.attempt(leaked_ref, board, number)) for number in board.refs.claims_by_issue if number]


def leaked_ref(board: BoardEvidence, number: int) -> Verdict:
    if number not in board.refs.claims_by_issue:
        return No("It has no claim.")
    if all(claim.ended for claim in board.refs.claims_by_issue[number]):
        return No("Its claim has ended, and a worker releases it once the issue is closed.")
    if (where := why_inactive(board, number)) is None:
        return No("It is open and in an active column.")
    summary = f"It is still claimed by {machine_of(board.refs.claims_by_issue[number][0])}, but {where}."
    # Agents run what they read, and a release stops the claim's worker.
    if sign := newest_fresh(pushed_signs(number, board.refs), board.clock):
        return Yes(f"{summary} It shows life: {sign.told(board.clock)}.", "Its worker should release it when done.")
    return Yes(summary, "Release the claim if nobody is working on it.", f"flow-board release {number} --force")


def trouble_with(ref: FleetRef | Branch, clock: Clock) -> str | None:
    name = ref.ref if isinstance(ref, FleetRef) else f"the last commit on {ref.name}"
    if isinstance(ref, FleetRef) and ref.machine is None:
        return f"The machine of {name} cannot be read."
    if ref.at is None:
        return f"The time of {name} cannot be read."
    return f"The time of {name} is {clock.ago(ref.at)}." if clock.in_future(ref.at) else None


def unreadable_refs(board: BoardEvidence) -> list[Judged]:
    on_a_card = {fleet_ref.ref for issue in active_issues(board) for fleet_ref in issue.fleet_refs}
    remedy = "Upgrade flow-board here if a newer one wrote it, or delete it."
    records: list[Judged] = [
        (None, Yes(f"{ref} cannot be read.", remedy, f"git push origin --delete {quote(ref)}"))
        for ref in board.refs.unreadable_records
    ]
    return records + [
        (fleet_ref.issue, Yes(trouble, "Fix the clock or script that wrote it, or delete it."))
        for fleet_ref in board.refs.fleet_refs
        if fleet_ref.ref not in on_a_card and (trouble := trouble_with(fleet_ref, board.clock))
    ]


def leftover_folders(board: BoardEvidence) -> list[Judged]:
    return [*(board.attempt(_worktrees, board) or []), (None, board.attempt(_change_folders, board))]


def _worktrees(board: BoardEvidence) -> list[Judged]:
    board.demand(LISTED)
    return [
        (issue, Yes(f"The worktree {PurePath(worktree.path).name} has no active issue.", "Remove it when it is done."))
        for issue, worktrees in board.worktrees_by_issue.items()
        if board.attempt(_is_active, board, issue) is False
        for worktree in worktrees
    ]


def _change_folders(board: BoardEvidence) -> Verdict:
    folders = set(board.snapshot.get(Need(ChangeFolders)).names or ()) - {"archive"}
    if not folders:
        return No("There is no change folder.")
    board.demand(LISTED)
    named = (branch for branch in board.refs.branches if branch.slug in folders)
    leftovers = sorted(folders - {b.slug for b in named if board.attempt(_is_active, board, b.issue) is not False})
    if not leftovers:
        return No("Each change folder has an active issue.")
    return Yes(f"These change folders have no active issue: {', '.join(leftovers)}.", "Archive the ones that shipped.")


def _is_active(board: BoardEvidence, number: int) -> bool:
    card = card_of(board, number)
    return card is not None and card.column in ACTIVE
