"""The page as Markdown, for a run's summary and for the dashboard comment."""

from reconciler.model.report import Report
from reconciler.render import compose, markdown

# GitHub drops a step's summary over 1 MiB, and refuses a comment over 65,536 characters.
PAGE_BYTES = 1_000_000
DASHBOARD_BYTES = 59_000


def page(report: Report) -> str:
    return markdown.document(compose.page(report), PAGE_BYTES)


def dashboard(report: Report) -> str:
    return markdown.document(compose.dashboard(report), DASHBOARD_BYTES)
