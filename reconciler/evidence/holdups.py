"""What stands between a pull request and its merge, other than a hold and its checks."""

from enum import Enum

from reconciler.evidence.arming import MOST_TRIES_IN_THE_QUEUE, is_turned_off, times_thrown_out
from reconciler.evidence.issue import first_label
from reconciler.evidence.pull import PullEvidence


class Holdup(Enum):
    """What keeps a pull request from merging. Each value completes the words "Its pull request"."""

    CLOSED = "has just been closed"
    DRAFT = "is a draft"
    SIDE_BRANCH = "is aimed at a side branch"
    STRANGERS_FORK = "is from a stranger's fork"
    KEYWORD_ONLY = "is not linked to the issue, but only names it"
    JUST_PUSHED = "has just been pushed to"
    CONFLICT = "has conflicts"
    CHANGES_REQUESTED = "has changes requested"
    BEING_ADDRESSED = "is being addressed"
    MERGEABILITY_UNKNOWN = "may have conflicts: GitHub has not worked that out yet"

    THROWN_OUT = "has failed three times in the merge queue"
    TURNED_OFF = "had auto-merge turned off"
    BEHIND = "is behind its base"
    LACKS_APPROVAL = "still needs an approval"
    BLOCKED = "is blocked by a rule of its base, such as an unresolved conversation"

    @property
    def told(self) -> str:
        return f"Its pull request {self.value}."


# These say only that what was read is not yet the whole truth.
UNSETTLED = (Holdup.CLOSED, Holdup.JUST_PUSHED, Holdup.MERGEABILITY_UNKNOWN)


def holdups(each: PullEvidence) -> list[Holdup]:
    """Why it is not ready for anyone to merge, the most telling first."""
    pull, activity, issue = each.pull, each.activity, each.issue
    labels = issue.content.labels + activity.labels
    applies = {
        Holdup.CLOSED: not activity.is_open,
        Holdup.DRAFT: pull.is_draft or activity.is_draft,
        Holdup.SIDE_BRANCH: not pull.to_default_branch,
        Holdup.STRANGERS_FORK: each.is_strangers,
        Holdup.KEYWORD_ONLY: not each.is_linked,
        Holdup.JUST_PUSHED: activity.head_sha != pull.head_sha,
        Holdup.CONFLICT: activity.is_conflicting,
        Holdup.CHANGES_REQUESTED: activity.review == "changes-requested" or activity.changes_requested_at,
        Holdup.BEING_ADDRESSED: first_label(labels, issue.settings.labels.addressing),
        Holdup.MERGEABILITY_UNKNOWN: activity.merge_state == "unknown" and not activity.is_queued,
    }
    return [holdup for holdup, is_there in applies.items() if is_there]


def lacks(each: PullEvidence) -> list[Holdup]:
    """Why, if it is ready and green, it still does not land until a person acts. Armed or not."""
    activity = each.activity
    if activity.is_queued:
        return []
    applies = {
        Holdup.THROWN_OUT: not activity.is_armed and times_thrown_out(each) >= MOST_TRIES_IN_THE_QUEUE,
        Holdup.TURNED_OFF: is_turned_off(each),
        Holdup.BEHIND: activity.merge_state == "behind",
        Holdup.LACKS_APPROVAL: activity.review == "required",
        Holdup.BLOCKED: activity.merge_state == "blocked" and activity.review != "required" and each.ci() == "green",
    }
    return [holdup for holdup, is_there in applies.items() if is_there]
