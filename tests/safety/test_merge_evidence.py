"""What a merge rests on, from the wire: links, reviews, checks, arming, queues and the repository's settings."""

import pytest

from tests.safety.harness import reaped, writes
from tests.safety.small_world import green_pull, live_claim

PENDING = {"checks": {"test": "PENDING"}}


@pytest.fixture(autouse=True)
def authorised(sweep):
    sweep.settings("merge-on-green: {issues: [1, 2, 3, 4, 5, 6, 7, 8]}")


def holdups(result):
    return {item["issue"]: pull["holdup"] for item in result.json["items"] for pull in item["pulls"]}


def commands(result):
    things = (result.json["next"], *result.json["waiting"])
    return {thing["issue"]: thing["command"] for thing in things if thing["kind"] == "merge"}


def later(github, sweep):
    github.advance("10m")
    result = sweep()
    assert result.code == 0, result.stdout
    github.advance("10m")
    return result


def test_stops_that_github_does_not_sum_up_or_that_lie_far_back(github, sweep):
    pulls = {number: green_pull(github, number, 10 + number) for number in range(1, 9)}
    github.review(11, "COMMENTED", body="HOLD: wait", age="30m")
    github.review(12, "CHANGES_REQUESTED", age="30m")
    github.review(12, "COMMENTED", age="20m")
    thread = github.review_comment(13, "Hold: not this line", age="30m")
    for _ in range(100):
        github.review_comment(11, "Done.", author="worker")
        github.review_comment(13, "Done.", thread=thread, author="worker")
    pulls[4].title = "[HOLD] Change"
    github.find(5).author, github.find(5).editor = github.account("stranger"), github.account("owner")
    github.find(5).body = "Hold: not before May"
    github.check(16, "test", "FAILURE", app="one", age="30m")
    github.check(16, "test", app="another")
    github.check(17, "test", "FAILURE", age="30m")
    github.check(17, "test", "SKIPPED")
    github.comment(18, "HOLD: wait", age="30m")
    github.review_comment(18, "GO: fine").comments[0].state = "PENDING"
    result = sweep()
    assert (result.code, github.writes, commands(result)) == (0, [], {})
    assert holdups(result) == {
        1: "is held by a HOLD: comment on the pull request",
        2: "has changes requested",
        3: "is held by a review thread too long to read, until a GO: follows it",
        4: "is held by a HOLD: in the title of the pull request",
        5: "is held by a HOLD: in the description of the issue",
        6: None,
        7: None,
        8: "is held by a HOLD: comment on the pull request",
    }


def test_only_a_real_link_authorises_and_only_prose_protects(github, sweep):
    green_pull(github, 1, 11, head="other", body="Fixes [#1](https://github.com/other/lib/issues/1)")
    green_pull(github, 2, 12, head="another", body="**Fixes** GH-2")
    live_claim(github)
    bodies = {21: "~~~\nFixes #21\n~~~", 22: "As in:\n\n    Fixes #22", 23: "`x`\n\n**Fixes:** #23"}
    for number, body in bodies.items():
        github.dead_claim(number)
        github.pull(number + 10, body=body, age="5m")
    result = sweep()
    assert (github.sent("pullRequestId"), commands(result), sorted(reaped(result))) == ([], {}, [21, 22])
    assert holdups(result)[2] == "is not linked to the issue, but only names it"


def test_a_pull_request_that_closes_more_issues_than_were_read_is_left_to_the_owner(github, sweep):
    elsewhere = [github.issue(number, repo="acme/lib") for number in range(1, 21)]
    green_pull(github, 1, 11, links=[*elsewhere, github.issue(9)])
    assert (list(commands(sweep())), github.writes) == ([1], [])


def test_mergeability_is_read_again_so_three_green_ones_merge_and_a_conflict_is_not_offered(github, sweep):
    for number in (1, 2, 3):
        green_pull(github, number, 10 + number, computed=False)
    green_pull(github, 20, 30, mergeable="CONFLICTING", computed=False)
    green_pull(github, 21, 31, mergeable="UNKNOWN")
    result = sweep()
    assert (writes(result), commands(result)) == ([("merge", 1), ("merge", 2), ("merge", 3)], {})
    assert holdups(result) == {20: "has conflicts", 21: "may have conflicts: GitHub has not worked that out yet"}


@pytest.mark.parametrize("has_queue", [False, True])
def test_what_a_person_turned_off_stays_off_until_a_new_head(github, sweep, has_queue):
    green_pull(github, 1, 11, **({} if has_queue else PENDING))
    github.require("test", has_queue=has_queue)
    assert writes(later(github, sweep)) == [("comment", 1), ("arm", 1)]
    github.disarm(11)
    github.check(11, "test")
    result = later(github, sweep)
    assert (github.writes, list(commands(result)), holdups(result)) == ([], [1], {1: "had auto-merge turned off"})
    github.branch("issue-1-work")
    github.check(11, "test", "PENDING")
    assert writes(later(github, sweep)) == [("edit-comment", 1), ("arm", 1)]


def test_with_the_owners_login_a_sweep_disarms_only_its_own_arming(github, sweep):
    sweep.env["GITHUB_TOKEN"] = github.project_token
    pulls = [green_pull(github, number, 10 + number, **PENDING) for number in range(1, 6)]
    github.arm(14, age="1m")
    later(github, sweep)
    github.disarm(15)
    github.arm(15)
    for number in (11, 14, 15):
        github.comment(number, "Hold: wait")
    github.close(2, reason="NOT_PLANNED")
    github.move(2, "Done")
    github.remove_card(3)
    result = later(github, sweep)
    assert [issue for kind, issue in writes(result) if kind == "disarm"] == [1, 2, 3]
    assert [bool(pull.auto_merge_request) for pull in pulls] == [False, False, False, True, True]
    assert "Auto-merge disarmed" in github.comments(11)[0]
    assert [each["issue"] for each in result.json["remaining"] if each["kind"] == "mismatch"] == [4, 5]
    github.comment(11, "GO: fine")
    assert writes(later(github, sweep)) == [("edit-comment", 1), ("arm", 1)]
    sweep.settings("threshold: 4h")
    assert writes(later(github, sweep)) == [("disarm", 1), ("edit-comment", 1)]


def test_a_queue_gets_three_tries_and_gives_up_a_held_pull_request(github, sweep):
    pull, other = green_pull(github, 1, 11), green_pull(github, 2, 12)
    github.require("test", has_queue=True)
    for _ in range(3):
        assert ("arm", 1) in writes(later(github, sweep))
        github.throw_out(11)
    github.label(2, "hold")
    result = later(github, sweep)
    assert (writes(result), pull.is_in_merge_queue, other.is_in_merge_queue) == (
        [("disarm", 2), ("edit-comment", 2)],
        False,
        False,
    )
    assert "failed three times in the merge queue" in result.json["next"]["summary"]


def test_an_armed_pull_request_that_cannot_land_is_the_owners(github, sweep):
    green_pull(github, 21, 31, armed=True).is_behind = True
    green_pull(github, 22, 32, armed=True)
    github.require("test", approvals=1)
    assert commands(sweep()) == {21: "gh pr update-branch 31", 22: "gh pr review 32 --approve"}


@pytest.mark.parametrize(
    "allowed, rules, method, flags",
    [
        ({}, {}, "SQUASH", "--auto --squash --delete-branch "),
        ({"squash_merge_allowed": False, "auto_merge_allowed": False}, {}, "MERGE", "--merge --delete-branch "),
        ({"squash_merge_allowed": False}, {"is_linear": True}, "REBASE", "--auto --rebase --delete-branch "),
        ({}, {"methods": ["MERGE"], "ruleset": True}, "MERGE", "--auto --merge --delete-branch "),
        ({"has_rulesets": False}, {}, "SQUASH", "--auto --squash --delete-branch "),
        ({}, {"has_queue": True}, None, ""),
    ],
)
def test_merges_and_commands_follow_the_repository(github, sweep, allowed, rules, method, flags):
    pull, offered = green_pull(github, 1, 11), green_pull(github, 21, 31)
    vars(github.repo).update(allowed)
    github.require("test", **rules)
    result = sweep()
    assert (result.code, pull.merge_method, pull.is_in_merge_queue) == (0, method, method is None)
    assert commands(result) == {21: f"gh pr merge 31 {flags}--match-head-commit {offered.head_ref_oid}"}
