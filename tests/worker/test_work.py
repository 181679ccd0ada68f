"""`work N` with git alone: the timer, the signals and the lock."""

import os
import pty
import re
import signal
import subprocess

import psutil
import pytest

from tests.fake.command import EXECUTABLE
from tests.worker.fleet import NO_BOARD, eventually, is_running
from tests.worker.test_beat import LANE
from tests.worker.test_claims import PUSH, REF


def test_it_claims_beats_and_passes_on_the_output_and_the_exit_code(github, work):
    done = work(
        "--", "sh", "-c", 'echo "$FLOW_BOARD_ISSUE $FLOW_BOARD_BRANCH $FLOW_BOARD_BRANCH_EXISTS"; exit 9'
    ).wait()

    assert (done.code, done.stdout, github.api_requests) == (9, "7 issue-7 false\n", [])
    assert done.stderr.startswith(f"CLAIM: HELD issue=7 ref={REF} sha={github.refs()[REF]} ")
    assert re.fullmatch(r"claim issue=7 machine=box-1 pid=\d+ ts=\S+", github.message(LANE))


def test_the_timer_rides_out_failed_pushes(github, fleet, work):
    agent = fleet.agent()
    run = work(*agent.command)
    assert agent.pid
    assert github.message(LANE).endswith(" every=1")

    github.fail("git", times=None)
    eventually(lambda: "missed a beat" in run.stderr)
    github.advance("5h")
    github.heal()

    eventually(lambda: f"ts={github.now:%FT%R}" in github.message(LANE))
    agent.end()
    assert run.wait().code == 0


def test_a_lost_claim_stops_the_command_and_what_it_started(github, fleet, work):
    agent = fleet.agent(first='python -c "import os, time; os.setsid(); time.sleep(60)" & echo $! > "$0/tool"')
    run = work(*agent.command)
    pids = [agent.pid, int((agent.folder / "tool").read_text())]

    github.claim(7, "box-2")

    assert run.wait().code == 2
    assert "CLAIM: VERIFY-FAIL issue=7 reason=not-holder" in run.stderr
    assert not any(map(is_running, pids))


@pytest.mark.parametrize(("trap", "code"), [(":", 128 + signal.SIGTERM), ("trap 'exit 5' TERM", 5)])
def test_signals_are_forwarded(fleet, work, trap, code):
    agent = fleet.agent(first=trap)
    run = work(*agent.command)
    assert agent.pid

    os.kill(run.pid, signal.SIGTERM)

    assert run.wait().code == code


def test_a_signal_before_the_start_gives_the_claim_back(github, fleet, work):
    agent = fleet.agent()
    github.after(PUSH, lambda: os.kill(fleet.runs[-1].pid, signal.SIGTERM))

    assert work(*agent.command).wait().code == 128 + signal.SIGTERM
    assert (agent.has_started, github.refs("refs/claims/")) == (False, {})


def kill_with_its_guard(run, agent):
    """The one way to leave an agent running, if it also ignores TERM."""
    guard = psutil.Process(agent.pid).parent()
    guard.suspend()
    os.kill(run.pid, signal.SIGSTOP)
    guard.kill()
    run.kill()


def test_no_second_agent_starts_until_the_first_is_dead(github, fleet, work):
    first = fleet.agent(first="trap '' TERM")
    run = work(*first.command)
    assert first.pid
    github.branch("issue-7-parser")

    elsewhere = work("--", "true", XDG_STATE_HOME=fleet.new_path("container")).wait()
    kill_with_its_guard(run, first)
    orphaned = work("--", "true").wait()
    first.kill()
    resumed = work("--", "sh", "-c", "echo $FLOW_BOARD_BRANCH").wait()

    for refused in (elsewhere, orphaned):
        assert (refused.code, refused.stderr[:43]) == (2, "CLAIM: LOST issue=7 reason=already-running ")
    assert (resumed.code, resumed.stdout) == (0, "issue-7-parser\n")


def test_a_claim_is_not_adopted_beside_its_agent_though_nothing_beats_for_it(github, fleet, box, work):
    agent = fleet.agent(first="trap '' TERM")
    run = work(*agent.command)
    assert agent.pid
    kill_with_its_guard(run, agent)
    github.advance("5h")
    adopt = ("adopt", 7, "--expect", github.refs("refs/claims/")["refs/claims/issue-7"])

    beside = box(*adopt)
    agent.kill()

    assert (beside.code, "reason=sign-of-life" in beside.stdout) == (2, True)
    assert box(*adopt).code == 0


def test_the_agents_own_beat_keeps_the_timers_promise(github, fleet, box):
    github.after(PUSH, lambda: github.advance("2s"), times=None)
    agent = fleet.agent(first="flow-board beat 7")
    run = box.start("work", 7, "--actor", "coder", *agent.command, env=NO_BOARD)

    assert agent.pid
    assert (len(github.sent(PUSH)), github.message(LANE).endswith(" every=300")) == (3, True)
    agent.end()
    assert (run.wait().code, "every=" in github.message(LANE)) == (0, False)


def test_an_agent_that_releases_its_own_claim_may_finish(github, fleet, work):
    agent = fleet.agent(first="flow-board release 7 --force")
    run = work(*agent.command)
    assert agent.pid

    github.requests.clear()
    eventually(lambda: len(github.sent("service=git-upload-pack")) >= 2)
    agent.end()

    assert (run.wait().code, github.refs("refs/claims/"), github.message(LANE)) == (0, {}, None)


def test_someone_elses_claim_starts_nothing(github, fleet, work):
    github.claim(7, "box-2", age="9h")
    agent = fleet.agent()

    assert (work(*agent.command).wait().code, agent.has_started, github.writes) == (2, False, [])


def test_wrong_usage_takes_no_claim(github, box):
    for arguments in (
        [7],
        ["--", "true"],
        [7, "--next", "--", "true"],
        ["--next", "--", "true"],
        [7, "--", "no-such-program"],
        [7, "--every", "3h", "--", "true"],
        [7, "--every", "0.1s", "--", "true"],
    ):
        assert (box("work", *arguments, env=NO_BOARD).code, github.writes) == (64, []), arguments


def test_on_a_terminal_the_agent_reads_the_keyboard_and_gets_ctrl_c(box):
    keyboard, terminal = pty.openpty()
    script = "trap 'exit 3' INT; read word; touch $word; while :; do sleep 0.05; done"
    with subprocess.Popen(
        [EXECUTABLE, "work", "7", "--", "sh", "-c", script],
        cwd=box.folder,
        env=box.environment(**NO_BOARD),
        preexec_fn=lambda: os.login_tty(terminal),
    ) as process:
        os.write(keyboard, b"typed\n")
        try:
            eventually((box.folder / "typed").exists)
            os.write(keyboard, b"\x03")
            assert process.wait(30) == 3
        finally:
            os.close(keyboard)
            os.close(terminal)
