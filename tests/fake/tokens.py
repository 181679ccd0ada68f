"""Kinds of token, what each may do, and its two quotas."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

from tests.fake.model import Account

_READ = dict.fromkeys(("contents", "issues", "pull_requests", "checks", "statuses", "actions", "projects"), "read")
_WRITE = _READ | dict.fromkeys(("contents", "issues", "pull_requests", "projects"), "write")

# kind: (prefix of the secret, login, permissions, hourly quota)
KINDS = {
    "workflow": ("ghs_", "github-actions[bot]", _WRITE | {"projects": None}, 1000),
    "classic": ("ghp_", "owner", _WRITE, 5000),
    "read-only": ("ghp_", "owner", _READ, 5000),
    "fine-grained": ("github_pat_", "owner", _WRITE | {"checks": None}, 5000),
    "app": ("ghs_", "board-app[bot]", _WRITE, 5000),
    "signature": ("", "board-app[bot]", dict.fromkeys(_WRITE), 5000),  # what an App signs, to ask for a token
}


@dataclass
class Bucket:
    resource: str
    limit: int
    reset: datetime
    used: int = 0
    shape: str | int | None = None  # of the refusal: a GraphQL error type, or an HTTP status

    @property
    def remaining(self):
        return max(0, self.limit - self.used)

    def refill(self, now):
        if now >= self.reset:
            self.used, self.reset = 0, now + timedelta(hours=1)

    def figures(self):
        return {
            "limit": self.limit,
            "remaining": self.remaining,
            "used": self.used,
            "reset": int(self.reset.timestamp()),
        }

    def headers(self):
        figures = self.figures() | {"resource": self.resource}
        return {f"x-ratelimit-{name}": str(value) for name, value in figures.items()}


@dataclass(eq=False)
class Token:
    secret: str
    kind: str
    account: Account = field(repr=False)
    permissions: dict = field(repr=False)
    graphql: Bucket = field(repr=False)
    rest: Bucket = field(repr=False)
    repositories: list | None = field(default=None, repr=False)  # None is all of them
    push_access: bool = True  # the account's role, apart from the token's permissions
    needs_sso: bool = False
    expires_at: datetime | None = None

    @property
    def is_installation(self):
        return self.kind in ("workflow", "app", "signature")

    @property
    def is_classic(self):
        return self.kind in ("classic", "read-only")

    @property
    def refusal(self):
        return f"Resource not accessible by {'integration' if self.is_installation else 'personal access token'}"

    @property
    def scopes(self):
        project = {"read": ["read:project"], "write": ["project"], None: []}[self.permissions["projects"]]
        return [*project, "repo"]

    def may(self, level, permission):
        return self.permissions[permission] in (level, "write")

    def sees(self, repository):
        return not repository.is_private or self.repositories is None or repository in self.repositories

    def sees_board(self, board):
        return self.may("read", "projects") and (self.is_classic or board.owner.kind == "Organization")

    def lacks_sso(self, owner):
        return self.needs_sso and owner.kind == "Organization"


class Tokens(dict):
    """Tokens by their secret. `get` is how the server signs a request in."""

    def __init__(self, world):
        self._world = world

    def get(self, secret):
        world = self._world
        if secret not in self and world.github_app and world.github_app.signed(secret):
            return self[world.token("signature", repos=world.github_app.repos)]
        token = super().get(secret)
        return None if token and token.expires_at and token.expires_at <= world.now else token
