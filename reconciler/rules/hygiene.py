"""Cards that disagree with their issue, branch, spec or pull request."""

from collections.abc import Callable, Iterator
from functools import partial

from reconciler.evidence.issue import IssueEvidence
from reconciler.evidence.pull import open_pull_evidence
from reconciler.evidence.spent import unspent_branches
from reconciler.evidence.verdict import No, Verdict, Yes
from reconciler.model.cards import ACTIVE, WORKING, Column
from reconciler.model.issues import ChangeFolders
from reconciler.model.refs import Branch, FleetRef
from reconciler.model.snapshot import Missing, Need
from reconciler.rules.finished import finished
from reconciler.rules.leftovers import trouble_with
from reconciler.rules.owner import proposal_of


def unassigned(issue: IssueEvidence) -> Verdict:
    if no := issue.out_of_scope(Column.IN_PROGRESS):
        return no
    if issue.content.assignees or issue.content.bots:
        return No("Someone is assigned.")
    if issue.ended_claim or (issue.last_run and not issue.last_run.login):
        return No("Its runs stand for whoever has it.")
    return Yes(f"It is {issue.card.status} with nobody assigned.", "Assign whoever has it, or move the card back.")


def merged_still_open(issue: IssueEvidence) -> Verdict:
    if no := issue.out_of_scope(*ACTIVE):
        return no
    if not issue.merged_pulls:
        return No("No pull request of it has merged lately.")
    if isinstance(finished(issue), Yes):
        return No("It is finished.")
    if issue.runs:
        return No("A run has had it, so its turn says what is next.")
    return Yes(
        "A pull request of it has merged, and the issue is still open.",
        "Close the issue, unless that was one slice of it.",
        pulls=tuple(issue.merged_pulls),
    )


def review_without_pr(issue: IssueEvidence) -> Verdict:
    if no := issue.out_of_scope(Column.IN_REVIEW):
        return no
    if issue.open_pulls or issue.merged_pulls:
        return No("It has a pull request.")
    if issue.ended_claim:
        return No("A run has had it, so its turn says what is next.")
    return Yes(
        f"It is {issue.card.status} with no open or merged pull request.",
        "Open the pull request or link it to the issue, or move the card back.",
    )


def approved_not_started(issue: IssueEvidence) -> Verdict:
    if no := issue.out_of_scope(*ACTIVE):
        return no
    if not issue.label(issue.settings.labels.approved):
        return No("It has no approved label.")
    if issue.ended_claim or issue.last_run:
        return No("Its runs go on by themselves.")
    if issue.card.column is Column.READY:
        return Yes(f"Its spec is approved, yet it is still {issue.card.status}.", "Start a worker on it.")
    if label := issue.label(issue.settings.labels.spec_review):
        return Yes(f"Its spec is approved, yet it still has the label {label}.", "Tell its worker to go on.")
    return No("Work has gone on since the approval.")


def mismatch(issue: IssueEvidence) -> Verdict:
    if no := issue.out_of_scope(*ACTIVE):
        return no
    looks = (_branch_mismatches, _ref_mismatches, _pull_mismatches, _armed_and_held, _spec_mismatches)
    faults = dict(_whatever_is_known(issue, *looks))
    if not faults:
        return No("Its branch, pull request and the rest are one to one.")
    pulls = tuple(issue.board.attempt(lambda: issue.open_pulls) or ())
    return Yes(" ".join(faults), " ".join(dict.fromkeys(faults.values())), pulls=pulls)


def unreadable_ref(issue: IssueEvidence) -> Verdict:
    if not (troubles := _whatever_is_known(issue, _ref_troubles, _head_troubles)):
        return No("Its refs can all be read.")
    return Yes(" ".join(troubles), "This protects the issue from reaping. Fix the worker's clock or script.")


def _whatever_is_known[T](issue: IssueEvidence, *looks: Callable[[IssueEvidence], Iterator[T]]) -> list[T]:
    """One failed read does not hide what the others show, but finding nothing takes them all."""
    found, unread = issue.board.gather(partial(look, issue) for look in looks)
    if unread and not found:
        raise Missing(*unread)
    return found


def _ref_troubles(issue: IssueEvidence) -> Iterator[str]:
    refs: list[FleetRef | Branch] = [*issue.fleet_refs, *issue.branches]
    yield from filter(None, (trouble_with(each, issue.clock) for each in refs))
    if len(issue.claims) > 1:
        yield f"Several refs claim it: {', '.join(claim.ref for claim in issue.claims)}."


def _head_troubles(issue: IssueEvidence) -> Iterator[str]:
    for each in open_pull_evidence(issue) if not issue.branches else []:
        if (at := each.activity.committed_at) and issue.clock.in_future(at):
            yield f"The head of its pull request is dated {issue.clock.ago(at)}."


def _branch_mismatches(issue: IssueEvidence) -> Iterator[tuple[str, str]]:
    if len(issue.branches) > 1 and len(branches := unspent_branches(issue)) > 1:
        names = ", ".join(branch.name for branch in branches)
        yield f"It has {len(branches)} branches: {names}.", "Delete the left-over branches."


def _ref_mismatches(issue: IssueEvidence) -> Iterator[tuple[str, str]]:
    if len(worktrees := issue.board.worktrees_by_issue.get(issue.number, [])) > 1:
        yield f"It has {len(worktrees)} worktrees here.", "Remove the left-over worktrees."
    for beat in issue.fleet_refs if issue.claim and issue.claim.machine else []:
        if beat.machine in (None, issue.holder) or beat.at is None or issue.clock.stale(beat.at):
            continue
        if not any(run.machine == beat.machine and run.end and beat.at <= run.end.at for run in issue.runs):
            fault = f"A fresh beat names it from {beat.machine}, but {issue.holder} holds the claim."
            yield fault, "If both are working on it, stop one."


def _pull_mismatches(issue: IssueEvidence) -> Iterator[tuple[str, str]]:
    if len(issue.open_pulls) > 1:
        yield f"It has {len(issue.open_pulls)} open pull requests.", "Close the ones that are not wanted."
    if issue.card.column not in WORKING and issue.open_pulls and not issue.last_run:
        yield f"It is {issue.card.status} with an open pull request.", "Move the card on, or close the pull request."


def _armed_and_held(issue: IssueEvidence) -> Iterator[tuple[str, str]]:
    for each in open_pull_evidence(issue):
        if each.activity.is_armed and (hold := each.hold()):
            yield f"Auto-merge is armed on a pull request held by {hold}.", "Disarm it, or lift the hold."


def _spec_mismatches(issue: IssueEvidence) -> Iterator[tuple[str, str]]:
    has_openspec = issue.read(Need(ChangeFolders)).names is not None
    if has_openspec and issue.spec_review_label and issue.branches and not proposal_of(issue):
        yield "Its spec awaits review, but its branch adds no proposal.", "Have the proposal pushed."
