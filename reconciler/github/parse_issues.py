"""Issues and files, from GitHub's replies into records."""

from datetime import datetime

from reconciler import limits
from reconciler.errors import Fault
from reconciler.github.api import Json
from reconciler.github.batch import Pages
from reconciler.github.orders import order_in
from reconciler.github.parse_nodes import Reader, bot, labels, when, when_if
from reconciler.github.parse_pulls import pull
from reconciler.model.issues import (
    Ahead,
    ChangeFolders,
    FoldersAt,
    Issue,
    LabelChange,
    Labelled,
    LabelledIssue,
    MergedHeads,
    Readiness,
    Spec,
    Unassignment,
)


def issue(pages: Pages, reader: Reader) -> Issue:
    node = pages[0]["issueOrPullRequest"]
    if "pullState" in node:
        return Issue(node["title"], when(node["createdAt"]), node["pullState"] == "OPEN", True, labels=labels(node))
    timeline, milestone = node["timelineItems"], node["milestone"] or {}
    last = {event["__typename"]: when(event["createdAt"]) for event in timeline["nodes"]}
    closing = _whole(node["closedByPullRequestsReferences"], "closing pull requests")
    changes = {event["label"]["name"]: when(event["createdAt"]) for event in timeline["nodes"] if event.get("label")}
    return Issue(
        title=node["title"],
        created_at=when(node["createdAt"]),
        is_open=node["state"] == "OPEN",
        locked=node["locked"],
        labels=labels(node),
        assignees=tuple(user["login"] for user in node["assignees"]["nodes"]),
        bots=tuple(filter(None, map(bot, node["assignedActors"]["nodes"]))),
        milestone=milestone.get("title"),
        milestone_is_open=milestone.get("state") == "OPEN",
        closing_pulls=tuple(pull(each, reader.repo, closes=node["number"]) for each in closing),
        assigned_at=last.get("AssignedEvent"),
        reopened_at=last.get("ReopenedEvent"),
        label_changes=tuple(LabelChange(*change) for change in changes.items()),
        unseen_until=when(timeline["nodes"][0]["createdAt"]) if timeline["pageInfo"]["hasPreviousPage"] else None,
        label_removals=tuple(
            LabelChange(event["label"]["name"], when(event["createdAt"]))
            for event in timeline["nodes"]
            if event["__typename"] == "UnlabeledEvent"
        ),
        unassignments=tuple(
            Unassignment(event["assignee"]["login"], when(event["createdAt"]))
            for event in timeline["nodes"]
            if event.get("assignee")
        ),
        is_dropped=node["state"] != "OPEN" and node["stateReason"] in ("NOT_PLANNED", "DUPLICATE"),
    )


def readiness(pages: Pages, reader: Reader) -> Readiness:
    node = pages[0]["issue"]
    blockers = [
        f"{each['repository']['nameWithOwner']}#{each['number']}" if each else "an issue that cannot be seen"
        for each in _whole(node["blockedBy"], "blocking issues")
        if not each or each["state"] == "OPEN"
    ]
    sub_issues = node["subIssuesSummary"]
    return Readiness(
        node["body"],
        tuple(blockers),
        sub_issues["total"] - sub_issues["completed"],
        may_be_held=node["comments"]["totalCount"] > 0 or order_in(node["body"]) == "hold",
        stranger_edited_at=stranger_edited_at(node, reader),
    )


def stranger_edited_at(node: Json, reader: Reader) -> datetime | None:
    edited_at = _edited_by_its_author_at(node)
    return edited_at if edited_at and not reader.trusts(node) else None


def _edited_by_its_author_at(node: Json) -> datetime | None:
    """Nobody else without write access can edit an issue. An edit that was not read may be theirs."""
    author, edits = node["author"] and node["author"]["login"], node["userContentEdits"]
    changes = [each for each in (*edits["nodes"], *node["timelineItems"]["nodes"]) if each]
    times = [when(each["editedAt"]) for each in changes if (each["editor"] and each["editor"]["login"]) == author]
    is_cut = edits["totalCount"] > len(edits["nodes"])
    return max(filter(None, [*times, when_if(node["lastEditedAt"]) if is_cut else None]), default=None)


def merged_heads(pages: Pages, _: Reader) -> MergedHeads:
    return MergedHeads(tuple(node["headRefOid"] for page in pages for node in page["pullRequests"]["nodes"]))


def spec(pages: Pages, _: Reader) -> Spec:
    blob = pages[0]["object"] or {}
    if (text := blob.get("text")) is None:
        return Spec(None)
    return Spec(text[: limits.SPEC_CHARACTERS], blob["isTruncated"] or len(text) > limits.SPEC_CHARACTERS)


def ahead(pages: Pages, _: Reader) -> Ahead:
    comparison = pages[0]["defaultBranchRef"]["compare"]
    return Ahead(comparison and comparison["aheadBy"])


def labelled(pages: Pages, _: Reader) -> Labelled:
    nodes = (node for page in pages for node in page["issues"]["nodes"])
    return Labelled(tuple(LabelledIssue(n["number"], n["title"], n["state"] == "OPEN", labels(n)) for n in nodes))


def change_folders(pages: Pages, _: Reader) -> ChangeFolders:
    return ChangeFolders(_folders(pages[0]["changes"]) if pages[0]["openspec"] else None)


def folders_at(pages: Pages, _: Reader) -> FoldersAt:
    return FoldersAt(_folders(pages[0]["object"]))


def _folders(tree: Json) -> tuple[str, ...]:
    return tuple(entry["name"] for entry in (tree or {}).get("entries", []) if entry["type"] == "tree")


def _whole(connection: Json, what: str) -> list[Json]:
    if connection["pageInfo"]["hasNextPage"]:
        raise Fault(f"an issue has more than {len(connection['nodes'])} {what}")
    return list(connection["nodes"])
