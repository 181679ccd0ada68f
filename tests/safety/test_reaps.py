"""The guards on a reap: the owner's word, the cap, locks, markers and withdrawal."""

import pytest

from tests.fake.command import Command
from tests.safety.harness import found, is_withdrawn, reaped, writes
from tests.safety.small_world import live_claim, orphan, reap_comment


def test_an_asked_reap_takes_a_claim_that_the_sweep_would_leave(github, sweep):
    claim = github.dead_claim(1, status="In Review", labels=["needs-decision"])
    github.delete_ref("refs/heartbeats/box-1")
    result = sweep("--reap", 1)
    assert (result.code, reaped(result), github.refs("refs/claims/")) == (0, [1], {"refs/claims/issue-1": claim})
    assert "asked for" in github.comments(1)[0]


def test_an_asked_reap_is_refused_over_life_and_out_of_scope(github, sweep):
    for number in range(1, 6):
        github.dead_claim(number)
    github.pull(11, body="Closes #1", age="1h")
    github.beat("box-2", 2, age="1h")
    github.claim(3, "box-3", age="1h")
    github.lane("box-4", 4, age="1h")
    github.branch("issue-5", age="1h")
    github.dead_claim(6, labels=["epic"])
    github.dead_claim(7, status="Backlog")
    github.issue(8, status="In Progress")
    asked = [*range(1, 9), 404]
    result = sweep(*(f"--reap={number}" for number in asked))
    assert (result.code, github.writes) == (2, [])
    assert [refusal["issue"] for refusal in result.json["refusals"]] == asked


@pytest.mark.parametrize("step", ["/assignees", "updateProjectV2ItemFieldValue"])
def test_an_interrupted_asked_reap_is_finished_by_asking_again(github, sweep, step):
    github.dead_claim(1, status="In Review")
    github.fail(step, times=None)
    assert sweep("--reap", 1).code == 1
    github.heal()
    github.advance("10m")
    assert (sweep().code, github.writes) == (0, [])
    assert reaped(sweep("--reap", 1)) == [1]
    assert (len(github.comments(1)), github.find(1).logins) == (1, [])


def test_the_cap_takes_the_longest_silent_and_leaves_the_rest_for_the_next_sweep(github, sweep):
    live_claim(github)
    for number in range(1, 8):
        github.dead_claim(number, age=f"{8 + number}h")
    first = sweep()
    assert (first.code, reaped(first), found(first, "abandoned")) == (0, [3, 4, 5, 6, 7], [1, 2, 3, 4, 5, 6, 7])
    assert reaped(sweep()) == [1, 2]


def test_locked_half_done_and_asked_reaps_take_no_place_under_the_cap(github, sweep):
    sweep.settings("max-reaps: 1")
    live_claim(github)
    github.dead_claim(1, age="20h", locked=True)
    reap_comment(github, 2, github.dead_claim(2, age="19h"))
    for number in (3, 4, 5):
        github.dead_claim(number, age=f"{20 - number}h")
    result = sweep("--reap", 3)
    assert (result.code, reaped(result), writes(result, "skipped")) == (0, [2, 3, 4], [("comment", 1)])
    assert (github.status(1), github.find(1).logins) == ("In Progress", ["worker"])


def test_an_issue_that_is_locked_at_the_last_moment_is_skipped_and_the_rest_go_on(github, sweep):
    github.dead_claim(1)
    github.dead_claim(2)
    github.before("/1/comments", lambda: setattr(github.find(1), "locked", True))
    result = sweep()
    assert (result.code, reaped(result), github.find(1).logins) == (0, [2], ["worker"])
    assert "locked" in result.summary


def test_being_blocked_is_a_failure_and_not_a_lock(github, sweep):
    github.dead_claim(1)
    github.fail("/comments", 403, message="Repository access blocked")
    assert (sweep().code, github.status(1)) == (1, "In Progress")


@pytest.mark.parametrize("column", ["Ready", "In Progress"])
def test_an_offer_is_withdrawn_for_good_when_the_holder_returns(github, sweep, column):
    github.dead_claim(1)
    sweep()
    github.advance("30m")
    github.beat("box-1", 1)
    github.move(1, column)
    github.assign(1, "worker")
    assert writes(sweep()) == [("edit-comment", 1)]
    assert is_withdrawn(github.comments(1)[0])
    github.advance("9h")
    assert found(sweep(), "adoptable") == []
    assert [is_withdrawn(comment) for comment in github.comments(1)] == [True, *[False] * (column != "Ready")]


def test_a_beat_for_another_issue_withdraws_nothing(github, sweep):
    reap_comment(github, 1, github.dead_claim(1, status="Ready", assignees=()))
    github.beat("box-1", 2)
    assert (found(sweep(), "adoptable"), github.writes) == ([1], [])


@pytest.mark.parametrize(
    ("author", "start"), [("stranger", ""), ("other-app[bot]", ""), (None, ""), ("owner", "> "), ("owner", "See:\n")]
)
def test_a_forged_or_quoted_marker_changes_nothing(github, sweep, author, start):
    forged = [
        reap_comment(github, 1, github.dead_claim(1), author=author),
        reap_comment(github, 2, github.dead_claim(2, status="Ready"), author=author),
    ]
    pull = orphan(github, 3, 13)
    claim = github.refs()["refs/claims/issue-3"]
    marker = f"<!-- flow-board v=1 rule=orphaned issue=3 claim={claim} head={pull.head_ref_oid} -->"
    forged.append(github.comment(13, marker, author=author, age="5h"))
    for comment in forged:
        comment.body = start + comment.body
    live_claim(github)
    result = sweep()
    assert found(result, "adoptable") == []
    assert [number for kind, number in writes(result) if "comment" in kind] == [3, 1]


def test_our_marker_is_found_among_many_comments_whichever_token_posted_it(github, sweep):
    app = github.token("app")
    claim = github.dead_claim(1)
    for age in ["8h"] * 120 + ["1h"] * 120:
        github.comment(1, "Any news?", age=age)
    reap_comment(github, 1, claim, author="board-app[bot]")
    assert writes(sweep(GITHUB_TOKEN=app)) == [("unassign", 1), ("status", 1), ("ref", 1)]


def test_a_sweep_that_is_overtaken_by_another_does_not_comment_again(github, sweep, tmp_path):
    github.dead_claim(1)
    orphan(github.subscribe(), 2, 12)
    github.before("/rate_limit", lambda: Command(github, tmp_path)("reconcile"))
    assert sweep().code == 0
    assert (len(github.comments(1)), len(github.comments(12)), len(github.pages)) == (1, 1, 1)


def test_a_comment_that_lands_on_the_last_attempt_is_found_and_paged(github, sweep):
    orphan(github.subscribe(), 1, 11)
    refused = github.fail("/comments", times=3)
    github.fail(lambda request: len(github.sent("/comments")) == 4, after=True)
    result = sweep()
    assert (refused.fired, result.code, writes(result)) == (3, 0, [("comment", 1), ("page", 1)])
    assert len(github.comments(11)) == 1


def test_an_old_comment_for_the_same_claim_does_not_pass_for_a_new_one(github, sweep):
    reap_comment(github, 1, github.dead_claim(1, age="30h"), age="20h")
    github.beat("box-1", 1, age="9h")
    github.fail("PATCH", times=None)
    github.fail("/1/comments")
    assert reaped(sweep()) == [1]
    assert len(github.comments(1)) == 2


def test_a_heartbeat_delete_whose_reply_was_lost_is_reported_as_done(github, sweep):
    github.dead_claim(1)
    github.drop("POST /acme/app.git/git-receive-pack", after=True)
    assert (writes(sweep())[-1], github.refs("refs/heartbeats/")) == (("ref", 1), {})


def test_a_heartbeat_stays_while_it_is_the_evidence_for_another_claim(github, sweep):
    github.dead_claim(1, machine="box")
    github.dead_claim(2, machine="box", locked=True)
    assert (reaped(sweep()), list(github.refs("refs/heartbeats/"))) == ([1], ["refs/heartbeats/box"])


def test_an_unassignment_that_github_ignores_is_a_failure(github, sweep):
    github.dead_claim(1)
    result = sweep(GITHUB_TOKEN=github.token("classic", push_access=False))
    assert (result.code, writes(result, "failed"), github.status(1)) == (1, [("unassign", 1)], "In Progress")


def test_a_failed_message_is_a_warning_and_waits_for_the_next_sweep(github, sweep):
    orphan(github.subscribe(), 1, 11)
    github.fail("ntfy", 429, times=None)
    result = sweep()
    assert (result.code, writes(result, "failed"), len(github.sent("ntfy"))) == (0, [("page", 1)], 1)
