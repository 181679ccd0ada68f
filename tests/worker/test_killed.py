"""`work` is killed at each of its requests, from the claim to the record of the end, and others finish the job.

A sample runs by default, and every point with FLOW_BOARD_TEST_FULL=1.
"""

import os
import signal
from contextlib import suppress
from itertools import count, product

import psutil
import pytest

from reconciler.evidence.board import BoardEvidence
from reconciler.evidence.issue import IssueEvidence
from reconciler.rules.failing import strikes
from reconciler.sweep import saved
from tests.safety.harness import FULL
from tests.worker.fleet import assignees, eventually, has_ended, is_running, records
from tests.worker.test_claims import PUSH

# From the claim's push to the end's. A test checks these, so that no point is left out.
REQUESTS = {"fails": 18, "hands over": 17}
POINTS = [
    (agent, point, moment, finisher)
    for agent, requests in REQUESTS.items()
    for point, moment, finisher in product(range(requests), ("before", "after"), ("worker", "sweep"))
]


def run_work(github, fleet, box, agent, at_request=lambda _number, proceed: proceed()):
    """Gives the number of requests from the claim on, and whether the agent ran to its end."""
    github.issue(7, status="Ready")
    ran, numbers = fleet.new_path("ran"), count()
    state = {"is_claiming": False, "has_pull": False}

    def act(request, proceed):
        if agent == "hands over" and ran.exists() and not state["has_pull"]:
            state["has_pull"] = True
            github.pull(20, head="issue-7", links=[7], age=0, checks={"test": "SUCCESS"})
        state["is_claiming"] |= f"{request.method} {request.target}" == PUSH
        return at_request(next(numbers), proceed) if state["is_claiming"] else proceed()

    github.inject("any", act, times=None)
    box("work", "--next", "--", "sh", "-c", f"touch {ran}; exit {int(agent == 'fails')}")
    return next(numbers), ran.exists()


def count_strikes(fleet, flow_board):
    path = fleet.new_path("snapshot")
    assert flow_board("reconcile", "--dry-run", "--save-snapshot", path).code == 0
    file = saved.load(path)
    board = BoardEvidence(file.before, file.settings)
    return len(strikes(IssueEvidence(board, board.cards[7])))


@pytest.mark.parametrize("agent", REQUESTS)
def test_the_points_are_all_the_requests(github, fleet, box, agent):
    assert run_work(github, fleet, box, agent) == (REQUESTS[agent], True)


@pytest.mark.parametrize(("agent", "point", "moment", "finisher"), POINTS if FULL else POINTS[2::25])
def test_the_job_is_finished_and_the_strikes_are_right(github, fleet, box, flow_board, agent, point, moment, finisher):
    killed = []

    def kill(number, proceed):
        if number != point:
            return None if killed else proceed()
        reply = proceed() if moment == "after" else None
        killed.extend([work := psutil.Process(fleet.runs[-1].pid), *work.children(recursive=True)])
        with suppress(ProcessLookupError):
            os.kill(work.pid, signal.SIGKILL)
        return reply

    _, has_run = run_work(github, fleet, box, agent, kill)
    eventually(lambda: killed and not any(is_running(each.pid) for each in killed))
    github.heal()
    is_handed_over = has_run and agent == "hands over"

    if finisher == "worker":
        github.file(".github/flow-board.yml", "paused: true\n")
        assert box("work", "--next", "--", "true").code == 2
        github.file(".github/flow-board.yml", "")
        assert (has_ended(github, 7), all(run.end for run in records(github))) == (bool(records(github)), True)
    github.advance("5h")
    swept = flow_board("reconcile", "--format", "json").json

    if not is_handed_over:
        assert (github.status(7), assignees(github, 7), swept["queue"]) == ("Ready", [], [7])
    elif has_ended(github, 7):
        assert (github.status(7), swept["next"]["kind"]) == ("In Review", "merge")
    else:
        # Only its host knows that the run ended well.
        assert (finisher, swept["next"]["kind"], swept["next"]["issue"]) == ("sweep", "orphaned", 7)
    assert count_strikes(fleet, flow_board) == (len(records(github)) == 1 and not is_handed_over)
