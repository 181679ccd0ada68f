"""Comments, reviews, checks and the rest of what happens on an issue or pull request, as records."""

import re
from datetime import datetime
from typing import Literal

from reconciler.github.api import Json
from reconciler.github.batch import Pages
from reconciler.github.orders import order_in
from reconciler.github.parse_nodes import Reader, bot, labels, when, when_if
from reconciler.github.parse_pulls import is_armed
from reconciler.model.issues import Comment, Comments
from reconciler.model.marker import parse_marker
from reconciler.model.pulls import MERGE_METHODS, Activity, Event, MergeState, Order, Switch, Thread, Threads

_EVENTS = {
    "ReopenedEvent": "reopened",
    "ReadyForReviewEvent": "marked ready",
    "HeadRefForcePushedEvent": Event.FORCE_PUSHED,
}
_REVIEW: dict[str, Literal["approved", "changes-requested", "required"]] = {
    "APPROVED": "approved",
    "CHANGES_REQUESTED": "changes-requested",
    "REVIEW_REQUIRED": "required",
}
_MERGE_STATE: dict[str, MergeState] = {
    "CLEAN": "clean",
    "HAS_HOOKS": "clean",
    "BLOCKED": "blocked",
    "BEHIND": "behind",
    "UNKNOWN": "unknown",
}
# The reason is free text in the schema. One that is not recognised is taken for a person's decision.
_QUEUE_FAILURE = re.compile(r"check|\bci[_ ]|conflict|time", re.IGNORECASE)


def activity(pages: Pages, reader: Reader) -> Activity:
    """The pages are those of its reviews. Each repeats the rest, and the last is the newest."""
    repository, node = pages[-1], pages[-1]["pullRequest"]
    commits, timeline = node["commits"]["nodes"], node["timelineItems"]
    reviews = [each for page in pages for each in page["pullRequest"]["reviews"]["nodes"] if each["submittedAt"]]
    events = [Event(_EVENTS[e["__typename"]], when(e["createdAt"])) for e in timeline["nodes"] if _is_movement(e)]
    switches = [_switch(each) for each in timeline["nodes"] if not _is_movement(each)]
    cut = _cut_at(timeline)
    is_unknown = node["mergeable"] == "UNKNOWN"
    return Activity(
        head_sha=node["headRefOid"],
        committed_at=when(commits[-1]["commit"]["committedDate"]) if commits else None,
        labels=labels(node),
        events=(*events, *(Event("perhaps pushed to", at) for at in cut)),
        reviews=tuple(_remark("reviewed", each["submittedAt"], each, reader) for each in reviews),
        has_comments=node["comments"]["totalCount"] > 0,
        has_threads=node["reviewThreads"]["totalCount"] > 0,
        is_armed=is_armed(node),
        is_queued=node["isInMergeQueue"],
        is_conflicting=node["mergeable"] == "CONFLICTING" or node["mergeStateStatus"] == "DIRTY",
        has_merge_queue=node["isMergeQueueEnabled"],
        review=_REVIEW.get(node["reviewDecision"]),
        merge_state="unknown" if is_unknown else _MERGE_STATE.get(node["mergeStateStatus"], "other"),
        is_open=node["state"] == "OPEN",
        is_draft=node["isDraft"],
        changes_requested_at=_changes_requested_at(reviews, reader),
        is_review_requested=(node["reviewRequests"] or {"totalCount": 0})["totalCount"] > 0,
        additions=node["additions"],
        deletions=node["deletions"],
        description=description_hold(node),
        title_holds=order_in(node["title"]) == "hold",
        switches=(*(Switch("off", at) for at in cut), *switches),
        methods=tuple(method for method in MERGE_METHODS if repository[method]),
        allows_auto_merge=repository["autoMergeAllowed"],
    )


def threads(pages: Pages, reader: Reader) -> Threads:
    openers, replies, summaries = [], [], []
    for node in (thread for page in pages for thread in page["pullRequest"]["reviewThreads"]["nodes"]):
        if not (comments := node["comments"]["nodes"]):
            continue
        events = [_remark("discussed in review", each["createdAt"], each, reader) for each in comments]
        cut = _cut_at(node["comments"])
        openers += events[:1] + [Event("perhaps reviewed", at) for at in cut]
        replies += events[1:]
        summaries.append(
            Thread(
                at=events[-1].at,
                is_resolved=node["isResolved"],
                last_is_trusted=reader.trusts(comments[-1]),
                is_cut=bool(cut),
                has_replies=len(comments) > 1,
            )
        )
    return Threads(tuple(openers), tuple(replies), tuple(summaries))


def _remark(what: str, at: str, node: Json, reader: Reader) -> Event:
    """A review comment is drafted before its review is submitted, which counts as its last edit."""
    edited_at = max(filter(None, (when_if(node["lastEditedAt"]), when_if(node.get("publishedAt")))), default=None)
    return Event(what, when(at), bot(node["author"]), trusted_order(node, reader), edited_at)


def _changes_requested_at(reviews: list[Json], reader: Reader) -> datetime | None:
    """GitHub sums reviews up only where the branch requires one. A mere comment changes nobody's opinion."""
    opinions = sorted((each for each in reviews if each["state"] != "COMMENTED"), key=lambda each: each["submittedAt"])
    latest = {(each["author"] or {}).get("login"): each for each in opinions}.values()
    standing = (each for each in latest if each["state"] == "CHANGES_REQUESTED")
    trusted = (each for each in standing if each["authorCanPushToRepository"] or reader.trusts(each))
    return max((when(each["submittedAt"]) for each in trusted), default=None)


def _is_movement(event: Json) -> bool:
    return event["__typename"] in _EVENTS


def _switch(event: Json) -> Switch:
    at = when(event["createdAt"])
    if event["__typename"] != "RemovedFromMergeQueueEvent":
        return Switch("off" if event["__typename"] == "AutoMergeDisabledEvent" else "on", at)
    return Switch("thrown-out" if _QUEUE_FAILURE.search(event["reason"] or "") else "off", at)


def _cut_at(connection: Json) -> list[datetime]:
    """When only the end of a list was read, the time that the rest is no newer than."""
    is_cut = connection["pageInfo"]["hasPreviousPage"]
    return [min(when(each["createdAt"]) for each in connection["nodes"])] if is_cut else []


def comments(pages: Pages, reader: Reader) -> Comments:
    nodes = (node for page in pages for node in page["issueOrPullRequest"]["comments"]["nodes"])
    subject = pages[0]["issueOrPullRequest"]
    # Only its author and those who may write can edit an issue.
    held = description_hold(subject) if "body" in subject else None
    counts = held and (subject["editor"] not in (None, subject["author"]) or reader.trusts(subject))
    return Comments(tuple(_comment(node, reader) for node in nodes), held if counts else None)


def description_hold(node: Json) -> Event | None:
    """A description can hold, but lifts nothing."""
    if order_in(node["body"]) != "hold":
        return None
    return Event("described", when(node["createdAt"]), order="hold", edited_at=when_if(node["lastEditedAt"]))


def trusted_order(node: Json, reader: Reader) -> Order | None:
    """Neither a bot nor a review that is still a draft lifts a hold."""
    order = order_in(node["body"])
    if order == "go" and (bot(node["author"]) or node.get("state") == "PENDING"):
        return None
    return order if order and reader.trusts(node) else None


def _comment(node: Json, reader: Reader) -> Comment:
    comment_id, at, by_bot = int(node["fullDatabaseId"]), when(node["createdAt"]), bot(node["author"])
    edited_at = when_if(node["lastEditedAt"])
    if (marker := parse_marker(node["body"])) and reader.trusts(node):
        return Comment(comment_id, at, by_bot, marker=marker, body=node["body"], edited_at=edited_at)
    return Comment(comment_id, at, by_bot, order=trusted_order(node, reader), edited_at=edited_at)
