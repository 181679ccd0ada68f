"""Cards that disagree with their issue, branch, spec or pull request."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeVar

from reconciler.model.board import ACTIVE, WORKING, Column
from reconciler.model.issues import ChangeFolders
from reconciler.model.refs import Branch, Stamp
from reconciler.model.snapshot import Missing, Need
from reconciler.rules.case import Case
from reconciler.rules.finished import finished
from reconciler.rules.owner import proposal_of
from reconciler.rules.pulls import open_pull_cases
from reconciler.rules.spent import unspent_branches
from reconciler.rules.strays import trouble_with
from reconciler.rules.verdict import No, Verdict, Yes

T = TypeVar("T")


def unassigned(case: Case) -> Verdict:
    if no := case.out_of_scope(Column.IN_PROGRESS):
        return no
    if case.issue.assignees or case.issue.bots:
        return No("Someone is assigned.")
    return Yes(f"It is {case.card.status} with nobody assigned.", "Assign whoever has it, or move the card back.")


def merged_still_open(case: Case) -> Verdict:
    if no := case.out_of_scope(*ACTIVE):
        return no
    if not case.merged_pulls:
        return No("No pull request of it has merged lately.")
    if isinstance(finished(case), Yes):
        return No("It is finished.")
    return Yes(
        "A pull request of it has merged, and the issue is still open.",
        "Close the issue, unless that was one slice of it.",
        pulls=tuple(case.merged_pulls),
    )


def review_without_pr(case: Case) -> Verdict:
    if no := case.out_of_scope(Column.IN_REVIEW):
        return no
    if case.open_pulls or case.merged_pulls:
        return No("It has a pull request.")
    return Yes(
        f"It is {case.card.status} with no open or merged pull request.",
        "Open the pull request or link it to the issue, or move the card back.",
    )


def approved_not_started(case: Case) -> Verdict:
    if no := case.out_of_scope(*ACTIVE):
        return no
    if not case.label(case.settings.labels.approved):
        return No("It has no approved label.")
    if case.card.column is Column.READY:
        return Yes(f"Its spec is approved, yet it is still {case.card.status}.", "Start a worker on it.")
    if label := case.label(case.settings.labels.spec_review):
        return Yes(f"Its spec is approved, yet it still has the label {label}.", "Tell its worker to go on.")
    return No("Work has gone on since the approval.")


def mismatch(case: Case) -> Verdict:
    if no := case.out_of_scope(*ACTIVE):
        return no
    looks = (_branch_mismatches, _ref_mismatches, _pull_mismatches, _armed_and_held, _spec_mismatches)
    faults = dict(_whatever_is_known(case, *looks))
    if not faults:
        return No("Its branch, pull request and the rest are one to one.")
    pulls = tuple(case.world.attempt(lambda: case.open_pulls) or ())
    return Yes(" ".join(faults), " ".join(dict.fromkeys(faults.values())), pulls=pulls)


def unreadable_ref(case: Case) -> Verdict:
    if not (troubles := _whatever_is_known(case, _ref_troubles, _head_troubles)):
        return No("Its refs can all be read.")
    return Yes(" ".join(troubles), "This protects the issue from reaping. Fix the worker's clock or script.")


def _whatever_is_known[T](case: Case, *looks: Callable[[Case], Iterator[T]]) -> list[T]:
    """One failed read does not hide what the others show, but finding nothing takes them all."""
    found, unread = case.world.gather(partial(look, case) for look in looks)
    if unread and not found:
        raise Missing(*unread)
    return found


def _ref_troubles(case: Case) -> Iterator[str]:
    refs: list[Stamp | Branch] = [*case.stamps, *case.branches]
    yield from filter(None, (trouble_with(each, case.clock) for each in refs))
    if len(case.claims) > 1:
        yield f"Several refs claim it: {', '.join(claim.ref for claim in case.claims)}."


def _head_troubles(case: Case) -> Iterator[str]:
    for each in open_pull_cases(case) if not case.branches else []:
        if (at := each.activity.committed_at) and case.clock.in_future(at):
            yield f"The head of its pull request is dated {case.clock.ago(at)}."


def _branch_mismatches(case: Case) -> Iterator[tuple[str, str]]:
    if len(case.branches) > 1 and len(branches := unspent_branches(case)) > 1:
        names = ", ".join(branch.name for branch in branches)
        yield f"It has {len(branches)} branches: {names}.", "Delete the left-over branches."


def _ref_mismatches(case: Case) -> Iterator[tuple[str, str]]:
    if len(worktrees := case.world.worktrees_by_issue.get(case.number, [])) > 1:
        yield f"It has {len(worktrees)} worktrees here.", "Remove the left-over worktrees."
    for beat in case.stamps if case.claim and case.claim.machine else []:
        if beat.machine and beat.machine != case.holder and beat.at and not case.clock.stale(beat.at):
            fault = f"A fresh beat names it from {beat.machine}, but {case.holder} holds the claim."
            yield fault, "If both are working on it, stop one."


def _pull_mismatches(case: Case) -> Iterator[tuple[str, str]]:
    if len(case.open_pulls) > 1:
        yield f"It has {len(case.open_pulls)} open pull requests.", "Close the ones that are not wanted."
    if case.card.column not in WORKING and case.open_pulls:
        yield f"It is {case.card.status} with an open pull request.", "Move the card on, or close the pull request."


def _armed_and_held(case: Case) -> Iterator[tuple[str, str]]:
    for each in open_pull_cases(case):
        if each.activity.is_armed and (hold := each.hold()):
            yield f"Auto-merge is armed on a pull request held by {hold}.", "Disarm it, or lift the hold."


def _spec_mismatches(case: Case) -> Iterator[tuple[str, str]]:
    has_openspec = case.read(Need(ChangeFolders)).names is not None
    if has_openspec and case.spec_review_label and case.branches and not proposal_of(case):
        yield "Its spec awaits review, but no change folder is named after its branch.", "Have the proposal pushed."
