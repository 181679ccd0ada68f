"""What may go wrong around a loop in the night: its machine, its agents' output, and a GitHub that hangs."""

import os
import signal
import subprocess

import pytest

from reconciler.worker.process import logs
from tests.fake.command import EXECUTABLE
from tests.worker.fleet import assignees, eventually, has_ended, presence, records
from tests.worker.test_claims import PUSH
from tests.worker.test_loop import events, ready


def patched(box, name, side_effect, *arguments):
    """Runs the command with `name` of reconciler.worker replaced. `side_effect` is code, which may call `real`."""
    script = f"""
import pkgutil, time
from unittest import mock
from reconciler.__main__ import main
real = pkgutil.resolve_name(name := "reconciler.worker.{name}")
suspend = mock.patch("time.time", lambda now=time.time: now() + 5 * 3600).start
mock.patch(name, side_effect={side_effect}).start()
main()"""
    command = [EXECUTABLE.with_name("python"), "-c", script, *arguments]
    return subprocess.run(command, cwd=box.folder, env=box.environment(), capture_output=True, text=True, timeout=60)


@pytest.mark.parametrize("name", ["run.worktrees.Worktrees.prepare", "process.policy.should_beat"])
def test_a_fault_in_a_job_pauses_the_machine_and_blames_no_issue(github, box, name):
    ready(github, 1, 2)

    done = patched(box, name, "KeyError('odd')", "work", "--loop", "--drain", "--", "sleep", "60")

    assert [(run.end.exit, run.outcome()) for run in records(github)] == [(126, "stopped")], done.stderr
    assert ("KeyError: 'odd'" in done.stderr, events(done, "PAUSED")[0][:14]) == (True, "reason=machine")
    assert [github.status(1), github.status(2)] == ["Ready"] * 2


def test_a_fault_in_judging_an_end_does_not_hold_up_the_queue(github, box):
    ready(github, 1, 2)
    done = patched(box, "decisions.sighting", "KeyError('odd')", "work", "--loop", "--drain", "--", "false")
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


def test_a_suspend_before_the_writes_of_an_end_leaves_the_next_holders_card(github, box):
    ready(github, 1)
    sleeps = "lambda *given, **named: suspend() and real(*given, **named)"

    done = patched(box, "run.ending.conclusion", sleeps, "work", "--next", "--", "false")

    assert "read too long ago" in done.stderr
    assert (github.status(1), assignees(github, 1)) == ("In Progress", ["owner"])


def test_an_agent_in_a_worktree_is_not_aimed_at_the_users_checkout(github, box):
    ready(github, 1)
    aimed = {"GIT_DIR": box.folder / ".git", "GIT_WORK_TREE": box.folder}
    done = box("work", 1, "--worktree", "--", "git", "branch", "--show-current", env=aimed)
    assert done.stdout == "issue-1\n"


def test_a_checkout_that_is_moved_away_is_named_and_waited_for(github, fleet, box):
    run = box.start("work", "--loop", "--poll", "1s", "--", "true")
    eventually(lambda: events(run, "IDLE"))
    box.folder.rename(away := fleet.new_path("away"))
    eventually(lambda: f"{box.folder} has been moved or deleted" in run.stderr)

    away.rename(box.folder)
    ready(github, 1)

    assert eventually(lambda: events(run, "STARTED"))


def test_a_start_is_taken_back_if_no_thread_can_be_had_for_it(github, box):
    ready(github, 1)
    done = patched(
        box, "modes.loop.Loop._spawn", "RuntimeError", "work", "--loop", "--drain", "--poll", "1s", "--", "true"
    )
    assert (done.returncode, github.status(1), github.refs("refs/claims/"), records(github)) == (1, "Ready", {}, [])
