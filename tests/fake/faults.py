"""Things that go wrong, on the requests of a test's choosing.

`when` is one of:
  a number     the n-th request from now, from 1 (with `times`, also those that follow it)
  a kind       "graphql", "rest", "git", "ntfy" or "hook"; or "write", or "any"
  other text   found in "METHOD /path?query" or in the body, such as "/comments" or "updateProjectV2ItemFieldValue"
  a function   of the request
`times=None` is for ever.
"""

import threading
from collections.abc import Callable
from dataclasses import dataclass, replace

from tests.fake.wire import Reply, Request

_SECONDARY_LIMIT = "You have exceeded a secondary rate limit. Please wait a few minutes before you try again."


@dataclass
class Fault:
    when: int | str | Callable[[Request], bool]
    times: int | None
    act: Callable  # (request, proceed) -> the reply, or None to drop the connection
    seen: int = 0
    fired: int = 0

    def takes(self, request):
        self.seen += 1
        if self.fired == self.times or not (
            self.seen >= self.when if isinstance(self.when, int) else matches(self.when, request)
        ):
            return False
        self.fired += 1
        return True


def taking(seconds, reply):
    """The reply comes at once, and says how long it took. A client on simulated time moves its clock on."""
    return replace(reply, headers=reply.headers | {"X-Simulated-Seconds": seconds}) if seconds else reply


def matches(when, request):
    if callable(when):
        return when(request)
    if when in ("graphql", "rest", "git", "ntfy", "hook"):
        return request.kind == when
    if when in ("write", "any"):
        return request.is_write or when == "any"
    return when in f"{request.method} {request.target}" or when.encode() in request.body


class Faults:
    """Each method returns its fault, whose `fired` tells a test that it really happened."""

    def __init__(self):
        self.faults = []
        self._healed = threading.Event()

    def inject(self, when, act, *, times=1):
        self.faults.append(fault := Fault(when, times, act))
        return fault

    def respond(self, when, reply, *, after=False, times=1):
        """Send `reply` in place of the real one. With `after`, the request takes effect first."""

        def act(_request, proceed):
            if after:
                proceed()
            return reply

        return self.inject(when, act, times=times)

    def fail(self, when, status=502, *, after=False, times=1, message="Server Error", headers=None):
        return self.respond(when, Reply.message(status, message, headers), after=after, times=times)

    def drop(self, when, *, after=False, times=1):
        return self.respond(when, None, after=after, times=times)

    def retry_after(self, when, seconds=2, *, status=403, times=1):
        return self.fail(when, status, times=times, message=_SECONDARY_LIMIT, headers={"Retry-After": str(seconds)})

    def hang(self, when, *, times=1):
        """Say nothing until `heal` or the end of the test, then drop the connection."""
        healed = self._healed

        def act(_request, _proceed):
            healed.wait()

        return self.inject(when, act, times=times)

    def slow(self, when, seconds, *, times=1):
        """The real reply, after that much simulated time."""
        return self.inject(when, lambda _request, proceed: taking(seconds, proceed()), times=times)

    def trickle(self, when, *, times=1):
        """The real reply, a byte at a time and too slowly ever to end."""

        def act(request, proceed):
            request.is_trickled = True
            return proceed()

        return self.inject(when, act, times=times)

    def before(self, when, hook, *, times=1):
        """Call `hook()` just before the request takes effect."""

        def act(_request, proceed):
            hook()
            return proceed()

        return self.inject(when, act, times=times)

    def after(self, when, hook, *, times=1):
        """Call `hook()` once the request has taken effect, before the client hears of it."""

        def act(_request, proceed):
            reply = proceed()
            hook()
            return reply

        return self.inject(when, act, times=times)

    def heal(self):
        self.faults = []
        self._healed.set()
        self._healed = threading.Event()
