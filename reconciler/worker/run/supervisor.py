"""One run, from its start to its end: the worktree, the brief, the agent, the watch over it, and the ending."""

import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from math import inf
from pathlib import Path

from reconciler.errors import Fault
from reconciler.evidence.issue import IssueEvidence
from reconciler.model.cards import Placement
from reconciler.model.issues import Issue
from reconciler.model.plan import Write
from reconciler.model.runs import CANNOT_START, Run, StoppedBy
from reconciler.model.snapshot import Need
from reconciler.refs.git import LOCATION_VARIABLES
from reconciler.rules.returned import returned_job
from reconciler.worker import decisions, lines
from reconciler.worker.context import Worker, remote_name
from reconciler.worker.failures import FAILURES, in_words
from reconciler.worker.lines import say
from reconciler.worker.process.activity import Relay
from reconciler.worker.process.agent import Agent, Launch
from reconciler.worker.process.policy import Limits
from reconciler.worker.process.watch import AgentExit, Watch
from reconciler.worker.protocol import running
from reconciler.worker.run.brief import Workplace, bare_brief, brief
from reconciler.worker.run.ending import Ender, with_end
from reconciler.worker.run.run_folder import FOLDER_VARIABLE
from reconciler.worker.run.starting import Started
from reconciler.worker.run.worktrees import PreparedWorktree, Worktrees
from reconciler.worker.signals import Signals

_SECONDS_TO_TRUST_A_BEAT = 5


class _ClaimInDoubt(Exception):
    """Before the agent's start, the claim was lost, or has not beaten for too long."""


@dataclass(frozen=True)
class Setup:
    """How agents are run. The limits are in seconds. With no `worktrees`, an agent starts in the current folder."""

    command: Sequence[str]
    timeout: float = inf
    stall: float = inf
    worktrees: Worktrees | None = None


@dataclass
class Supervisor:
    """Sees one started run through, in any thread. `on_end` is told once the run has ended, before the tidying up."""

    worker: Worker
    setup: Setup
    signals: Signals
    started: Started
    log: Path | None = None
    on_end: Callable[[Run], object] | None = None

    def __post_init__(self) -> None:
        self._run, timer = self.started.local.run, self.started.timer
        threshold = self.started.settings.stale_after.total_seconds()
        self._limits = Limits(timer.every, threshold, self.setup.timeout, self.setup.stall)

    def see_through(self) -> int:
        """Gives the exit code for a single run."""
        with self.started.resources as resources:
            try:
                agent, relay = self._launch(resources)
            except _ClaimInDoubt:
                refusal = self.started.timer.refusal
                code = say(
                    refusal or lines.error(Fault(f"no beat lands for issue {self._run.issue}, so no agent starts"))
                )
                return self._not_started(code, "claim-lost" if refusal else "no-beat")
            except Exception as error:
                # Ctrl-C reaches git too, which then fails.
                if self.signals.interruption:
                    return self._not_started(self.signals.interruption, "signal")
                self._warn(f"the command could not be started: {in_words(error)}")
                return self._not_started(CANNOT_START, None)
            say(lines.run_started(self._run, self.log))
            ended = self._watch(agent)
            if relay:
                relay.finish()
            if ended.stopped_by != "signal":
                self.signals.forget_those_passed_on()
            self._end(ended.code, self._recorded(ended), agent.pid, was_cut_off=ended.pushes_were_failing)
        return self._exit_code(ended)

    def _launch(self, resources: ExitStack) -> tuple[Agent, Relay | None]:
        tree = self._worktree(resources)
        self._confirm_the_claim()
        self.signals.raise_if_interrupted()
        run, started = self._run, self.started
        is_pushed = tree.remote_tip is not None if tree else run.tip is not None
        place = Workplace(run.branch, is_pushed, remote_name(), tree)
        text = brief(started.briefing, place) if started.briefing else bare_brief(run.issue, run.task, place)
        started.folder.brief.write_text(text, encoding="utf-8", errors="replace")
        environment = {
            # They would aim the agent's git at the user's own checkout.
            **{name: value for name, value in started.environment.items() if not (tree and name in LOCATION_VARIABLES)},
            "FLOW_BOARD_ISSUE": str(run.issue),
            "FLOW_BOARD_BRANCH": run.branch,
            "FLOW_BOARD_BRANCH_EXISTS": "true" if is_pushed else "false",
            "FLOW_BOARD_TASK": run.task.value,
            "FLOW_BOARD_BRIEF": str(started.folder.brief),
            FOLDER_VARIABLE: str(started.folder.path),
            running.CLAIM_VARIABLE: run.claim,
            "CLAIM_ACTOR": run.actor,
            **({"PWD": str(tree.path)} if tree else {}),
        }
        # The stall limit has to see the output, which otherwise goes straight to ours.
        relay = resources.enter_context(Relay()) if self.log is None and self.setup.stall < inf else None
        launch = Launch(self.setup.command, environment, tree.path if tree else Path.cwd(), self.log, relay)
        return Agent(launch, lock=started.lock, lease=self._limits.lease), relay

    def _watch(self, agent: Agent) -> AgentExit:
        hook = self._look_at_the_board if self.started.board else None
        try:
            return Watch(agent, self.started.timer, self._limits, self.signals, self._warn, hook).until_the_end()
        except Exception as error:
            # Left without an end it would count as a death, which is the issue's strike and is retried at once.
            self._warn(f"the agent was stopped, as it could not be watched: {in_words(error)}")
            return AgentExit(CANNOT_START, None, pushes_were_failing=False)

    def _worktree(self, resources: ExitStack) -> PreparedWorktree | None:
        if (worktrees := self.setup.worktrees) is None or self.signals.interruption:
            return None
        resources.enter_context(worktrees.in_use(self._run.issue))
        return self.signals.wait_for(partial(worktrees.prepare, self._run.issue, self._run.branch))

    def _confirm_the_claim(self) -> None:
        """A slow checkout or a suspend may have come between the first beat and the agent's start."""
        timer = self.started.timer
        if (silent_for := time.time() - timer.beaten_at) > _SECONDS_TO_TRUST_A_BEAT:
            self.signals.wait_for(timer.beat)
            if timer.refusal or (timer.is_failing and silent_for > self._limits.threshold / 8):
                raise _ClaimInDoubt

    def _not_started(self, code: int, by: StoppedBy | None) -> int:
        """`work N` leaves all as it was. A worker that polls records a run, or it would try again for ever."""
        if self.started.local.is_named and not self.started.timer.refusal:
            self.started.undo.close()
        else:
            self._end(None if by else code, by, was_cut_off=by == "no-beat")
        return code

    def _end(
        self, code: int | None, by: StoppedBy | None, pid: int | None = None, *, was_cut_off: bool = False
    ) -> None:
        started = self.started
        lane = started.timer.close(pid)
        at = max(self.worker.now(may_ask=False), started.shown_at or self._run.start)
        local = with_end(started.local, started.folder, at, code, by, was_cut_off=was_cut_off)
        ender = Ender(
            self.worker, started.settings, started.board, self.signals, started.folder, local, started.claim, lane
        )
        run = ender.end()
        if self.on_end:
            self.on_end(run)
        if (worktrees := self.setup.worktrees) and run.end and not self.signals.interruption:
            with suppress(*FAILURES):
                pushed = list(filter(None, (run.tip, run.end.tip)))
                self.signals.wait_for(partial(worktrees.remove_if_pushed, run.issue, run.branch, once_pushed=pushed))

    def _look_at_the_board(self) -> StoppedBy | None:
        assert self.started.board
        number = self._run.issue
        with ExitStack() as resources:
            board = self.started.board.reopened(resources, [Need(Placement, number), Need(Issue, number)])
            if reason := board.about(number, decisions.board_stop):
                return reason
            for write in board.about(number, self._writes_to_return):
                board.send(write)
        return None

    def _writes_to_return(self, issue: IssueEvidence) -> Sequence[Write]:
        """Puts the card and the assignee back, if the claim was reaped while this machine was suspended."""
        job = returned_job(issue)
        return job.writes if job and job.subject == self._run.claim else ()

    def _recorded(self, ended: AgentExit) -> StoppedBy | None:
        refusal = self.started.timer.refusal
        if ended.stopped_by == "claim-lost" and refusal and refusal.claim is None:
            return "released"
        return ended.stopped_by

    def _exit_code(self, ended: AgentExit) -> int:
        if ended.stopped_by == "claim-lost" and (refusal := self.started.timer.refusal):
            return say(refusal)
        if ended.stopped_by == "no-beat":
            return say(lines.no_beat(self._run.issue, timedelta(seconds=self._limits.silence)))
        return ended.code

    def _warn(self, text: str) -> None:
        say(lines.warning(f"issue={self._run.issue}: {text}"))
