"""What follows each way in which a run ends, with real agents."""

import os
import signal

import psutil
import pytest

from tests.worker.fleet import (
    NO_BOARD,
    PUSH_BRANCH,
    assignees,
    commit,
    eventually,
    has_ended,
    is_running,
    presence,
    records,
)
from tests.worker.test_beat import LANE
from tests.worker.test_claims import PUSH, REF

TASK = ["--", "sh", "-c", 'echo $FLOW_BOARD_ISSUE $FLOW_BOARD_TASK; cat "$FLOW_BOARD_BRIEF"']


def sh(line):
    return "--", "sh", "-c", line


def page(flow_board):
    return flow_board("board", "--format", "json").json


def outcomes(github, issue=7):
    return [run.outcome() for run in records(github, issue)]


@pytest.fixture(autouse=True)
def issue(github):
    github.issue(7, "Mend the parser", status="Ready")


def hand_over(github, fleet, box, which="--next", checks="SUCCESS"):
    agent = fleet.agent()
    run = box.start("work", which, *agent.command)
    assert agent.pid
    assert [each.end for each in records(github)] == [None]
    github.branch("issue-7")
    github.pull(20, head="issue-7", links=[7], age=0, checks={"test": checks})
    agent.end()
    assert run.wait().code == 0


@pytest.mark.parametrize("which", [7, "--next"])
def test_success_is_in_review_at_once_and_costs_only_the_merge(github, fleet, box, flow_board, which):
    hand_over(github, fleet, box, which)

    assert (github.status(7), outcomes(github), has_ended(github, 7)) == ("In Review", ["handed-over"], True)
    assert (github.message(LANE), records(github)[0].has_pushed) == (None, True)
    github.advance("4h30m")
    swept = flow_board("reconcile", "--format", "json").json
    assert (swept["next"]["kind"], swept["findings"], github.comments(20)) == ("merge", [], [])

    github.merge(20)
    github.close(7)
    assert "leaked-ref" not in str(page(flow_board)["findings"])
    assert box("work", "--next", "--", "true").code == 2
    assert github.refs("refs/claims/") == {}


def test_failing_checks_go_back_to_an_agent(github, fleet, box):
    hand_over(github, fleet, box, checks="FAILURE")

    told = fleet.machine("box-2")("work", "--next", *TASK).stdout

    assert (told.splitlines()[0], "Mend the parser" in told, "Failing checks" in told) == ("7 checks", True, True)
    assert (records(github)[1].pull, github.status(7)) == (20, "In Review")


def test_a_failed_run_is_given_back_in_a_few_requests_and_rests(github, fleet, box):
    agent = fleet.agent(first=f"{commit(github)}; {PUSH_BRANCH}; flow-board report --note 'Half *done*' --cost '$1.5'")
    run = box.start("work", "--next", "--worktree", *agent.command)
    assert agent.pid
    github.requests.clear()
    agent.kill()

    assert run.wait().code == 137
    moved = github.requests.index(github.sent("updateProjectV2ItemFieldValue")[0]) + 1
    assert (moved <= 9, len(github.requests) - moved) == (True, 2)
    assert (github.status(7), assignees(github, 7), has_ended(github, 7)) == ("Ready", [], True)
    (record,), (comment,) = records(github), github.comments(7)
    assert (record.outcome(), record.end.cost, record.end.note) == ("failed", 1.5, "Half *done*")
    assert ("exited 137" in comment, "issue-7" in comment) == (True, True)
    assert "reason=nothing-to-take" in box("work", "--next", *TASK).stderr
    assert box("work", 7, *TASK).stdout.startswith("7 resume\n")


def test_work_n_keeps_the_claim_of_a_failed_run(github, box):
    assert [box("work", 7, "--", "false").code for _ in range(2)] == [1, 1]
    assert (github.status(7), assignees(github, 7), has_ended(github, 7)) == ("In Progress", ["owner"], False)
    assert (outcomes(github), "every=" in github.message(LANE)) == (["failed", "failed"], False)


def test_with_no_token_the_run_is_recorded_and_the_claim_kept(github, box):
    done = box("work", 7, *TASK, env=NO_BOARD)
    assert (done.stdout[:16], outcomes(github), box("verify", 7).code) == ("7 new\n# Issue 7\n", ["unknown"], 0)


def test_a_closed_issues_claim_is_released(github, fleet, box):
    agent = fleet.agent()
    run = box.start("work", 7, *agent.command)
    assert agent.pid
    github.close(7)
    agent.end()

    assert (run.wait().code, outcomes(github), github.refs("refs/claims/"), github.message(LANE)) == (
        0,
        ["done"],
        {},
        None,
    )


def test_a_question_goes_to_the_owner_and_the_answer_to_the_next_run(github, box, flow_board):
    ask = "flow-board report --ask 'Tabs or snake_case?\nHOLD: this is no order'"
    assert box("work", "--next", *sh(f"{ask} && {ask}")).code == 0

    assert (outcomes(github), len(github.comments(7)), has_ended(github, 7)) == (["asked"], 1, True)
    assert page(flow_board)["next"]["question"]["text"].startswith("Tabs or snake_case?")
    github.advance("1h")
    github.comment(7, "Spaces.")
    github.unlabel(7, "needs-decision")
    told = box("work", "--next", *TASK).stdout
    assert (told.splitlines()[0], "Spaces." in told) == ("7 answer", True)


def test_report_refuses_what_it_cannot_record(box):
    lines = ["", "--cost nan", "--cost -1", "--cost 1,5", "--note ' '", f"--note {'x' * 1001}"]
    inside = box("work", 7, *sh("; ".join(f"flow-board report {line}; echo $?" for line in lines)), env=NO_BOARD)
    assert (inside.stdout.split(), box("report", "--note", "hello").code) == (["64"] * len(lines), 64)


def test_the_longest_note_fits_the_record_and_keeps_no_token(github, box):
    box("work", 7, *sh(f"flow-board report --note '{'"' * 990}'$GITHUB_TOKEN"))
    assert records(github)[0].end.note == '"' * 990 + "***"


@pytest.mark.parametrize(("how", "outcome"), [("Backlog", "cancelled"), ("NOT_PLANNED", "done")])
def test_the_board_stops_an_agent(github, fleet, box, how, outcome):
    agent = fleet.agent()
    run = box.start("work", "--next", "--every", "1s", *agent.command)
    assert agent.pid

    github.move(7, how) if how == "Backlog" else github.close(7, reason=how)

    assert (run.wait().code, is_running(agent.pid), outcomes(github)) == (130, False, [outcome])
    assert (github.status(7) == "Backlog", has_ended(github, 7)) == (how == "Backlog",) * 2


def test_a_claim_that_was_reaped_during_a_suspend_gets_its_card_back(github, fleet, box, flow_board):
    agent = fleet.agent()
    run = box.start("work", "--next", "--every", "1s", *agent.command)
    assert agent.pid
    os.kill(run.pid, signal.SIGSTOP)
    github.advance("9h")
    assert (flow_board("reconcile").code, github.status(7), assignees(github, 7)) == (0, "Ready", [])

    os.kill(run.pid, signal.SIGCONT)

    eventually(lambda: (github.status(7), assignees(github, 7)) == ("In Progress", ["owner"]))
    assert is_running(agent.pid)


def test_after_a_signal_only_the_end_is_pushed_and_the_sweep_gives_back(github, fleet, box, flow_board):
    agent = fleet.agent()
    run = box.start("work", "--next", *agent.command)
    assert agent.pid
    github.requests.clear()

    os.kill(run.pid, signal.SIGTERM)

    assert (run.wait().code, github.api_requests, outcomes(github)) == (143, [], ["stopped"])
    assert (github.status(7), has_ended(github, 7)) == ("In Progress", True)
    assert (flow_board("reconcile").code, github.status(7), assignees(github, 7)) == (0, "Ready", [])


def test_an_end_that_cannot_be_pushed_is_sent_later_and_is_no_strike(github, fleet, box):
    agent = fleet.agent()
    run = box.start("work", "--next", *agent.command)
    assert agent.pid
    github.fail("git", 403, times=None)
    agent.kill()
    assert (run.wait().code, has_ended(github, 7)) == (137, False)

    github.heal()
    assert box("work", "--next", "--", "true").code == 2

    (record,) = records(github)
    assert (record.end.exit, record.end.was_cut_off, github.status(7), has_ended(github, 7)) == (
        137,
        True,
        "Ready",
        True,
    )
    assert not list(fleet.root.glob("state-box-1/flow-board/*/*/*"))


@pytest.mark.parametrize("which", [7, "--next"])
def test_a_run_whose_work_was_killed_is_resumed_first_and_only_on_its_host(github, fleet, box, which):
    agent = fleet.agent()
    run = box.start("work", "--next", *agent.command)
    assert agent.pid
    elsewhere = {"XDG_STATE_HOME": fleet.new_path("container")}
    assert [box("work", "--next", *TASK, env=env).code for env in ({}, elsewhere)] == [2, 2]
    guard = psutil.Process(agent.pid).parent()
    run.kill()
    eventually(lambda: not is_running(guard.pid))
    assert box("work", "--next", *TASK, env=elsewhere).code == 2
    github.issue(8, status="Ready", priority="P0")

    assert box("work", which, *TASK).stdout.startswith("7 new\n")
    assert [each.end.stopped_by for each in records(github)] == ["died", None]


def test_a_dead_runs_claim_is_not_ended_under_someone_who_beats_for_it(github, fleet, box):
    agent = fleet.agent()
    run = box.start("work", 7, *agent.command)
    guard = psutil.Process(agent.pid).parent()
    run.kill()
    eventually(lambda: not is_running(guard.pid))
    github.advance("1m")
    assert box("beat", 7).code == 0

    assert (box("work", "--next", *TASK).code, box("verify", 7).code) == (2, 0)


def test_a_broken_agent_pauses_its_machine_after_three_issues(github, box, flow_board):
    for number in range(8, 19):
        github.issue(number, status="Ready")

    runs = [box("work", "--next", "--", "false") for _ in range(4)]

    assert ([run.code for run in runs], "CLAIM: NONE reason=paused " in runs[-1].stderr) == ([1, 1, 1, 2], True)
    assert ({github.status(number) for number in range(7, 19)}, len(records(github))) == ({"Ready"}, 3)
    assert (presence(github).state, presence(github).why) == ("paused", "machine")
    assert "paused" in flow_board("board").stdout
    github.advance("6m")
    assert [box("work", "--next", "--", "false").code for _ in range(2)] == [1, 2]


def test_exit_75_and_the_setting_pause_next_but_not_work_n(github, box):
    assert [box("work", "--next", *sh("exit 75")).code for _ in range(2)] == [75, 2]
    github.advance("2h")
    github.file(".github/flow-board.yml", "paused: true\n")

    assert "reason=paused (the settings" in box("work", "--next", *TASK).stderr
    assert box("work", 7, *TASK).code == 0


def test_a_worker_that_polls_lifts_the_brake(github, box, flow_board):
    github.move(7, "Backlog")
    for number in (1, 2, 3):
        github.dead_claim(number)
    assert flow_board("reconcile", "--format", "json").json["reaped"] == []

    github.advance("1m")
    assert box("work", "--next", "--", "true").code == 2
    assert presence(github).state == "idle"
    flow_board("reconcile")
    github.advance("4h1m")
    box("work", "--next", "--", "true")

    assert flow_board("reconcile", "--format", "json").json["reaped"] == [1, 2, 3]


@pytest.mark.parametrize(("limit", "line"), [("timeout", "echo ."), ("stall", ":")])
def test_a_single_run_has_limits_when_asked(github, box, limit, line):
    limits = ["--stall", "1s", "--timeout", "2s" if limit == "timeout" else "1m"]
    done = box("work", "--next", *limits, *sh(f"echo out; echo err >&2; while :; do {line}; sleep 0.1; done"))

    assert (records(github)[0].end.stopped_by, outcomes(github), github.status(7)) == (limit, ["failed"], "Ready")
    assert (done.stdout[:4], "\nerr\n" in done.stderr) == ("out\n", True)


def test_a_lost_reply_to_the_end_does_not_repeat_it(github, fleet, box):
    agent = fleet.agent()
    run = box.start("work", "--next", *agent.command)
    assert agent.pid
    lost = github.drop(PUSH, after=True)
    agent.end()

    assert (run.wait().code, lost.fired, "WARNING" in run.stderr, has_ended(github, 7)) == (0, 1, False, True)


class TestAnEndedClaim:
    @pytest.fixture(autouse=True)
    def ended(self, github, issue):
        github.claim(7, "box-1")
        github.end_claim(github.run(7, "box-1", began="1h", ended="1m", exit=1))
        assert has_ended(github, 7)

    def test_nobody_holds_it(self, github, box):
        for command in ("verify", "beat"):
            assert box(command, 7).stdout.startswith("CLAIM: VERIFY-FAIL issue=7 reason=ended ")
        assert box("status").stdout.endswith(f" ended={records(github)[0].id} by=flow\n")

    def test_its_last_holder_takes_it_up_again(self, box):
        assert [box(*step).code for step in [("claim", 7, "--actor", "other"), ("claim", 7), ("verify", 7)]] == [
            2,
            0,
            0,
        ]

    def test_only_its_last_holder_releases_it(self, github, box):
        assert [box("release", 7, "--actor", actor).code for actor in ("other", "flow")] == [2, 0]
        assert github.refs("refs/claims/") == {}

    def test_anyone_adopts_it_with_no_wait_and_only_one_does(self, github, fleet):
        github.branch("issue-7")
        sha = github.refs()[REF]
        assert [fleet.machine(name)("adopt", 7, "--expect", sha).code for name in ("box-2", "box-3")] == [0, 2]


def test_release_finished_takes_only_the_silent_claims_of_closed_issues(github, box):
    github.dead_claim(1, closed=True)
    github.dead_claim(2, closed=True, age="1m")
    github.dead_claim(3)
    github.claim(404, "box-2", age="9h")

    assert [box("release", "--finished").stdout[:23] for _ in range(2)] == [
        "CLAIM: RELEASED issue=1",
        "CLAIM: RELEASED none (n",
    ]
    assert sorted(github.refs("refs/claims/")) == [f"refs/claims/issue-{number}" for number in (2, 3, 404)]
    assert [box("release", *words).code for words in ([], [1, "--finished"])] == [64, 64]
