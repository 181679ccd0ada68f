"""The command in a forked process: real requests, signals and races, without the time that its imports take."""

import multiprocessing
import os
import sys
from pathlib import Path

from tests.fake.command import Result

# The fake's threads rule out forking the test process itself.
FORKS = multiprocessing.get_context("forkserver")
_PRELOADED = (
    "cli.sweep",
    "cli.work",
    "sweep.live",
    "cli.output",
    "cli.report",
    "worker.modes.loop",
    "worker.protocol.pulls",
    "session.dispatch",
    "github.rest",
)
FORKS.set_forkserver_preload([__name__, *(f"reconciler.{module}" for module in _PRELOADED)])
PATIENCE_SECONDS = 120


class Run:
    def __init__(self, arguments, environment, folder, log, gate=None):
        self._logs = [Path(f"{log}.out"), Path(f"{log}.err")]
        for file in self._logs:
            file.touch()
        self._process = FORKS.Process(target=_run, args=(arguments, environment, folder, self._logs, gate))
        self._process.start()
        self.pid = self._process.pid

    @property
    def stderr(self):
        return self._logs[1].read_text()

    @property
    def is_running(self):
        return self._process.is_alive()

    def wait(self):
        self._process.join(PATIENCE_SECONDS)
        assert not self.is_running, self.stderr
        return Result(self._process.exitcode, self._logs[0].read_text(), self.stderr, "", {})

    def kill(self):
        self._process.kill()
        self._process.join()


def _run(arguments, environment, folder, logs, gate):
    from reconciler.__main__ import main

    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    for descriptor, file in enumerate([os.devnull, *logs]):
        os.dup2(os.open(file, os.O_RDWR), descriptor)
    sys.argv = ["flow-board", *map(str, arguments)]
    if (path := environment.get("PYTHONPATH")) and (startup := Path(path, "sitecustomize.py")).exists():
        exec(startup.read_text(), {})
    if gate:
        gate.wait(PATIENCE_SECONDS)
    sys.exit(main())
