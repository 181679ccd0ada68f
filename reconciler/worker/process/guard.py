"""The guard: a small process between `work` and an agent, which sees that nothing of the run outlives it.

It is the agent's parent, and on Linux it inherits the run's orphans too. It stops them all when the agent ends, when
`work` asks, and when `work` has died or is frozen.
"""

import ctypes
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from multiprocessing.connection import Connection

import psutil

from reconciler.worker.process.guard_messages import Ended, Forward, Renew, Start, Stop
from reconciler.worker.process.processes import FAST, LEFT_OVERS, PATIENT, ProcessTree, Stopper
from reconciler.worker.signals import HANDLED, shell_code

_TICK_SECONDS = 0.05
_SECONDS_BETWEEN_LOOKS = 1
_PR_SET_PDEATHSIG, _PR_SET_CHILD_SUBREAPER = 1, 36


class Guard:
    """One started agent, and the line to the `work` that asked for it."""

    def __init__(self, line: Connection, start: Start) -> None:
        self._line, self._start = line, start
        self._inherits_orphans = _prctl(_PR_SET_CHILD_SUBREAPER, 1)
        self.agent = subprocess.Popen(
            start.command,
            cwd=start.cwd,
            env={**start.environment, start.marker: "1"},
            pass_fds=start.inherited,
            process_group=start.group,
            # The last resort, for when the guard and `work` are killed together.
            preexec_fn=lambda: _prctl(_PR_SET_PDEATHSIG, signal.SIGTERM),
        )
        self._tree = ProcessTree(start.marker, parent=psutil.Process(), group=None if start.group else self.agent.pid)
        self._stopper = Stopper(self._tree)
        self._looked_at = time.monotonic()
        self._unrenewed = 0.0
        self._has_lapsed = False

    def run(self) -> Ended:
        while True:
            self._listen()
            code = self._exit_code()
            if not self._stopper.has_begun:
                if code is None:
                    self._look()
                else:
                    self._stopper.begin(LEFT_OVERS)
            if self._stopper.has_begun and self._stopper.advance():
                code = self._exit_code()
                self.agent.poll()
                return Ended(shell_code(-signal.SIGKILL) if code is None else code, self._has_lapsed)

    def _listen(self) -> None:
        if self._line.closed:
            time.sleep(_TICK_SECONDS)
            return
        try:
            message = self._line.recv() if self._line.poll(_TICK_SECONDS) else None
        except EOFError, OSError:
            self._line.close()
            message = Stop(FAST, signal.SIGINT)
        match message:
            case Renew():
                self._unrenewed = 0
            case Stop(pace, first):
                self._stopper.begin(pace, first)
            case Forward(number):
                with suppress(OSError):
                    (os.kill if self._start.group else os.killpg)(self.agent.pid, number)

    def _exit_code(self) -> int | None:
        """Reaps the orphans that have ended, but not the agent, so that its pid and group stay ours."""
        flags = os.WEXITED | os.WNOHANG | os.WNOWAIT
        while (child := os.waitid(os.P_ALL, 0, flags)) and child.si_pid != self.agent.pid:
            os.waitpid(child.si_pid, 0)
        if child is None:
            return None
        return shell_code(child.si_status if child.si_code == os.CLD_EXITED else -child.si_status)

    def _look(self) -> None:
        """Looks are counted, not timed, so that the lease does not run while the machine or the agent is suspended."""
        if time.monotonic() - self._looked_at < _SECONDS_BETWEEN_LOOKS:
            return
        self._looked_at = time.monotonic()
        if not self._inherits_orphans:
            self._tree.alive()
        with suppress(psutil.Error):
            if psutil.Process(self.agent.pid).status() != psutil.STATUS_STOPPED:
                self._unrenewed += _SECONDS_BETWEEN_LOOKS
        if self._unrenewed > self._start.lease:
            self._has_lapsed = True
            self._stopper.begin(PATIENT)


def _prctl(option: int, value: int) -> bool:
    """Whether it took effect. Only Linux has it."""
    return sys.platform == "linux" and not ctypes.CDLL(None).prctl(option, *map(ctypes.c_ulong, (value, 0, 0, 0)))


def main() -> None:
    for number in HANDLED:
        # A service manager signals every process. A handler, unlike SIG_IGN, is not passed on to the agent.
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda *_: None)
    # Were it ignored, the agent's exit code would be thrown away.
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    line = Connection(int(sys.argv[1]))
    with suppress(EOFError, OSError):
        start = line.recv()
        try:
            guard = Guard(line, start)
        except OSError as error:
            line.send(error)
            return
        with suppress(OSError):
            line.send(guard.agent.pid)
        line.send(guard.run())


if __name__ == "__main__":
    main()
