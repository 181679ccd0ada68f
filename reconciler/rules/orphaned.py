"""`orphaned`: a silent claim whose pull requests have stopped. It is told, never reaped."""

from collections.abc import Sequence

from reconciler.model.board import WORKING
from reconciler.model.marker import Marker
from reconciler.model.plan import Job, Page, PostComment
from reconciler.render.comments import orphan_comment
from reconciler.rules.case import Case, once
from reconciler.rules.liveness import newest
from reconciler.rules.pulls import PullCase, movement_in_sight, open_pull_cases, pull_movement
from reconciler.rules.silence import UNCLAIMED, alive, last_beat, not_silent, silent_since
from reconciler.rules.verdict import No, Verdict, Yes
from reconciler.rules.world import World


@once
def orphaned(case: Case) -> Verdict:
    if no := case.out_of_scope(*WORKING) or case.waiting_on_owner:
        return no
    if case.claim is None:
        return UNCLAIMED
    if not case.open_pulls:
        return No("It has no open pull request.")
    if no := _life(case):
        return no
    return Yes(
        f"The claim is silent and its pull request has stopped moving: {last_beat(case)}.",
        "Have a worker adopt the claim and finish the pull request.",
        command=case.settings.adopt(case.number, case.claim.sha),
        pulls=(_newest(case).pull,),
        since=silent_since(case),
    )


def orphan_job(case: Case) -> Job | None:
    if isinstance(orphaned(case), No) or case.claim is None:
        return None
    target = _newest(case)
    pull = target.pull
    marker = Marker("orphaned", case.number, case.claim.sha, pull.head_sha)
    # The token may not write to another repository, so that one's pull request is told of on the issue.
    is_ours, link = case.world.is_ours(pull), case.world.link(pull)
    if any(comment.marker == marker for comment in (target if is_ours else case).comments):
        return None
    body = orphan_comment(
        marker,
        case.clock,
        issue_url=case.world.snapshot.url(case.number),
        elsewhere=None if is_ours else link,
        machine=case.holder,
        heartbeat=case.heartbeat,
        head_at=head.at if (head := newest(target.head_signs())) else None,
        reviewed_at=review.at if (review := newest(target.review_signs())) else None,
        command=case.settings.adopt(case.number, case.claim.sha),
    )
    comment = PostComment(pull.number if is_ours else case.number, marker, body, link)
    return case.job("orphaned", comment, subject=f"{case.claim.sha} {pull.head_sha}")


def orphan_page(world: World, comments: Sequence[PostComment]) -> Job:
    """One page for all the orphans that a sweep commented on. No later sweep sends it, so no failed read stops it."""
    pulls = {comment.marker.issue: comment.pull for comment in comments if comment.pull}
    lines, is_urgent = [], False
    for issue, pull in pulls.items():
        case = Case(world, card) if (card := world.cards.get(issue)) else None
        beat = f", and {told}" if case and (told := world.attempt(last_beat, case)) else ""
        lines.append(f"#{issue}: pull request {pull.label} has stopped{beat}.")
        is_urgent |= not (case and world.attempt(_is_parked, case))
    first, title = next(iter(pulls)), f"orphaned endgame {', '.join(f'#{issue}' for issue in pulls)}"
    return Job("orphaned", first, (Page(title, "\n".join([world.snapshot.repo, *lines]), pulls[first].url, is_urgent),))


def _life(case: Case) -> No | None:
    """Whichever keeps it alive longer, the claim or a pull request. A live claim is reason enough to read no more."""
    if (of_claim := not_silent(case)) is None:
        return alive([pull_movement(case, case.clock)], case.clock)
    of_pull = alive([movement_in_sight(case, case.clock)], case.clock)
    if of_claim.until and of_pull and of_pull.until and of_pull.until > of_claim.until:
        return of_pull
    return of_claim


def _is_parked(case: Case) -> bool:
    return all(each.pull.is_draft or each.hold() for each in open_pull_cases(case))


def _newest(case: Case) -> PullCase:
    """Of this repository, if it has one."""
    return max(reversed(open_pull_cases(case)), key=lambda each: case.world.is_ours(each.pull))
