"""`work --loop`: keeps a machine's jobs busy, with one read of the board for them all."""

import gc
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from itertools import islice
from pathlib import Path
from threading import Event, Thread

from reconciler.errors import BadUsage, Exit
from reconciler.model.runs import Hindrance, Run
from reconciler.worker import decisions, lines
from reconciler.worker.decisions import Choice
from reconciler.worker.failures import FAILURES, Interrupted, in_words
from reconciler.worker.lines import Reply, say
from reconciler.worker.modes.polling import Poller
from reconciler.worker.process import logs
from reconciler.worker.run.leftovers import Leftovers
from reconciler.worker.run.starting import Started
from reconciler.worker.run.supervisor import Setup, Supervisor
from reconciler.worker.signals import PUSH_BY
from reconciler.worker.work_board import WorkBoard

SPARING_BELOW, SPARING_FACTOR = 0.2, 4
FAILED_POLLS_OF_A_DRAIN = 4
# About five minutes of retries. Its presence then says so, and the owner gets a message.
FAILED_POLLS_TO_TELL = 7
_FIRST_RETRY_SECONDS = 5
# A presence lapses after three of these, and a slow read must not look like a loop that has vanished.
_SHORTEST_PROMISE_SECONDS = 60
_TICK_SECONDS = 0.05


@dataclass(frozen=True)
class LiveRun:
    """A run that is going on."""

    run: Run
    title: str
    log: Path


@dataclass
class Loop:
    """Polls in the main thread, and runs each agent in a thread of its own. `poll` is in seconds."""

    poller: Poller
    setup: Setup
    slots: int
    poll: float
    drains: bool = False
    # What the table at a terminal shows.
    jobs: dict[str, LiveRun] = field(default_factory=dict)
    why: Hindrance | None = None
    until: datetime | None = None

    def __post_init__(self) -> None:
        self._signals, self._worker = self.poller.signals, self.poller.worker
        self._threads: list[Thread] = []
        self._job_came_free = Event()
        self._failures, self._has_read = 0, False
        self._pause = self.poll
        self._said: Reply | None = None
        self._leftovers = Leftovers(self.setup.worktrees) if self.setup.worktrees else None
        self._tidying: Thread | None = None

    def run(self) -> int:
        with suppress(Interrupted):
            while not self._signals.interruption:
                self._job_came_free.clear()
                was_idle = not self.jobs
                self._poll()
                is_idle = was_idle and not self.jobs and not self._job_came_free.is_set()
                if self.drains and is_idle and not 0 < self._failures < FAILED_POLLS_OF_A_DRAIN:
                    break
                # A poll's connection and evidence refer to themselves, and the usual collections are made rare.
                gc.collect()
                self._sleep()
        self._stop()
        return Exit.INCOMPLETE if self.drains and self._failures and not self._signals.interruption else Exit.DONE

    def _poll(self) -> None:
        self._threads = [thread for thread in self._threads if thread.is_alive()]
        try:
            if len(self.jobs) < self.slots:
                self._fill_jobs()
            else:
                self.why = self.until = None
                self._signals.wait_for(self.poller.finish_left_runs)
            self._failures = 0
        except Interrupted:
            raise
        except Exception as fault:
            # Later on, whatever went wrong, ending the loop would stop agents that are doing well.
            if isinstance(fault, BadUsage) and not self._has_read:
                raise
            self._failures += 1
            self.why, self.until = "board-unreachable", None
            self._say_once(lines.error(fault))
            with suppress(*FAILURES):
                self._worker.reconnect()
        self._signals.wait_for(self._show_presence)

    def _fill_jobs(self) -> None:
        wait_for = self._signals.wait_for
        with self.poller.reading() as board:
            self._has_read = True
            choice = wait_for(partial(self.poller.choose, board))
            self.why, self.until = choice.why, choice.until
            wait_for(partial(self._start_from, board, choice), until=PUSH_BY)
            wait_for(partial(self.poller.release_finished, board))
            wait_for(partial(self._tidy, board))
            self._pause = self.poll * (SPARING_FACTOR if board.share_of_quota_left <= SPARING_BELOW else 1)
        if choice.why:
            self._say_once(lines.waiting(choice.why, choice.until))
        elif len(self.jobs) < self.slots:
            self._say_once(lines.idle(self._pause, is_sparing=self._pause > self.poll))

    def _start_from(self, board: WorkBoard, choice: Choice) -> None:
        folder = logs.log_folder(board.evidence.snapshot.repo)
        for started in islice(self.poller.starts(board, choice), self.slots - len(self.jobs)):
            run, self._said = started.local.run, None
            self.jobs[run.id] = job = LiveRun(
                run, started.briefing.title if started.briefing else "", logs.log_of(folder, run)
            )
            try:
                self._spawn(partial(self._see_through, started, job))
            except RuntimeError:
                # The machine has no thread to spare, and a job that nobody sees through would stay for ever.
                del self.jobs[run.id]
                with started.resources:
                    started.undo.close()
                raise
            # The run that has ended may have paused this machine, so the next poll chooses again.
            if self._job_came_free.is_set():
                break
        logs.prune(folder, [run.id for run in board.refs.runs if not run.end] + list(self.jobs))

    def _see_through(self, started: Started, job: LiveRun) -> None:
        try:
            Supervisor(self._worker, self.setup, self._signals, started, job.log, self._free).see_through()
        except Exception as error:
            # Its folder is unlocked by now, so the next poll ends the run.
            say(lines.warning(f"issue={job.run.issue}: {in_words(error)}"))
        finally:
            self._free(job.run)

    def _free(self, run: Run) -> None:
        if run.id in self.jobs:
            # Before, or a drain could see neither the job nor its end. After, or a poll could miss the free job.
            self._job_came_free.set()
            del self.jobs[run.id]
            self._job_came_free.set()

    def _tidy(self, board: WorkBoard) -> None:
        if self._leftovers is None or (self._tidying and self._tidying.is_alive()):
            return
        if due := board.decide(self._leftovers.due):
            self._tidying = self._spawn(partial(self._signals.wait_for, partial(self._leftovers.clear, due)))

    def _show_presence(self) -> None:
        poll = None if self.drains else max(_SHORTEST_PROMISE_SECONDS, int(self._pause))
        is_passing = not self.drains and 0 < self._failures < FAILED_POLLS_TO_TELL
        now, why = self._worker.now(may_ask=False), None if is_passing else self.why
        self.poller.show(decisions.presence(self.poller.taker, now, why, is_busy=bool(self.jobs), poll=poll))

    def _sleep(self) -> None:
        seconds = self._pause
        if self._failures:
            seconds = min(seconds, _FIRST_RETRY_SECONDS * 2 ** min(self._failures - 1, 16))
        elif self.until:
            seconds = min(seconds, max(1, (self.until - self._worker.now(may_ask=False)).total_seconds() + 1))
        # The second clock goes on while the machine is suspended.
        due = time.monotonic() + seconds, time.time() + seconds
        while time.monotonic() < due[0] and time.time() < due[1] and not self._signals.interruption:
            if self._job_came_free.wait(_TICK_SECONDS):
                return

    def _stop(self) -> None:
        """After a signal each job has stopped its agent by itself, and keeps to the time that is left."""
        if self._signals.interruption:
            goodbye = decisions.goodbye(self.poller.taker, self._worker.now(may_ask=False))
            self._spawn(partial(self._signals.wait_for, partial(self.poller.show, goodbye), until=PUSH_BY))
        with suppress(Interrupted):
            for thread in self._threads:
                self._signals.wait_for(thread.join, until=PUSH_BY + 0.25)
        say(lines.loop_ended("signal" if self._signals.interruption else "failed" if self._failures else "drained"))

    def _spawn(self, work: Callable[[], object]) -> Thread:
        def run() -> None:
            with suppress(Interrupted):
                work()

        (thread := Thread(target=run, daemon=True)).start()
        self._threads.append(thread)
        return thread

    def _say_once(self, reply: Reply) -> None:
        if reply != self._said:
            say(reply)
        self._said = reply
