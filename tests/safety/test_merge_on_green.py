"""Merging unattended. The `github` fixture fails any test in which the REST merge is called."""

import pytest

from tests.fake import Reply
from tests.safety.harness import writes
from tests.safety.small_world import green_pull

MERGE, ARM = "mergePullRequest", "enablePullRequestAutoMerge"


@pytest.fixture(autouse=True)
def authorised(sweep):
    sweep.settings("merge-on-green: {issues: [1], milestones: [v1], labels: [auto]}")


def landed(github):
    pulls = github.repo.pulls.values()
    return {
        pull.number: "merged" if pull.merged else "armed" for pull in pulls if pull.merged or pull.auto_merge_request
    }


def test_only_what_is_pre_authorised_is_merged_or_armed_and_on_the_head_that_was_seen(github, sweep):
    pending = {"test": "PENDING"}
    green_pull(github, 1, 11)
    green_pull(github, 2, 12, issue={"milestone": "v1"})
    green_pull(github, 3, 13, issue={"labels": ["auto"]}, checks=pending)
    green_pull(github, 4, 14, issue={"milestone": "v2"}, labels=["auto"])
    green_pull(github, 5, 15, checks=pending)
    green_pull(github, 6, 16, issue={"labels": ["auto"]}, body="Closes #6, closes #7")
    github.issue(7, status="Ready")
    dry = sweep("--dry-run")
    assert (writes(dry, "planned"), github.writes) == ([("merge", 1), ("merge", 2), ("comment", 3), ("arm", 3)], [])
    assert writes(sweep()) == writes(dry, "planned")
    assert landed(github) == {11: "merged", 12: "merged", 13: "armed"}
    mutations = github.sent("mutation")
    heads = [value for request in mutations for name, value in request.variables.items() if "head" in name]
    assert heads == [github.find(number).head_ref_oid for number in (11, 12, 13)]
    assert all("SQUASH" in request.variables.values() for request in mutations)
    assert writes(sweep()) == [("status", 1), ("status", 2)]


def test_nothing_is_sent_for_a_pull_request_with_an_obstacle(github, sweep):
    obstacles = [
        {"checks": {"test": "FAILURE"}},
        {"checks": {"test": "CANCELLED"}},
        {"draft": True},
        {"labels": ["hold"]},
        {"mergeable": "CONFLICTING"},
        {"mergeable": "UNKNOWN"},
        {"fork": "worker"},
        {"base": "side"},
        {},
        {},
    ]
    for number, obstacle in enumerate(obstacles, 21):
        green_pull(github, number, 100 + number, issue={"labels": ["auto"]}, **obstacle)
    github.comment(129, "HOLD: wait for the release", age="2m")
    github.comment(129, "GO: it is fine", author="stranger", age="1m")
    github.review(130, "CHANGES_REQUESTED")
    assert (sweep().code, github.writes) == (0, [])


def test_a_required_check_that_has_not_reported_is_waited_for(github, sweep):
    green_pull(github, 1, 11)
    github.require("deploy", ruleset=True)
    assert (writes(sweep()), github.sent(MERGE)) == ([("comment", 1), ("arm", 1)], [])


def test_nothing_lands_on_a_branch_that_requires_no_check(github, sweep):
    green_pull(github, 1, 11)
    github.require()
    assert (sweep().code, github.writes) == (0, [])


@pytest.mark.parametrize("field", ["CheckRun.conclusion", "Ref.rules", "Ref.refUpdateRule", "Issue.comments"])
@pytest.mark.parametrize("look", ["first", "second"])
def test_nothing_lands_while_a_check_a_requirement_or_a_hold_is_unread(github, sweep, field, look):
    green_pull(github, 1, 11)
    github.before(1 if look == "first" else "node(id:", lambda: github.break_field(field))
    assert (sweep().code, github.writes) == (1, [])


@pytest.mark.parametrize(
    "change",
    [
        lambda github: (github.branch("issue-1-work"), github.check(11, "test")),
        lambda github: github.check(11, "test", "FAILURE"),
        lambda github: github.comment(11, "HOLD: not yet"),
        lambda github: github.move(1, "In Progress"),
    ],
)
def test_a_change_before_the_look_again_stops_the_merge(github, sweep, change):
    green_pull(github, 1, 11)
    github.before("node(id:", lambda: change(github))
    result = sweep()
    assert (result.code, writes(result, "skipped"), github.writes) == (0, [("merge", 1)], [])


@pytest.mark.parametrize("result", ["SUCCESS", "PENDING"])
def test_a_head_that_arrives_after_the_look_again_is_neither_merged_nor_armed(github, sweep, result):
    green_pull(github, 1, 11, checks={"test": result})
    github.before("mutation", lambda: (github.branch("issue-1-work"), github.check(11, "test", result)))
    assert (sweep().code, len(github.sent("mutation")), landed(github)) == (0, 1, {})


def test_a_refusal_to_arm_does_not_become_a_merge(github, sweep):
    green_pull(github, 1, 11, checks={"test": "PENDING"})
    github.before(ARM, lambda: github.check(11, "test"))
    assert (sweep().code, len(github.sent("mutation")), landed(github)) == (0, 1, {})


@pytest.mark.parametrize("failure", ["502", "quota"])
def test_a_failed_merge_is_left_to_a_later_sweep(github, sweep, failure):
    green_pull(github, 1, 11)
    github.fail(MERGE) if failure == "502" else github.before(MERGE, lambda: github.exhaust(github.workflow_token))
    assert (sweep().code, len(github.writes), landed(github)) == (1, 1, {})
    github.advance("1h")
    assert (sweep().code, landed(github)) == (0, {11: "merged"})


@pytest.mark.parametrize(("mutation", "check"), [(MERGE, "SUCCESS"), (ARM, "PENDING")])
def test_a_refusal_is_tried_three_times_a_head_and_stays_the_owners_turn(github, sweep, mutation, check):
    green_pull(github.subscribe(), 1, 11, checks={"test": check})
    refusal = {"type": "FORBIDDEN", "message": "HOLD: @all refusing to update a workflow -->"}
    fault = github.respond(mutation, Reply.of({"data": None, "errors": [refusal]}), times=None)
    for tries in (1, 2, 3, 3):
        result = sweep()
        assert (fault.fired, result.json["next"]["kind"]) == (tries, "unblock")
        assert "refusing to update a workflow" in result.json["next"]["summary"]
        github.advance("10m")
    assert (result.code, github.writes, len(github.pages)) == (0, [], 1)
    (comment,) = (body for body in github.comments(11) if "rule=refused" in body)
    assert "(try 3 of 3)" in comment and "@all" not in comment

    github.heal()
    github.branch("issue-1-work")
    github.check(11, "test")
    assert (sweep().code, landed(github)) == (0, {11: "merged"})
