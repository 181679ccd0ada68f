"""`orphaned`: a silent claim whose pull requests have stopped. It is told, never reaped."""

from collections.abc import Sequence

from reconciler.model.board import WORKING
from reconciler.model.issues import Comments
from reconciler.model.marker import Marker
from reconciler.model.plan import Job, Page, PostComment
from reconciler.render.comments import orphan_comment
from reconciler.rules.case import Case
from reconciler.rules.liveness import newest
from reconciler.rules.pulls import PullCase, open_pull_cases, pull_movement
from reconciler.rules.silence import UNCLAIMED, alive, last_beat, not_silent, silent_since
from reconciler.rules.verdict import No, Verdict, Yes


def orphaned(case: Case) -> Verdict:
    if no := case.out_of_scope(*WORKING) or case.waiting_on_owner:
        return no
    if case.claim is None:
        return UNCLAIMED
    if not case.open_pulls:
        return No("It has no open pull request.")
    if no := not_silent(case) or alive([pull_movement(case, case.clock)], case.clock):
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
    if any(comment.marker == marker for comment in target.comments):
        return None
    body = orphan_comment(
        marker,
        case.clock,
        issue_url=case.world.snapshot.url(case.number),
        machine=case.holder,
        heartbeat=case.heartbeat,
        head_at=head.at if (head := newest(target.head_signs())) else None,
        reviewed_at=review.at if (review := newest(target.review_signs())) else None,
        command=case.settings.adopt(case.number, case.claim.sha),
    )
    comment = PostComment(pull.number, marker, body, target.need(Comments).repo, on_pull=True)
    return case.job("orphaned", comment, subject=f"{case.claim.sha} {pull.head_sha}")


def orphan_page(cases: Sequence[Case]) -> Page:
    """One page for all the orphans that a sweep commented on."""
    world, links = cases[0].world, [case.world.link(_newest(case).pull) for case in cases]
    lines = [
        f"#{case.number}: pull request {link.label} has stopped, and {last_beat(case)}."
        for case, link in zip(cases, links, strict=True)
    ]
    # A hold that cannot be read does not make the page less urgent.
    is_urgent = not all(world.attempt(_is_parked, case) for case in cases)
    title = f"orphaned endgame {', '.join(f'#{case.number}' for case in cases)}"
    return Page(title, "\n".join([world.snapshot.repo, *lines]), links[0].url, is_urgent)


def _is_parked(case: Case) -> bool:
    return all(each.pull.is_draft or each.hold() for each in open_pull_cases(case))


def _newest(case: Case) -> PullCase:
    """Of this repository if it has one, since the token may not write anywhere else."""
    return max(reversed(open_pull_cases(case)), key=lambda each: case.world.is_ours(each.pull))
