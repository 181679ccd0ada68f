"""One stateful fake GitHub, on loopback: GraphQL, REST, git and ntfy, with quotas and faults.

build/     how a test describes a world, in ages: `github.issue(7, status="Ready", moved="9h")`
faults.py  how it makes requests fail
github.py  what it reads back: `requests`, `writes`, `pages`, `state()`
graph/, rest/, git_http.py, ntfy.py   the four protocols
memory/    a second fake with no wire, for tables of cases
"""

from tests.fake.github import FakeGitHub
from tests.fake.picture import differences
from tests.fake.wire import Reply, Request

__all__ = ["FakeGitHub", "Reply", "Request", "differences"]
