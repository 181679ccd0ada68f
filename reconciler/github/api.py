"""One token's requests. Each method makes one attempt and turns what went wrong into a typed fault."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from functools import partial
from typing import Any

import msgspec
import requests

from reconciler.config.environment import Host, Token, certificate_file, without_secrets
from reconciler.errors import Declined, Denied, Exhausted, Fault, NotFound, TransientError
from reconciler.github.documents import Part, join
from reconciler.model.report import Quota
from reconciler.network import UNTRUSTED, Bearer, caused_by, is_untrusted, within
from reconciler.retry import RetryBudget

Json = Any

GRAPHQL, REST = "GraphQL", "REST"
_SECONDARY_LIMIT_PAUSE = 60
_HEADERS = {"Accept": "application/vnd.github+json", "User-Agent": "flow-board"}
# These come with no type.
_TOO_SLOW = re.compile("went wrong|^timeout on|^timedout", re.IGNORECASE)
_MOVED = "it has moved, as when a repository is renamed or an issue transferred"


class Unanswered(TransientError):
    """No reply came in time, so GitHub may still be working on the request."""


class Unresolved(NotFound):
    """`path` leads from a query's top field to the one that was not found."""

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


@dataclass(frozen=True)
class RestReply:
    body: Json
    next_url: str | None


class Api:
    def __init__(self, host: Host, token: Token, budget: RetryBudget) -> None:
        self.host, self.token, self.budget = host, token, budget
        self.requests = self.points = 0
        self.quotas: dict[str, Quota] = {}
        self.login: str | None = None
        self.first_date: datetime | None = None
        self.scopes: list[str] | None = None
        self._exhausted: dict[str, Exhausted] = {}
        self._session = requests.Session()
        self._session.headers.update(_HEADERS)
        self._session.auth = Bearer(token.value)
        self._session.verify = certificate_file() or True

    @property
    def identity(self) -> str:
        return f"{self.login or 'unknown'} (from {self.token.source})"

    def close(self) -> None:
        self._session.close()

    def graphql(self, parts: Mapping[str, Part]) -> Reply:
        """Errors that concern a single part stay in the reply."""
        document, variables = join(parts)
        response = self._send(GRAPHQL, "POST", self.host.graphql, {"query": document, "variables": variables})
        reply: Reply = self._decode(response, Reply)
        for error in reply.errors:
            if error.type in ("RATE_LIMITED", "RATE_LIMIT") or "rate limit" in error.message:
                raise self._limited(GRAPHQL, response, is_secondary="secondary" in error.message)
            if reply.data is None or error.type == "RESOURCE_LIMITS_EXCEEDED" or not error.path:
                raise error.fault()
        if reply.data is None or not parts.keys() <= reply.data.keys():
            raise TransientError("GitHub's reply was cut short")
        self.points += (reply.data.get("rateLimit") or {}).get("cost", 1)
        self.login = (reply.data.get("viewer") or {}).get("login", self.login)
        return reply

    def ask(self, query: str, **variables: object) -> Json:
        """One query or mutation that has to succeed whole."""
        reply = self.graphql({"it": Part(query, variables)})
        if errors := reply.errors_under("it"):
            raise errors[0].fault()
        return (reply.data or {})["it"]

    def rest(self, method: str, path: str, body: Json = None, **query: str | int | None) -> RestReply:
        response = self._send(REST, method, f"{self.host.rest}/{path}", body, query)
        decoded = None if response.status_code == 204 else self._decode(response, Any)
        return RestReply(decoded, response.links.get("next", {}).get("url"))

    def exhaustion(self, bucket: str, needed: int) -> Exhausted | None:
        """Set when the bucket is known not to cover that much more."""
        quota = self.quotas.get(bucket)
        is_short = quota is not None and quota.remaining < needed
        return self._exhausted.get(bucket) or (self._spent(bucket, quota.resets_at) if quota and is_short else None)

    def _send(
        self, bucket: str, method: str, url: str, body: Json, query: Mapping[str, str | int | None] | None = None
    ) -> requests.Response:
        """Follows only a read's redirect, within this API. A redirected write would be resent as a read."""
        response = self._exchange(bucket, method, url, body, query)
        moved_to = response.headers.get("Location", "")
        if response.is_redirect and method == "GET" and moved_to.startswith(f"{self.host.rest}/"):
            response = self._exchange(bucket, method, moved_to, None, None)
        if response.status_code >= 300:
            raise self._fault(bucket, response)
        return response

    def _exchange(
        self, bucket: str, method: str, url: str, body: Json, query: Mapping[str, str | int | None] | None
    ) -> requests.Response:
        if bucket in self._exhausted:
            raise self._exhausted[bucket]
        timeout = self.budget.timeout()
        self.requests += 1
        send = partial(self._session.request, method, url, json=body, params=query, allow_redirects=False)
        try:
            response = within(timeout, lambda: send(timeout=timeout))
        except requests.RequestException as error:
            if caused_by(error, TimeoutError):
                raise Unanswered(f"GitHub did not answer in {timeout:.0f} seconds", too_slow=True) from None
            if is_untrusted(error):
                raise Fault(f"{self.host.rest} was not asked, as {UNTRUSTED}") from None
            raise TransientError(f"the connection to {self.host.rest} failed ({type(error).__name__})") from None
        self._note(bucket, response)
        return response

    def _note(self, bucket: str, response: requests.Response) -> None:
        if self.first_date is None and response.ok:
            with suppress(ValueError):
                self.first_date = parsedate_to_datetime(response.headers.get("Date", "")).astimezone(UTC)
        if (scopes := response.headers.get("X-OAuth-Scopes")) is not None:
            self.scopes = scopes.replace(",", " ").split()
        remaining, reset = _number(response, "x-ratelimit-remaining"), _number(response, "x-ratelimit-reset")
        if remaining is not None and reset is not None:
            self.quotas[bucket] = Quota(
                f"{bucket} of {self.token.source}", remaining, datetime.fromtimestamp(reset, UTC)
            )

    def _decode(self, response: requests.Response, shape: Any) -> Json:
        # Masked on the way in, so that a secret pasted into an issue reaches no page or snapshot.
        content = without_secrets(response.content.decode(errors="replace"))
        try:
            return msgspec.json.decode(content, type=shape)
        except msgspec.MsgspecError:
            raise TransientError("GitHub's reply is not the JSON that was expected") from None

    def _fault(self, bucket: str, response: requests.Response) -> Fault:
        status, said = response.status_code, ""
        with suppress(TransientError):
            said = self._decode(response, Error).message[:300].rstrip(".")
        said = _MOVED if response.is_redirect else said
        message = f"GitHub answered {status}{f': {said}' if said else ''}"
        is_spent = response.headers.get("x-ratelimit-remaining") == "0"
        if status == 429 or (status == 403 and (is_spent or _retry_after(response) or "rate limit" in said)):
            return self._limited(bucket, response, is_secondary=not is_spent)
        if status >= 500:
            return TransientError(message, retry_after=_retry_after(response), too_slow=status in (502, 504))
        if status == 403 and "issue is locked" in said:
            return Declined(said)
        return {401: Denied, 403: Denied, 404: NotFound, 410: NotFound}.get(status, Fault)(message)

    def _limited(self, bucket: str, response: requests.Response, *, is_secondary: bool) -> Fault:
        pause = _retry_after(response)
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


def _retry_after(response: requests.Response) -> int:
    return _number(response, "Retry-After") or 0


def _number(response: requests.Response, header: str) -> int | None:
    text = response.headers.get(header, "")
    return int(text) if re.fullmatch("[0-9]{1,10}", text) else None
