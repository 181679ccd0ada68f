"""Call every REST route of the fake. It fails any test that calls another, so these cover the product's calls."""

import tempfile
from pathlib import Path

import requests
from github import Auth

from tests.fake import FakeGitHub
from tests.fake.rest import ROUTES
from tests.fake.rest.apps import INSTALLATION

_ISSUE = "/repos/{owner}/{repo}/issues/{issue_number}"
_BOARD = "/projectsV2/{project_number}"


def problems(description):
    for method, template in ROUTES:
        # A world for each call, so that no call depends on an earlier one.
        owner_kind = "User" if template.startswith("/users/") else "Organization"
        with tempfile.TemporaryDirectory() as folder, FakeGitHub(Path(folder), owner_kind=owner_kind) as github:
            request = _call(github, method, template)
        found = [*github.violations, *description.problems(template, request)]
        if request.status >= 300:
            found.append(f"the fake refused the example with {request.status}")
        yield from (f"{method} {template}: {problem}" for problem in found)


def _populate(github):
    """Returns the values of the templates' parameters."""
    github.issue(7, status="In Progress", assignees=["worker", "owner"], labels=["bug", "hold"], priority="P1")
    github.pull(8, status="In Review")
    github.odd_card("draft", "Ready")
    github.odd_card("redacted", "Ready")
    github.workflow(state="disabled_inactivity")
    ids = {"comment_id": github.comment(7, "Hello").database_id, "item_id": github.card(7).database_id}
    owners = dict.fromkeys(("owner", "org", "username"), "acme")
    numbers = {"issue_number": 7, "project_number": 1, "installation_id": INSTALLATION}
    return ids | owners | numbers | {"repo": "app", "name": "hold"}


def _examples(github):
    """The body or query of each call that has one, by method and the end of its template."""
    status = github.board.field_named("Status")
    change = {"id": status.database_id, "value": status.option("Ready").id}
    return {
        ("POST", f"{_ISSUE}/comments"): {"json": {"body": "A comment"}},
        ("PATCH", "/comments/{comment_id}"): {"json": {"body": "An edit"}},
        ("POST", f"{_ISSUE}/assignees"): {"json": {"assignees": ["worker"]}},
        ("DELETE", f"{_ISSUE}/assignees"): {"json": {"assignees": ["worker"]}},
        ("POST", f"{_ISSUE}/labels"): {"json": {"labels": ["status:ready"]}},
        ("POST", "/access_tokens"): {"json": {"repositories": ["app"], "permissions": {"contents": "write"}}},
        ("GET", "/actions/workflows"): {"params": {"per_page": 100, "page": 1}},
        ("GET", f"{_BOARD}/fields"): {"params": {"per_page": 100}},
        ("GET", f"{_BOARD}/items"): {"params": {"q": "-status:Done", "fields": status.database_id, "per_page": 100}},
        ("GET", "/items/{item_id}"): {"params": {"fields": status.database_id}},
        ("PATCH", "/items/{item_id}"): {"json": {"fields": [change]}},
    }


def _call(github, method, template):
    url = github.api_url + template.format(**_populate(github))
    examples = (each for (verb, end), each in _examples(github).items() if verb == method and template.endswith(end))
    app = github.install_app()
    token = Auth.AppAuth(app.id, app.key).token if "/installation" in template else github.project_token
    with requests.Session() as session:
        session.trust_env = False
        session.headers["Authorization"] = f"Bearer {token}"
        session.request(method, url, timeout=30, **next(examples, {}))
    return github.requests[-1]
