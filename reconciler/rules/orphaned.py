"""`orphaned`: a silent claim whose pull requests have stopped. It is told, never reaped."""

from dataclasses import dataclass

from msgspec.structs import replace

from reconciler.evidence.board import BoardEvidence
from reconciler.evidence.issue import IssueEvidence, memoized
from reconciler.evidence.pull import PullEvidence, movement_in_sight, open_pull_evidence, pull_movement
from reconciler.evidence.runs import last_outcome
from reconciler.evidence.silence import UNCLAIMED, alive, last_beat, not_silent, silent_since
from reconciler.evidence.verdict import No, Verdict, Yes
from reconciler.model.cards import WORKING, Column
from reconciler.model.marker import Marker
from reconciler.model.plan import Job, PostComment
from reconciler.model.report import Link
from reconciler.model.runs import RunOutcome
from reconciler.rules.comment_texts import orphan_comment


@dataclass(frozen=True)
class Notice:
    """An orphan that the owner is to be told of: the marker of its comment, and its pull request."""

    marker: Marker
    pull: Link


@memoized
def orphaned(issue: IssueEvidence) -> Verdict:
    if no := issue.out_of_scope(*WORKING) or issue.waiting_on_owner:
        return no
    if issue.claim is None:
        return UNCLAIMED
    if not issue.open_pulls:
        return No("It has no open pull request.")
    if last_outcome(issue) is RunOutcome.HANDED_OVER:
        return No("Its last run handed it over.")
    if no := _life(issue):
        return no
    return Yes(
        f"The claim is silent and its pull request has stopped moving: {last_beat(issue)}.",
        for_another_run(issue) if issue.last_run else "Have a worker adopt the claim and finish the pull request.",
        command=None if issue.last_run else issue.settings.adopt(issue.number, issue.claim.sha),
        pulls=(_newest(issue).pull,),
        since=silent_since(issue),
    )


def for_another_run(issue: IssueEvidence) -> str:
    """For a silent claim that `work` took. `adopt` would only take the claim, and start no agent."""
    return f"Move the card to {issue.board.status_name(Column.READY)}, and a worker goes on with it."


def orphan_job(issue: IssueEvidence) -> Job | None:
    if isinstance(verdict := orphaned(issue), No) or (notice := _notice(issue)) is None or _comments_on(issue, notice):
        return None
    target, marker = _newest(issue), notice.marker
    body = orphan_comment(marker, target, verdict.remedy, verdict.command)
    # The token may not write to another repository, so that one's pull request is told of on the issue.
    number = target.pull.number if issue.board.is_ours(target.pull) else issue.number
    return issue.job(
        "orphaned", PostComment(number, marker, body, notice.pull), subject=f"{marker.claim} {marker.head}"
    )


def standing_notice(issue: IssueEvidence) -> Notice | None:
    """An earlier sweep has commented, and its message may not have arrived."""
    notice = _notice(issue)
    return notice if notice and any(marker.is_tracked for marker in _comments_on(issue, notice)) else None


def notice_summary(board: BoardEvidence, notice: Notice) -> str:
    """No failed read stops it."""
    issue = _issue_of(board, notice)
    beat = f", and {told}" if issue and (told := board.attempt(last_beat, issue)) else ""
    return f"#{notice.marker.issue}: pull request {notice.pull.label} has stopped{beat}."


def is_urgent(board: BoardEvidence, notice: Notice) -> bool:
    return (issue := _issue_of(board, notice)) is None or board.attempt(_is_parked, issue) is not True


def _issue_of(board: BoardEvidence, notice: Notice) -> IssueEvidence | None:
    return IssueEvidence(board, card) if (card := board.cards.get(notice.marker.issue)) else None


def _notice(issue: IssueEvidence) -> Notice | None:
    if isinstance(orphaned(issue), No) or issue.claim is None:
        return None
    pull = _newest(issue).pull
    marker = Marker("orphaned", issue.number, issue.claim.sha, pull.head_sha, is_tracked=True)
    return Notice(marker, issue.board.link(pull))


def _comments_on(issue: IssueEvidence, notice: Notice) -> list[Marker]:
    target = _newest(issue)
    comments = (target if issue.board.is_ours(target.pull) else issue).comments
    return [each.marker for each in comments if each.marker and replace(each.marker, is_tracked=True) == notice.marker]


def _life(issue: IssueEvidence) -> No | None:
    """Whichever keeps it alive longer, the claim or a pull request. A live claim is reason enough to read no more."""
    if (of_claim := not_silent(issue)) is None:
        return alive([pull_movement(issue, issue.clock)], issue.clock)
    of_pull = alive([movement_in_sight(issue, issue.clock)], issue.clock)
    if of_claim.until and of_pull and of_pull.until and of_pull.until > of_claim.until:
        return of_pull
    return of_claim


def _is_parked(issue: IssueEvidence) -> bool:
    return all(each.pull.is_draft or each.hold() for each in open_pull_evidence(issue))


def _newest(issue: IssueEvidence) -> PullEvidence:
    """The issue's newest open pull request, of this repository if it has one."""
    return max(reversed(open_pull_evidence(issue)), key=lambda each: issue.board.is_ours(each.pull))
