"""What a write does to a snapshot, so that the board need not be read again afterwards."""

from collections.abc import Callable
from typing import Any, TypeVar, assert_never

from msgspec.structs import replace

from reconciler.model import plan
from reconciler.model.board import Placement
from reconciler.model.issues import Comment, Comments, Issue, Labelled
from reconciler.model.pulls import Activity, MergedPulls, OpenPulls, Pull
from reconciler.model.refs import Refs
from reconciler.model.snapshot import AnyFact, Need, Snapshot
from reconciler.refs.records import parse_outage

A = TypeVar("A", bound=AnyFact)


def after(snapshot: Snapshot, write: plan.Write, comment_id: int | None = None) -> Snapshot:
    match write:
        case plan.PostComment():
            return _commented(
                snapshot, write, Comment(comment_id or 0, snapshot.now, marker=write.marker, body=write.body)
            )
        case plan.EditComment():
            return _changed(snapshot, Need(Comments, write.number), lambda all: _edited(all, write))
        case plan.Unassign():
            return _changed(snapshot, Need(Issue, write.number), lambda issue: replace(issue, assignees=(), bots=()))
        case plan.SetStatus():
            card = replace(write.card, column=write.column, status=write.status, moved_at=snapshot.now)
            return snapshot.knowing({Need(Placement, card.number): Placement(card)})
        case plan.SwapRef():
            return _changed(snapshot, Need(Refs), lambda refs: _swapped(refs, write))
        case plan.Relabel():
            return _relabelled(snapshot, write)
        case plan.Arm():
            return _changed(snapshot, Need(Activity, write.pull.number), lambda seen: replace(seen, is_armed=True))
        case plan.Merge():
            return _merged(snapshot, replace(write.pull, is_open=False, merged_at=snapshot.now))
        case plan.Page():
            return snapshot
        case _:
            assert_never(write)


def _changed(snapshot: Snapshot, need: Need[A], change: Callable[[A], A]) -> Snapshot:
    fact = snapshot.facts.get(need.key)
    return snapshot.knowing({need: change(fact)}) if isinstance(fact, need.kind) else snapshot


def _commented(snapshot: Snapshot, write: plan.PostComment, comment: Comment) -> Snapshot:
    need = Need(Comments, write.number, write.repo)
    # Comments that were never read are those of a pull request that had none.
    earlier = fact.comments if isinstance(fact := snapshot.facts.get(need.key), Comments) else ()
    snapshot = snapshot.knowing({need: Comments((*earlier, comment))})
    return _changed(snapshot, Need(Activity, write.number, write.repo), lambda seen: replace(seen, has_comments=True))


def _edited(before: Comments, write: plan.EditComment) -> Comments:
    return Comments(
        tuple(
            replace(comment, marker=write.marker, body=write.body) if comment.id == write.comment_id else comment
            for comment in before.comments
        )
    )


def _swapped(refs: Refs, write: plan.SwapRef) -> Refs:
    if write.message:
        return replace(refs, outage=parse_outage("", write.message))
    return replace(refs, heartbeats=tuple(beat for beat in refs.heartbeats if beat.ref != write.ref))


def _relabelled(snapshot: Snapshot, write: plan.Relabel) -> Snapshot:
    def relabel(issue: Any) -> Any:
        return replace(issue, labels=(*(label for label in issue.labels if label not in write.remove), *write.add))

    def relabel_listed(listed: Labelled) -> Labelled:
        return Labelled(tuple(relabel(issue) if issue.number == write.number else issue for issue in listed.issues))

    return _changed(_changed(snapshot, Need(Issue, write.number), relabel), Need(Labelled), relabel_listed)


def _merged(snapshot: Snapshot, merged: Pull) -> Snapshot:
    def close(issue: Issue) -> Issue:
        return replace(issue, closing_pulls=tuple(merged if p.id == merged.id else p for p in issue.closing_pulls))

    for number in merged.closes:
        snapshot = _changed(snapshot, Need(Issue, number), close)
    snapshot = _changed(snapshot, Need(MergedPulls), lambda page: replace(page, pulls=(merged, *page.pulls)))
    return _changed(snapshot, Need(OpenPulls), lambda all: OpenPulls(tuple(p for p in all.pulls if p.id != merged.id)))
