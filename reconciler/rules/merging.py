"""`merge`: a pull request that is ready to land, and the command that lands it."""

from reconciler.evidence.issue import IssueEvidence
from reconciler.evidence.pull import PullEvidence, open_pull_evidence
from reconciler.evidence.pull_obstacles import Obstacle, lacks, obstacles
from reconciler.evidence.verdict import No, Verdict, Yes
from reconciler.model.cards import ACTIVE, Column

CI_WORDS = {"pending": "Its checks are pending.", "failing": "Its checks are failing.", "none": "It has no checks."}
_WAYS_OUT = {
    Obstacle.THROWN_OUT: "gh pr view {} --web",
    Obstacle.BEHIND: "gh pr update-branch {}",
    Obstacle.LACKS_APPROVAL: "gh pr review {} --approve",
    Obstacle.BLOCKED: "gh pr view {} --web",
}


def merge(issue: IssueEvidence) -> Verdict:
    if no := not_in_review(issue):
        return no
    no = No("It has no open pull request.")
    for each in open_pull_evidence(issue):
        if (refusal := _not_for_the_owner(each)) is None:
            armed = ", and auto-merge is armed" if each.activity.is_armed else ""
            lacking = "".join(f" It {lack.value}." for lack in lacks(each))
            return Yes(
                f"Its pull request is green and nothing holds it{armed}.{lacking}",
                command=merge_command(each),
                pulls=(each.pull,),
                since=issue.card.moved_at,
            )
        no = refusal
    return no


def merge_command(each: PullEvidence) -> str:
    """The next step towards landing a green pull request: the way out of what it lacks, else the merge itself."""
    pull, activity = each.pull, each.activity
    elsewhere = "" if each.issue.board.is_ours(pull) else f" --repo {pull.repo}"
    if way_out := next((_WAYS_OUT[lack] for lack in lacks(each) if lack in _WAYS_OUT), None):
        return way_out.format(pull.number) + elsewhere
    # A queue has its own method, and gh refuses to delete the branch of a pull request that it queues.
    flags = ["--auto"] * activity.allows_auto_merge + [f"--{each.method or 'merge'}", "--delete-branch"]
    words = ["gh pr merge", str(pull.number), *([] if activity.has_merge_queue else flags)]
    return f"{' '.join(words)} --match-head-commit {pull.head_sha}{elsewhere}"


def holdup(each: PullEvidence) -> str | None:
    """For its row, so that a green pull request that is not about to merge does not look ready."""
    issue, column = each.issue, review_column(each.issue)
    if each.pull.is_draft or issue.out_of_scope(*ACTIVE):
        return None
    armed = "is already armed" if each.activity.is_armed else None
    if found := obstacles(each):
        return found[0].value
    if each.ci() != "green":
        return armed
    if issue.card.column is not column:
        return armed or f"waits for the card to be {issue.board.status_name(column)}"
    if hold := each.hold():
        return f"is held by {hold}"
    return next((lack.value for lack in lacks(each)), armed)


def review_column(issue: IssueEvidence) -> Column:
    return Column.IN_REVIEW if Column.IN_REVIEW in issue.board.snapshot.board.statuses else Column.IN_PROGRESS


def not_in_review(issue: IssueEvidence) -> No | None:
    return issue.out_of_scope(review_column(issue))


def held(each: PullEvidence) -> No | None:
    return No(f"Its pull request is held by {hold}.") if (hold := each.hold()) else None


def stopped_by(obstacle: Obstacle) -> No:
    return No(f"Its pull request {obstacle.value}.")


def _not_for_the_owner(each: PullEvidence) -> No | None:
    if found := obstacles(each):
        return stopped_by(found[0])
    if (ci := each.ci()) != "green":
        return No(CI_WORDS[ci])
    if each.activity.is_armed and not lacks(each):
        return No("Its pull request is already armed.")
    return held(each)
