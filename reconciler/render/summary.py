"""A whole result as one text: Markdown for a run's summary or the dashboard comment, or JSON."""

import json
from datetime import datetime

import msgspec

from reconciler.model.base import Value
from reconciler.model.report import Report, Stop
from reconciler.render import compose, markdown

# GitHub drops a step's summary over 1 MiB, and refuses a comment over 65,536 characters.
PAGE_BYTES = 1_000_000
DASHBOARD_BYTES = 59_000


def page(report: Report) -> str:
    return markdown.document(compose.page(report), PAGE_BYTES)


def dashboard(report: Report) -> str:
    return markdown.document(compose.dashboard(report), DASHBOARD_BYTES)


def failed_dashboard(why: Stop, at: datetime) -> str:
    return markdown.document(compose.failed_dashboard(why, at), DASHBOARD_BYTES)


def as_json(value: Value) -> str:
    """ASCII only, so that it survives any encoding, and spelled so that a runner finds no `##[command]` in it."""
    return json.dumps(msgspec.to_builtins(value), indent=2).replace("##[", "#\\u0023[") + "\n"
