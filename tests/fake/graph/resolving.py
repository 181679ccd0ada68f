"""How a field finds its value: a registered resolver, else the attribute of the same name. Lists page themselves."""

import base64
import re
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache, cached_property

from graphql import get_named_type

from tests.fake import merging
from tests.fake.clock import iso
from tests.fake.tokens import Token
from tests.fake.world import World

SAML_MESSAGE = (
    "Resource protected by organization SAML enforcement. You must grant your token access to this organization."
)
RESOLVERS = {}


class Refusal(Exception):
    """An entry of `errors`, with null at its path."""

    def __init__(self, kind, message, **extensions):
        super().__init__(message)
        self.kind, self.details = kind, extensions


@dataclass
class Call:
    """One request, as its resolvers see it."""

    world: World
    token: Token
    cost: object
    headers: dict = field(default_factory=dict)

    def forbidden(self):
        return Refusal("FORBIDDEN", self.token.refusal, saml_failure=False)

    def need(self, level, permission):
        if not self.token.may(level, permission):
            raise self.forbidden()

    def need_sso(self, owner):
        if self.token.lacks_sso(owner):
            self.headers["X-GitHub-SSO"] = f"required; url={self.world.url}/orgs/{owner.login}/sso"
            raise Refusal("FORBIDDEN", SAML_MESSAGE, saml_failure=True)

    def visible(self, subjects):
        return [subject for subject in subjects if self.token.sees(subject.repository)]

    def with_gaps(self, subjects):
        """Each that the token cannot see is a null element, with an error at its index."""
        return [subject if self.token.sees(subject.repository) else self.forbidden() for subject in subjects]

    @cached_property
    def closing_pulls(self):
        by_issue = defaultdict(list)
        for repository in list(self.world.repositories.values()):
            for pull in list(repository.pulls.values()):
                for issue in merging.closing_issues(self.world, pull):
                    by_issue[issue].append(pull)
        return by_issue


def resolves(*names):
    """Register `resolver(parent, call, **arguments)` for fields such as "Issue.labels"."""

    def register(resolver):
        RESOLVERS.update(dict.fromkeys(names, resolver))
        return resolver

    return register


@cache
def snake_case(name):
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", name).lower()


def resolve_type(value, _info, _abstract_type):
    return value["typename"] if isinstance(value, dict) else value.typename


def resolve_field(parent, info, first=None, last=None, after=None, before=None, **arguments):
    call, name = info.context, f"{info.parent_type.name}.{info.field_name}"
    if name in call.world.broken_fields:
        kind, message, applies = call.world.broken_fields[name]
        if applies(parent):
            usual = call.token.refusal if kind == "FORBIDDEN" else "Something went wrong while executing your query."
            raise Refusal(kind, message or usual)
    if name in RESOLVERS:
        value = RESOLVERS[name](parent, call, **{snake_case(key): each for key, each in arguments.items()})
    elif isinstance(parent, dict):
        value = parent[snake_case(info.field_name)]
    else:
        value = getattr(parent, snake_case(info.field_name))
    if isinstance(value, datetime):
        return iso(value)
    if isinstance(value, list) and get_named_type(info.return_type).name.endswith("Connection"):
        return page(value, first, last, after, before)
    return value


def page(nodes, first=None, last=None, after=None, before=None):
    start = _position(after) if after else 0
    end = min(len(nodes), _position(before) - 1) if before else len(nodes)
    if first is not None:
        end = min(end, start + first)
    if last is not None:
        start = max(start, end - last)
    info = {
        "has_next_page": end < len(nodes),
        "has_previous_page": start > 0,
        "start_cursor": _cursor(start + 1) if start < end else None,
        "end_cursor": _cursor(end) if start < end else None,
    }
    return {"nodes": nodes[start:end], "page_info": info, "total_count": len(nodes)}


def _cursor(position):
    return base64.b64encode(b"cursor:%d" % position).decode()


def _position(cursor):
    try:
        return int(base64.b64decode(cursor).removeprefix(b"cursor:"))
    except ValueError:
        raise Refusal("INVALID_CURSOR_ARGUMENTS", f"`{cursor}` does not appear to be a valid cursor.") from None
