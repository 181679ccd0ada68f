"""`merge`: a pull request that is ready to land, and the command that lands it."""

from reconciler.model.board import ACTIVE, Column
from reconciler.rules.case import Case
from reconciler.rules.pull_obstacles import Obstacle, lacks, obstacles
from reconciler.rules.pulls import PullCase, open_pull_cases
from reconciler.rules.verdict import No, Verdict, Yes

CI_WORDS = {"pending": "Its checks are pending.", "failing": "Its checks are failing.", "none": "It has no checks."}
_WAYS_OUT = {
    Obstacle.THROWN_OUT: "gh pr view {} --web",
    Obstacle.BEHIND: "gh pr update-branch {}",
    Obstacle.LACKS_APPROVAL: "gh pr review {} --approve",
    Obstacle.BLOCKED: "gh pr view {} --web",
}


def merge(case: Case) -> Verdict:
    if no := not_in_review(case):
        return no
    no = No("It has no open pull request.")
    for each in open_pull_cases(case):
        if (refusal := _not_for_the_owner(each)) is None:
            armed = ", and auto-merge is armed" if each.activity.is_armed else ""
            lacking = "".join(f" It {lack.value}." for lack in lacks(each))
            return Yes(
                f"Its pull request is green and nothing holds it{armed}.{lacking}",
                command=merge_command(each),
                pulls=(each.pull,),
                since=case.card.moved_at,
            )
        no = refusal
    return no


def merge_command(each: PullCase) -> str:
    """The next step towards landing a green pull request: the way out of what it lacks, else the merge itself."""
    pull, activity = each.pull, each.activity
    elsewhere = "" if each.case.world.is_ours(pull) else f" --repo {pull.repo}"
    if way_out := next((_WAYS_OUT[lack] for lack in lacks(each) if lack in _WAYS_OUT), None):
        return way_out.format(pull.number) + elsewhere
    # A queue has its own method, and gh refuses to delete the branch of a pull request that it queues.
    flags = ["--auto"] * activity.allows_auto_merge + [f"--{each.method or 'merge'}", "--delete-branch"]
    words = ["gh pr merge", str(pull.number), *([] if activity.has_merge_queue else flags)]
    return f"{' '.join(words)} --match-head-commit {pull.head_sha}{elsewhere}"


def holdup(each: PullCase) -> str | None:
    """For its row, so that a green pull request that is not about to merge does not look ready."""
    case, column = each.case, review_column(each.case)
    if each.pull.is_draft or case.out_of_scope(*ACTIVE):
        return None
    armed = "is already armed" if each.activity.is_armed else None
    if found := obstacles(each):
        return found[0].value
    if each.ci() != "green":
        return armed
    if case.card.column is not column:
        return armed or f"waits for the card to be {case.world.status_name(column)}"
    if hold := each.hold():
        return f"is held by {hold}"
    return next((lack.value for lack in lacks(each)), armed)


def review_column(case: Case) -> Column:
    return Column.IN_REVIEW if Column.IN_REVIEW in case.world.snapshot.board.statuses else Column.IN_PROGRESS


def not_in_review(case: Case) -> No | None:
    return case.out_of_scope(review_column(case))


def held(each: PullCase) -> No | None:
    return No(f"Its pull request is held by {hold}.") if (hold := each.hold()) else None


def stopped_by(obstacle: Obstacle) -> No:
    return No(f"Its pull request {obstacle.value}.")


def _not_for_the_owner(each: PullCase) -> No | None:
    if found := obstacles(each):
        return stopped_by(found[0])
    if (ci := each.ci()) != "green":
        return No(CI_WORDS[ci])
    if each.activity.is_armed and not lacks(each):
        return No("Its pull request is already armed.")
    return held(each)
