"""What one of `doctor`'s checks can say. Anything but `ok` has to come with its fix."""

from typing import Literal

Verdict = tuple[Literal["ok", "warning", "failure"], str, str | None]


def ok(detail: str) -> Verdict:
    return "ok", detail, None


def warning(detail: str, fix: str) -> Verdict:
    return "warning", detail, fix


def failure(detail: str, fix: str) -> Verdict:
    return "failure", detail, fix
