"""One token's requests. A hook on their session turns what went wrong into a typed fault, for both APIs."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from functools import cached_property
from threading import Event
from typing import TYPE_CHECKING, Any, NamedTuple

import msgspec
import requests
from gql.transport.exceptions import TransportError
from gql.transport.requests import RequestsHTTPTransport

from reconciler.config.app import Credential
from reconciler.config.environment import Host, certificate_file, without_secrets
from reconciler.errors import Declined, Denied, Exhausted, Fault, NotFound, TransientError
from reconciler.github.documents import Joined, Part
from reconciler.model.report import Quota
from reconciler.network import UNTRUSTED, Bearer, caused_by, is_untrusted, within
from reconciler.retry import LONGEST_TIMEOUT, RetryBudget

if TYPE_CHECKING:
    from reconciler.github.rest import Rest

Json = Any

GRAPHQL, REST = "GraphQL", "REST"
_SECONDARY_LIMIT_PAUSE = 60
_HEADERS = {"Accept": "application/vnd.github+json", "User-Agent": "flow-board"}
# These come with no type.
_TOO_SLOW = re.compile("went wrong|^timeout on|^timedout", re.IGNORECASE)
_GARBLED = "GitHub's reply is not the JSON that was expected"
_MOVED = "it has moved, as when a repository is renamed or an issue transferred"


class Unanswered(TransientError):
    """No reply came in time, so GitHub may still be working on the request."""


class Unresolved(NotFound):
    """A part of a query that was not found. `path` leads to it from the query's top field."""

    def __init__(self, message: str, path: tuple[str | int, ...] | None) -> None:
        super().__init__(message)
        self.path = path


class Error(msgspec.Struct):
    message: str = ""
    type: str | None = None
    path: list[str | int] | None = None

    def fault(self) -> Fault:
        message = self.message[:300].rstrip(".")
        if self.type == "NOT_FOUND":
            return Unresolved(message, tuple(self.path[1:]) if self.path else None)
        if self.type in ("FORBIDDEN", "INSUFFICIENT_SCOPES"):
            return Denied(message)
        is_transient = self.type in ("RESOURCE_LIMITS_EXCEEDED", "SERVICE_UNAVAILABLE") or _TOO_SLOW.search(message)
        return TransientError(f"GitHub says: {message}", too_slow=True) if is_transient else Fault(message)

    @property
    def is_hidden(self) -> bool:
        """What is at `path` is kept from this token. The rest of the reply is sound."""
        return self.type in ("FORBIDDEN", "NOT_FOUND")


class Reply(msgspec.Struct):
    data: dict[str, Json] | None = None
    errors: list[Error] = []

    def errors_under(self, alias: str) -> list[Error]:
        return [error for error in self.errors if error.path and error.path[0] == alias]


class RestReply(NamedTuple):
    body: Json
    next_url: str | None


class Api:
    """One token's session, with what its replies have shown: its login, its quotas and the server's time."""

    def __init__(self, host: Host, token: Credential, budget: RetryBudget) -> None:
        self.host, self.token, self.budget = host, token, budget
        self.requests = self.points = 0
        self.quotas: dict[str, Quota] = {}
        self.login: str | None = None
        self.first_date: datetime | None = None
        self.last_date: datetime | None = None
        # Of the quota that is nearest to being spent.
        self.share_left = 1.0
        self.scopes: list[str] | None = None
        self._exhausted: dict[str, Exhausted] = {}
        self._is_redirected = False
        self.has_asked = Event()
        self.session = requests.Session()
        self.session.headers.update(_HEADERS)
        self.session.auth = self._authorize
        self.session.verify = certificate_file() or True
        self.session.hooks["response"].append(self._check)
        # The transport alone: gql's client would raise on an error that concerns just one part.
        self._transport = RequestsHTTPTransport(
            host.graphql, verify=self.session.verify, timeout=int(LONGEST_TIMEOUT), json_deserialize=self.decode
        )
        self._transport.session = self.session

    @cached_property
    def rest(self) -> Rest:
        from reconciler.github.rest import Rest

        return Rest(self)

    @property
    def identity(self) -> str:
        return f"{self.login or 'unknown'} (from {self.token.source})"

    def close(self) -> None:
        self.session.close()

    def graphql(self, parts: Mapping[str, Part]) -> Reply:
        """One attempt. Errors that concern a single part stay in the reply."""
        result = self.attempt(lambda: self._transport.execute(Joined(parts)), GRAPHQL)
        try:
            reply = msgspec.convert({"data": result.data, "errors": result.errors or []}, Reply)
        except msgspec.ValidationError:
            raise TransientError(_GARBLED) from None
        for error in reply.errors:
            if error.type in ("RATE_LIMITED", "RATE_LIMIT") or "rate limit" in error.message:
                pause = _number(self._transport.response_headers or {}, "Retry-After")
                raise self._limited(GRAPHQL, pause, is_secondary="secondary" in error.message)
            if reply.data is None or error.type == "RESOURCE_LIMITS_EXCEEDED" or not error.path:
                raise error.fault()
        if reply.data is None or not parts.keys() <= reply.data.keys():
            raise TransientError("GitHub's reply was cut short")
        self.points += (reply.data.get("rateLimit") or {}).get("cost", 1)
        self.login = (reply.data.get("viewer") or {}).get("login", self.login)
        return reply

    def ask(self, query: str, **variables: object) -> Json:
        """One query, or one mutation that is safe to repeat, that has to succeed whole."""
        return self.budget.retry(lambda: self.ask_once(query, **variables))

    def ask_once(self, query: str, **variables: object) -> Json:
        reply = self.graphql({"it": Part(query, variables)})
        if errors := reply.errors_under("it"):
            raise errors[0].fault()
        return (reply.data or {})["it"]

    def exhaustion(self, bucket: str, needed: int) -> Exhausted | None:
        """Set when the bucket is known not to cover that much more."""
        quota = self.quotas.get(bucket)
        is_short = quota is not None and quota.remaining < needed
        return self._exhausted.get(bucket) or (self._spent(bucket, quota.resets_at) if quota and is_short else None)

    def attempt[T](self, request: Callable[[], T], bucket: str = REST) -> T:
        """Runs a library's call that makes one request on this session."""
        if bucket in self._exhausted:
            raise self._exhausted[bucket]
        timeout = self.budget.timeout()
        self.requests += 1
        self._is_redirected = False
        try:
            return within(timeout, request)
        except (requests.RequestException, TransportError) as error:
            # gql wraps whatever the session raises, the hook's faults too.
            if isinstance(cause := error.__cause__ or error, Fault):
                raise cause from None
            if caused_by(error, TimeoutError):
                raise Unanswered(f"GitHub did not answer in {timeout:.0f} seconds", too_slow=True) from None
            if is_untrusted(error):
                raise Fault(f"{self.host.rest} was not asked, as {UNTRUSTED}") from None
            if isinstance(cause, TransportError):
                raise TransientError(_GARBLED) from None
            raise TransientError(f"the connection to {self.host.rest} failed ({type(cause).__name__})") from None

    def decode(self, text: str, shape: Any = Any) -> Json:
        """Masks on the way in, so that a secret pasted into an issue reaches no page or snapshot."""
        try:
            return msgspec.json.decode(without_secrets(text), type=shape)
        except msgspec.MsgspecError:
            raise TransientError(_GARBLED) from None

    def _authorize(self, request: requests.PreparedRequest) -> requests.PreparedRequest:
        self.has_asked.set()
        return Bearer(self.token.value)(request)

    def _check(self, response: requests.Response, **_: object) -> None:
        """Sees each response before gql, which loses a status, or PyGithub, which resends writes and polls a 202."""
        bucket = GRAPHQL if response.url.endswith("/graphql") else REST
        self._note(bucket, response)
        response.encoding = "utf-8"
        is_moved_read = (response.request.method, response.status_code, self._is_redirected) == ("GET", 301, False)
        if is_moved_read and response.headers.get("Location", "").startswith(f"{self.host.rest}/"):
            self._is_redirected = True
            self.requests += 1
        elif response.status_code not in (200, 201, 204):
            raise self._fault(bucket, response)
        elif bucket == REST and response.status_code != 204:
            self.decode(response.text, dict | list)

    def _note(self, bucket: str, response: requests.Response) -> None:
        if response.ok:
            with suppress(ValueError):
                self.last_date = parsedate_to_datetime(response.headers.get("Date", "")).astimezone(UTC)
                self.first_date = self.first_date or self.last_date
        if (scopes := response.headers.get("X-OAuth-Scopes")) is not None:
            self.scopes = scopes.replace(",", " ").split()
        remaining, reset = (_number(response.headers, f"x-ratelimit-{name}") for name in ("remaining", "reset"))
        if remaining is not None and (limit := _number(response.headers, "x-ratelimit-limit")):
            self.share_left = min(self.share_left, remaining / limit)
        if remaining is not None and reset is not None:
            self.quotas[bucket] = Quota(
                f"{bucket} of {self.token.source}", remaining, datetime.fromtimestamp(reset, UTC)
            )

    def _fault(self, bucket: str, response: requests.Response) -> Fault:
        status, said, pause = response.status_code, "", _number(response.headers, "Retry-After")
        with suppress(TransientError):
            said = self.decode(response.text, Error).message[:300].rstrip(".")
        said = _MOVED if response.is_redirect else said
        message = f"GitHub answered {status}{f': {said}' if said else ''}"
        is_spent = response.headers.get("x-ratelimit-remaining") == "0"
        if status == 429 or (status == 403 and (is_spent or pause or "rate limit" in said)):
            return self._limited(bucket, pause, is_secondary=not is_spent)
        if status >= 500:
            return TransientError(message, retry_after=pause or 0, too_slow=status in (502, 504))
        if status == 403 and "issue is locked" in said:
            return Declined(said)
        return {401: Denied, 403: Denied, 404: NotFound, 410: NotFound}.get(status, Fault)(message)

    def _limited(self, bucket: str, pause: int | None, *, is_secondary: bool) -> Fault:
        if pause and self.budget.allows(pause):
            return TransientError("GitHub asked for a pause", retry_after=pause)
        if pause or is_secondary or bucket not in self.quotas:
            until = (self.first_date or datetime.now(UTC)) + timedelta(seconds=pause or _SECONDARY_LIMIT_PAUSE)
        else:
            until = self.quotas[bucket].resets_at
        self._exhausted[bucket] = self._spent(bucket, until)
        return self._exhausted[bucket]

    def _spent(self, bucket: str, until: datetime) -> Exhausted:
        return Exhausted(f"the {bucket} quota of {self.token.source} is spent until {until:%H:%M} UTC")


def _number(headers: Mapping[str, str], name: str) -> int | None:
    text = headers.get(name, "")
    return int(text) if re.fullmatch("[0-9]{1,10}", text) else None
