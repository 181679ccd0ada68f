"""Comments, and the markers and orders in them, from GitHub's replies into records."""

from reconciler.github.api import Json
from reconciler.github.batch import Pages
from reconciler.github.orders import order_in
from reconciler.github.parse_nodes import Reader, bot, when, when_if
from reconciler.model.issues import Comment, Comments
from reconciler.model.marker import parse_marker
from reconciler.model.pulls import Event, Order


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
