"""`orphaned`: a silent claim whose pull requests have stopped. It is told, never reaped."""

from collections.abc import Sequence

from reconciler.evidence.board import BoardEvidence
from reconciler.evidence.issue import IssueEvidence, memoized
from reconciler.evidence.pull import PullEvidence, movement_in_sight, open_pull_evidence, pull_movement
from reconciler.evidence.runs import last_outcome
from reconciler.evidence.silence import UNCLAIMED, alive, last_beat, not_silent, silent_since
from reconciler.evidence.verdict import No, Verdict, Yes
from reconciler.model.cards import WORKING
from reconciler.model.marker import Marker
from reconciler.model.plan import Job, Notification, PostComment
from reconciler.model.runs import RunOutcome
from reconciler.rules.comment_texts import orphan_comment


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
        "Have a worker adopt the claim and finish the pull request.",
        command=issue.settings.adopt(issue.number, issue.claim.sha),
        pulls=(_newest(issue).pull,),
        since=silent_since(issue),
    )


def orphan_job(issue: IssueEvidence) -> Job | None:
    if isinstance(orphaned(issue), No) or issue.claim is None:
        return None
    target = _newest(issue)
    pull = target.pull
    marker = Marker("orphaned", issue.number, issue.claim.sha, pull.head_sha)
    # The token may not write to another repository, so that one's pull request is told of on the issue.
    is_ours, link = issue.board.is_ours(pull), issue.board.link(pull)
    if any(comment.marker == marker for comment in (target if is_ours else issue).comments):
        return None
    body = orphan_comment(marker, target, issue.settings.adopt(issue.number, issue.claim.sha))
    comment = PostComment(pull.number if is_ours else issue.number, marker, body, link)
    return issue.job("orphaned", comment, subject=f"{issue.claim.sha} {pull.head_sha}")


def orphan_notification(board: BoardEvidence, comments: Sequence[PostComment]) -> Job:
    """One notification for all of a sweep's new orphans. No later sweep sends it, so no failed read stops it."""
    pulls = {comment.marker.issue: comment.pull for comment in comments if comment.pull}
    lines, is_urgent = [], False
    for number, pull in pulls.items():
        issue = IssueEvidence(board, card) if (card := board.cards.get(number)) else None
        beat = f", and {told}" if issue and (told := board.attempt(last_beat, issue)) else ""
        lines.append(f"#{number}: pull request {pull.label} has stopped{beat}.")
        is_urgent |= issue is None or board.attempt(_is_parked, issue) is not True
    first, title = next(iter(pulls)), f"orphaned endgame {', '.join(f'#{number}' for number in pulls)}"
    return Job(
        "orphaned", first, (Notification(title, "\n".join([board.snapshot.repo, *lines]), pulls[first].url, is_urgent),)
    )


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
