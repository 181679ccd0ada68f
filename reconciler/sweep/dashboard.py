"""The page at a fixed address: one comment, edited only when more than the ages changed."""

import copy
from collections.abc import Callable, Iterable
from datetime import datetime
from hashlib import sha256

import msgspec
from msgspec.structs import replace

from reconciler.clock import Clock
from reconciler.evidence.board import BoardEvidence
from reconciler.model.cards import ACTIVE
from reconciler.model.issues import Comment, Comments
from reconciler.model.marker import Marker
from reconciler.model.plan import EditComment, Job, PostComment
from reconciler.model.report import Report, Stop
from reconciler.model.snapshot import Need
from reconciler.render.summary import dashboard, failed_dashboard
from reconciler.report.assess import assess
from reconciler.session.connection import Connection


def dashboard_job(board: BoardEvidence, number: int, settings_source: str) -> Job | None:
    comments = board.snapshot.get(Need(Comments, number)).comments
    ageless = _public_report(board, copy.replace(board.clock, tells_ages=False), settings_source)
    marker = Marker("dashboard", number, digest=_digest(ageless, board.clock))
    write = _write(marker, comments, lambda: dashboard(_public_report(board, board.clock, settings_source)))
    return Job("dashboard", number, (write,)) if write else None


def say_failed(connection: Connection, why: Stop) -> None:
    """Puts a sweep's failure in the page's place, if GitHub takes it. The same failure again makes no edit."""
    # Without a board, not even the repository's settings were read.
    if not hasattr(connection, "board"):
        return
    number, now = connection.settings.dashboard_issue, connection.repository.api.first_date
    if number is None or now is None:
        return
    need = Need(Comments, number)
    if isinstance(read := connection.repository.read([need])[need], Comments):
        marker = Marker("dashboard", number, digest=_hash((why.title, why.cause)))
        if write := _write(marker, read.comments, lambda: failed_dashboard(why, now)):
            connection.writer().send(write)


def _write(marker: Marker, comments: Iterable[Comment], page: Callable[[], str]) -> EditComment | PostComment | None:
    number = marker.issue
    ours = next((c for c in comments if c.marker and (c.marker.rule, c.marker.issue) == ("dashboard", number)), None)
    if ours and ours.marker == marker:
        return None
    body = f"{marker}\n\n{page()}"
    return EditComment(number, ours.id, marker, body) if ours else PostComment(number, marker, body)


def _public_report(board: BoardEvidence, clock: Clock, settings_source: str) -> Report:
    """One workstation's worktrees are not for everyone who can read the issue."""
    public = BoardEvidence(replace(board.snapshot, worktrees=None), board.settings)
    public.clock = clock
    report = assess(public, "read-only", settings_source)[1]
    board.missing |= public.missing
    return replace(report, unknown=public.unknown(), items=tuple(i for i in report.items if i.status in ACTIVE))


def _digest(report: Report, clock: Clock) -> str:
    fields = msgspec.to_builtins(report, builtin_types=[datetime])
    # A runner and a workstation find the same settings in different places, and the comment names neither.
    del fields["context"]["settings_source"]
    # These change as time passes, and a new run or merge shows in its issue's row too.
    del fields["week"]
    for item in fields["items"]:
        del item["is_lively"]
    return _hash(_without_times(fields, "", clock))


def _hash(value: object) -> str:
    return sha256(msgspec.json.encode(value)).hexdigest()[:16]


def _without_times(value: object, field: str, clock: Clock) -> object:
    match value:
        case dict():
            return {name: _without_times(each, name, clock) for name, each in value.items()}
        case list() | tuple():
            return [_without_times(each, field, clock) for each in value]
        case datetime():
            # The page marks a stale heartbeat, which is more than its age.
            return field == "heartbeat_at" and clock.stale(value)
    return value
