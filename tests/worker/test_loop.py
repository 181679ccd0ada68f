"""`work --loop`, with real agents."""

import os
import pty
import re
import signal
import subprocess
from contextlib import suppress

import pytest

from reconciler.worker.process import logs
from tests.fake.command import EXECUTABLE
from tests.worker.fleet import PUSH_BRANCH, commit, eventually, has_ended, is_running, presence, records
from tests.worker.test_claims import PUSH
from tests.worker.test_endings import sh


@pytest.fixture
def opens_pulls(github):
    """Each branch that is pushed gets a green pull request, as if its agent had opened one."""
    opened = {"refs/heads/main"}

    def open_them():
        for ref in github.refs("refs/heads/").keys() - opened:
            opened.add(ref)
            number = int(re.search(r"\d+", ref)[0])
            github.pull(100 + number, head=ref[11:], links=[number], age=0, checks={"test": "SUCCESS"})

    github.after(PUSH, open_them, times=None)


def ready(github, *numbers):
    for number in numbers:
        github.issue(number, status="Ready")


def events(run, word):
    return re.findall(rf"^CLAIM: {word} (.*)", run.stderr, re.MULTILINE)


def left_on_disk(fleet):
    found = fleet.root.glob("state-*/flow-board/*/*/*")
    return [path.name for path in found if path.name != "lock" and "log" not in path.parts]


def test_it_drains_the_queue_two_at_a_time_and_leaves_nothing(github, fleet, box, opens_pulls):
    ready(github, 1, 2, 3)
    github.issue(4, "../$(touch x)\n::error::", status="Ready")

    line = f'echo "said $FLOW_BOARD_ISSUE"; {commit(github)}; {PUSH_BRANCH}'
    done = box("work", "--loop", "--drain", "--jobs", 2, *sh(line))

    assert (done.code, done.stdout, events(done, "BYE")) == (0, "", ["reason=drained"]), done.stderr
    assert [github.status(number) for number in (1, 2, 3, 4)] == ["In Review"] * 4
    at_once = [done.stderr[:at].count("STARTED") - done.stderr[:at].count("ENDED") for at in range(len(done.stderr))]
    assert max(at_once) <= 2
    written = sorted(open(path).read() for path in re.findall(r" log=(\S+)", done.stderr))  # noqa: PTH123, SIM115
    assert written == [f"said {number}\n" for number in (1, 2, 3, 4)]
    assert (left_on_disk(fleet), presence(github).state, presence(github).poll) == ([], "idle", None)
    assert not list(fleet.root.glob("state-*/flow-board/claims/*"))


def test_a_signal_ends_every_run_and_says_goodbye_though_the_api_hangs(github, fleet, box):
    ready(github, 1, 2)
    pids = fleet.new_path("pids")
    run = box.start("work", "--loop", "--jobs", 3, "--poll", "1s", *sh(f"echo $$ >> {pids}; exec sleep 60"))
    eventually(lambda: pids.exists() and len(pids.read_text().split()) == 2 and presence(github))
    assert (presence(github).state, presence(github).poll) == ("busy", 60)
    hang = github.hang("graphql", times=None)
    eventually(lambda: hang.fired)

    os.kill(run.pid, signal.SIGTERM)

    assert (run.wait().code, any(map(is_running, pids.read_text().split()))) == (0, False)
    assert [each.end.stopped_by for each in records(github)] == ["signal"] * 2
    assert (has_ended(github, 1), has_ended(github, 2), presence(github).state) == (True, True, "gone")


def test_a_free_job_is_filled_without_a_poll_and_in_few_requests(github, fleet, box):
    ready(github, 1, 2)
    agent = fleet.agent(first="[ $FLOW_BOARD_ISSUE = 1 ] || exec sleep 60")
    run = box.start("work", "--loop", "--poll", "1h", *agent.command)
    assert agent.pid
    eventually(lambda: presence(github))
    github.requests.clear()

    agent.end()

    eventually(lambda: len(events(run, "STARTED")) == 2)
    assert len(github.api_requests) <= 15


@pytest.mark.parametrize("jobs", [1, 16])
def test_an_idle_poll_costs_the_same_whatever_the_jobs(github, box, jobs):
    for number in range(1, 6):
        github.dead_claim(number, age="5m")
        github.issue(10 + number, status="Ready", blocked_by=[number])

    assert box("work", "--loop", "--drain", "--jobs", jobs, "--", "true").code == 0
    assert (len(github.api_requests), github.points <= 8) == (3, True)


def test_an_unreachable_board_is_waited_out_and_settings_are_read_at_each_poll(github, box):
    ready(github, 1)
    github.file(".github/flow-board.yml", "paused: true\n")
    github.fail("graphql", 401, times=None)
    run = box.start("work", "--loop", "--poll", "1s", "--", "sleep", "60")
    assert eventually(lambda: presence(github)).why is None
    eventually(lambda: presence(github).why == "board-unreachable")

    github.heal()
    eventually(lambda: presence(github).why == "setting")
    github.file(".github/flow-board.yml", "pasued: false\n")
    eventually(lambda: "did you mean 'paused'" in run.stderr)
    assert github.refs("refs/claims/") == {}
    github.file(".github/flow-board.yml", "branches: ['fix/{number}']\n")

    assert "branch=fix/1 " in eventually(lambda: events(run, "STARTED"))[0]


def test_an_issue_that_cannot_be_started_does_not_hold_up_the_queue(github, box):
    ready(github, 1, 2)
    github.fail("updateProjectV2ItemFieldValue", 403)

    done = box("work", "--next", *sh("echo $FLOW_BOARD_ISSUE"))

    assert (done.stdout, events(done, "WARNING")[0][:28], records(github, 1)) == (
        "2\n",
        "issue=1 could not be started",
        [],
    )


def test_no_agent_starts_if_the_claim_is_lost_during_a_slow_checkout(github, fleet, box):
    ready(github, 1)
    github.file(".gitattributes", ".gitattributes filter=slow\n")
    box.git("config", "filter.slow.smudge", f"touch {(began := fleet.new_path('began'))}; sleep 5; cat")
    run = box.start("work", "--next", "--worktree", *sh("echo started"))
    eventually(began.exists)
    theirs = github.claim(1, "box-2")

    assert (run.wait().code, run.wait().stdout, records(github)[0].end.stopped_by) == (2, "", "claim-lost")
    assert (github.refs()["refs/claims/issue-1"], github.status(1)) == (theirs, "In Progress")


def test_a_drain_that_cannot_read_the_board_fails(github, box):
    github.fail("graphql", 401, times=None)
    done = box("work", "--loop", "--drain", "--poll", "1s", "--", "true")
    assert (done.code, len(events(done, "ERROR")), events(done, "BYE")) == (1, 1, ["reason=failed"])


def test_it_polls_less_when_the_quota_runs_low(github, box):
    ready(github, 1)
    github.label(1, "hold")
    github.exhaust(github.project_token, remaining=900)
    run = box.start("work", "--loop", "--", "true")
    assert (eventually(lambda: presence(github)).poll, events(run, "IDLE")[0][:8]) == (1200, "poll=20m")


def test_nothing_new_starts_while_too_much_waits_for_the_owner(github, box, opens_pulls):
    ready(github, 1, 2)
    github.file(".github/flow-board.yml", "max-in-review: 1\n")
    drain = ("work", "--loop", "--drain", *sh(f"{commit(github)}; {PUSH_BRANCH}"))

    assert events(box(*drain), "PAUSED")[0].startswith("reason=review-backlog ")
    assert [github.status(1), github.status(2)] == ["In Review", "Ready"]
    github.merge(101)
    github.close(1)
    box(*drain)
    assert (github.status(2), list(github.refs("refs/claims/"))) == ("In Review", ["refs/claims/issue-2"])


def test_a_paused_machine_makes_one_trial_whatever_its_jobs(github, box):
    ready(github, 1, 2, 3, 4)
    drain = ("work", "--loop", "--drain", "--jobs", 2, *sh("exit 75"))
    first = len(events(box(*drain), "STARTED"))
    github.advance("6m")

    assert (first, len(events(box(*drain), "STARTED"))) == (2, 1)


def test_a_command_that_cannot_start_pauses_the_machine(github, box, flow_board):
    ready(github, 1, 2, 3, 4)
    (script := box.folder / "agent").write_text("#!/no/such/interpreter\n")
    script.chmod(0o755)

    done = box("work", "--loop", "--drain", "--", "./agent")

    assert ([run.end.exit for run in records(github)], events(done, "PAUSED")[0][:14]) == ([126], "reason=machine")
    assert "try later" not in flow_board("board").stdout
    github.advance("61m")
    assert "cannot start its agent" in " ".join(flow_board("next").stdout.split())


def test_an_issue_that_comes_back_starts_at_the_remotes_tip_and_nothing_unpushed_is_lost(github, fleet, box):
    ready(github, 1)
    other = fleet.machine("box-2")

    def drain(machine, line):
        github.advance("11m")
        assert len(events(machine("work", "--loop", "--drain", *sh(line)), "STARTED")) == 1

    drain(box, f"{commit(github, 'first')}; {PUSH_BRANCH}; echo draft > unpushed")
    drain(other, f"{commit(github, 'second')}; {PUSH_BRANCH}")
    drain(box, f"ls > {(seen := fleet.new_path('seen'))}")

    assert {"first", "second", "unpushed"} <= set(seen.read_text().split())
    assert left_on_disk(fleet) == ["issue-1"]


def test_the_worktree_of_a_stopped_run_goes_once_its_issue_is_closed(github, fleet, box):
    ready(github, 1)
    agent = fleet.agent(first=f"{commit(github)}; {PUSH_BRANCH}")
    run = box.start("work", "--loop", *agent.command)
    assert agent.pid
    os.kill(run.pid, signal.SIGINT)
    assert (run.wait().code, left_on_disk(fleet)) == (0, ["issue-1"])
    github.close(1)
    github.move(1, "Done")
    github.delete_ref("refs/heads/issue-1")

    assert (box("work", "--loop", "--drain", "--", "true").code, left_on_disk(fleet)) == (0, [])


def test_an_apps_token_is_renewed_while_the_loop_runs(github, fleet):
    app = github.install_app()
    box = fleet.machine("box-1", url=github.git_url)
    line = f'test -z "$FLOW_BOARD_APP_KEY" && {{ {commit(github)}; {PUSH_BRANCH}; }}'
    run = box.start("work", "--loop", "--poll", "1s", *sh(line), env=app.env())
    eventually(lambda: presence(github))
    github.advance("3h")
    ready(github, 1)

    eventually(lambda: events(run, "ENDED"))
    assert [(each.login, each.has_pushed) for each in records(github)] == [(None, True)]


def test_at_a_terminal_it_shows_a_table_and_ctrl_c_stops_it(github, box):
    github.issue(1, "[bold]Mend\x1b[2J it", status="Ready")
    keyboard, terminal = pty.openpty()
    os.set_blocking(keyboard, False)
    shown = bytearray()

    def shows(text):
        with suppress(OSError):
            shown.extend(os.read(keyboard, 2**16))
        return text in shown

    command = [EXECUTABLE, "work", "--loop", "--", "sleep", "60"]
    env = box.environment(TERM="xterm", COLUMNS="100")
    with subprocess.Popen(command, cwd=box.folder, env=env, preexec_fn=lambda: os.login_tty(terminal)) as process:
        try:
            eventually(lambda: shows(b"1 of 1 jobs busy"))
            os.write(keyboard, b"\x03")
            eventually(lambda: shows(b"BYE"))
            assert process.wait(30) == 0
        finally:
            process.kill()
            os.close(keyboard)
            os.close(terminal)
    assert (b"[bold]Mend" in shown, b"\x1b[2J" in shown, has_ended(github, 1)) == (True, False, True)


def test_wrong_usage_starts_nothing(github, box):
    ready(github, 1)
    for words in (
        [1, "--loop"],
        ["--next", "--jobs", 2],
        [1, "--drain"],
        ["--loop", "--poll", "5"],
        ["--loop", "--jobs", 0],
    ):
        assert (box("work", *words, "--", "true").code, github.writes) == (64, []), words
    assert box("work", "--loop", "--", "true", env={"FLOW_BOARD_PROJECT": None}).code == 64


def test_old_logs_are_bounded_by_number_and_size(tmp_path, monkeypatch):
    monkeypatch.setattr(logs, "MOST_LOGS", 3)
    paths = [tmp_path / f"20260310-120000-issue-7-run{age}.log" for age in range(6)] + [tmp_path / "mine.log"]
    for age, path in enumerate(paths):
        path.write_text("12345")
        os.utime(path, (1000 - age,) * 2)

    logs.prune(tmp_path, ["run5"])
    assert [path.exists() for path in paths] == [True, True, True, False, False, True, True]
    monkeypatch.setattr(logs, "MOST_BYTES", 1)
    logs.prune(tmp_path, [])
    assert [path for path in paths if path.exists()] == [paths[0], paths[-1]]
