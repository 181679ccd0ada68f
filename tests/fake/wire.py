"""A request, as the log keeps it, and a reply."""

import base64
import json
import re
from dataclasses import dataclass, field
from functools import cached_property
from urllib.parse import parse_qs, urlsplit

API_ROOT = "/api/v3"
NTFY_ROOT = "/ntfy"
HOOK_ROOT = "/hook/"
GIT_PATH = re.compile(r"/([^/]+/[^/]+?)(?:\.git)?(/info/refs|/git-upload-pack|/git-receive-pack)")
_OPERATION = re.compile(r"^\s*(query|mutation)\b\s*(\w*)", re.MULTILINE)


@dataclass
class Reply:
    status: int = 200
    body: bytes = b""
    headers: dict = field(default_factory=dict)
    points: int = 0

    @classmethod
    def of(cls, document, status=200, headers=None, points=0):
        body = json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode()
        return cls(status, body, {"Content-Type": "application/json; charset=utf-8", **(headers or {})}, points)

    @classmethod
    def message(cls, status, text, headers=None, **more):
        return cls.of({"message": text, **more, "status": str(status)}, status, headers)


@dataclass(eq=False, repr=False)
class Request:
    method: str
    target: str
    headers: dict  # names in lower case
    body: bytes
    reply: Reply | None = None  # None if the connection was dropped
    cost: object = None  # of a GraphQL request that was valid
    is_trickled: bool = False

    def __repr__(self):
        return f"<{self.kind} {self.summary} -> {self.status}>"

    @cached_property
    def path(self):
        """Still percent-encoded. The API's own host and an Enterprise server's prefix come to the same path."""
        path = urlsplit(self.target).path
        if self.headers.get("host", "").startswith("api."):
            return "/api/graphql" if path == "/graphql" else API_ROOT + path
        return path

    @cached_property
    def parameters(self):
        return parse_qs(urlsplit(self.target).query, keep_blank_values=True)

    def parameter(self, name, default=None):
        return self.parameters.get(name, [default])[-1]

    @cached_property
    def kind(self):
        if self.path == "/api/graphql":
            return "graphql"
        if self.path == NTFY_ROOT or self.path.startswith(f"{NTFY_ROOT}/"):
            return "ntfy"
        if self.path.startswith(HOOK_ROOT):
            return "hook"
        return "git" if GIT_PATH.fullmatch(self.path) else "rest"

    @cached_property
    def token(self):
        scheme, _, value = self.headers.get("authorization", "").partition(" ")
        if scheme.casefold() == "basic":
            return base64.b64decode(value).decode().partition(":")[2]
        return value or None

    @cached_property
    def json(self):
        try:
            return json.loads(self.body)
        except ValueError:
            return None

    @cached_property
    def query(self):
        """The text of a GraphQL document; empty for other requests."""
        return self.json.get("query", "") if self.kind == "graphql" and isinstance(self.json, dict) else ""

    @property
    def variables(self):
        return (self.query and self.json.get("variables")) or {}

    @cached_property
    def is_write(self):
        if self.kind == "graphql":
            return any(kind == "mutation" for kind, _ in _OPERATION.findall(self.query))
        return self.path.endswith("/git-receive-pack") if self.kind == "git" else self.method not in ("GET", "HEAD")

    @property
    def summary(self):
        operation = _OPERATION.search(self.query)
        return (
            " ".join(operation.groups()).strip() if operation else f"{self.method} {self.path.removeprefix(API_ROOT)}"
        )

    @property
    def status(self):
        return self.reply and self.reply.status

    @property
    def points(self):
        return self.reply.points if self.reply else 0

    @property
    def bytes(self):
        """Both bodies."""
        return len(self.body) + (len(self.reply.body) if self.reply else 0)
