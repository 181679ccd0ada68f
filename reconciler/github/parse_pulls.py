"""Pull requests, from GitHub's replies into records."""

import re
from typing import Literal

from reconciler.github.api import Json
from reconciler.github.batch import Pages
from reconciler.github.parse_comments import IsTrusted, order_in
from reconciler.github.parse_nodes import bot, labels, when, when_if
from reconciler.github.trust import TRUSTED_ASSOCIATIONS
from reconciler.model.pull_changes import CurrentPull, UpdatedPulls
from reconciler.model.pulls import (
    Activity,
    Check,
    Checks,
    Event,
    MergedPulls,
    OpenPulls,
    Pull,
    RequiredChecks,
    Threads,
)

_NOT_PROSE = re.compile(r"<!--.*?(?:-->|\Z)|^ {0,3}```.*?(?:^ {0,3}```|\Z)|`[^`\n]*`", re.DOTALL | re.MULTILINE)
_CLOSING_KEYWORD = re.compile(
    r"\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)[*_:]*\s+\[?"
    r"(?:(?:https?://[^/\s]+/)?([\w.-]+/[\w.-]+)(?:#|/issues/)|#|GH-)([0-9]{1,9})\b",
    re.IGNORECASE,
)
_EVENTS = {
    "ReopenedEvent": "reopened",
    "ReadyForReviewEvent": "marked ready",
    "HeadRefForcePushedEvent": "force-pushed",
}
_REVIEW: dict[str, Literal["approved", "changes-requested", "required"]] = {
    "APPROVED": "approved",
    "CHANGES_REQUESTED": "changes-requested",
    "REVIEW_REQUIRED": "required",
}
_MERGE_STATE: dict[str, Literal["clean", "blocked", "other"]] = {
    "CLEAN": "clean",
    "HAS_HOOKS": "clean",
    "BLOCKED": "blocked",
    "BEHIND": "blocked",
}
_RESULTS: dict[str | None, Literal["passed", "pending", "failed"]] = {
    "SUCCESS": "passed",
    "NEUTRAL": "passed",
    "SKIPPED": "passed",
    "PENDING": "pending",
    "EXPECTED": "pending",
    None: "pending",
}


def pull(node: Json, repo: str, *, closes: int | None = None) -> Pull:
    home, default = node["repository"]["nameWithOwner"], node["repository"]["defaultBranchRef"]
    # An issue that this token cannot see is null, and is not this repository's.
    references = filter(None, (node.get("closingIssuesReferences") or {}).get("nodes", []))
    named = [
        *((issue["repository"]["nameWithOwner"], issue["number"]) for issue in references),
        *((where or home, int(n)) for where, n in _CLOSING_KEYWORD.findall(_NOT_PROSE.sub(" ", node["body"]))),
        *([(repo, closes)] if closes else []),
    ]
    return Pull(
        id=node["id"],
        repo=home,
        number=node["number"],
        title=node["title"],
        head=node["headRefName"],
        head_sha=node["headRefOid"],
        created_at=when(node["createdAt"]),
        is_open=node["state"] == "OPEN",
        merged_at=when_if(node["mergedAt"]),
        is_draft=node["isDraft"],
        is_fork=node["isCrossRepository"],
        to_default_branch=default is not None and node["baseRefName"] == default["name"],
        author=node["author"] and node["author"]["login"],
        author_is_trusted=node["authorAssociation"] in TRUSTED_ASSOCIATIONS,
        closes=tuple(sorted({number for where, number in named if where.lower() == repo.lower()})),
    )


def open_pulls(pages: Pages, repo: str) -> OpenPulls:
    return OpenPulls(tuple(pull(node, repo) for page in pages for node in page["pullRequests"]["nodes"]))


def updated_pulls(pages: Pages, repo: str) -> UpdatedPulls:
    listed = pages[0]["pullRequests"]
    reaches = when(listed["nodes"][-1]["updatedAt"]) if listed["pageInfo"]["hasNextPage"] else None
    return UpdatedPulls(tuple(pull(node, repo) for node in listed["nodes"]), reaches)


def current_pull(pages: Pages, repo: str) -> CurrentPull:
    return CurrentPull(pull(pages[0]["pullRequest"], repo))


def merged_pulls(pages: Pages, repo: str) -> MergedPulls:
    listed = pages[0]["pullRequests"]
    pulls = tuple(pull(node, repo) for node in listed["nodes"])
    if not listed["pageInfo"]["hasNextPage"]:
        return MergedPulls(pulls)
    return MergedPulls(pulls, listed["pageInfo"]["endCursor"], when(listed["nodes"][-1]["updatedAt"]))


def activity(pages: Pages, is_trusted: IsTrusted) -> Activity:
    node = pages[0]["pullRequest"]
    timeline, commits = node["timelineItems"], node["commits"]["nodes"]
    events = [Event(_EVENTS[e["__typename"]], when(e["createdAt"])) for e in timeline["nodes"] if "createdAt" in e]
    reviews = [
        Event("reviewed", when(review["submittedAt"]), bot(review["author"]), order_in(review, is_trusted))
        for review in timeline["nodes"]
        if review.get("submittedAt")
    ]
    return Activity(
        head_sha=node["headRefOid"],
        committed_at=when(commits[-1]["commit"]["committedDate"]) if commits else None,
        labels=labels(node),
        events=(*events, *_unseen(timeline, events + reviews)),
        reviews=tuple(reviews),
        has_comments=node["comments"]["totalCount"] > 0,
        has_threads=node["reviewThreads"]["totalCount"] > 0,
        is_armed=node["autoMergeRequest"] is not None or node["isInMergeQueue"],
        is_conflicting=node["mergeable"] == "CONFLICTING" or node["mergeStateStatus"] == "DIRTY",
        has_merge_queue=node["isMergeQueueEnabled"],
        review=_REVIEW.get(node["reviewDecision"]),
        merge_state=_MERGE_STATE.get(node["mergeStateStatus"], "other"),
    )


def threads(pages: Pages) -> Threads:
    openers, replies = [], []
    for thread in (thread for page in pages for thread in page["pullRequest"]["reviewThreads"]["nodes"]):
        listed = thread["comments"]
        events = [
            Event("discussed in review", when(each["createdAt"]), bot(each["author"])) for each in listed["nodes"]
        ]
        openers += events[:1] + _unseen(listed, events)
        replies += events[1:]
    return Threads(tuple(openers), tuple(replies))


def head_commit(page: Json) -> Json:
    commits = page["pullRequest"]["commits"]["nodes"]
    return commits[-1]["commit"] if commits else {"oid": "", "checkSuites": None, "statusCheckRollup": None}


def check_runs(page: Json) -> Json:
    rollup = head_commit(page)["statusCheckRollup"]
    return rollup and rollup["contexts"]


def checks(pages: Pages) -> Checks:
    heads = {head_commit(page)["oid"] for page in pages}
    suites = (head_commit(pages[0])["checkSuites"] or {"nodes": []})["nodes"]
    return Checks(
        head_sha=heads.pop() if len(heads) == 1 else "",
        runs=tuple(_check(node) for listed in map(check_runs, pages) if listed for node in listed["nodes"]),
        first_suite_at=min((when(suite["createdAt"]) for suite in suites), default=None),
        awaits_approval=any(suite["conclusion"] == "ACTION_REQUIRED" for suite in suites),
    )


def branch_rules(page: Json) -> Json:
    return page["defaultBranchRef"] and page["defaultBranchRef"]["rules"]


def required_checks(pages: Pages) -> RequiredChecks:
    protection = (pages[0]["defaultBranchRef"] or {}).get("refUpdateRule") or {}
    rules = (rule["parameters"] or {} for listed in map(branch_rules, pages) if listed for rule in listed["nodes"])
    by_ruleset = (check["context"] for rule in rules for check in rule.get("requiredStatusChecks", []))
    return RequiredChecks(
        tuple(sorted({*filter(None, protection.get("requiredStatusCheckContexts") or []), *by_ruleset}))
    )


def _check(node: Json) -> Check:
    if "context" in node:
        result = _RESULTS.get(node["state"], "failed")
        return Check(node["context"], result, when(node["createdAt"]), "status", node["isRequired"])
    run = node["checkSuite"]["workflowRun"]
    return Check(
        node["name"],
        _RESULTS.get(node["conclusion"], "failed") if node["status"] == "COMPLETED" else "pending",
        when_if(node["startedAt"]),
        f"{run['workflow']['name']} on {run['event']}" if run else "",
        node["isRequired"],
    )


def _unseen(connection: Json, seen: list[Event]) -> list[Event]:
    """Only the end of the list was read. The rest may be a person's, and as new as the oldest that was seen."""
    is_cut = connection["pageInfo"]["hasPreviousPage"]
    return [Event("perhaps reviewed", min(event.at for event in seen))] if is_cut else []
