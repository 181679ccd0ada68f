"""Starting a run: the claim with its record, a second look, the card, and the first beat. A failure undoes them."""

import os
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from reconciler.clock import Clock
from reconciler.config.settings import Settings
from reconciler.errors import Fault, TransientError
from reconciler.evidence.board import OPEN_PULLS
from reconciler.evidence.issue import IssueEvidence
from reconciler.evidence.liveness import newest
from reconciler.evidence.verdict import No
from reconciler.model.cards import Column, Placement
from reconciler.model.issues import Issue, Readiness
from reconciler.model.plan import Assign, SetStatus, Unassign, Write
from reconciler.model.ref_format import LANES
from reconciler.model.refs import FleetRef, Refs
from reconciler.model.runs import VERSION, Ending, Run, Task, record_message
from reconciler.model.snapshot import Need
from reconciler.model.texts import IssueText
from reconciler.refs.scratch import ABSENT, Scratch, Update
from reconciler.rules.queue import Offer, offer
from reconciler.worker import decisions, lines
from reconciler.worker.context import Worker, claim_on, lanes_of, remote_name, without_branches
from reconciler.worker.credentials import agent_environment
from reconciler.worker.lines import Refused, Reply, say
from reconciler.worker.protocol import claims, running
from reconciler.worker.protocol.beats import Lane, lane_record
from reconciler.worker.run import run_refs
from reconciler.worker.run.briefing import Briefing, briefing
from reconciler.worker.run.run_folder import LocalRun, RunFolder, RunFolders
from reconciler.worker.run.timer import BeatTimer
from reconciler.worker.signals import Signals

if TYPE_CHECKING:
    from reconciler.worker.work_board import WorkBoard


@dataclass
class Started:
    """A run that lacks only its agent.

    `lock` is for the agent to inherit, and closing `resources` frees it. Closing `undo` takes the start back.
    `shown_at` is when the board was last written to.
    """

    local: LocalRun
    folder: RunFolder
    claim: FleetRef
    lock: int
    timer: BeatTimer
    settings: Settings
    board: WorkBoard | None
    environment: Mapping[str, str] = field(repr=False)
    briefing: Briefing | None = None
    shown_at: datetime | None = None
    resources: ExitStack = field(default_factory=ExitStack)
    undo: ExitStack = field(default_factory=ExitStack)


@dataclass
class Starter:
    """One attempt to start a run. It raises `Refused` if the issue may not be taken.

    `every` is the seconds between beats, and `is_named` is for `work N`.
    """

    worker: Worker
    folders: RunFolders
    signals: Signals
    settings: Settings
    board: WorkBoard | None
    every: int
    is_named: bool = False

    def __post_init__(self) -> None:
        self._resources, self._undo = ExitStack(), ExitStack()
        self._id = os.urandom(8).hex()
        self._timer: BeatTimer | None = None
        self._lane = ABSENT

    def start(self, issue: int, refs: Refs) -> Started:
        with self._resources, self._undo:
            current = claim_on(issue, refs)
            is_ours = bool(self.is_named and current and self.worker.identity.holds(current))
            draft = self.signals.wait_for(partial(self._draft, issue, refs))
            environment = self._resources.enter_context(agent_environment(self.worker.checkout, remote_name()))
            self.signals.raise_if_interrupted()
            taken = self._resume(draft, current, refs) if current and is_ours else self._take(draft, current, refs)
            assert taken.claim
            self._timer = timer = BeatTimer(self.worker, taken.claim, self.every, self._lane)
            started = Started(
                self._local, self._folder, taken.claim, self._lock, timer, self.settings, self.board, environment
            )
            if self.board:
                self._show_on(self.board, started)
            self._beat(timer, is_resumed=is_ours)
            say(taken)
            started.undo, started.resources = self._undo.pop_all(), self._resources.pop_all()
        return started

    def _draft(self, issue: int, refs: Refs) -> Run:
        """The run's record, but for its claim."""
        identity, current = self.worker.identity, claim_on(issue, refs)
        is_others = current and current.machine and not current.ended and not identity.holds(current)
        if self.board:
            record = partial(decisions.run_for, taker=self._taker, run_id=self._id, claim="", now=self.worker.now())
            draft = self.board.about(issue, partial(self._if_on_offer, record))
            if isinstance(draft, Run):
                return draft
            # Its holder says more than the card's Status would.
            raise Refused(lines.lost(current) if current and is_others else _not_ready(issue, draft))
        if current and is_others:
            raise Refused(lines.lost(current))
        branch = newest(refs.branches_by_issue.get(issue, []))
        return Run(
            v=VERSION,
            id=self._id,
            issue=issue,
            machine=identity.machine,
            actor=identity.actor,
            claim="",
            task=Task.RESUME if branch else Task.NEW,
            start=decisions.start_after(refs.runs_by_issue.get(issue, []), self.worker.now()),
            branch=branch.name if branch else self.settings.branch_patterns.fresh_name(issue),
            tip=branch.sha if branch else None,
        )

    @property
    def _taker(self) -> decisions.Taker:
        identity = self.worker.identity
        return decisions.Taker(identity.machine, identity.actor, self.board.login if self.board else None)

    def _if_on_offer[T](self, then: Callable[[Offer], T], issue: IssueEvidence) -> T | No:
        offered = decisions.named_offer(issue, self._taker) if self.is_named else offer(issue)
        return offered if isinstance(offered, No) else then(offered)

    def _take(self, draft: Run, current: FleetRef | None, refs: Refs) -> Reply:
        replaced = current.sha if current and (current.ended or self.board) else ABSENT
        branches = refs.branches_by_issue.get(draft.issue, [])
        taking = claims.Taking(
            # Signs of life must be looked for at the last moment. Otherwise the push's own lease is check enough.
            refs=None if current and not current.ended else refs,
            along=partial(self._before_push, draft, refs, replaced),
            spent={branch.sha for branch in branches if branch.name != draft.branch} if self.board else (),
        )
        if replaced:
            taken = claims.adopt(self.worker, claims.Adoption(draft.issue, replaced), self.settings, taking)
        else:
            taken = claims.claim(self.worker, draft.issue, self.settings, taking)
        if taken.claim and taken.claim.sha == self._local.run.claim:
            return taken
        # The new claim is known not to have landed, so there is nothing to take back.
        self._undo.pop_all()
        self._forget(self._local.run.claim)
        raise Refused(lines.lost(taken.claim) if taken.claim else taken)

    def _before_push(self, draft: Run, refs: Refs, replaced: str, claim: FleetRef, scratch: Scratch) -> list[Update]:
        """The lane ref goes with the claim too, as a claim that has never beaten is never reaped."""
        assert claim.at
        self._lock = self._resources.enter_context(running.locked(claim))
        run = self._keep_on_disk(replace(draft, claim=claim.sha), refs, replaced)
        lane = self.worker.identity.lane_ref(run.issue)
        self._lane = scratch.commit(lane_record(lane, run.issue, os.getpid(), claim.at, self.every))
        return [Update(run.ref, scratch.commit(record_message(run)), ABSENT), Update(lane, self._lane, None)]

    def _resume(self, draft: Run, claim: FleetRef, refs: Refs) -> Reply:
        if detail := self._other_agent(claim):
            raise Refused(lines.lost_because(draft.issue, "already-running", detail))
        try:
            self._lock = self._resources.enter_context(running.locked(claim))
        except running.AlreadyRunning:
            detail = "an agent on this machine is working under this claim"
            raise Refused(lines.lost_because(draft.issue, "already-running", detail)) from None
        run = self._keep_on_disk(replace(draft, claim=claim.sha), refs, claim.sha)
        run_refs.push_start(self.worker, run, claim, refs)
        return lines.held(claim, is_reentrant=True)

    def _keep_on_disk(self, run: Run, refs: Refs, replaced: str) -> Run:
        """Before the push, so that no record reaches the remote which this host does not know as its own."""
        tips = tuple(branch.sha for branch in refs.branches_by_issue.get(run.issue, []))
        repo = self.board.evidence.snapshot.repo if self.board else self.worker.checkout.repo(remote_name())
        self._local = LocalRun(run, self.is_named, tips, repo, next(iter(self.settings.labels.question), None))
        self._folder = self.folders.create(self._local, self._resources)
        self._undo.callback(self._take_back, run, replaced)
        return run

    def _show_on(self, board: WorkBoard, started: Started) -> None:
        """The card may have moved while the claim was being pushed. The refs are not read again: it is ours by now."""
        run = started.local.run

        def checked(offered: Offer) -> tuple[Briefing, list[Write]] | No:
            if (offered.pull and offered.pull.number, offered.branch or run.branch) != (run.pull, run.branch):
                return No("Its pull request has changed meanwhile.")
            told = briefing(offered)
            return told if isinstance(told, No) else (told, decisions.writes_to_start(offered.issue, run.login))

        def look_again() -> tuple[Briefing, list[Write]] | No:
            needs = (Need(kind, run.issue) for kind in (Placement, Issue, Readiness, IssueText))
            board.look_again([*needs, OPEN_PULLS])
            return board.about(run.issue, partial(self._if_on_offer, checked))

        # A signal does not wait for it, as the claim has yet to be taken back.
        if isinstance(verdict := self.signals.wait_for(look_again), No):
            raise Refused(_not_ready(run.issue, verdict))
        self.signals.raise_if_interrupted()
        started.briefing, writes = verdict
        for write in writes:
            self._write(board, run.issue, write)
        started.shown_at = board.last_reply_at

    def _write(self, board: WorkBoard, issue: int, write: Write) -> None:
        """The move has to land, since a claim left in Ready is never reaped. The assignment only informs."""
        if isinstance(write, Assign):
            try:
                board.send(write)
                self._undo.callback(_unwrite, board, issue, Unassign(issue, write.logins))
            except Fault as fault:
                say(lines.warning(f"issue={issue} was not assigned ({fault})"))
        elif isinstance(write, SetStatus):
            move_back = partial(_unwrite, board, issue, SetStatus(write.card, Column.READY, write.card.status))
            try:
                board.send(write)
            except TransientError:
                # It may have landed all the same.
                move_back()
                raise
            self._undo.callback(move_back)

    def _beat(self, timer: BeatTimer, *, is_resumed: bool) -> None:
        # A new claim is a sign of life. An old one may be adopted at any moment until it has beaten.
        if is_resumed:
            timer.beat_or_raise()
        elif not self.signals.interruption:
            timer.beat()
        if timer.refusal:
            # The card is now the new holder's.
            self._undo.pop_all()
            self._end_as_lost(self._local.run, timer)
            raise Refused(timer.refusal)
        if not self.worker.knows_the_time():
            say(lines.warning("the server's time is unknown, so beats carry this machine's: set GITHUB_SERVER_URL"))

    def _other_agent(self, claim: FleetRef) -> str | None:
        """What shows an agent that has our name and not our locks: a script's, a container's or another user's."""
        listed = self.worker.fetch([LANES])
        for lane in lanes_of(claim, without_branches(listed)):
            if lane.every:
                clock = Clock(self.worker.now(), timedelta(seconds=2 * lane.every))
                if not running.has_lock_file(claim) and not clock.stale(lane.at):
                    return f"another `work` under this name beat {clock.ago(lane.at)}; wait until it misses two beats"
                continue
            pid = running.live_pid(lane, listed, self.worker.clock_error)
            # A script may stamp the lane and then run us.
            is_fresh = not Clock(self.worker.now(), self.settings.stale_after).stale(lane.at)
            if pid and is_fresh and not running.is_our_ancestor(pid):
                return f"its lane ref names process {pid}, which is running on this machine"
        return None

    def _take_back(self, run: Run, restoring: str) -> None:
        lane = self._timer.close() if self._timer else Lane()
        try:
            run_refs.erase(self.worker, run, restoring, lane)
        except Fault as fault:
            # The next `work` on this host ends it, and it is no strike.
            end = Ending(at=run.start, stopped_by="no-beat", was_cut_off=True)
            self._folder.save(replace(self._local, run=replace(run, end=end)))
            say(lines.warning(f"issue={run.issue} may still be claimed: run `flow-board status` ({fault})"))
        else:
            self._forget(None if restoring == run.claim else run.claim)

    def _end_as_lost(self, run: Run, timer: BeatTimer) -> None:
        """The record stays, since only it shows that an assignment sent after a suspend was not a person's."""
        run = replace(run, end=Ending(at=max(run.start, self.worker.now()), stopped_by="claim-lost"))
        self._folder.save(replace(self._local, run=run))
        with suppress(Fault):
            run_refs.push_end(self.worker, run, decisions.Fate.ENDED, timer.close(), None, None)
            self._forget(run.claim)

    def _forget(self, claim: str | None) -> None:
        self._folder.remove()
        if claim:
            running.remove_lock_file(claim)


def _not_ready(issue: int, no: No) -> Reply:
    return lines.lost_because(issue, "not-ready", no.because)


def _unwrite(board: WorkBoard, issue: int, write: Write) -> None:
    try:
        board.send(write)
    except Fault as fault:
        say(lines.warning(f"issue={issue} may look started on the board: check its card ({fault})"))
