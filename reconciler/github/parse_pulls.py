"""Pull requests and their checks, from GitHub's replies into records."""

import re
from datetime import datetime
from typing import Literal

from reconciler.github.api import Json
from reconciler.github.batch import Pages
from reconciler.github.parse_nodes import Reader, when, when_if
from reconciler.github.prose import prose_of
from reconciler.github.trust import TRUSTED_ASSOCIATIONS
from reconciler.model.pulls import (
    MERGE_METHODS,
    BaseChecks,
    Check,
    Checks,
    CurrentPull,
    MergedPulls,
    MergeTimes,
    OpenPulls,
    Pull,
    RequiredChecks,
    UpdatedPulls,
)

_CANDIDATE = re.compile(r"(?:clos|fix|resolv)\w{0,3}[*_:]*\s+\S{0,300}?(?:#|/issues/|GH-)[0-9]", re.IGNORECASE)
_CLOSING_KEYWORD = re.compile(
    r"\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)[*_:]*\s+\[?"
    r"(?:(?:https?://[^/\s]+/)?([\w.-]+/[\w.-]+)(?:#|/issues/)|#|GH-)([0-9]{1,9})\b",
    re.IGNORECASE,
)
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
    listed = node.get("closingIssuesReferences") or {"nodes": [], "totalCount": 0}
    references = filter(None, listed["nodes"])
    named = [
        *((issue["repository"]["nameWithOwner"], issue["number"]) for issue in references),
        *((where or home, int(n)) for where, n in _named_by_keyword(node["body"])),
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
        may_close_more=listed["totalCount"] > len(listed["nodes"]),
        is_armed=is_armed(node),
    )


def is_armed(node: Json) -> bool:
    """Auto-merge is on, or it is in the merge queue. Only the reads of open pull requests ask."""
    return bool(node.get("autoMergeRequest") or node.get("isInMergeQueue"))


def open_pulls(pages: Pages, reader: Reader) -> OpenPulls:
    return OpenPulls(tuple(pull(node, reader.repo) for page in pages for node in page["pullRequests"]["nodes"]))


def updated_pulls(pages: Pages, reader: Reader) -> UpdatedPulls:
    listed = pages[0]["pullRequests"]
    return UpdatedPulls(tuple(pull(node, reader.repo) for node in listed["nodes"]), _reaches(listed))


def current_pull(pages: Pages, reader: Reader) -> CurrentPull:
    return CurrentPull(pull(pages[0]["pullRequest"], reader.repo))


def merge_times(pages: Pages, _: Reader) -> MergeTimes:
    listed = pages[0]["pullRequests"]
    return MergeTimes(tuple(when(node["mergedAt"]) for node in listed["nodes"]), _reaches(listed))


def merged_pulls(pages: Pages, reader: Reader) -> MergedPulls:
    listed = pages[0]["pullRequests"]
    pulls, reaches = tuple(pull(node, reader.repo) for node in listed["nodes"]), _reaches(listed)
    return MergedPulls(pulls, listed["pageInfo"]["endCursor"] if reaches else None, reaches)


def _reaches(listed: Json) -> datetime | None:
    """Where a list that is newest first goes on, the time that the rest is no newer than."""
    return when(listed["nodes"][-1]["updatedAt"]) if listed["pageInfo"]["hasNextPage"] else None


def head_commit(page: Json) -> Json:
    commits = page["pullRequest"]["commits"]["nodes"]
    return commits[-1]["commit"] if commits else {"oid": "", "checkSuites": None, "statusCheckRollup": None}


def check_runs(page: Json) -> Json:
    rollup = head_commit(page)["statusCheckRollup"]
    return rollup and rollup["contexts"]


def checks(pages: Pages, _: Reader) -> Checks:
    heads = {head_commit(page)["oid"] for page in pages}
    suites = (head_commit(pages[0])["checkSuites"] or {"nodes": []})["nodes"]
    return Checks(
        head_sha=heads.pop() if len(heads) == 1 else "",
        runs=tuple(_check(node) for listed in map(check_runs, pages) if listed for node in listed["nodes"]),
        first_suite_at=min((when(suite["createdAt"]) for suite in suites), default=None),
        awaits_approval=any(suite["conclusion"] == "ACTION_REQUIRED" for suite in suites),
    )


def base_checks(pages: Pages, _: Reader) -> BaseChecks:
    """A failure that was cut off the list only sends an agent to a pull request that it cannot mend."""
    rollup = ((pages[0]["defaultBranchRef"] or {}).get("target") or {}).get("statusCheckRollup")
    nodes = sorted(
        rollup["contexts"]["nodes"] if rollup else [], key=lambda n: n.get("startedAt") or n.get("createdAt", "")
    )
    newest = {node.get("name") or node["context"]: node.get("conclusion") or node.get("state") for node in nodes}
    return BaseChecks(tuple(sorted(name for name, result in newest.items() if result not in _RESULTS)))


def branch_rules(page: Json) -> Json:
    return page["defaultBranchRef"] and page["defaultBranchRef"]["rules"]


def required_checks(pages: Pages, _: Reader) -> RequiredChecks:
    protection = (pages[0]["defaultBranchRef"] or {}).get("refUpdateRule") or {}
    rules = [rule for listed in map(branch_rules, pages) if listed for rule in listed["nodes"]]
    parameters = [rule["parameters"] or {} for rule in rules]
    by_ruleset = (check["context"] for each in parameters for check in each.get("requiredStatusChecks", []))
    allowed = [methods for each in parameters if (methods := each.get("allowedMergeMethods"))]
    if protection.get("requiresLinearHistory") or any(rule["type"] == "REQUIRED_LINEAR_HISTORY" for rule in rules):
        allowed.append(["SQUASH", "REBASE"])
    return RequiredChecks(
        tuple(sorted({*filter(None, protection.get("requiredStatusCheckContexts") or []), *by_ruleset})),
        tuple(method for method in MERGE_METHODS if all(method.upper() in each for each in allowed)),
    )


def _named_by_keyword(body: str) -> list[tuple[str, str]]:
    """Each is a repository, or nothing for the pull request's own, and a number."""
    if not _CANDIDATE.search(body):
        return []
    prose = prose_of(body)
    return _CLOSING_KEYWORD.findall(f"{prose.own}\n.\n{prose.quoted}")


def _check(node: Json) -> Check:
    if "context" in node:
        result = _RESULTS.get(node["state"], "failed")
        at = when(node["createdAt"])
        return Check(node["context"], result, at, "status", node["isRequired"], url=node["targetUrl"])
    # A workflow gets a new suite for each run; any other app has one suite on a commit.
    run = node["checkSuite"]["workflowRun"]
    return Check(
        node["name"],
        _RESULTS.get(node["conclusion"], "failed") if node["status"] == "COMPLETED" else "pending",
        when_if(node["startedAt"]),
        f"{run['workflow']['id']} on {run['event']}" if run else node["checkSuite"]["id"],
        node["isRequired"],
        is_skipped=node["conclusion"] == "SKIPPED",
        url=node["detailsUrl"],
    )
