"""What a sweep costs, in counts. Times are the benchmark's."""

import pytest

from reconciler.cli.sweep import _load_the_rest
from reconciler.github.documents import _definition
from tests import worlds
from tests.fake import FakeGitHub
from tests.fake.command import Command
from tests.safety.harness import Sweeper


def cost(github, flow_board, *flags):
    run = flow_board("reconcile", "--format", "json", *flags)
    assert (run.code, github.writes) == (0, [])
    assert run.json["cost"]["requests"] == len(github.api_requests)
    assert run.json["cost"]["points"] == github.points
    return len(github.api_requests), len(github.sent("git")), github.points


def test_the_quiet_reference_board_with_its_turns_and_its_week(github, flow_board):
    requests, git_requests, points = cost(worlds.reference(github), flow_board)
    assert (requests <= 4, git_requests <= 3, points <= 8) == (True, True, True), (requests, git_requests, points)
    assert max(request.cost.parts for request in github.api_requests) <= 60

    report = flow_board("reconcile", "--format", "json").json
    week = report["week"]
    assert (week["merged"], week["is_merged_exact"], week["total"]["runs"], week["timed"]) == (100, False, 104, 30)
    assert (sum(report["turns"].values()), [each["state"] for each in report["fleet"]]) == (30, ["busy"] * 6)


def test_a_dry_run_of_the_busy_board(github, flow_board):
    assert cost(worlds.reference(github, busy=True), flow_board, "--dry-run")[0] <= 5


def test_everything_ten_times_larger(github, flow_board):
    assert cost(worlds.reference(github, scale=10), flow_board)[0] <= 20
    assert max(request.cost.parts for request in github.api_requests) <= 60
    assert max(request.cost.slow_parts for request in github.api_requests) <= 25


def test_300_active_cards_on_a_github_that_takes_a_fifth_of_a_second_a_part(github, flow_board):
    worlds.reference(github, scale=10, inactive_scale=1)
    github.seconds_a_part = 0.2
    sweep = Sweeper(flow_board)
    sweep.simulate_time()
    result = sweep()
    assert (result.code, result.json["unknown"], len(result.json["items"])) == (0, [], 300)
    assert [request.status for request in github.api_requests].count(502) == 1


def test_backlog_and_done_cost_nothing(github, flow_board, tmp_path):
    with FakeGitHub(tmp_path / "github") as larger:
        worlds.reference(larger, inactive_scale=10)
        assert cost(larger, Command(larger, tmp_path / "run")) == cost(worlds.reference(github), flow_board)
    usual, tenfold = (sum(request.bytes for request in each.api_requests) for each in (github, larger))
    # The two totals are each a digit longer, and so are some ids.
    assert tenfold == pytest.approx(usual, rel=0.002)


def test_respelled_columns_cost_one_more_request(github, flow_board):
    github.columns(("📋 Backlog", "🔖 Ready", "🏗 In progress", "👀 In review", "✅ Done"))
    github.issue(1, status="🔖 Ready")
    assert cost(github, flow_board)[0] <= 5


def test_the_queries_that_are_prepared_ahead_exist():
    """A sweep runs this beside its first request, where a failure would only cost time."""
    _definition.cache_clear()
    _load_the_rest()
    assert _definition.cache_info().currsize > 5
