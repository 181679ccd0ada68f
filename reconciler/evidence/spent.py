"""Spent branches: those whose tip a merged pull request had as its head, so that all their work has landed."""

from collections.abc import Sequence

from reconciler.evidence.issue import IssueEvidence
from reconciler.model.issues import MergedHeads
from reconciler.model.refs import Branch
from reconciler.model.snapshot import Missing, Need, Snapshot


def merged_heads_of(branches: Sequence[Branch]) -> list[Need[MergedHeads]]:
    return [Need(MergedHeads, argument=branch.name) for branch in branches]


def unspent(snapshot: Snapshot, branches: Sequence[Branch]) -> list[Branch]:
    needs = merged_heads_of(branches)
    if unread := snapshot.unread(needs):
        raise Missing(*unread)
    return [branch for branch, need in zip(branches, needs, strict=True) if branch.sha not in snapshot.get(need).shas]


def unspent_branches(issue: IssueEvidence) -> list[Branch]:
    return unspent(issue.board.snapshot, issue.branches)
