"""`merge`: a pull request that is ready to land, and the command that lands it."""

from reconciler.evidence.holdups import Holdup, holdups, lacks
from reconciler.evidence.mending import open_threads
from reconciler.evidence.pull import PullEvidence
from reconciler.evidence.runs import is_up_for_review, review_column
from reconciler.evidence.verdict import Yes
from reconciler.model.cards import ACTIVE
from reconciler.text.words import counted

CI_WORDS = {"pending": "Its checks are pending.", "failing": "Its checks are failing.", "none": "It has no checks."}
_WAYS_OUT: dict[Holdup, tuple[str, ...]] = {
    Holdup.THROWN_OUT: ("view", "--web"),
    Holdup.BEHIND: ("update-branch",),
    Holdup.LACKS_APPROVAL: ("review", "--approve"),
    Holdup.BLOCKED: ("view", "--web"),
}


def merge_verdict(each: PullEvidence) -> Yes:
    """For a green pull request that nothing stands in the way of."""
    armed = ", and auto-merge is armed" if each.activity.is_armed else ""
    lacking = "".join(f" It {lack.value}." for lack in lacks(each))
    threads = f" It has {counted(count, 'unresolved thread')}." if (count := len(open_threads(each))) else ""
    return Yes(
        f"Its pull request is green and nothing holds it{armed}.{lacking}{threads}", command=_merge_command(each)
    )


def _merge_command(each: PullEvidence) -> str:
    """The next step towards landing it: the way out of what it lacks, else the merge itself."""
    if way_out := next((_WAYS_OUT[lack] for lack in lacks(each) if lack in _WAYS_OUT), None):
        return gh_command(each, *way_out)
    # A queue has its own method, and gh refuses to delete the branch of a pull request that it queues.
    flags = ["--auto"] * each.activity.allows_auto_merge + [f"--{each.method or 'merge'}", "--delete-branch"]
    flags = [] if each.activity.has_merge_queue else flags
    return gh_command(each, "merge", *flags, "--match-head-commit", each.pull.head_sha)


def gh_command(each: PullEvidence, verb: str, *flags: str) -> str:
    elsewhere = [] if each.issue.board.is_ours(each.pull) else ["--repo", each.pull.repo]
    return " ".join(["gh pr", verb, str(each.pull.number), *flags, *elsewhere])


def holdup_words(each: PullEvidence) -> str | None:
    """For its row, so that a green pull request that is not about to merge does not look ready."""
    issue, column = each.issue, review_column(each.issue)
    if each.pull.is_draft or issue.out_of_scope(*ACTIVE):
        return None
    armed = "is already armed" if each.activity.is_armed else None
    if found := holdups(each):
        return found[0].value
    if each.ci() != "green":
        return armed
    if not is_up_for_review(each):
        awaited = "a run to hand it over" if issue.last_run else f"the card to be {issue.board.status_name(column)}"
        return armed or f"waits for {awaited}"
    if hold := each.hold():
        return f"is held by {hold}"
    return next((lack.value for lack in lacks(each)), armed)
