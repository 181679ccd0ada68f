"""Landing the pull requests of issues that the owner pre-authorised, and disarming those whose grounds have gone."""

from collections.abc import Sequence
from functools import partial

from reconciler.evidence.arming import MOST_REFUSALS, NOTE_RULE, REFUSAL_RULE, is_our_arming, note_in, times_refused
from reconciler.evidence.board import OPEN_PULLS, BoardEvidence, card_of
from reconciler.evidence.holdups import UNSETTLED, Holdup, holdups, lacks
from reconciler.evidence.issue import IssueEvidence
from reconciler.evidence.mending import has_unanswered_review
from reconciler.evidence.pull import PullEvidence, held, open_pull_evidence
from reconciler.evidence.runs import is_up_for_review, review_column
from reconciler.evidence.verdict import No, Verdict, Yes
from reconciler.model.cards import ACTIVE
from reconciler.model.issues import Comments
from reconciler.model.marker import Marker
from reconciler.model.plan import Arm, Disarm, EditComment, Job, Merge, PostComment, Step
from reconciler.model.pulls import Activity, Pull
from reconciler.model.snapshot import Need
from reconciler.rules.comment_texts import armed_comment, disarmed_comment, refused_comment
from reconciler.rules.merging import CI_WORDS
from reconciler.text.escape import clip

_LONGEST_CAUSE = 300


def merge_on_green(issue: IssueEvidence) -> Verdict:
    """Every issue that the pull request names has to agree, and the lowest-numbered speaks for them."""
    if no := _issue_objection(issue):
        return no
    candidates = _for_the_default_branch(issue)
    if len(candidates) != 1:
        return No(f"It has {len(candidates)} open pull requests aimed at the default branch, not one.")
    each = candidates[0]
    if no := _objection(each) or _not_now(each):
        return no
    if min(issue.board.issues_named_by(each.pull) | {issue.number}) < issue.number:
        return No("Its pull request is merged on behalf of another of its issues.")
    if _is_merged_directly(each):
        return Yes("It is pre-authorised and green, so it is merged.", pulls=(each.pull,))
    if each.activity.merge_state not in ("blocked", "behind") and not each.activity.has_merge_queue:
        return No("GitHub calls its pull request neither blocked nor clean and green.")
    if not each.activity.allows_auto_merge:
        return No("GitHub still blocks its pull request, and the repository does not allow auto-merge.")
    return Yes("It is pre-authorised and GitHub still blocks it, so auto-merge is armed.", pulls=(each.pull,))


def merge_job(issue: IssueEvidence) -> Job | None:
    if isinstance(verdict := merge_on_green(issue), No):
        return None
    pull = verdict.pulls[0]
    each, subject = PullEvidence(issue, pull), f"{pull.id} {pull.head_sha}"
    method = each.method or "merge"
    if _is_merged_directly(each):
        return issue.job("merge-on-green", Merge(pull, method), subject=subject)
    marker = Marker(NOTE_RULE, issue.number, head=pull.head_sha)
    say = _note(each, marker, armed_comment(marker, issue.clock.now))
    return issue.job("merge-on-green", say, Arm(pull, method), subject=subject)


def refusal_jobs(board: BoardEvidence, steps: Sequence[Step]) -> list[Job]:
    """A comment keeps the count and the cause of a refusal, since a token that may not merge may not push either."""
    return [job for step in steps if step.is_refusal and (job := board.attempt(_refusal_job, board, step))]


def _refusal_job(board: BoardEvidence, step: Step) -> Job | None:
    if not isinstance(step.write, Arm | Merge) or (card := board.cards.get(step.job.issue or 0)) is None:
        return None
    each, cause = PullEvidence(IssueEvidence(board, card), step.write.pull), clip(step.note or "", _LONGEST_CAUSE)
    marker = Marker(REFUSAL_RULE, card.number, head=each.pull.head_sha, tries=times_refused(each) + 1, cause=cause)
    return Job("refused", card.number, (_note(each, marker, refused_comment(marker, MOST_REFUSALS)),))


def _note(each: PullEvidence, marker: Marker, body: str) -> PostComment | EditComment:
    """A pull request has one comment of each of these kinds."""
    number, note = each.pull.number, note_in(each.comments, marker.rule)
    return EditComment(number, note.comment_id, marker, body) if note else PostComment(number, marker, body)


def disarm_jobs(board: BoardEvidence) -> list[Job]:
    """Goes by the open pull requests and not the cards, since the issue may have left the board."""
    armed = (pull for pull in board.snapshot.get(OPEN_PULLS).pulls if pull.is_armed)
    return [job for pull in armed if (job := board.attempt(_disarm_job, board, pull))]


def _disarm_job(board: BoardEvidence, pull: Pull) -> Job | None:
    """It takes no second look: stopping is the safe side, and a failed look must not leave it armed."""
    if (note := note_in(board.snapshot.get(Need(Comments, pull.number)).comments)) is None:
        return None
    activity, number = board.snapshot.get(Need(Activity, pull.number)), note.marker.issue
    if not is_our_arming(activity, note):
        return None
    if (card := card_of(board, number)) and card.column in ACTIVE:
        issue = IssueEvidence(board, card)
        no = board.first_known(partial(_issue_objection, issue), partial(_objection, PullEvidence(issue, pull)))
    else:
        no = No("Its issue is closed, or has left the active columns.")
    if no is None:
        return None
    marker = Marker(NOTE_RULE, number, head=pull.head_sha, withdrawn=True)
    say = EditComment(pull.number, note.comment_id, marker, disarmed_comment(marker, board.clock.now, no.because))
    because = f"{no.because[:1].lower()}{no.because[1:].removesuffix('.')}"
    return Job("disarm", number, (Disarm(pull, activity.is_queued, because), say))


def _objection(each: PullEvidence) -> No | None:
    """Why a sweep may neither land this pull request nor leave it armed."""
    if no := _pull_objection(each):
        return no
    others = sorted(each.issue.board.issues_named_by(each.pull) - {each.issue.number})
    looks = (_state_objection, _checks_objection, _rival_objection, held)
    siblings = (partial(_other_issue, each, number) for number in others)
    return each.issue.board.first_known(*(partial(look, each) for look in looks), *siblings)


def _issue_objection(issue: IssueEvidence) -> No | None:
    allowed = issue.settings.merge_on_green
    if not (
        issue.number in allowed.issues or issue.label(allowed.labels) or issue.content.milestone in allowed.milestones
    ):
        return No("The settings do not pre-authorise it.")
    return issue.out_of_scope(review_column(issue)) or issue.waiting_on_owner


def _pull_objection(each: PullEvidence) -> No | None:
    if not each.issue.board.has_branch_of(each.pull):
        return No("Its pull request is from another repository.")
    return No("Its pull request closes more issues than were read.") if each.pull.may_close_more else None


def _state_objection(each: PullEvidence) -> No | None:
    if not is_up_for_review(each):
        return No("Its pull request is not up for review: its last run is going on, or did not hand over.")
    if each.issue.runs and has_unanswered_review(each):
        return No("Its pull request has review comments that no run has answered.")
    return next((No(holdup.told) for holdup in holdups(each) if holdup not in UNSETTLED), None)


def _checks_objection(each: PullEvidence) -> No | None:
    if (ci := each.ci()) not in ("green", "pending"):
        return No(CI_WORDS[ci])
    is_settled = each.checks.head_sha == each.pull.head_sha
    return No("The default branch requires no check.") if is_settled and not each.required_checks() else None


def _rival_objection(each: PullEvidence) -> No | None:
    if any(other.pull.id != each.pull.id for other in _for_the_default_branch(each.issue)):
        return No("It has another open pull request aimed at the default branch.")
    return None


def _other_issue(each: PullEvidence, number: int) -> No | None:
    # The list of cards lags, which may delay a merge but must not cause a disarming.
    card = card_of(each.issue.board, number) if each.pull.is_armed else each.issue.board.cards.get(number)
    if card and card.column in ACTIVE:
        other = PullEvidence(each.issue.sibling(card), each.pull)
        if not (_issue_objection(other.issue) or _state_objection(other) or _rival_objection(other) or held(other)):
            return None
    return No("Its pull request is also for another issue, which does not allow the merge.")


def _not_now(each: PullEvidence) -> No | None:
    """Why nothing is sent, though an earlier arming may stand."""
    if each.activity.is_armed:
        return No("Its pull request is already armed.")
    if times_refused(each) >= MOST_REFUSALS:
        return No(f"GitHub has refused this head {MOST_REFUSALS} times.")
    unsettled = holdups(each) + [Holdup.JUST_PUSHED] * (each.checks.head_sha != each.pull.head_sha)
    if found := unsettled or [lack for lack in lacks(each) if lack in (Holdup.TURNED_OFF, Holdup.THROWN_OUT)]:
        return No(found[0].told)
    if each.method is None and not each.activity.has_merge_queue:
        return No("The repository and its default branch have no merge method in common.")
    return None


def _for_the_default_branch(issue: IssueEvidence) -> list[PullEvidence]:
    return [each for each in open_pull_evidence(issue) if each.pull.to_default_branch]


def _is_merged_directly(each: PullEvidence) -> bool:
    return each.ci() == "green" and each.activity.merge_state == "clean" and not each.activity.has_merge_queue
