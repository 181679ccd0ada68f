"""Who is calling, what quota is left, and how a repository is set up."""

from tests.fake.clock import START, iso
from tests.fake.rest import shapes
from tests.fake.rest.routing import Refused, route
from tests.fake.wire import Reply

_TIMES = dict.fromkeys(("created_at", "updated_at"), iso(START))


@route("GET", "/user")
def user(call):
    if call.token.is_installation:
        raise Refused(403, call.token.refusal)
    profile = dict.fromkeys(("bio", "blog", "company", "email", "hireable", "location", "name"))
    counts = dict.fromkeys(("followers", "following", "public_gists", "public_repos"), 0)
    return Reply.of(shapes.user(call, call.token.account) | profile | counts | _TIMES)


@route("GET", "/rate_limit")
def rate_limit(call):
    call.token.graphql.refill(call.world.now)
    core = call.token.rest.figures()
    search = core | {"limit": 30, "remaining": 30, "used": 0}
    return Reply.of(
        {"resources": {"core": core, "graphql": call.token.graphql.figures(), "search": search}, "rate": core}
    )


@route("GET", "/repos/{owner}/{repo}")
def repository(call, owner, name):
    return Reply.of(shapes.repository(call, call.repository(owner, name)))


@route("GET", "/repos/{owner}/{repo}/collaborators/{username}/permission")
def permission(call, owner, name, login):
    repository, account = call.repository(owner, name), call.world.accounts.get(login.casefold())
    if not account:
        raise Refused(404, f"{login} is not a user")
    if not call.token.push_access:
        raise Refused(403, "Must have push access to view collaborator permission.")
    is_insider = account.association in ("OWNER", "MEMBER", "COLLABORATOR")
    level = "write" if is_insider else "none" if repository.is_private else "read"
    return Reply.of({"permission": level, "role_name": level, "user": None})


@route("GET", "/repos/{owner}/{repo}/actions/workflows")
def workflows(call, owner, name):
    known = call.repository(owner, name).workflows
    call.need("read", "actions")
    size = min(100, int(call.request.parameter("per_page", 30)))
    start = size * (int(call.request.parameter("page", 1)) - 1)
    listed = [
        {
            **shapes.identity(workflow),
            **_TIMES,
            "name": workflow.name,
            "path": workflow.path,
            "state": workflow.state,
            "url": f"{call.api}/repos/{owner}/{name}/actions/workflows/{workflow.database_id}",
            "html_url": f"{call.world.url}/{owner}/{name}/blob/HEAD/{workflow.path}",
            "badge_url": f"{call.world.url}/{owner}/{name}/workflows/{workflow.database_id}/badge.svg",
        }
        for workflow in known[start : start + size]
    ]
    return Reply.of({"total_count": len(known), "workflows": listed})
