"""Ending a run: the board is made to agree, and then the record and the claim's fate are pushed."""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from reconciler.config.settings import Settings
from reconciler.errors import Denied, Fault
from reconciler.evidence.board import OPEN_PULLS, RECENTLY_MERGED, REFS
from reconciler.evidence.issue import IssueEvidence
from reconciler.model.cards import Placement
from reconciler.model.issues import Issue
from reconciler.model.refs import FleetRef, Refs
from reconciler.model.runs import Ending, Run, StoppedBy
from reconciler.model.snapshot import Need
from reconciler.worker import lines
from reconciler.worker.context import Worker, lanes_of
from reconciler.worker.decisions import Conclusion, Fate, conclusion, tip_after
from reconciler.worker.failures import FAILURES, in_words
from reconciler.worker.protocol import running
from reconciler.worker.protocol.beats import Lane
from reconciler.worker.run.run_folder import LocalRun, RunFolder, RunFolders
from reconciler.worker.run.run_refs import claim_of, push_end
from reconciler.worker.signals import PUSH_BY, READ_BY, Signals

if TYPE_CHECKING:
    from reconciler.worker.work_board import WorkBoard


def with_end(
    local: LocalRun,
    folder: RunFolder,
    at: datetime,
    code: int | None,
    by: StoppedBy | None,
    *,
    was_cut_off: bool = False,
) -> LocalRun:
    said = folder.report()
    end = Ending(
        at=max(at, local.run.start),
        exit=code,
        stopped_by=by,
        was_cut_off=was_cut_off,
        note=said.note,
        cost=said.cost,
        asked=said.asked,
    )
    return replace(local, run=replace(local.run, end=end))


@dataclass
class Ender:
    """The ending of one run, whose `local` has its end. `is_late` is for an end that an earlier `work` left on disk."""

    worker: Worker
    settings: Settings
    board: WorkBoard | None
    signals: Signals
    folder: RunFolder
    local: LocalRun
    claim: FleetRef | None = None
    lane: Lane = field(default_factory=Lane)
    is_late: bool = False

    def end(self) -> Run:
        """Never raises for a failed request: what cannot be pushed stays on disk."""
        self._save(self.local.run)
        refs, ended = self._on_the_board() or self._by_git_alone()
        self._save(ended.run)
        try:
            self.signals.wait_for(partial(self._push, ended, refs), until=PUSH_BY, at_least=PUSH_BY - READ_BY)
        except FAILURES as fault:
            assert ended.run.end
            self._save(replace(ended.run, end=replace(ended.run.end, was_cut_off=True)))
            lines.say(lines.end_kept(ended.run, fault))
            return ended.run
        is_ours = refs is None or claim_of(ended.run, refs) is not None
        if ended.fate is not Fate.KEPT or (refs and all(claim.sha != ended.run.claim for claim in refs.claims)):
            running.remove_lock_file(ended.run.claim)
        self.folder.remove()
        lines.say(lines.run_ended(ended.run, ended.fate if is_ours else "gone"))
        return ended.run

    def _push(self, ended: Conclusion, refs: Refs | None) -> None:
        push = partial(push_end, self.worker, ended.run, ended.fate, self.lane, refs, self.claim)
        try:
            push()
        except Denied:
            # The checkout's token may have been replaced since the last beat.
            self.worker.reconnect()
            push()

    def _on_the_board(self) -> tuple[Refs, Conclusion] | None:
        if self.board is None or self.signals.interruption:
            return None
        try:
            return self.signals.wait_for(partial(self._read_and_write, self.board))
        except Exception as fault:
            # Whatever it was, it would come again at each poll, and this end would never be pushed.
            self._leave_to_the_sweep(fault)
            return None

    def _read_and_write(self, earlier: WorkBoard) -> tuple[Refs, Conclusion]:
        number = self.local.run.issue
        with ExitStack() as resources:
            needs = [REFS, Need(Placement, number), Need(Issue, number), OPEN_PULLS, RECENTLY_MERGED]
            board = earlier.reopened(resources, needs)
            refs = board.refs
            ended = board.about(number, partial(self._concluded, refs))
            try:
                for write in ended.writes if claim_of(ended.run, refs) else ():
                    if not self.signals.interruption:
                        board.send(write)
            except Fault as fault:
                self._leave_to_the_sweep(fault)
            assert ended.run.end
            at = ended.run.end.at if self.is_late else max(ended.run.end.at, board.last_reply_at or ended.run.start)
        return refs, Conclusion(replace(ended.run, end=replace(ended.run.end, at=at)), (), ended.fate)

    def _by_git_alone(self) -> tuple[Refs | None, Conclusion]:
        read = partial(self.worker.read_all, self.settings.branch_patterns)
        try:
            refs = self.signals.wait_for(read, until=READ_BY, at_least=1)
        except FAILURES:
            refs = None
            with suppress(*FAILURES):
                self.worker.reconnect()
        return refs, self._concluded(refs, None)

    def _concluded(self, refs: Refs | None, issue: IssueEvidence | None) -> Conclusion:
        run = self.local.run
        assert run.end
        # Once the claim has passed on, the branch may have another's commits.
        if refs and run.end.tip is None and (not self.is_late or claim_of(run, refs)):
            run = replace(run, end=replace(run.end, tip=tip_after(run, refs, self.local.tips_before, issue)))
        return conclusion(run, issue, is_named=self.local.is_named, is_late=self.is_late)

    def _save(self, run: Run) -> None:
        # A full disk must not keep the end from the remote.
        with suppress(OSError):
            self.folder.save(replace(self.local, run=run))

    def _leave_to_the_sweep(self, fault: Exception) -> None:
        why = in_words(fault)
        lines.say(lines.warning(f"issue={self.local.run.issue} is left for a sweep to settle on the board ({why})"))


@dataclass(frozen=True)
class LeftRuns:
    """The runs that earlier calls of `work` on this host left with no end on the remote."""

    worker: Worker
    folders: RunFolders
    signals: Signals

    def finish(
        self, settings: Settings, board: WorkBoard | None, read: Callable[[], Refs], named: int | None = None
    ) -> bool:
        """Sends kept ends, and records deaths. Says whether it tried any, since that outdates what has been read.

        `work N` leaves other issues' dead runs to a worker that will resume them, and goes on under its own claim.
        """
        has_tried = False
        for folder in self.folders.all():
            with suppress(BlockingIOError, FileNotFoundError, running.AlreadyRunning), ExitStack() as locks:
                locks.enter_context(folder.locked())
                if (local := folder.local_run()) is None:
                    if folder.is_old():
                        folder.remove()
                elif local.run.machine == self.worker.identity.machine and not self.signals.interruption:
                    is_late = local.run.end is not None
                    if (is_late or named in (None, local.run.issue)) and (
                        left := self._to_end(folder, local, read(), locks, is_named=named is not None)
                    ):
                        Ender(self.worker, settings, board, self.signals, folder, left, is_late=is_late).end()
                        has_tried = True
        return has_tried

    def _to_end(
        self, folder: RunFolder, local: LocalRun, refs: Refs, locks: ExitStack, *, is_named: bool
    ) -> LocalRun | None:
        run = local.run
        pushed = next((each for each in refs.runs_by_issue.get(run.issue, []) if each.id == run.id), None)
        if pushed is None and not folder.is_old():
            return None
        claim = claim_of(run, refs)
        # With its claim gone, a run that has no end is a strike as it stands.
        if pushed is None or pushed.end or not (claim or run.end):
            folder.remove()
            if all(each.sha != run.claim for each in refs.claims):
                running.remove_lock_file(run.claim)
            return None
        if claim:
            locks.enter_context(running.locked(claim))
        # A beat by hand withdraws the promise of a timer that has gone. Whoever sent it is at work under the claim.
        lanes = lanes_of(claim, refs) if claim else []
        is_in_use = any(not lane.every and lane.at and lane.at > run.start for lane in lanes)
        if run.end:
            return replace(local, is_named=local.is_named or is_in_use)
        return replace(with_end(local, folder, self.worker.now(), None, "died"), is_named=is_named or is_in_use)
