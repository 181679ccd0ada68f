"""One agent an issue: whatever is killed, suspended or expired, and beside the shell scripts."""

import os
import signal
import subprocess

import pytest

from tests.worker.fleet import NO_BOARD, eventually, is_running
from tests.worker.test_beat import LANE
from tests.worker.test_claims import PUSH, REF


def test_killing_work_stops_the_agent_and_its_tools(fleet, work):
    agent = fleet.agent(first='(sleep 60 & echo $! > "$0/tool")')
    run = work(*agent.command)
    pids = [agent.pid, int((agent.folder / "tool").read_text())]

    run.kill()

    eventually(lambda: not any(map(is_running, pids)))


def test_what_a_command_leaves_behind_has_gone_before_the_next_run(work):
    for _ in range(2):
        done = work("--", "sh", "-c", "sleep 60 & echo $!; exit 1").wait()
        assert (done.code, is_running(int(done.stdout))) == (1, False)


def test_a_replaced_token_is_picked_up(github, fleet, box, work):
    agent = fleet.agent()
    run = work(*agent.command)
    assert agent.pid

    box.git("config", "http.extraheader", fleet.header(new := github.token("classic")))
    del github.tokens[github.project_token]
    github.advance("1m")

    eventually(lambda: github.sent(lambda request: request.is_write and request.token == new and request.status == 200))
    agent.end()
    assert run.wait().code == 0


def test_an_agent_is_stopped_before_its_silent_claim_can_be_adopted(github, fleet, work):
    agent = fleet.agent()
    run = work("--threshold", "4s", *agent.command)
    assert agent.pid

    github.fail("git", times=None)

    assert (run.wait().code, is_running(agent.pid)) == (1, False)
    assert "no beat landed for 3s" in run.stderr


def test_after_a_suspend_it_beats_at_once_and_stops_only_what_was_adopted(github, fleet, box):
    agents = {issue: fleet.agent() for issue in (7, 8)}
    runs = {issue: box.start("work", issue, *agent.command, env=NO_BOARD) for issue, agent in agents.items()}
    assert all(agent.pid for agent in agents.values())

    for run in runs.values():
        os.kill(run.pid, signal.SIGSTOP)
    github.advance("9h")
    github.claim(8, "box-2")
    subprocess.run(["sleep", "5.5"], check=True)
    for run in runs.values():
        os.kill(run.pid, signal.SIGCONT)

    assert (runs[8].wait().code, is_running(agents[8].pid)) == (2, False)
    eventually(lambda: f"ts={github.now:%FT%H}" in github.message(LANE))
    agents[7].end()
    assert runs[7].wait().code == 0


@pytest.mark.parametrize("is_claimed_again", [False, True])
def test_an_agent_that_releases_with_plain_git_may_tidy_up(github, fleet, work, is_claimed_again):
    agent = fleet.agent(first=f"git push --quiet origin :{REF}")
    run = work(*agent.command)
    assert agent.pid
    github.requests.clear()
    eventually(lambda: len(github.sent("service=git-upload-pack")) >= 2)

    github.claim(7, "box-2") if is_claimed_again else agent.end()

    assert (run.wait().code, github.message(LANE)) == (2 * is_claimed_again, None)


def test_a_promise_ends_with_its_work(github, box, flow_board):
    github.issue(3, status="Ready")
    assert box("work", 3, "--", "true").code == 0
    github.advance("5h")
    github.beat("box-1", 4)

    assert (flow_board("reconcile").code, github.status(3), github.comments(3)) == (0, "In Progress", [])


def script_lane(github, pid, age="0s"):
    github.ref(LANE, f"claim issue=7 machine=box-1 pid={pid} ts={github.ago(age):%FT%TZ}")


def test_a_scripts_agent_is_not_joined_and_a_beat_keeps_its_pid(github, box, work):
    github.claim(7, "box-1", age="2h")
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as script:
        script_lane(github, script.pid)
        assert box("beat", 7).code == 0
        assert f" pid={script.pid} " in github.message(LANE)

        refused = work("--", "true").wait()
        assert (refused.code, "reason=already-running" in refused.stderr) == (2, True)

        # The process is younger than this lane, so its pid has been reused.
        script_lane(github, script.pid, age="1h")
        assert work("--", "true").wait().code == 0


def test_a_script_may_stamp_the_lane_and_then_run_work(github, work):
    github.claim(7, "box-1")
    script_lane(github, os.getpid())

    assert work("--", "true").wait().code == 0
    assert f" pid={os.getpid()} " in github.message(LANE)


@pytest.mark.parametrize("names", [("東京", "大阪"), ("東京-gpu", "大阪-gpu"), ("***", "???")])
def test_machines_whose_names_clean_alike_are_two_holders(box, names):
    first, second = ({"CLAIM_MACHINE": name} for name in names)
    steps = [("claim", first), ("claim", second), ("beat", first)]

    assert [box(command, 7, env=env).code for command, env in steps] == [0, 2, 0]


@pytest.fixture
def over_ssh(github, fleet):
    box = fleet.machine("box-1", url=f"forge.invalid:{github.git_path}")
    # Stands in for ssh: it drops the host and runs the command here.
    box.git("config", "core.sshCommand", "sh -c 'eval \"$2\"' -")
    box.git("config", "ssh.variant", "simple")
    return box


def test_over_ssh_the_time_is_the_servers_and_no_token_is_sent(github, over_ssh):
    """The fake's date is long past, so by this machine's own clock the claim is stale."""
    live = github.claim(8, "box-2")
    github.claim(7, "box-1", age="1h")

    assert "reason=sign-of-life" in over_ssh("adopt", 8, "--expect", live).stdout
    assert over_ssh("beat", 7).code == 0
    assert f"ts={github.now:%FT%R}" in github.message(LANE)
    assert [request.headers.get("authorization") for request in github.requests] == [None, None]


def test_without_the_servers_time_nothing_is_adopted_but_beats_go_on(github, over_ssh):
    live = github.claim(8, "box-2")
    github.claim(7, "box-1")
    github.drop("any", times=None)

    refused = over_ssh("adopt", 8, "--expect", live)

    assert (refused.code, "GITHUB_SERVER_URL" in refused.stdout) == (1, True)
    assert (over_ssh("beat", 7).code, github.refs()["refs/claims/issue-8"]) == (0, live)


def test_a_beat_under_work_is_two_requests(github, fleet, work):
    # With the fake's clock standing still, a beat would repeat the last and have nothing to send.
    github.before(PUSH, lambda: github.advance("2s"), times=None)
    agent = fleet.agent()
    run = work(*agent.command)
    assert agent.pid

    eventually(lambda: len(github.sent(PUSH)) >= 5)
    agent.end()

    assert run.wait().code == 0
    after_the_claim = github.requests[github.requests.index(github.sent(PUSH)[0]) + 1 :]
    # The end of the run reads the branch's tip, in three.
    assert len(after_the_claim) == 2 * (len(github.sent(PUSH)) - 1) + 3


def test_a_claim_is_seven_requests(github, box):
    github.file(".github/flow-board.yml", "branches: ['fix/{number}-*']\n")
    github.claim(17, "box-2")
    github.branch("fix/017-parser")
    github.branch("fix/08-parser")

    assert (box("claim", 7).code, len(github.requests)) == (0, 7)
    assert "reason=legacy-branch-lock" in box("claim", 8).stdout
