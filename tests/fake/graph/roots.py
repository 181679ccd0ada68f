"""Where queries start: nodes, accounts, repositories and the quota."""

from tests.fake.graph.resolving import Refusal, resolves
from tests.fake.model import Board, Card, Repository


@resolves("Query.node")
def node(_root, call, id):
    found = call.world.nodes.get(id)
    subject = getattr(found, "subject", found)
    repository = found if isinstance(found, Repository) else getattr(subject, "repository", None)
    board = found.project if isinstance(found, Card) else found if isinstance(found, Board) else None
    if not found or (repository and not call.token.sees(repository)) or (board and not call.token.sees_board(board)):
        raise Refusal("NOT_FOUND", f"Could not resolve to a node with the global id of '{id}'")
    if board or repository:
        call.need_sso((board or repository).owner)
    return found


@resolves("Query.nodes")
def nodes(root, call, ids):
    def node_or_refusal(id):
        try:
            return node(root, call, id)
        except Refusal as refusal:
            return refusal

    return [node_or_refusal(id) for id in ids]


@resolves("Query.repositoryOwner")
def owner(_root, call, login):
    account = call.world.accounts.get(login.casefold())
    return account if account and account.kind != "Bot" else None


def _owner_of_kind(call, login, kind, article):
    if (account := owner(None, call, login)) and account.kind == kind:
        return account
    raise Refusal("NOT_FOUND", f"Could not resolve to {article} {kind} with the login of '{login}'.")


@resolves("Query.organization")
def organization(_root, call, login):
    return _owner_of_kind(call, login, "Organization", "an")


@resolves("Query.user")
def user(_root, call, login):
    return _owner_of_kind(call, login, "User", "a")


@resolves("Query.viewer")
def viewer(_root, call):
    return call.token.account


@resolves("User.login")
def user_login(account, _call):
    """Where a bot has to pass as a user, as the viewer does, its login keeps the suffix."""
    return account.rest_login


@resolves("User.name", "Label.description", "Milestone.description", "Milestone.dueOn", "StatusContext.description")
def never_set(_parent, _call):
    return None


@resolves("Query.rateLimit")
def rate_limit(_root, call):
    bucket = call.token.graphql
    return bucket.figures() | {"cost": call.cost.points, "node_count": call.cost.nodes, "reset_at": bucket.reset}


@resolves("Query.repository")
def repository(_root, call, owner, name):
    found = call.world.find_repository(f"{owner}/{name}")
    if not found or not call.token.sees(found):
        raise Refusal("NOT_FOUND", f"Could not resolve to a Repository with the name '{owner}/{name}'.")
    call.need_sso(found.owner)
    return found


@resolves("Repository.url")
def repository_url(repository, call):
    return f"{call.world.url}/{repository.name_with_owner}"


@resolves("Repository.hasIssuesEnabled")
def has_issues(_repository, _call):
    return True


@resolves("Repository.viewerPermission")
def viewer_permission(_repository, call):
    if call.token.is_installation:
        return None
    return "WRITE" if call.token.push_access else "READ"
