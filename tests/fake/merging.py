"""What GitHub derives for a pull request: the issues it closes, and whether it can merge."""

import re
from functools import cache

_KEYWORD = re.compile(
    r"\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s+"
    r"(?:([\w.-]+/[\w.-]+)?#|https?://[^/\s]+/([\w.-]+/[\w.-]+)/issues/)(\d+)\b",
    re.IGNORECASE,
)
_NOT_PROSE = re.compile(r"```.*?```|~~~.*?~~~|`[^`\n]*`|<!--.*?-->|(?:\A|\n\n)(?: {4}[^\n]*\n?)+", re.DOTALL)


@cache
def _keyword_targets(body):
    return [(short or long, int(number)) for short, long, number in _KEYWORD.findall(_NOT_PROSE.sub(" ", body))]


def closing_issues(world, pull):
    """Keywords link only on the default branch, so a stacked pull request has only its manual links."""
    issues = list(pull.linked)
    if pull.base_ref_name == pull.repository.default_branch:
        for name, number in _keyword_targets(pull.body):
            repository = world.find_repository(name) if name else pull.repository
            if repository and (issue := repository.issues.get(number)) and issue not in issues:
                issues.append(issue)
    return issues


def _protections(pull):
    repository, base = pull.repository, pull.base_ref_name
    return [each for each in (repository.protections.get(base), *repository.rulesets.get(base, ())) if each]


def required_checks(pull):
    return {name for protection in _protections(pull) for name in protection.checks}


def newest_runs(checks):
    in_order = sorted(checks, key=lambda check: check.created_at)
    return list({(check.typename, check.name, check.suite_key): check for check in in_order}.values())


def rollup_state(checks):
    """Superseded runs count here, and required checks that never reported do not: both mislead, as on GitHub."""
    if any(not check.has_passed and not check.is_pending for check in checks):
        return "FAILURE"
    return "PENDING" if any(check.is_pending for check in checks) else "SUCCESS"


def latest_reviews(pull, states):
    in_order = sorted(pull.reviews, key=lambda review: review.created_at)
    return list({review.author: review for review in in_order if review.state in states}.values())


def review_decision(pull):
    """Null where the branch requires no review, whatever the reviews say."""
    verdicts = [review.state for review in latest_reviews(pull, ("APPROVED", "CHANGES_REQUESTED", "DISMISSED"))]
    needed = max((protection.approvals for protection in _protections(pull)), default=0)
    if not needed:
        return None
    if "CHANGES_REQUESTED" in verdicts:
        return "CHANGES_REQUESTED"
    return "APPROVED" if verdicts.count("APPROVED") >= needed else "REVIEW_REQUIRED"


def methods(pull):
    """Those that both the repository and the rules of the base allow."""
    repository = pull.repository
    allowed = {
        "SQUASH": repository.squash_merge_allowed,
        "MERGE": repository.merge_commit_allowed,
        "REBASE": repository.rebase_merge_allowed,
    }
    return [name for name in allowed if allowed[name] and all(each.allows(name) for each in _protections(pull))]


def has_queue(pull):
    return any(protection.has_queue for protection in _protections(pull))


def _inputs(pull):
    repository = pull.repository
    return repository.git.ref(f"refs/heads/{pull.base_ref_name}"), repository.recent_merges, pull.head_ref_oid


def compute_mergeability(pull):
    pull.computed_for = _inputs(pull)


def is_computed(pull, request):
    """After a push to its base or head, the first request only starts the computation."""
    if pull.computed_for != (inputs := _inputs(pull)):
        if pull.computing is None or pull.computing[0] != inputs:
            pull.computing = inputs, request
        elif pull.computing[1] is not request:
            pull.computed_for = inputs
    return pull.computed_for == inputs


def merge_state(pull):
    if pull.state != "OPEN" or pull.mergeable == "UNKNOWN":
        return "UNKNOWN"
    if pull.mergeable == "CONFLICTING":
        return "DIRTY"
    if pull.is_draft:
        return "DRAFT"
    if pull.is_behind:
        return "BEHIND"
    runs = newest_runs(pull.checks)
    not_passing = {run.name for run in runs if not run.has_passed}
    if required_checks(pull) - ({run.name for run in runs} - not_passing):
        return "BLOCKED"
    if review_decision(pull) not in (None, "APPROVED") and any(each.approvals for each in _protections(pull)):
        return "BLOCKED"
    return "UNSTABLE" if not_passing else "CLEAN"


def is_mergeable(pull):
    return merge_state(pull) in ("CLEAN", "UNSTABLE")


def arm(world, pull, at, by, method="SQUASH"):
    pull.auto_merge_request = {"enabled_at": at, "enabled_by": by, "merge_method": method}
    world.record(pull, f"Auto{method.title()}EnabledEvent", at, actor=by)


def disarm(world, pull, at, by):
    pull.auto_merge_request = None
    world.record(pull, "AutoMergeDisabledEvent", at, actor=by)


def enqueue(world, pull, at, by):
    pull.auto_merge_request, pull.is_in_merge_queue = None, True
    world.record(pull, "AddedToMergeQueueEvent", at, actor=by)


def dequeue(world, pull, at, by, reason):
    pull.is_in_merge_queue = False
    world.record(pull, "RemovedFromMergeQueueEvent", at, actor=by, reason=reason)


def follow_through(world, pull, at):
    """What auto-merge does once nothing blocks the pull request."""
    if pull.auto_merge_request and is_mergeable(pull):
        if has_queue(pull):
            enqueue(world, pull, at, pull.auto_merge_request["enabled_by"])
        else:
            merge(world, pull, at)


def merge(world, pull, at, *, close_issues=True):
    """Cards stay where they are: the fake has no board automation."""
    repository, branch = pull.repository, f"refs/heads/{pull.head_ref_name}"
    pull.last_head = pull.head_ref_oid
    pull.state, pull.merged_at, pull.closed_at, pull.auto_merge_request = "MERGED", at, at, None
    pull.is_in_merge_queue = False
    # A merge dated in the past is part of a world's history, for which mergeability has long been computed.
    repository.recent_merges += at == world.now
    world.record(pull, "MergedEvent", at)
    world.record(pull, "ClosedEvent", at)
    if close_issues and pull.base_ref_name == repository.default_branch:
        for issue in closing_issues(world, pull):
            if not issue.closed:
                world.set_closed(issue, at)
    if repository.delete_branch_on_merge and not pull.is_cross_repository and repository.git.ref(branch):
        repository.git.delete_ref(branch)
