"""The result of `doctor`. Encoded as it stands, this is its JSON."""

from typing import Literal

from reconciler.model.base import Value
from reconciler.model.report import VERSION


class Diagnosis(Value, frozen=True):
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
