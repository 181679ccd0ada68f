"""The GraphQL endpoint. Importing the modules of resolvers registers them."""

from tests.fake.graph import commits, gh, issues, mutations, projects, roots
from tests.fake.graph.endpoint import answer, schema

__all__ = ["answer", "commits", "gh", "issues", "mutations", "projects", "roots", "schema"]
