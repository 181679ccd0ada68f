"""Routes, named as in GitHub's OpenAPI description, and the checks that they share."""

import re
from dataclasses import dataclass
from urllib.parse import unquote

from tests.fake.graph.resolving import SAML_MESSAGE
from tests.fake.tokens import Token
from tests.fake.wire import API_ROOT, Reply, Request
from tests.fake.world import World

ROUTES = {}  # (method, template): (pattern, handler)


class Refused(Exception):
    def __init__(self, status, message, headers=None, **more):
        super().__init__(message)
        self.reply = Reply.message(status, message, headers, **more)


@dataclass
class Call:
    world: World
    token: Token
    request: Request

    @property
    def api(self):
        return self.world.url + API_ROOT

    def body(self, key, kind):
        document = self.request.json
        if not isinstance(document, dict) or not isinstance(document.get(key), kind):
            raise Refused(422, f'Invalid request.\n\n"{key}" wasn\'t supplied.')
        return document[key]

    def need(self, level, permission):
        if not self.token.may(level, permission):
            raise Refused(403, self.token.refusal)

    def need_sso(self, owner):
        if self.token.lacks_sso(owner):
            raise Refused(403, SAML_MESSAGE, {"X-GitHub-SSO": f"required; url={self.world.url}/orgs/{owner.login}/sso"})

    def repository(self, owner, name):
        found = self.world.find_repository(f"{owner}/{name}")
        if not found or not self.token.sees(found):
            raise Refused(404, "Not Found")
        self.need_sso(found.owner)
        is_old_name = found.name_with_owner.casefold() != f"{owner}/{name}".casefold()
        if is_old_name:
            rest = self.request.target.partition(f"/repos/{owner}/{name}")[2]
            url = f"{self.api}/repositories/{found.database_id}{rest}"
            raise Refused(307 if self.request.is_write else 301, "Moved Permanently", {"Location": url}, url=url)
        if found.is_archived and self.request.is_write:
            raise Refused(403, "Repository was archived so is read-only.")
        return found


def route(method, *templates):
    """Register `handler(call, *path_parameters)`."""

    def register(handler):
        for template in templates:
            pattern = re.sub(r"\{\w+\}", "([^/]+)", re.sub(r"\{\w+_(number|id)\}", r"(\\d+)", template))
            ROUTES[method, template] = (re.compile(API_ROOT + pattern), handler)
        return handler

    return register


def note_forbidden_calls(world, request):
    """Noted on arrival, so that neither a fault nor a bad token can hide the attempt."""
    if request.kind != "rest":
        return
    if re.search(r"/pulls/\d+/merge", request.path):
        world.violations.append(f"the REST merge must never be called: {request.summary}")
    elif not _find_route(world, request):
        world.violations.append(f"no such route in the fake: {request.summary}")


def _find_route(world, request):
    path = request.path
    for repository in list(world.repositories.values()):
        path = re.sub(rf"/repositories/{repository.database_id}\b", f"/repos/{repository.name_with_owner}", path)
    for (method, _), (pattern, handler) in ROUTES.items():
        if method == request.method and (match := pattern.fullmatch(path)):
            return handler, [unquote(each) for each in match.groups()]
    return None


def answer(world, token, request):
    if request.path != f"{API_ROOT}/rate_limit":
        if not token.rest.remaining:
            message = f"API rate limit exceeded for user ID {token.account.database_id}."
            return Reply.message(token.rest.shape or 403, message)
        token.rest.used += 1
    if not (found := _find_route(world, request)):
        return Reply.message(404, "Not Found")
    handler, parameters = found
    try:
        return handler(Call(world, token, request), *parameters)
    except Refused as refused:
        return refused.reply
