"""The result of `collisions`. Encoded as it stands, this is its JSON."""

from collections.abc import Iterator
from typing import Literal

from reconciler.model.base import Value
from reconciler.model.report import VERSION, Finding, Unknown

Unmeasured = Literal["issue-branches", "claim-refs", "board-status"]


class Scan(Value, frozen=True, kw_only=True):
    """A scan that finds nothing is never called clean: work that was not pushed leaves no trace."""

    version: int = VERSION
    result: Literal["FOUND", "NONE-REPORTED", "UNMEASURABLE"]
    findings: tuple[Finding, ...] = ()
    ready: int = 0
    branch_issues: int = 0
    unmeasured: Unmeasured | None = None
    unknown: tuple[Unknown, ...] = ()

    def lines(self) -> Iterator[str]:
        rows, measured = f"rows={len(self.findings)}", "no" if self.unmeasured else "yes"
        yield from (finding.line for finding in self.findings if finding.line)
        yield f"SCAN: advertised-collision {rows} ready={self.ready} branch-issues={self.branch_issues} {measured=!s}"
        yield f"SCAN: RESULT={self.result} {f'what={self.unmeasured}' if self.result == 'UNMEASURABLE' else rows}"
