"""What the board lets a worker take, by the sweep's own rules."""

from collections.abc import Collection

from reconciler.errors import Fault
from reconciler.evidence.board import BoardEvidence, NotKnown
from reconciler.evidence.issue import IssueEvidence, active_issues
from reconciler.evidence.obstacles import obstacle
from reconciler.evidence.silence import HAS_OPEN_PULL
from reconciler.evidence.verdict import No, Verdict, Yes
from reconciler.model.cards import ACTIVE, Column, Placement
from reconciler.model.snapshot import Need
from reconciler.plan.jobs import plan
from reconciler.report.next_action import next_action
from reconciler.rules.picks import pick_list
from reconciler.rules.queue import adoptable
from reconciler.worker.candidate import Candidate


def on_offer(board: BoardEvidence) -> list[Candidate]:
    """In the page's order: issues to adopt, then the pick-list."""
    ready = {issue.number: issue for issue in active_issues(board) if issue.card.column is Column.READY}
    issues = list(ready.values())
    picks = pick_list(board, issues)
    first, waiting = next_action(board, issues, plan(board, issues), picks)
    reaped = [ready[action.issue] for action in (first, *waiting) if action and action.issue and action.kind == "adopt"]
    return [
        *(Candidate(issue.number, is_offered=True, replaces=issue.claims[0].sha) for issue in reaped),
        *(Candidate(issue.number, is_offered=True) for issue in picks.queue),
    ]


def may_start(
    board: BoardEvidence, candidate: Candidate, *, is_resumed: bool, logins: Collection[str]
) -> Verdict | NotKnown:
    """A `Yes` carries the issue's open pull requests. `logins` are the worker's own."""
    card = board.snapshot.get(Need(Placement, candidate.issue)).card
    if card is None:
        return No("It has no card with a Status on the board.")
    issue = IssueEvidence(board, card)
    if candidate.replaces:
        return adoptable(issue)
    if no := issue.out_of_scope(*(ACTIVE if is_resumed else [Column.READY])):
        return no
    if candidate.is_offered:
        return pick_list(board, [issue]).verdicts[issue.number]
    if issue.open_pulls and not is_resumed:
        return HAS_OPEN_PULL
    # Whoever is assigned to work under way came with the claim, which is now ours.
    own = logins if card.column is Column.READY else (*issue.content.assignees, *issue.content.bots)
    return obstacle(issue, own) or Yes("", pulls=tuple(issue.open_pulls))


def unreadable(board: BoardEvidence) -> Fault:
    return Fault("; ".join(f"{unknown.what} could not be read: {unknown.why}" for unknown in board.unknown()))
