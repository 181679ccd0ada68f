"""Refs, files, commits and checks."""

from collections import defaultdict

from tests.fake import merging
from tests.fake.graph.resolving import Refusal, resolves

_MOST_TEXT = 512_000


def _object(repository, sha):
    if not (stored := sha and repository.git.get(sha)):
        return None
    kind, content = stored
    view = {"typename": kind.title(), "oid": sha, "repository": repository}
    if kind == "commit":
        commit = repository.git.read_commit(sha)
        return view | {"committed_date": commit.date, "message": commit.message}
    if kind == "blob":
        is_binary = b"\0" in content
        text = None if is_binary else content[:_MOST_TEXT].decode(errors="replace")
        return view | {
            "text": text,
            "byte_size": len(content),
            "is_binary": is_binary,
            "is_truncated": len(content) > _MOST_TEXT,
        }
    return view


@resolves("Repository.object")
def git_object(repository, call, expression=None, oid=None):
    call.need("read", "contents")
    revision, colon, path = (expression or oid or "").partition(":")
    sha = repository.git.resolve(revision)
    return _object(repository, repository.git.at_path(sha, path) if sha and colon else sha)


@resolves("Tree.entries")
def entries(tree, _call):
    repository = tree["repository"]
    return [
        {"name": name, "type": "tree" if mode == "40000" else "blob", "oid": sha, "object": _object(repository, sha)}
        for name, (mode, sha) in repository.git.entries(tree["oid"]).items()
    ]


def _ref(repository, prefix, name):
    sha = repository.git.ref(prefix + name)
    return sha and {"repository": repository, "prefix": prefix, "name": name, "target": _object(repository, sha)}


@resolves("Repository.defaultBranchRef")
def default_branch(repository, call):
    call.need("read", "contents")
    return _ref(repository, "refs/heads/", repository.default_branch)


@resolves("Repository.ref")
def ref(repository, call, qualified_name):
    """Custom refs are null here, and missing from `refs`, without an error."""
    call.need("read", "contents")
    return _ref(repository, "refs/heads/", qualified_name.removeprefix("refs/heads/"))


@resolves("Repository.refs")
def refs(repository, call, ref_prefix, query=None):
    call.need("read", "contents")
    if not ref_prefix.startswith(("refs/heads/", "refs/tags/")):
        return []
    names = [name.removeprefix(ref_prefix) for name in repository.git.refs(ref_prefix)]
    return [_ref(repository, ref_prefix, name) for name in names if (query or "").casefold() in name.casefold()]


@resolves("PullRequest.baseRef")
def base_ref(pull, call):
    return ref(pull.repository, call, pull.base_ref_name)


@resolves("PullRequest.headRef")
def head_ref(pull, call):
    return pull.head_repository and ref(pull.head_repository, call, pull.head_ref_name)


@resolves("Ref.compare")
def compare(base, _call, head_ref):
    git = base["repository"].git
    if not (head := git.resolve(head_ref)):
        raise Refusal("NOT_FOUND", f"Could not resolve head ref '{head_ref}'.")
    ours, theirs = git.ancestors(base["target"]["oid"]), git.ancestors(head)
    return {"ahead_by": len(theirs - ours), "behind_by": len(ours - theirs)}


@resolves("Ref.refUpdateRule")
def update_rule(branch, _call):
    rule = branch["repository"].protections.get(branch["name"])
    return rule and {
        "required_status_check_contexts": rule.checks,
        "required_approving_review_count": rule.approvals,
        "requires_linear_history": rule.is_linear,
    }


@resolves("Ref.rules")
def rules(branch, _call):
    if not branch["repository"].has_rulesets:
        raise Refusal("FORBIDDEN", "Upgrade to GitHub Pro or make this repository public to enable this feature.")
    found = []
    for ruleset in branch["repository"].rulesets.get(branch["name"], ()):
        found.append({"type": "DELETION", "parameters": None})
        if ruleset.is_linear:
            found.append({"type": "REQUIRED_LINEAR_HISTORY", "parameters": None})
        if ruleset.approvals or ruleset.methods:
            parameters = {
                "typename": "PullRequestParameters",
                "required_approving_review_count": ruleset.approvals,
                "allowed_merge_methods": ruleset.methods,
            }
            found.append({"type": "PULL_REQUEST", "parameters": parameters})
        if ruleset.checks:
            checks = [{"context": name, "integration_id": None} for name in ruleset.checks]
            parameters = {"typename": "RequiredStatusChecksParameters", "required_status_checks": checks}
            found.append({"type": "REQUIRED_STATUS_CHECKS", "parameters": parameters})
    return found


@resolves("PullRequest.commits")
def commits(pull, call):
    call.need("read", "contents")
    git = pull.repository.git
    on_base = git.ancestors(git.resolve(pull.base_ref_name) or git.resolve("HEAD"))
    line = [pull.head_ref_oid]
    while (parents := git.read_commit(line[-1]).parents) and parents[0] not in on_base:
        line.append(parents[0])
    return [{"commit": _object(pull.repository, sha)} for sha in reversed(line)]


def _rollup(checks, call):
    if not checks:
        return None
    readable = {False: call.token.may("read", "checks"), True: call.token.may("read", "statuses")}
    if call.token.is_installation and not any(readable.values()):
        raise call.forbidden()
    # An exception in a list is a null element, with an error at its index.
    contexts = [check if readable[check.is_status] else call.forbidden() for check in checks]
    return {"state": merging.rollup_state(checks), "contexts": contexts}


@resolves("Commit.statusCheckRollup")
def commit_rollup(commit, call):
    return _rollup(commit["repository"].checks.get(commit["oid"]), call)


@resolves("PullRequest.statusCheckRollup")
def pull_rollup(pull, call):
    return _rollup(pull.checks, call)


def _suite(runs):
    latest = merging.newest_runs(runs)
    is_pending = any(run.is_pending for run in latest)
    conclusion = next((run.result for run in latest if not run.has_passed), "SUCCESS")
    return {
        "id": f"CS_{runs[0].suite_key}",
        "created_at": min(run.created_at for run in runs),
        "status": "IN_PROGRESS" if is_pending else "COMPLETED",
        "conclusion": None if is_pending else conclusion,
        "run": runs[0],
    }


@resolves("Commit.checkSuites")
def suites(commit, call):
    by_workflow = defaultdict(list)
    for check in commit["repository"].checks.get(commit["oid"], ()):
        if not check.is_status:
            by_workflow[check.suite_key].append(check)
    return [_suite(runs) if call.token.may("read", "checks") else call.forbidden() for runs in by_workflow.values()]


@resolves("CheckRun.checkSuite")
def suite(run, _call):
    return _suite([run])


@resolves("CheckSuite.workflowRun")
def workflow_run(suite, call):
    run = suite["run"]
    if run.app or not run.workflow:
        return None
    call.need("read", "actions")
    return {"event": run.event, "workflow": {"id": f"W_{run.workflow}", "name": run.workflow}}


@resolves("CheckRun.status")
def run_status(run, _call):
    return run.result if run.is_pending else "COMPLETED"


@resolves("CheckRun.conclusion")
def conclusion(run, _call):
    return None if run.is_pending else run.result


@resolves("CheckRun.startedAt")
def started_at(run, _call):
    return None if run.result == "QUEUED" else run.created_at


@resolves("CheckRun.completedAt")
def completed_at(run, _call):
    return None if run.is_pending else run.created_at


@resolves("CheckRun.detailsUrl", "StatusContext.targetUrl")
def details_url(check, call):
    return f"{call.world.url}/{check.repository.name_with_owner}/runs/{check.database_id}"


@resolves("StatusContext.context")
def context(status, _call):
    return status.name


@resolves("StatusContext.state")
def state(status, _call):
    return status.result


@resolves("CheckRun.isRequired", "StatusContext.isRequired")
def is_required(check, call, pull_request_number=None, pull_request_id=None):
    pull = check.repository.pulls.get(pull_request_number) or call.world.nodes.get(pull_request_id)
    if not pull:
        raise Refusal("UNPROCESSABLE", "A pull request ID or pull request number is required.")
    return check.name in merging.required_checks(pull)
