"""What may go wrong around a loop in the night: its machine, its agents' output, and a GitHub that hangs."""

import os
import signal
import subprocess

import pytest

from reconciler.worker import logs
from tests.fake.command import EXECUTABLE
from tests.worker.fleet import eventually, has_ended, presence, records
from tests.worker.test_claims import PUSH
from tests.worker.test_loop import events, ready


def with_a_bug(box, name, *arguments):
    """Runs the command with the function or method `name` of reconciler.worker raising an error that nobody expects."""
    patch = f"from unittest import mock; mock.patch('reconciler.worker.{name}', side_effect=KeyError('odd')).start()"
    command = [EXECUTABLE.with_name("python"), "-c", f"{patch}; from reconciler.cli import main; main()", *arguments]
    return subprocess.run(command, cwd=box.folder, env=box.environment(), capture_output=True, text=True, timeout=60)


@pytest.mark.parametrize("name", ["worktrees.Worktrees.prepare", "policy.should_beat"])
def test_a_fault_in_a_job_pauses_the_machine_and_blames_no_issue(github, box, name):
    ready(github, 1, 2)

    done = with_a_bug(box, name, "work", "--loop", "--drain", "--", "sleep", "60")

    assert [(run.end.exit, run.outcome()) for run in records(github)] == [(126, "stopped")], done.stderr
    assert ("KeyError: 'odd'" in done.stderr, events(done, "PAUSED")[0][:14]) == (True, "reason=machine")
    assert [github.status(1), github.status(2)] == ["Ready"] * 2


def test_a_fault_in_judging_an_end_does_not_hold_up_the_queue(github, box):
    ready(github, 1, 2)
    done = with_a_bug(box, "decisions.sighting", "work", "--loop", "--drain", "--", "false")
    assert (done.returncode, has_ended(github, 1), has_ended(github, 2)) == (0, True, True), done.stderr


def test_one_failed_fetch_for_the_worktree_costs_no_run(github, box):
    ready(github, 1)
    fault = github.fail(lambda request: b"ref-prefix refs/heads/issue-1\n" in request.body)
    done = box("work", "--loop", "--drain", "--", "true")
    assert (fault.fired, len(events(done, "STARTED"))) == (1, 1), done.stderr


def test_a_drain_ends_though_the_board_failed_while_an_agent_ran(github, fleet, box):
    ready(github, 1)
    agent = fleet.agent()
    run = box.start("work", "--loop", "--drain", "--jobs", 2, "--poll", "1s", *agent.command)
    assert agent.pid
    fault = github.fail(lambda request: b"flow-board.yml" in request.body, 401, times=None)
    eventually(lambda: fault.fired > 4)

    agent.end()

    assert (run.wait().code, events(run, "BYE")) == (1, ["reason=failed"])


@pytest.mark.parametrize("mode", ["--loop", "--next"])
def test_a_signal_does_not_wait_for_a_look_at_the_card(github, box, mode):
    ready(github, 1)
    run = box.start("work", mode, "--every", "1s", "--", "sleep", "60")
    eventually(lambda: events(run, "STARTED") and presence(github))
    hang = github.hang("graphql", times=None)
    eventually(lambda: hang.fired)

    os.kill(run.pid, signal.SIGTERM)

    eventually(lambda: not run.is_running)
    assert (has_ended(github, 1), hang.fired) == (True, 1)


def test_a_signal_takes_back_a_start_whose_second_look_hangs(github, box):
    ready(github, 1)
    hangs = []
    github.after(PUSH, lambda: hangs.append(github.hang("graphql", times=None)))
    run = box.start("work", "--loop", "--", "sleep", "60")
    eventually(lambda: hangs and hangs[0].fired)

    os.kill(run.pid, signal.SIGTERM)

    assert (run.wait().code, github.refs("refs/claims/"), records(github)) == (0, {}, [])
    assert presence(github).state == "gone"


def test_a_flood_of_output_is_cut_while_the_agent_runs(github, fleet, box):
    ready(github, 1)
    agent = fleet.agent(first=f"echo first; head -c {logs.MOST_BYTES_OF_ONE} /dev/zero; echo last")
    box.start("work", "--loop", *agent.command)
    assert agent.pid
    [log] = fleet.root.glob("state-*/flow-board/log/*/*.log")

    eventually(lambda: log.stat().st_size < logs.MOST_BYTES_OF_ONE / 4 and b"last\n" in log.read_bytes())

    kept = log.read_bytes()
    log.unlink()
    assert (kept[:6], kept.count(b"was cut here")) == (b"first\n", 1)


def test_a_command_without_the_dashes_is_told_so(box):
    done = box("work", "--loop", "my-agent", "--task", 7)
    assert (done.code, "then -- and a command" in done.stderr) == (64, True)
