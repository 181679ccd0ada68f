"""Whose word counts, where GitHub's own label for an author is not enough."""

import pytest

from tests.safety.small_world import green_pull


@pytest.fixture
def pre_authorised(github, sweep):
    github.require("test")
    sweep.settings("merge-on-green: {issues: [1]}")
    green_pull(github, 1, 11)
    github.account("owner").is_private_member = True


def test_a_private_member_s_hold_stops_a_merge(github, sweep, pre_authorised):
    github.comment(11, "HOLD: not yet")
    assert (sweep().code, github.writes) == (0, [])


def test_a_hold_whose_author_cannot_be_checked_is_unknown(github, sweep, pre_authorised):
    github.comment(11, "HOLD: not yet")
    github.fail("/permission", times=None)
    assert (sweep().code, github.writes) == (1, [])


def test_a_hold_in_a_review_stands_until_a_later_go(github, sweep, pre_authorised):
    github.comment(11, "GO: looks fine", age="3m")
    github.review(11, body="Approved.\nHOLD: until the release", age="2m")
    assert (sweep().code, github.writes) == (0, [])
    github.comment(11, "GO: released", age="1m")
    assert [write["kind"] for write in sweep().json["writes"]][:1] == ["merge"]


def test_a_stranger_s_hold_counts_for_nothing(github, sweep, pre_authorised):
    github.comment(11, "HOLD: no", author="stranger")
    github.review(11, "COMMENTED", body="HOLD: no", author="stranger")
    assert [write["kind"] for write in sweep().json["writes"]][:1] == ["merge"]
    assert len(github.sent("/permission")) == 1


def test_the_workflow_believes_a_reap_made_from_a_workstation(github, sweep):
    github.account("owner").is_private_member = True
    github.dead_claim(7)
    sweep(GITHUB_TOKEN=github.project_token)
    assert sweep().json["next"]["kind"] == "adopt"


@pytest.mark.parametrize(("apps", "finding"), [("[]", "claimed-but-ready"), ("[Board-App]", "adoptable")])
def test_another_identity_believes_an_app_only_if_it_is_listed(github, sweep, apps, finding):
    sweep.settings(f"trusted-apps: {apps}")
    github.dead_claim(7)
    sweep(GITHUB_TOKEN=github.token("app"))
    assert [found["kind"] for found in sweep().json["findings"]] == [finding]


@pytest.mark.parametrize(("sees", "code"), [(["acme/app"], 0), (["acme/docs"], 1)])
def test_hidden_cards_fail_a_sweep_only_if_they_may_be_this_repository_s(github, sweep, sees, code):
    github.issue(1, status="Ready", repo="acme/private")
    assert sweep(FLOW_BOARD_PROJECT_TOKEN=github.token("fine-grained", repos=sees)).code == code
