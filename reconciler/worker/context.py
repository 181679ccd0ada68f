"""What every worker command starts from: an identity, the checkout's remote, and the best clock to be had."""

import os
import re
import time
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from enum import Enum, auto
from pathlib import Path

from reconciler.config.app import has_app
from reconciler.errors import BadUsage
from reconciler.model.branches import BranchPatterns
from reconciler.model.ref_format import CLAIMS, LANES, RawRef, parse_refs
from reconciler.model.refs import FleetRef, Refs
from reconciler.refs.checkout import Checkout
from reconciler.refs.remote import Remote, every_prefix
from reconciler.refs.scratch import Scratch
from reconciler.session.app_token import doubt_app_tokens
from reconciler.worker.identity import Identity

_NO_BRANCHES = BranchPatterns(())
_SECONDS_TO_TRUST_THE_TIME = 600


class TimeSource(Enum):
    """Where a worker's time comes from."""

    UNASKED = auto()
    SERVER = auto()
    THIS_MACHINE = auto()


@dataclass
class Worker:
    """A holder of claims, with its way to the remote. `clock_error` is how far this machine is ahead of the server."""

    identity: Identity
    checkout: Checkout
    remote: Remote
    clock_error: timedelta = timedelta(0)
    time_source: TimeSource = TimeSource.UNASKED
    _time_checked_at: float = 0

    @classmethod
    def here(cls, actor: str | None = None) -> Worker:
        checkout = Checkout.around(Path.cwd())
        if checkout is None:
            raise BadUsage(f"{Path.cwd()} is not in a git checkout: run this in a clone that can push.")
        if has_app():
            from reconciler.worker.credentials import signed_in

            checkout = signed_in(checkout, remote_name())
        return cls(Identity.from_environment(actor), checkout, checkout.remote(remote_name()))

    def now(self, *, may_ask: bool = True) -> datetime:
        """The server's time where it has told us. A slow clock would send stale beats, a fast one adopt live work."""
        if may_ask:
            self.knows_the_time()
        return datetime.now(UTC) - self.clock_error

    def knows_the_time(self) -> bool:
        """Whether `now` is the server's. If git has not told it, as over SSH, the server is asked."""
        if self.time_source is TimeSource.UNASKED:
            from reconciler.refs.server_time import time_at, web_address

            with self.remote.scratch() as scratch:
                address = web_address(scratch.url())
            if at := time_at(address) if address else datetime.now(UTC) - self.clock_error:
                self.set_clock(at)
            else:
                self.time_source, self._time_checked_at = TimeSource.THIS_MACHINE, time.time()
        return self.time_source is TimeSource.SERVER

    def set_clock(self, now: datetime) -> None:
        self.clock_error, self.time_source = datetime.now(UTC) - now, TimeSource.SERVER
        self._time_checked_at = time.time()

    def reconnect(self) -> None:
        """Reads the checkout's remote and credentials again."""
        doubt_app_tokens()
        self.remote = self.checkout.remote(remote_name())

    def may_have_branch(self, issue: int) -> bool:
        """Whether any branch has the issue's number in its name, so that some pattern could match it."""
        with self.remote.scratch() as scratch:
            return any(re.search(rf"(?<![0-9])0*{issue}(?![0-9])", name) for name in scratch.branch_names())

    def read(self, prefixes: Iterable[str] = (CLAIMS,), patterns: BranchPatterns = _NO_BRANCHES) -> Refs:
        return parse_refs(self.fetch(prefixes), patterns)

    def read_all(self, patterns: BranchPatterns) -> Refs:
        return self.read(every_prefix(patterns), patterns)

    def fetch(self, prefixes: Iterable[str]) -> list[RawRef]:
        with self.remote.scratch() as scratch:
            return self.fetch_into(scratch, prefixes)

    def fetch_into(self, scratch: Scratch, prefixes: Iterable[str]) -> list[RawRef]:
        listed, server_time = scratch.fetch_timed(prefixes)
        if server_time:
            self.set_clock(server_time)
        elif abs(time.time() - self._time_checked_at) > _SECONDS_TO_TRUST_THE_TIME:
            self.time_source = TimeSource.UNASKED
        return listed


def remote_name() -> str:
    return os.environ.get("CLAIM_REMOTE") or "origin"


def without_branches(listed: Iterable[RawRef]) -> Refs:
    return parse_refs(listed, _NO_BRANCHES)


def claim_on(issue: int, refs: Refs) -> FleetRef | None:
    return next(iter(refs.claims_by_issue.get(issue, [])), None)


def lanes_of(claim: FleetRef, refs: Refs) -> list[FleetRef]:
    """The holder's lane refs for the issue, but for the older form, which is never written."""
    lanes = refs.lanes_by_issue.get(claim.issue, [])
    return [lane for lane in lanes if lane.machine == claim.machine and lane.ref.startswith(LANES)]
