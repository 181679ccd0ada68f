"""The results of `explain`, `collisions` and `doctor`. Encoded as they stand, these are their JSON."""

from collections.abc import Iterator
from datetime import datetime
from typing import Literal

from reconciler.model.base import Value
from reconciler.model.report import VERSION, Finding, Unknown, WriteRecord

Unmeasured = Literal["issue-branches", "claim-refs", "board-status"]


class Scan(Value, frozen=True, kw_only=True):
    """The result of `collisions`. It is never called clean, since work that was not pushed leaves no trace."""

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


class Diagnosis(Value, frozen=True):
    """What one of `doctor`'s checks found."""

    name: str
    state: Literal["ok", "warning", "failure"]
    detail: str
    fix: str | None = None


class Checkup(Value, frozen=True, kw_only=True):
    version: int = VERSION
    checks: tuple[Diagnosis, ...]

    @property
    def failures(self) -> int:
        return sum(check.state == "failure" for check in self.checks)


# A `Diagnosis` without its name. Anything but `ok` has to come with its fix.
CheckResult = tuple[Literal["ok", "warning", "failure"], str, str | None]


def ok(detail: str) -> CheckResult:
    return "ok", detail, None


def warning(detail: str, fix: str) -> CheckResult:
    return "warning", detail, fix


def failure(detail: str, fix: str) -> CheckResult:
    return "failure", detail, fix


class RuleVerdict(Value, frozen=True):
    """What one rule made of an issue.

    `applies` is null when the rule rests on something unknown. `changes_at` supposes that nothing more happens.
    """

    rule: str
    applies: bool | None
    because: str
    changes_at: datetime | None = None


class Observation(Value, frozen=True):
    """One thing that the rules looked at."""

    what: str
    detail: str


class Explanation(Value, frozen=True, kw_only=True):
    """The result of `explain`."""

    version: int = VERSION
    issue: int
    title: str | None
    url: str
    now: datetime
    evidence: tuple[Observation, ...]
    verdicts: tuple[RuleVerdict, ...]
    planned: tuple[WriteRecord, ...]
    unknown: tuple[Unknown, ...]
