"""What writes do to a snapshot. It makes a dry run, and spares a sweep reading the board again."""

from collections.abc import Callable, Iterable
from datetime import datetime
from typing import assert_never

from msgspec.structs import replace

from reconciler.evidence.board import BoardEvidence
from reconciler.model import plan
from reconciler.model.cards import Placement
from reconciler.model.issues import Comment, Comments, Issue, LabelChange, Labelled, Unassignment
from reconciler.model.plan import Job, Step
from reconciler.model.pulls import Activity, MergedPulls, OpenPulls, Pull, Switch
from reconciler.model.ref_format import parse_outage
from reconciler.model.refs import Refs
from reconciler.model.snapshot import AnyFact, Need, Snapshot
from reconciler.plan.jobs import Plan, stages


def after(snapshot: Snapshot, writes: Iterable[plan.Write], comment_id: int | None = None) -> Snapshot:
    """`comment_id` is what GitHub gave a comment that was really posted."""
    draft = _Draft(snapshot)
    for write in writes:
        draft.apply(write, comment_id or 0)
    return draft.snapshot()


def after_refusal(snapshot: Snapshot, write: plan.Write, why: str) -> Snapshot:
    """A merge that GitHub refuses is the owner's to make."""
    if isinstance(write, plan.Arm | plan.Merge):
        need = Need(Activity, write.pull.number)
        return snapshot.with_facts({need: replace(snapshot.get(need), refusal=why)})
    return snapshot


class _Draft:
    """A snapshot being changed. Its facts are copied, and each board-wide list rebuilt, once for all the writes."""

    def __init__(self, before: Snapshot) -> None:
        self._before, self._facts = before, dict(before.facts)
        self._relabels: dict[int, plan.Relabel] = {}
        self._merged: dict[str, Pull] = {}
        self._deleted: set[str] = set()

    def apply(self, write: plan.Write, comment_id: int) -> None:
        match write:
            case plan.PostComment():
                self._post(write, comment_id)
            case plan.EditComment():
                self._change(Need(Comments, write.number), lambda said: _edited(said, write, self._before.now))
            case plan.Assign():
                self._change(Need(Issue, write.number), lambda issue: _assigned(issue, write, self._before.now))
            case plan.Unassign():
                self._change(Need(Issue, write.number), lambda issue: _unassigned(issue, write, self._before.now))
            case plan.SetStatus():
                card = replace(write.card, column=write.column, status=write.status, moved_at=self._before.now)
                self._facts[Need(Placement, card.number).key] = Placement(card)
            case plan.SwapRef(message=str(message)):
                self._change(Need(Refs), lambda refs: replace(refs, outage=parse_outage("", message)))
            case plan.SwapRef():
                self._deleted.add(write.ref)
            case plan.Relabel():
                self._relabel(write)
            case plan.Arm() | plan.Disarm():
                self._switch(write.pull, is_on=isinstance(write, plan.Arm))
            case plan.Merge():
                self._merge(replace(write.pull, is_open=False, merged_at=self._before.now))
            case plan.Remember():
                self._change(Need(Refs), lambda refs: replace(refs, told=write.applied_to(refs.told)))
            case plan.Notification():
                pass
            case _:
                assert_never(write)

    def snapshot(self) -> Snapshot:
        if self._relabels:
            self._change(Need(Labelled), self._relabel_listed)
        if merged := self._merged:
            self._change(Need(MergedPulls), lambda page: replace(page, pulls=(*merged.values(), *page.pulls)))
            self._change(Need(OpenPulls), lambda were: OpenPulls(tuple(p for p in were.pulls if p.id not in merged)))
        if self._deleted:
            self._change(Need(Refs), self._without_deleted)
        return replace(self._before, facts=self._facts)

    def _change[A: AnyFact](self, need: Need[A], change: Callable[[A], A]) -> None:
        if isinstance(fact := self._facts.get(need.key), need.kind):
            self._facts[need.key] = change(fact)

    def _without_deleted(self, refs: Refs) -> Refs:
        kinds = ("heartbeats", "runs", "workers")
        kept = {kind: tuple(each for each in getattr(refs, kind) if each.ref not in self._deleted) for kind in kinds}
        shas = {ref: sha for ref, sha in refs.record_shas.items() if ref not in self._deleted}
        return replace(refs, record_shas=shas, **kept)

    def _post(self, write: plan.PostComment, comment_id: int) -> None:
        key = Need(Comments, write.number).key
        # Comments that were never read are those of a pull request that had none.
        earlier = fact if isinstance(fact := self._facts.get(key), Comments) else Comments()
        posted = Comment(comment_id, self._before.now, marker=write.marker, body=write.body)
        self._facts[key] = replace(earlier, comments=(*earlier.comments, posted))
        self._change(Need(Activity, write.number), lambda seen: replace(seen, has_comments=True))

    def _switch(self, pull: Pull, *, is_on: bool) -> None:
        def switched(seen: Activity) -> Activity:
            is_queued = is_on and seen.has_merge_queue and seen.merge_state == "clean"
            switches = (*seen.switches, Switch("on" if is_on else "off", self._before.now))
            return replace(seen, is_armed=is_on, is_queued=is_queued, switches=switches)

        def listed(were: OpenPulls) -> OpenPulls:
            return replace(were, pulls=tuple(replace(p, is_armed=is_on) if p.id == pull.id else p for p in were.pulls))

        self._change(Need(Activity, pull.number), switched)
        self._change(Need(OpenPulls), listed)

    def _relabel(self, write: plan.Relabel) -> None:
        def relabelled(issue: Issue) -> Issue:
            added = (LabelChange(label, self._before.now) for label in write.add)
            changes = (*(each for each in issue.label_changes if each.label not in write.add), *added)
            return replace(issue, labels=_relabelled(issue.labels, write), label_changes=changes)

        self._relabels[write.number] = write
        self._change(Need(Issue, write.number), relabelled)

    def _relabel_listed(self, listed: Labelled) -> Labelled:
        writes = self._relabels
        return Labelled(tuple(replace(i, labels=_relabelled(i.labels, writes.get(i.number))) for i in listed.issues))

    def _merge(self, merged: Pull) -> None:
        def close(issue: Issue) -> Issue:
            return replace(issue, closing_pulls=tuple(merged if p.id == merged.id else p for p in issue.closing_pulls))

        self._merged[merged.id] = merged
        for number in merged.closes:
            self._change(Need(Issue, number), close)


def _assigned(issue: Issue, write: plan.Assign, now: datetime) -> Issue:
    return replace(issue, assignees=(*issue.assignees, *write.logins), assigned_at=now)


def _unassigned(issue: Issue, write: plan.Unassign, now: datetime) -> Issue:
    return replace(
        issue,
        assignees=tuple(login for login in issue.assignees if login not in write.logins),
        bots=tuple(bot for bot in issue.bots if bot not in write.logins),
        unassignments=(*issue.unassignments, *(Unassignment(login, now) for login in write.logins)),
    )


def _edited(before: Comments, write: plan.EditComment, now: datetime) -> Comments:
    edit = {"marker": write.marker, "body": write.body, "edited_at": now}
    return replace(
        before, comments=tuple(replace(c, **edit) if c.id == write.comment_id else c for c in before.comments)
    )


def _relabelled(labels: tuple[str, ...], write: plan.Relabel | None) -> tuple[str, ...]:
    return (*(label for label in labels if label not in write.remove), *write.add) if write else labels


def simulate_plan(board: BoardEvidence, planned: Plan) -> tuple[list[Step], BoardEvidence]:
    """The steps, and the board that they would leave."""
    steps: list[Step] = []
    for stage in stages(planned):
        more, board = simulate_jobs(board, stage(board, steps))
        steps += more
    return steps, board


def simulate_jobs(board: BoardEvidence, jobs: Iterable[Job]) -> tuple[list[Step], BoardEvidence]:
    steps = []
    for job in jobs:
        if job.skip_because:
            steps.append(Step(job, job.writes[0], "skipped", job.skip_because))
        else:
            steps += [Step(job, write, "planned") for write in job.writes]
    writes = [step.write for step in steps if step.counts]
    return steps, board.later(after(board.snapshot, writes)) if writes else board
