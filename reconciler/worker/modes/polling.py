"""What `work --next` and the loop do each time they ask for work, and how `work N` starts."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cache, partial
from threading import Lock
from typing import TYPE_CHECKING

from reconciler.config.environment import Options
from reconciler.config.settings import Settings
from reconciler.errors import Fault
from reconciler.evidence.board import REFS, BoardEvidence
from reconciler.evidence.issue import active_issues
from reconciler.model.cards import Column
from reconciler.model.issues import Issue, Readiness
from reconciler.model.runs import Presence, record_message
from reconciler.model.snapshot import Missing, Need
from reconciler.refs.scratch import ABSENT, Update
from reconciler.worker import decisions, lines
from reconciler.worker.configured import target_of
from reconciler.worker.context import Worker, remote_name
from reconciler.worker.decisions import Choice, Taker
from reconciler.worker.failures import FAILURES, Interrupted
from reconciler.worker.lines import Refused, say
from reconciler.worker.protocol import running
from reconciler.worker.run.ending import LeftRuns
from reconciler.worker.run.run_folder import RunFolders
from reconciler.worker.run.starting import Started, Starter
from reconciler.worker.signals import Signals

if TYPE_CHECKING:
    from reconciler.worker.work_board import WorkBoard

_USUAL_SECONDS_BETWEEN_BEATS = 300
_FAULTS_OF_A_POLL = 3
_VISIT_IS_RENEWED_AFTER = timedelta(minutes=5)


@dataclass
class Poller:
    """A worker's way to the queue. `settings` are the newest that have been read, and `every` is --every in seconds."""

    worker: Worker
    options: Options
    settings: Settings
    signals: Signals
    every: int | None = None
    is_loop: bool = False
    _presence: Presence | None = None
    _showing: Lock = field(default_factory=Lock)

    def __post_init__(self) -> None:
        self._folders = RunFolders(self.worker.checkout.repo(remote_name()) or self.worker.remote.url)
        self._left_runs = LeftRuns(self.worker, self._folders, self.signals)
        self.taker = Taker(self.worker.identity.machine, self.worker.identity.actor, is_loop=self.is_loop)

    @contextmanager
    def reading(self, named: int | None = None) -> Iterator[WorkBoard]:
        """The board, once the runs that this host left without an end have had one."""
        resources = ExitStack()
        try:
            yield self.signals.wait_for(partial(self._read_after_left_runs, resources, named))
        finally:
            # Closing waits for the requests that are on their way.
            with suppress(Interrupted):
                self.signals.wait_for(resources.close)

    def _read_after_left_runs(self, resources: ExitStack, named: int | None) -> WorkBoard:
        try:
            board = self._read(resources)
        except FAILURES:
            self.finish_left_runs(named)
            raise
        if self._left_runs.finish(self.settings, board, lambda: board.refs, named):
            return self._read(resources)
        return board

    def finish_left_runs(self, named: int | None = None) -> None:
        """With git alone."""
        with suppress(*FAILURES):
            read = cache(partial(self.worker.read_all, self.settings.branch_patterns))
            self._left_runs.finish(self.settings, None, read, named)

    def choose(self, board: WorkBoard) -> Choice:
        """It has no offers only if that is known."""
        from reconciler.worker.work_board import unreadable

        choice = board.decide(self._chosen)
        if not choice.offers and not choice.why and board.evidence.unknown():
            raise unreadable(board.evidence)
        return choice

    def starts(self, board: WorkBoard, choice: Choice) -> Iterator[Started]:
        """Starts the next offer that can be had, each time that it is asked.

        A fault may be one issue's own, which must not hold up the queue, so a few more are tried before it is raised.
        """
        faults: list[tuple[int, Fault]] = []
        for offer in choice.offers:
            try:
                started = self.start(board, offer.number)
            except Refused as refused:
                say(refused.reply)
            except Fault as fault:
                faults.append((offer.number, fault))
                if len(faults) == _FAULTS_OF_A_POLL:
                    break
            else:
                while faults:
                    say(lines.warning("issue={} could not be started ({})".format(*faults.pop())))
                yield started
                if choice.is_trial:
                    return
        if faults:
            raise faults[0][1]

    def start(self, board: WorkBoard | None, issue: int, *, is_named: bool = False) -> Started:
        longest = max(1, int(self.settings.stale_after.total_seconds() / 2))
        every = min(self.every or _USUAL_SECONDS_BETWEEN_BEATS, longest)
        refs = board.refs if board else self.worker.read_all(self.settings.branch_patterns)
        starter = Starter(self.worker, self._folders, self.signals, self.settings, board, every, is_named)
        return starter.start(issue, refs)

    def release_finished(self, board: WorkBoard) -> None:
        """One push for them all. If another worker is quicker, what is left goes at the next poll."""
        with suppress(Fault):
            if finished := board.decide(decisions.claims_to_release):
                with self.worker.remote.scratch() as scratch:
                    scratch.push([Update(claim.ref, ABSENT, claim.sha) for claim in finished])
                for claim in finished:
                    running.remove_lock_file(claim.sha)
                    say(lines.released(claim, is_forced=False))

    def show(self, presence: Presence, board: WorkBoard | None = None) -> None:
        """Pushes it, unless the last one says the same and is far from lapsing. Nothing follows a goodbye."""
        with self._showing:
            last = self._presence
            if last is None and board and presence.state != "gone":
                last = next((each for each in board.evidence.refs.workers if each.ref == presence.ref), None)
            if (self._presence and self._presence.state == "gone") or (last and _still_stands(last, presence)):
                return
            try:
                with self.worker.remote.scratch() as scratch:
                    scratch.push([Update(presence.ref, scratch.commit(record_message(presence)), None)])
                self._presence = presence
            except FAILURES as fault:
                say(lines.warning(f"this worker's presence could not be pushed ({fault})"))
                with suppress(*FAILURES):
                    self.worker.reconnect()

    def _read(self, resources: ExitStack) -> WorkBoard:
        from reconciler.worker.work_board import WorkBoard

        board = WorkBoard(self.worker, target_of(self.worker, self.options, self.settings), resources)
        self.settings = board.evidence.settings
        return board

    def _chosen(self, board: BoardEvidence) -> Choice:
        # Asking for these together has one request read them all.
        ready = (card.number for card in board.cards.values() if card.column is Column.READY)
        needs = [
            REFS,
            *(Need(Issue, each.number) for each in active_issues(board)),
            *(Need(Readiness, n) for n in ready),
        ]
        if not board.settings.paused and (unread := board.snapshot.unread(needs)):
            raise Missing(*unread)
        board.demand(REFS)
        return decisions.choose(board, self.taker)


def _still_stands(last: Presence, new: Presence) -> bool:
    # A single visit must not take the place of a standing loop under the same name.
    if last.poll and not new.poll and new.state != "gone" and last.is_present(new.at):
        return True
    renewed_after = timedelta(seconds=new.poll / 2) if new.poll else _VISIT_IS_RENEWED_AFTER
    is_same = (last.state, last.why, last.poll) == (new.state, new.why, new.poll)
    return is_same and timedelta(seconds=-2) <= new.at - last.at < renewed_after
