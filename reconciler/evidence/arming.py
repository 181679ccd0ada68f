"""Who armed auto-merge on a pull request, and what has undone it on the current head.

The owner, the workers and a sweep may share one login, so a login proves nothing. A sweep leaves a note on the pull
request just before it arms, and marks the note as withdrawn just after it disarms.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import takewhile

from reconciler.evidence.pull import PullEvidence
from reconciler.model.issues import Comment
from reconciler.model.marker import Marker
from reconciler.model.pulls import Activity, Switch

NOTE_RULE = "armed"
REFUSAL_RULE = "refused"
MOST_TRIES_IN_THE_QUEUE = 3
MOST_REFUSALS = 3
# Longer than a sweep may wait between its note and the arming.
_NOTE_LASTS = timedelta(minutes=3)


@dataclass(frozen=True)
class Note:
    """A sweep's comment on its arming, or on a refusal. `at` is when it was last written."""

    comment_id: int
    marker: Marker
    at: datetime


def note_in(comments: Iterable[Comment], rule: str = NOTE_RULE) -> Note | None:
    notes = (Note(c.id, c.marker, c.edited_at or c.at) for c in comments if c.marker and c.marker.rule == rule)
    return max(notes, key=lambda note: (note.at, note.comment_id), default=None)


def is_our_arming(activity: Activity, note: Note | None) -> bool:
    """It was armed right after a note that stands, and has been armed ever since."""
    if not activity.is_armed or note is None or note.marker.withdrawn:
        return False
    unbroken = list(takewhile(lambda switch: switch.to == "on", reversed(activity.switches)))
    was_broken = any(switch.to != "on" and switch.at > note.at for switch in activity.switches)
    return bool(unbroken) and unbroken[-1].at <= note.at + _NOTE_LASTS and not was_broken


def is_armed_by_another(each: PullEvidence) -> bool:
    return each.activity.is_armed and not is_our_arming(each.activity, note_in(each.comments))


def times_refused(each: PullEvidence) -> int:
    """To merge or arm this head."""
    note = note_in(each.comments, REFUSAL_RULE)
    return note.marker.tries if note and note.marker.head == each.pull.head_sha else 0


def standing_refusal(each: PullEvidence) -> str | None:
    """Why GitHub last refused this head, unless it has been armed since."""
    if each.activity.refusal or each.activity.is_armed or not times_refused(each):
        return each.activity.refusal
    note = note_in(each.comments, REFUSAL_RULE)
    is_past = note is None or any(switch.to == "on" and switch.at > note.at for switch in each.activity.switches)
    return None if note is None or is_past else note.marker.cause


def is_turned_off(each: PullEvidence) -> bool:
    """Someone other than a sweep turned auto-merge off, or took it out of the queue, on this head."""
    offs = [switch for switch in each.activity.switches if switch.to == "off"]
    if each.activity.is_armed or not offs:
        return False
    note = note_in(each.comments)
    if note and note.marker.withdrawn:
        offs = [switch for switch in offs if switch.at > note.at]
    if note and note.marker.head == each.pull.head_sha:
        return any(switch.at >= note.at for switch in offs)
    return bool(_on_this_head(each, offs))


def times_thrown_out(each: PullEvidence) -> int:
    """Of the merge queue, on this head."""
    return len(_on_this_head(each, [switch for switch in each.activity.switches if switch.to == "thrown-out"]))


def _on_this_head(each: PullEvidence, switches: list[Switch]) -> list[Switch]:
    """GitHub does not say when a head arrived, so this takes the earliest time that it may have."""
    if not switches:
        return []
    arrived = min(each.issue.board.believable([each.activity.committed_at, each.checks.first_suite_at]), default=None)
    return [switch for switch in switches if arrived is None or switch.at >= arrived]
