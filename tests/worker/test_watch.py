"""Real agents, watched from threads, with beats that the test answers."""

import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from reconciler.worker.process.agent import Agent, Launch
from reconciler.worker.process.policy import BeatResult, Limits
from reconciler.worker.process.processes import ProcessTree
from reconciler.worker.process.watch import AgentExit, Watch
from reconciler.worker.signals import Signals
from tests.worker.fleet import eventually, is_running

FOR_EVER = "touch started; while :; do sleep 0.05; done"
# In a session of its own, with no parent left.
DAEMON = (
    f"({sys.executable} -Sc 'import os, time; os.setsid(); print(os.getpid(), flush=True); time.sleep(60)' >> pids &)"
)


class Beats:
    is_failing = False

    def __init__(self, answer=lambda: BeatResult.LANDED):
        self._answer = answer

    def beat(self, *, afresh=False):
        return self._answer()


@pytest.fixture
def watch(tmp_path):
    signals = Signals(are_passed_on=False)

    def start(script, *, name="run", beats=None, hook=None, **limits):
        (folder := tmp_path / name).mkdir()
        launch = Launch(
            ["sh", "-c", script], {"PATH": os.environ["PATH"], "NAME": name}, folder, tmp_path / f"{name}.log"
        )
        limits = Limits(**{"every": 0.2, "threshold": 600} | limits)
        return pool.submit(
            Watch(Agent(launch), beats or Beats(), limits, signals, start.warnings.append, hook).until_the_end
        )

    start.signals, start.warnings = signals, []
    with ThreadPoolExecutor(4) as pool:
        yield start
        signals.received.append(signal.SIGTERM)


def pids_in(file, count):
    return eventually(lambda: file.exists() and len(pids := file.read_text().split()) == count and list(map(int, pids)))


def test_a_run_has_its_own_folder_environment_and_log(tmp_path, watch):
    ending = watch('echo "$NAME $PWD ${HOME-unset}"; cat; echo oops >&2; exit 9').result(30)

    assert ending == AgentExit(9, None, pushes_were_failing=False)
    assert (tmp_path / "run.log").read_text() == f"run {tmp_path / 'run'} unset\noops\n"


def test_left_overs_are_stopped_wherever_they_went_and_nothing_else_is(tmp_path, watch):
    hidden = DAEMON.replace("(", "(env -i ", 1) if sys.platform == "linux" else DAEMON
    sibling = watch(f"{DAEMON}; {FOR_EVER}", name="sibling")
    run = watch(f"{DAEMON}; {hidden}; sleep 60 & echo $! >> pids; until [ -e end ]; do sleep 0.05; done; exit 1")
    pids, (spared,) = pids_in(tmp_path / "run" / "pids", 3), pids_in(tmp_path / "sibling" / "pids", 1)

    (tmp_path / "run" / "end").touch()

    assert run.result(30) == AgentExit(1, None, pushes_were_failing=False)
    assert (any(map(is_running, pids)), is_running(spared), sibling.done()) == (False, True, False)


def test_one_signal_takes_every_agent_through_int_term_and_kill_though_a_beat_hangs(tmp_path, watch):
    began, unblock = threading.Event(), threading.Event()
    stubborn = watch(
        f"trap 'echo INT >> got' INT; trap 'echo TERM >> got' TERM; {FOR_EVER}",
        beats=Beats(lambda: (began.set(), unblock.wait(60))),
    )
    meek = watch(FOR_EVER, name="meek")
    eventually(lambda: began.is_set() and len(list(tmp_path.glob("*/started"))) == 2)

    watch.signals.received.append(signal.SIGTERM)

    endings = [run.result(30) for run in (stubborn, meek)]
    unblock.set()
    assert [(ending.code, ending.stopped_by) for ending in endings] == [(137, "signal"), (130, "signal")]
    assert (tmp_path / "run" / "got").read_text().split() == ["INT", "TERM"]


def test_the_hook_stops_a_run_by_its_answer_and_not_by_failing(watch):
    answers = iter([None, OSError("the board is down"), "backlog"])

    def hook():
        if isinstance(answer := next(answers), OSError):
            raise answer
        return answer

    assert watch(FOR_EVER, hook=hook).result(30) == AgentExit(130, "backlog", pushes_were_failing=False)
    assert watch.warnings == ["the board is down"]


def test_output_or_a_changed_file_is_no_stall_and_the_time_limit_still_holds(watch):
    scripts = {"idle": ":", "talks": "echo .", "writes": "echo . >> file"}
    runs = [
        watch(f"while :; do {step}; sleep 0.05; done", name=name, stall=1.5, timeout=4)
        for name, step in scripts.items()
    ]

    assert [run.result(30).stopped_by for run in runs] == ["stall", "timeout", "timeout"]


def test_with_no_beat_the_agent_is_stopped_and_the_pushes_are_blamed(watch):
    ending = watch(FOR_EVER, beats=Beats(lambda: BeatResult.FAILED), threshold=1.5).result(30)
    assert ending == AgentExit(130, "no-beat", pushes_were_failing=True)


def test_the_run_does_not_outlive_its_guard(tmp_path, watch):
    run = watch(f"{DAEMON}; echo $$ >> pids; echo $PPID > guard; {FOR_EVER}")
    pids, (guard,) = pids_in(tmp_path / "run" / "pids", 2), pids_in(tmp_path / "run" / "guard", 1)

    os.kill(guard, signal.SIGKILL)

    assert (run.result(30).code, any(map(is_running, pids))) == (137, False)


def test_the_guard_stops_an_agent_whose_work_is_frozen(tmp_path):
    with Agent(Launch(["sleep", "60"], os.environ, log=tmp_path / "log"), lease=0.5) as agent:
        assert agent.wait(30) == (130, True)


def test_without_a_reaper_orphans_are_known_by_marker_group_or_memory():
    """As on macOS. No parent is given, so each of the three has only one way to be found."""
    marker = f"MARK_{os.getpid()}"
    marked = subprocess.Popen(["sleep", "60"], env={**os.environ, marker: "1"})
    leader = subprocess.Popen(["sh", "-c", f"{DAEMON[1:-10]} & read _"], process_group=0, stdin=-1, stdout=-1)
    with marked, leader:
        child = psutil.Process(int(leader.stdout.readline()))
        try:
            tree = ProcessTree(marker, group=leader.pid)
            assert {process.pid for process in tree.alive()} == {marked.pid, leader.pid, child.pid}
            leader.stdin.close()
            leader.wait()
            assert {process.pid for process in tree.alive()} == {marked.pid, child.pid}
        finally:
            marked.kill()
            child.kill()
