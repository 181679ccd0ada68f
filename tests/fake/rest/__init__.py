"""The REST API. Importing the modules of handlers registers their routes."""

from tests.fake.rest import apps, issues, meta, projects
from tests.fake.rest.routing import ROUTES, answer, note_forbidden_calls

__all__ = ["ROUTES", "answer", "apps", "issues", "meta", "note_forbidden_calls", "projects"]
