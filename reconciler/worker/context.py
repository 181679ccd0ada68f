"""What every worker command starts from: an identity, the checkout's remote, and the best clock to be had."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from reconciler.errors import BadUsage
from reconciler.evidence.liveness import newest
from reconciler.model.branches import BranchPatterns
from reconciler.model.ref_format import CLAIMS, LANES, parse_refs
from reconciler.model.refs import Branch, FleetRef, Refs
from reconciler.refs.checkout import Checkout
from reconciler.refs.remote import Remote, every_prefix
from reconciler.refs.scratch import Scratch
from reconciler.worker.identity import Identity

_NO_BRANCHES = BranchPatterns(())


@dataclass
class Worker:
    """A holder of claims, with its way to the remote. `clock_error` is how far this machine is ahead of the server."""

    identity: Identity
    checkout: Checkout
    remote: Remote
    clock_error: timedelta = timedelta(0)
    # Only the API knows which branches have merged, so with no board every branch counts as work.
    unspent: Callable[[list[Branch]], list[Branch]] = list

    @classmethod
    def here(cls, actor: str | None = None) -> Worker:
        checkout = Checkout.around(Path.cwd())
        if checkout is None:
            raise BadUsage(f"{Path.cwd()} is not in a git checkout: run this in a clone that can push.")
        return cls(Identity.from_environment(actor), checkout, checkout.remote(remote_name()))

    def now(self) -> datetime:
        """The server's time where it has told us. A slow clock would send stale beats, a fast one adopt live work."""
        return datetime.now(UTC) - self.clock_error

    def set_clock(self, now: datetime) -> None:
        self.clock_error = datetime.now(UTC) - now

    def read(self, prefixes: Iterable[str] = (CLAIMS,), patterns: BranchPatterns = _NO_BRANCHES) -> Refs:
        with self.remote.scratch() as scratch:
            return self.read_into(scratch, prefixes, patterns)

    def read_all(self, patterns: BranchPatterns) -> Refs:
        return self.read(every_prefix(patterns), patterns)

    def read_into(self, scratch: Scratch, prefixes: Iterable[str], patterns: BranchPatterns = _NO_BRANCHES) -> Refs:
        listed, server_time = scratch.fetch_timed(prefixes)
        if server_time:
            self.set_clock(server_time)
        return parse_refs(listed, patterns)

    def branch_to_resume(self, issue: int, refs: Refs) -> str | None:
        branch = newest(self.unspent(refs.branches_by_issue.get(issue, [])))
        return branch.name if branch else None


def remote_name() -> str:
    return os.environ.get("CLAIM_REMOTE") or "origin"


def claim_on(issue: int, refs: Refs) -> FleetRef | None:
    return next(iter(refs.claims_by_issue.get(issue, [])), None)


def lanes_of(claim: FleetRef, refs: Refs) -> list[FleetRef]:
    """The holder's lane refs for the issue, but for the older form, which is never written."""
    lanes = refs.lanes_by_issue.get(claim.issue, [])
    return [lane for lane in lanes if lane.machine == claim.machine and lane.ref.startswith(LANES)]
