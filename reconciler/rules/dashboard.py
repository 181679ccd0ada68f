"""The page at a fixed address: one comment, edited only when more than the ages changed."""

import re
from hashlib import sha256

import msgspec
from msgspec.structs import replace

from reconciler.model.board import ACTIVE
from reconciler.model.issues import Comments
from reconciler.model.marker import Marker
from reconciler.model.plan import EditComment, Job, PostComment
from reconciler.model.report import Report
from reconciler.model.snapshot import Need
from reconciler.render.summary import dashboard
from reconciler.rules.assess import assess
from reconciler.rules.world import World

_TIMES = re.compile(rb"\b[0-9]+[smhd]\b|[0-9-]{10}T[0-9:.]+Z|[0-9:]{5} UTC")


def dashboard_job(world: World, number: int, settings_source: str) -> Job | None:
    comments = world.snapshot.get(Need(Comments, number)).comments
    # One workstation's worktrees are not for everyone who can read the issue.
    public = World(replace(world.snapshot, worktrees=None), world.settings)
    report = assess(public, "read-only", settings_source)[1]
    world.missing |= public.missing
    report = replace(report, unknown=public.unknown(), items=tuple(i for i in report.items if i.status in ACTIVE))
    marker = Marker("dashboard", number, digest=_digest(report))
    ours = next((c for c in comments if c.marker and (c.marker.rule, c.marker.issue) == ("dashboard", number)), None)
    if ours and ours.marker == marker:
        return None
    body = f"{marker}\n\n{dashboard(report)}"
    write = EditComment(number, ours.id, marker, body) if ours else PostComment(number, marker, body)
    return Job("dashboard", number, (write,))


def _digest(report: Report) -> str:
    return sha256(_TIMES.sub(b"", msgspec.json.encode(replace(report, context=None)))).hexdigest()[:16]
