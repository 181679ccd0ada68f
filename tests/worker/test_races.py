"""Processes that leave one gate together, for one claim on a real bare repository.

The full size takes minutes: FLOW_BOARD_TEST_FULL=1 pytest tests/worker/test_races.py -s
"""

import os
from collections import Counter

import pytest

from tests.worker.fleet import eventually

RUNNERS, ROUNDS = (32, 50) if os.environ.get("FLOW_BOARD_TEST_FULL") else (8, 2)


@pytest.mark.parametrize("command", ["claim", "adopt"])
def test_exactly_one_wins(github, fleet, command):
    box, winners, codes = fleet.machine("box", url=github.git_path), set(), Counter()
    for issue in range(1, ROUNDS + 1):
        options = []
        if command == "adopt":
            options = ["--expect", github.claim(issue, "dead", age="9h")]
            github.lane("dead", issue, age="9h", every=300)
        gate = fleet.gate(RUNNERS)
        names = [f"box-{number}" for number in range(RUNNERS)]
        runs = {name: box.start(command, issue, *options, env={"CLAIM_MACHINE": name}, gate=gate) for name in names}

        results = {name: run.wait() for name, run in runs.items()}

        assert sorted(result.code for result in results.values()) == [0] + [2] * (RUNNERS - 1), results
        winner = next(name for name, result in results.items() if result.code == 0)
        assert f" machine={winner} " in github.message(f"refs/claims/issue-{issue}")
        assert all(f"machine={winner} " in result.stdout for result in results.values())
        winners.add(winner)
        codes.update(result.code for result in results.values())
        fleet.runs.clear()
    print(f"{command}: {ROUNDS} rounds of {RUNNERS}, {codes[0]} won, {codes[2]} lost, {len(winners)} different winners")


def test_eight_workers_of_one_name_take_five_different_issues(github, fleet, box):
    for issue in range(1, 6):
        github.issue(issue, status="Ready")
    gate, agents = fleet.gate(8), [fleet.agent() for _ in range(8)]

    runs = [box.start("work", "--next", *agent.command, gate=gate) for agent in agents]
    eventually(lambda: all(agent.has_started or not run.is_running for agent, run in zip(agents, runs, strict=True)))
    assert {github.status(issue) for issue in range(1, 6)} == {"In Progress"}
    for agent in agents:
        agent.end()

    assert sorted(run.wait().code for run in runs) == [0] * 5 + [2] * 3, [run.stderr for run in runs]
    assert sorted(agent.given[0] for agent in agents if agent.has_started) == list("12345")
