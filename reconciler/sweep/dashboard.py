"""The page at a fixed address: one comment, edited only when more than the ages changed."""

from datetime import datetime
from hashlib import sha256

import msgspec
from msgspec.structs import replace

from reconciler.clock import Clock
from reconciler.evidence.board import BoardEvidence
from reconciler.model.cards import ACTIVE
from reconciler.model.issues import Comments
from reconciler.model.marker import Marker
from reconciler.model.plan import EditComment, Job, PostComment
from reconciler.model.report import Report
from reconciler.model.snapshot import Need
from reconciler.render.summary import dashboard
from reconciler.report.assess import assess
from reconciler.text.words import without_ages

# The fields in which the rules tell ages. In any other, such as a title, "5m ago" is somebody's words.
_SENTENCES = ("summary", "forecast", "why")


def dashboard_job(board: BoardEvidence, number: int, settings_source: str) -> Job | None:
    comments = board.snapshot.get(Need(Comments, number)).comments
    # One workstation's worktrees are not for everyone who can read the issue.
    public = BoardEvidence(replace(board.snapshot, worktrees=None), board.settings)
    report = assess(public, "read-only", settings_source)[1]
    board.missing |= public.missing
    report = replace(report, unknown=public.unknown(), items=tuple(i for i in report.items if i.status in ACTIVE))
    marker = Marker("dashboard", number, digest=_digest(report, board.clock))
    ours = next((c for c in comments if c.marker and (c.marker.rule, c.marker.issue) == ("dashboard", number)), None)
    if ours and ours.marker == marker:
        return None
    body = f"{marker}\n\n{dashboard(report)}"
    write = EditComment(number, ours.id, marker, body) if ours else PostComment(number, marker, body)
    return Job("dashboard", number, (write,))


def _digest(report: Report, clock: Clock) -> str:
    fields = msgspec.to_builtins(report, builtin_types=[datetime])
    # A runner and a workstation find the same settings in different places, and the comment names neither.
    del fields["context"]["settings_source"]
    return sha256(msgspec.json.encode(_ageless(fields, "", clock))).hexdigest()[:16]


def _ageless(value: object, field: str, clock: Clock) -> object:
    match value:
        case dict():
            return {name: _ageless(each, name, clock) for name, each in value.items()}
        case list() | tuple():
            return [_ageless(each, field, clock) for each in value]
        case datetime():
            # The page marks a stale heartbeat, which is more than its age.
            return field == "heartbeat_at" and clock.stale(value)
        case str() if field in _SENTENCES:
            return without_ages(value)
    return value
