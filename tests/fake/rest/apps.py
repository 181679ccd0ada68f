"""The routes that take an App's signature in place of a token."""

from dataclasses import replace
from uuid import uuid4

from tests.fake.apps import as_github_names, limited_to
from tests.fake.clock import START, duration, iso
from tests.fake.rest.routing import Refused, route
from tests.fake.wire import Reply

INSTALLATION = 77


def _app(call):
    if call.token.kind != "signature":
        raise Refused(401, "A JSON web token could not be decoded")
    return call.world.github_app


@route("GET", "/repos/{owner}/{repo}/installation")
def installation(call, owner, name):
    app, repository = _app(call), call.repository(owner, name)
    address = f"{call.api}/app/installations/{INSTALLATION}"
    return Reply.of(
        {
            "id": INSTALLATION,
            "account": None,
            "repository_selection": "all" if app.repos is None else "selected",
            "access_tokens_url": f"{address}/access_tokens",
            "repositories_url": f"{call.api}/installation/repositories",
            "html_url": f"{call.world.url}/settings/installations/{INSTALLATION}",
            "app_id": 1,
            "app_slug": "board-app",
            "target_id": repository.owner.database_id,
            "target_type": repository.owner.kind,
            "permissions": as_github_names(app.permissions),
            "events": [],
            **dict.fromkeys(("created_at", "updated_at"), iso(START)),
            **dict.fromkeys(("single_file_name", "suspended_by", "suspended_at")),
        }
    )


@route("POST", "/app/installations/{installation_id}/access_tokens")
def access_token(call, number):
    app, world, asked = _app(call), call.world, call.request.json or {}
    if int(number) != INSTALLATION:
        raise Refused(404, "Not Found")
    permissions = limited_to(app.permissions, asked["permissions"]) if asked.get("permissions") else app.permissions
    repos = [f"{world.repo.owner.login}/{name}" for name in asked.get("repositories", ())] or app.repos
    token = world.tokens[world.token("app", repos=repos, **permissions)]
    # No two are alike, even in different worlds: a client masks the tokens that it has seen.
    secret, expires_at = f"ghs_fake{uuid4().hex}", world.now + duration(app.lifetime)
    world.tokens[secret] = replace(token, secret=secret, expires_at=expires_at)
    app.issued.append(secret)
    return Reply.of({"token": secret, "expires_at": iso(expires_at), "permissions": as_github_names(permissions)}, 201)
