"""Each token has two quotas. A spent one is never waited for, and the board can go through either."""

import pytest

from tests.fake import differences
from tests.safety import small_world
from tests.safety.harness import fresh_world, reaped, writes


@pytest.mark.parametrize(("owner_kind", "shape"), [("Organization", "RATE_LIMITED"), ("User", "RATE_LIMIT")])
def test_the_whole_sweep_goes_through_rest_when_the_boards_graphql_is_spent(
    owner_kind, shape, undisturbed, tmp_path_factory
):
    with fresh_world(tmp_path_factory, small_world.subscribed, owner_kind=owner_kind) as (github, sweep):
        github.exhaust(github.project_token, shape=shape)
        result = sweep()
        assert (result.code, sweep.pauses, differences(undisturbed.after, github.state())) == (0, [], {})
        assert result.json["picks"] == undisturbed.result.json["picks"]
        assert len(github.sent(lambda each: each.kind == "graphql" and each.token == github.project_token)) == 1
        assert (sweep().code, github.writes) == (0, [])


@pytest.mark.parametrize("owner_kind", ["Organization", "User"])
@pytest.mark.parametrize("tokens", [1, 2])
def test_a_reap_is_finished_through_rest_when_graphql_runs_out_half_way(owner_kind, tokens, tmp_path_factory):
    with fresh_world(tmp_path_factory, lambda fake: fake.dead_claim(1), owner_kind=owner_kind) as (github, sweep):
        github.after("/comments", lambda: github.exhaust(github.project_token))
        result = sweep(**{"GITHUB_TOKEN": github.project_token} if tokens == 1 else {})
        assert (result.code, reaped(result), github.status(1), len(github.sent("PATCH"))) == (0, [1], "Ready", 1)


def test_one_token_with_no_graphql_cannot_read_issues_so_it_stops_and_says_until_when(github, sweep):
    github.dead_claim(1)
    github.exhaust(github.project_token)
    result = sweep(GITHUB_TOKEN=github.project_token)
    assert (result.code, result.json["next"], github.writes, sweep.pauses) == (1, None, [], [])
    assert "until 12:55 UTC" in result.summary


def test_a_board_with_both_quotas_spent_is_unreachable(github, sweep):
    github.dead_claim(1)
    github.exhaust(github.project_token)
    github.exhaust(github.project_token, "rest", shape=429)
    result = sweep()
    assert (result.code, result.json["stop"]["title"], github.writes) == (1, "board unreachable", [])
    assert "until 12:55 UTC" in result.summary


def test_rest_reads_every_page_and_counts_odd_cards(github, sweep):
    for kind in ("draft", "redacted"):
        github.odd_card(kind, "Ready")
    for number in range(1, 120):
        github.issue(number, status="In Progress", assignees=["worker"], moved="1h")
    github.dead_claim(120)
    github.exhaust(github.project_token)
    result = sweep()
    assert (result.code, reaped(result), sum(result.json["context"]["left_out"].values())) == (0, [120], 2)


def test_through_rest_any_change_to_a_card_delays_its_reap(github, sweep):
    github.dead_claim(1)
    github.choose(github.card(1), "Priority", "P0", age="1h")
    github.exhaust(github.project_token)
    assert (sweep().code, github.writes) == (0, [])


def test_a_reap_that_the_rest_quota_cannot_finish_is_not_started(github, sweep):
    github.dead_claim(1)
    github.issue(2, status="Ready", closed=True)
    github.exhaust(github.workflow_token, "rest", remaining=1)
    result = sweep()
    assert (result.code, writes(result), github.comments(1)) == (1, [("status", 2)], [])
    assert "until 12:55 UTC" in result.summary


def test_a_reap_whose_look_again_would_spend_the_boards_last_point_is_not_started(github, sweep):
    github.dead_claim(1)
    github.exhaust(github.project_token, remaining=2)
    github.exhaust(github.project_token, "rest")
    assert (sweep().code, github.writes) == (1, [])
