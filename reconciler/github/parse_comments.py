"""Comments, and the markers and orders in them, from GitHub's replies into records."""

import re
from collections.abc import Callable
from typing import Literal

from reconciler.github.api import Json
from reconciler.github.batch import Pages
from reconciler.github.parse_nodes import bot, when
from reconciler.model.issues import Comment, Comments
from reconciler.model.marker import parse_marker

# It can cost a request, so it is asked only about a text that has a marker or an order.
IsTrusted = Callable[[Json], bool]

_ORDER = re.compile(r"^(?:[ \t]*(HOLD)|GO|RELEASE):", re.MULTILINE)


def comments(pages: Pages, is_trusted: IsTrusted) -> Comments:
    nodes = (node for page in pages for node in page["issueOrPullRequest"]["comments"]["nodes"])
    return Comments(tuple(_comment(node, is_trusted) for node in nodes))


def order_in(node: Json, is_trusted: IsTrusted) -> Literal["hold", "go"] | None:
    """The last of them."""
    orders = _ORDER.findall(node["body"])
    return ("hold" if orders[-1] else "go") if orders and is_trusted(node) else None


def _comment(node: Json, is_trusted: IsTrusted) -> Comment:
    comment_id, at, by_bot = int(node["fullDatabaseId"]), when(node["createdAt"]), bot(node["author"])
    if (marker := parse_marker(node["body"])) and is_trusted(node):
        return Comment(comment_id, at, by_bot, marker=marker, body=node["body"])
    return Comment(comment_id, at, by_bot, order=order_in(node, is_trusted))
