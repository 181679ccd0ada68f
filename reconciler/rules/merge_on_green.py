"""Landing the pull requests of issues that the owner pre-authorised, and disarming those whose grounds have gone."""

from functools import partial

from reconciler.model.board import ACTIVE
from reconciler.model.issues import Comments
from reconciler.model.marker import Marker
from reconciler.model.plan import Arm, Disarm, EditComment, Job, Merge, PostComment
from reconciler.model.pulls import Activity, Pull
from reconciler.model.snapshot import Need
from reconciler.render.arming import armed_comment, disarmed_comment
from reconciler.rules.arming import NOTE_RULE, is_our_arming, note_in
from reconciler.rules.case import Case
from reconciler.rules.merging import CI_WORDS, held, not_in_review, stopped_by
from reconciler.rules.pull_obstacles import UNSETTLED, Obstacle, lacks, obstacles
from reconciler.rules.pulls import PullCase, open_pull_cases
from reconciler.rules.strays import card_of
from reconciler.rules.verdict import No, Verdict, Yes
from reconciler.rules.world import OPEN_PULLS, World


def merge_on_green(case: Case) -> Verdict:
    """Every issue that the pull request names has to agree, and the lowest-numbered speaks for them."""
    if no := _issue_objection(case):
        return no
    candidates = _for_the_default_branch(case)
    if len(candidates) != 1:
        return No(f"It has {len(candidates)} open pull requests aimed at the default branch, not one.")
    each = candidates[0]
    if no := _objection(each) or _not_now(each):
        return no
    if min(case.world.issues_named_by(each.pull) | {case.number}) < case.number:
        return No("Its pull request is merged on behalf of another of its issues.")
    if _is_merged_directly(each):
        return Yes("It is pre-authorised and green, so it is merged.", pulls=(each.pull,))
    if each.activity.merge_state not in ("blocked", "behind") and not each.activity.has_merge_queue:
        return No("GitHub calls its pull request neither blocked nor clean and green.")
    if not each.activity.allows_auto_merge:
        return No("GitHub still blocks its pull request, and the repository does not allow auto-merge.")
    return Yes("It is pre-authorised and GitHub still blocks it, so auto-merge is armed.", pulls=(each.pull,))


def merge_job(case: Case) -> Job | None:
    if isinstance(verdict := merge_on_green(case), No):
        return None
    pull = verdict.pulls[0]
    each, subject = PullCase(case, pull), f"{pull.id} {pull.head_sha}"
    method = each.method or "merge"
    if _is_merged_directly(each):
        return case.job("merge-on-green", Merge(pull, method), subject=subject)
    marker = Marker(NOTE_RULE, case.number, head=pull.head_sha)
    body, note = armed_comment(marker, case.clock.now), note_in(each.comments)
    say = EditComment(pull.number, note.comment_id, marker, body) if note else PostComment(pull.number, marker, body)
    return case.job("merge-on-green", say, Arm(pull, method), subject=subject)


def disarm_jobs(world: World) -> list[Job]:
    """Goes by the open pull requests and not the cards, since the issue may have left the board."""
    armed = world.attempt(lambda: [pull for pull in world.snapshot.get(OPEN_PULLS).pulls if pull.is_armed])
    return [job for pull in armed or [] if (job := world.attempt(_disarm_job, world, pull))]


def _disarm_job(world: World, pull: Pull) -> Job | None:
    """It takes no second look: stopping is the safe side, and a failed look must not leave it armed."""
    if (note := note_in(world.snapshot.get(Need(Comments, pull.number)).comments)) is None:
        return None
    activity, number = world.snapshot.get(Need(Activity, pull.number)), note.marker.issue
    if not is_our_arming(activity, note):
        return None
    if (card := card_of(world, number)) and card.column in ACTIVE:
        case = Case(world, card)
        no = world.first_known(partial(_issue_objection, case), partial(_objection, PullCase(case, pull)))
    else:
        no = No("Its issue is closed, or has left the active columns.")
    if no is None:
        return None
    marker = Marker(NOTE_RULE, number, head=pull.head_sha, withdrawn=True)
    say = EditComment(pull.number, note.comment_id, marker, disarmed_comment(marker, world.clock.now, no.because))
    because = f"{no.because[:1].lower()}{no.because[1:].removesuffix('.')}"
    return Job("disarm", number, (Disarm(pull, activity.is_queued, because), say))


def _objection(each: PullCase) -> No | None:
    """Why a sweep may neither land this pull request nor leave it armed."""
    if no := _pull_objection(each):
        return no
    others = sorted(each.case.world.issues_named_by(each.pull) - {each.case.number})
    looks = (_state_objection, _checks_objection, _rival_objection, held)
    siblings = (partial(_other_issue, each, number) for number in others)
    return each.case.world.first_known(*(partial(look, each) for look in looks), *siblings)


def _issue_objection(case: Case) -> No | None:
    allowed = case.settings.merge_on_green
    if not (case.number in allowed.issues or case.label(allowed.labels) or case.issue.milestone in allowed.milestones):
        return No("The settings do not pre-authorise it.")
    return not_in_review(case) or case.waiting_on_owner


def _pull_objection(each: PullCase) -> No | None:
    if each.pull.is_fork or not each.case.world.is_ours(each.pull):
        return No("Its pull request is from another repository.")
    return No("Its pull request closes more issues than were read.") if each.pull.may_close_more else None


def _state_objection(each: PullCase) -> No | None:
    return next((stopped_by(obstacle) for obstacle in obstacles(each) if obstacle not in UNSETTLED), None)


def _checks_objection(each: PullCase) -> No | None:
    if (ci := each.ci()) not in ("green", "pending"):
        return No(CI_WORDS[ci])
    is_settled = each.checks.head_sha == each.pull.head_sha
    return No("The default branch requires no check.") if is_settled and not each.required_checks() else None


def _rival_objection(each: PullCase) -> No | None:
    if any(other.pull.id != each.pull.id for other in _for_the_default_branch(each.case)):
        return No("It has another open pull request aimed at the default branch.")
    return None


def _other_issue(each: PullCase, number: int) -> No | None:
    # The list of cards lags, which may delay a merge but must not cause a disarming.
    card = card_of(each.case.world, number) if each.pull.is_armed else each.case.world.cards.get(number)
    if card and card.column in ACTIVE:
        other = PullCase(each.case.sibling(card), each.pull)
        if not (_issue_objection(other.case) or _state_objection(other) or _rival_objection(other) or held(other)):
            return None
    return No("Its pull request is also for another issue, which does not allow the merge.")


def _not_now(each: PullCase) -> No | None:
    """Why nothing is sent, though an earlier arming may stand."""
    if each.activity.is_armed:
        return No("Its pull request is already armed.")
    unsettled = obstacles(each) + [Obstacle.JUST_PUSHED] * (each.checks.head_sha != each.pull.head_sha)
    if found := unsettled or [lack for lack in lacks(each) if lack in (Obstacle.TURNED_OFF, Obstacle.THROWN_OUT)]:
        return stopped_by(found[0])
    if each.method is None and not each.activity.has_merge_queue:
        return No("The repository and its default branch have no merge method in common.")
    return None


def _for_the_default_branch(case: Case) -> list[PullCase]:
    return [each for each in open_pull_cases(case) if each.pull.to_default_branch]


def _is_merged_directly(each: PullCase) -> bool:
    return each.ci() == "green" and each.activity.merge_state == "clean" and not each.activity.has_merge_queue
