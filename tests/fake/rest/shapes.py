"""Records as REST shows them, with every property that GitHub's description requires."""

from tests.fake.clock import iso

_USER_LINKS = "avatar events followers following gists organizations received_events repos starred subscriptions"
_REPOSITORY_LINKS = (
    "archive assignees blobs branches collaborators comments commits compare contents contributors deployments "
    "downloads events forks git git_commits git_refs git_tags hooks issue_comment issue_events issues keys labels "
    "languages merges milestones notifications pulls releases ssh stargazers statuses subscribers subscription svn "
    "tags teams trees"
)
_REPOSITORY_COUNTS = (
    "forks forks_count network_count open_issues open_issues_count size stargazers_count subscribers_count watchers "
    "watchers_count"
)


def identity(node):
    return {"id": node.database_id, "node_id": node.id}


def times(node):
    return {"created_at": iso(node.created_at), "updated_at": iso(getattr(node, "updated_at", node.created_at))}


def _links(url, names):
    return {"url": url} | {f"{name}_url": f"{url}/{name}" for name in names.split()}


def _repository_url(call, repository):
    return f"{call.api}/repos/{repository.name_with_owner}"


def user(call, account):
    return account and {
        **identity(account),
        **_links(f"{call.api}/users/{account.login}", _USER_LINKS),
        "login": account.rest_login,
        "type": account.kind,
        "html_url": f"{call.world.url}/{account.login}",
        "gravatar_id": "",
        "site_admin": False,
    }


def label(call, repository, label):
    return {
        **identity(label),
        **dict.fromkeys(("description", "archived_at", "archived_by")),
        "url": f"{_repository_url(call, repository)}/labels/{label.database_id}",
        "name": label.name,
        "color": "ededed",
        "default": False,
    }


def comment(call, comment):
    issues = f"{_repository_url(call, comment.subject.repository)}/issues"
    return {
        **identity(comment),
        **times(comment),
        "url": f"{issues}/comments/{comment.database_id}",
        "html_url": f"{call.world.address(comment.subject)}#issuecomment-{comment.database_id}",
        "issue_url": f"{issues}/{comment.subject.number}",
        "user": user(call, comment.author),
        "author_association": comment.author.association if comment.author else "NONE",
        "body": comment.body,
    }


def issue(call, subject):
    home, assignees = _repository_url(call, subject.repository), [user(call, each) for each in subject.assignees]
    return {
        **identity(subject),
        **times(subject),
        **_links(f"{home}/issues/{subject.number}", "comments events labels"),
        "repository_url": home,
        "html_url": call.world.address(subject),
        "number": subject.number,
        "title": subject.title,
        "body": subject.body,
        "state": "closed" if subject.closed else "open",
        "closed_at": iso(subject.closed_at),
        "locked": subject.locked,
        "user": user(call, subject.author),
        "assignee": next(iter(assignees), None),
        "assignees": assignees,
        "labels": [label(call, subject.repository, each) for each in subject.labels],
        "milestone": None,
        "comments": len(subject.comments),
    }


def pull(call, pull):
    """Unlike an issue, a pull request has no `repository_url`: its repository is under `base`."""
    shared = {key: value for key, value in issue(call, pull).items() if key != "repository_url"}
    return shared | {
        "url": f"{_repository_url(call, pull.repository)}/pulls/{pull.number}",
        "draft": pull.is_draft,
        "merged_at": iso(pull.merged_at),
        "head": {"ref": pull.head_ref_name, "sha": pull.head_ref_oid},
        "base": {"ref": pull.base_ref_name, "repo": repository(call, pull.repository)},
    }


def repository(call, repository):
    page = f"{call.world.url}/{repository.name_with_owner}"
    # An installation has no role, and GitHub reports that as no permission at all.
    has_role = not call.token.is_installation
    return {
        **identity(repository),
        **_links(_repository_url(call, repository), _REPOSITORY_LINKS),
        **dict.fromkeys(_REPOSITORY_COUNTS.split(), 0),
        **dict.fromkeys(("description", "homepage", "language", "license", "mirror_url")),
        **dict.fromkeys(("fork", "disabled", "has_wiki", "has_pages", "has_discussions"), False),
        **dict.fromkeys(("has_issues", "has_projects"), True),
        **dict.fromkeys(("created_at", "updated_at", "pushed_at"), iso(call.world.now)),
        "name": repository.name,
        "full_name": repository.name_with_owner,
        "owner": user(call, repository.owner),
        "html_url": page,
        "clone_url": f"{page}.git",
        "private": repository.is_private,
        "archived": repository.is_archived,
        "default_branch": repository.default_branch,
        "allow_auto_merge": repository.auto_merge_allowed,
        "allow_squash_merge": repository.squash_merge_allowed,
        "delete_branch_on_merge": repository.delete_branch_on_merge,
        "permissions": {"admin": False, "pull": has_role, "push": has_role and call.token.push_access},
    }
