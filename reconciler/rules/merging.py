"""`merge`: a pull request that is ready to land, and landing it for the issues that the owner pre-authorised."""

from reconciler.model.board import ACTIVE, Column
from reconciler.model.plan import Arm, Job, Merge
from reconciler.rules.case import Case, first_label
from reconciler.rules.pulls import PullCase, open_pull_cases
from reconciler.rules.verdict import No, Verdict, Yes

_CI = {"pending": "Its checks are pending.", "failing": "Its checks are failing.", "none": "It has no checks."}


def merge(case: Case) -> Verdict:
    if no := _not_in_review(case):
        return no
    no = No("It has no open pull request.")
    for each in open_pull_cases(case):
        if (obstacle := _obstacle(each, allowed=("green",))) is None:
            pull = each.pull
            elsewhere = "" if case.world.is_ours(pull) else f" --repo {pull.repo}"
            approval = " It still needs an approval." if each.activity.review == "required" else ""
            return Yes(
                f"Its pull request is green and nothing holds it.{approval}",
                command=f"gh pr merge {pull.number} --auto --squash --delete-branch{elsewhere}",
                pulls=(pull,),
                since=case.card.moved_at,
            )
        no = obstacle
    return no


def merge_on_green(case: Case) -> Verdict:
    """Every issue that the pull request would close has to agree, and the lowest-numbered speaks for them."""
    if isinstance(verdict := _authorised_pull(case), No):
        return verdict
    for number in sorted(case.world.issues_named_by(verdict.pulls[0]) - {case.number}):
        card = case.world.cards.get(number)
        other = _authorised_pull(case.sibling(card)) if card and card.column in ACTIVE else None
        if not isinstance(other, Yes) or other.pulls != verdict.pulls:
            return No("Its pull request is also for another issue, which does not allow the merge.")
        if number < case.number:
            return No("Its pull request is merged on behalf of another of its issues.")
    return verdict


def merge_job(case: Case) -> Job | None:
    if isinstance(verdict := merge_on_green(case), No):
        return None
    pull = verdict.pulls[0]
    is_direct = _is_merged_directly(PullCase(case, pull))
    return case.job("merge-on-green", Merge(pull) if is_direct else Arm(pull), subject=f"{pull.id} {pull.head_sha}")


def _authorised_pull(case: Case) -> Verdict:
    if no := _not_authorised(case) or _not_in_review(case) or case.waiting_on_owner:
        return no
    candidates = [each for each in open_pull_cases(case) if each.pull.to_default_branch]
    if len(candidates) != 1:
        return No(f"It has {len(candidates)} open pull requests aimed at the default branch, not one.")
    each = candidates[0]
    if each.pull.is_fork or not case.world.is_ours(each.pull):
        return No("Its pull request is from another repository.")
    if no := _obstacle(each, allowed=("green", "pending")):
        return no
    if not each.required_checks():
        return No("The default branch requires no check.")
    if _is_merged_directly(each):
        return Yes("It is pre-authorised and green, so it is merged.", pulls=(each.pull,))
    if each.activity.merge_state == "blocked" or each.activity.has_merge_queue:
        return Yes("It is pre-authorised and GitHub still blocks it, so auto-merge is armed.", pulls=(each.pull,))
    return No("GitHub calls its pull request neither blocked nor clean and green.")


def _is_merged_directly(each: PullCase) -> bool:
    return each.ci() == "green" and each.activity.merge_state == "clean" and not each.activity.has_merge_queue


def _not_authorised(case: Case) -> No | None:
    allowed = case.settings.merge_on_green
    if case.number in allowed.issues or case.label(allowed.labels) or case.issue.milestone in allowed.milestones:
        return None
    return No("The settings do not pre-authorise it.")


def holdup(each: PullCase) -> str | None:
    """For its row, so that a green pull request that is not offered for merging does not look ready."""
    case, column = each.case, _review_column(each.case)
    if each.pull.is_draft or case.out_of_scope(*ACTIVE):
        return None
    if (obstacle := _state_obstacle(each)) or each.ci() != "green":
        return obstacle
    if case.card.column is not column:
        return f"waits for the card to be {case.world.status_name(column)}"
    return f"is held by {hold}" if (hold := each.hold()) else None


def _review_column(case: Case) -> Column:
    return Column.IN_REVIEW if Column.IN_REVIEW in case.world.snapshot.board.statuses else Column.IN_PROGRESS


def _not_in_review(case: Case) -> No | None:
    return case.out_of_scope(_review_column(case))


def _obstacle(each: PullCase, allowed: tuple[str, ...]) -> No | None:
    if obstacle := _state_obstacle(each):
        return No(f"Its pull request {obstacle}.")
    if (ci := each.ci()) not in allowed:
        return No(_CI[ci])
    return No(f"Its pull request is held by {hold}.") if (hold := each.hold()) else None


def _state_obstacle(each: PullCase) -> str | None:
    pull, activity, case = each.pull, each.activity, each.case
    is_stranger = pull.is_fork and not pull.author_is_trusted and pull.author not in case.issue.assignees
    obstacles = {
        "is a draft": pull.is_draft,
        "is aimed at a side branch": not pull.to_default_branch,
        "is from a stranger's fork": is_stranger,
        "has just been pushed to": activity.head_sha != pull.head_sha,
        "is already armed": activity.is_armed,
        "has conflicts": activity.is_conflicting,
        "has changes requested": activity.review == "changes-requested",
        "is being addressed": first_label(case.issue.labels + activity.labels, case.settings.labels.addressing),
    }
    return next((words for words, applies in obstacles.items() if applies), None)
