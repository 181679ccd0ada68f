"""What a sweep costs, in counts. Times are the benchmark's."""

import pytest

from tests import worlds
from tests.fake import FakeGitHub
from tests.fake.command import Command


def cost(github, flow_board, *flags):
    run = flow_board("reconcile", "--format", "json", *flags)
    assert (run.code, github.writes) == (0, [])
    assert run.json["cost"]["requests"] == len(github.api_requests)
    assert run.json["cost"]["points"] == github.points
    return len(github.api_requests), len(github.sent("git")), github.points


def test_the_quiet_reference_board(github, flow_board):
    requests, git_requests, points = cost(worlds.reference(github), flow_board)
    assert (requests <= 4, git_requests <= 3, points <= 6) == (True, True, True), (requests, git_requests, points)


def test_a_dry_run_of_the_busy_board(github, flow_board):
    assert cost(worlds.reference(github, busy=True), flow_board, "--dry-run")[0] <= 5


def test_everything_ten_times_larger(github, flow_board):
    assert cost(worlds.reference(github, scale=10), flow_board)[0] <= 14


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
