"""Unknown is not absent: a failed read blocks what rests on it, and only that, and the page names it."""

import pytest

from tests.fake import Reply
from tests.safety import small_world
from tests.safety.harness import found, reaped, unknown, writes

CARD_READ = "node(id:"


def on_issue(number):
    return {"when": lambda parent: parent.number == number}


# What is broken, what the page calls it, and the issues of the small busy world that are still written to.
BROKEN = {
    "refs": (lambda github: github.fail("git", 500, times=None), "claim refs and branches", {5}),
    "pull requests": (lambda github: github.break_field("Repository.pullRequests"), "pull requests", {5}),
    "one issue": (lambda github: github.break_field("Issue.labels", **on_issue(1)), "issues", {2, 3, 5, 6}),
    "comments": (lambda github: github.break_field("Issue.comments", **on_issue(1)), "comments", {2, 3, 5, 6}),
    "comparisons": (lambda github: github.break_field("Ref.compare"), "branch comparisons", {3, 5, 6}),
    "activity": (lambda github: github.break_field("PullRequest.mergeable"), "pull request activity", {1, 2, 5, 6}),
    "checks": (lambda github: github.break_field("Commit.statusCheckRollup"), "checks", {1, 2, 5, 6}),
    "threads": (lambda github: github.break_field("PullRequestReviewThread.comments"), "review comments", {1, 2, 5, 6}),
    "required checks": (lambda github: github.break_field("Ref.rules"), "required checks", {1, 2, 3, 5, 6}),
    "blockers": (lambda github: github.break_field("Issue.blockedBy"), "blocking issues", {1, 2, 3, 5, 6}),
    "merged": (
        lambda github: github.break_field("PullRequest.title", **on_issue(50)),
        "merged pull requests",
        {3, 5, 6},
    ),
}


@pytest.mark.parametrize("kind", BROKEN)
def test_a_failed_read_blocks_just_what_rests_on_it(github, sweep, kind):
    break_it, name, still_written = BROKEN[kind]
    small_world.busy(github)
    github.review_comment(small_world.ORPHANED_PULL, age="8h")
    github.pull(50, merged="2h")
    break_it(github)
    result = sweep()
    assert (result.code, {number for _, number in writes(result)}) == (1, still_written)
    assert name in unknown(result)
    first_lines = "\n".join(result.summary.splitlines()[:6])
    assert "Could not read" in first_lines and name in first_lines


@pytest.mark.parametrize("field", ["Repository.pullRequests", "Issue.blockedBy", "Issue.labels"])
def test_nothing_is_offered_on_an_unknown(github, sweep, field):
    github.issue(1, status="Ready")
    github.break_field(field)
    result = sweep()
    assert (result.code, result.json["next"], result.json["picks"]) == (1, None, [])


def test_an_unreadable_spec_is_named(github, sweep):
    github.issue(1, status="In Progress", assignees=["worker"], labels=["status:spec-review"])
    github.branch("issue-1-cache", files={"openspec/changes/cache/proposal.md": "A proposal"})
    github.break_field("Blob.text")
    result = sweep()
    assert (result.code, unknown(result)) == (1, {"specs"})


@pytest.mark.parametrize("read", [CARD_READ, "pullRequests(", "issueOrPullRequest", "git"])
def test_nothing_is_written_when_any_part_of_the_look_again_fails(github, sweep, read):
    github.dead_claim(1)
    github.after("/rate_limit", lambda: github.fail(read, times=None))
    result = sweep()
    assert (result.code, github.writes) == (1, [])
    assert "the second look failed" in result.summary


def test_a_card_whose_content_is_not_found_on_the_second_look_is_unknown_and_not_gone(github, sweep):
    github.dead_claim(1)
    github.after("/rate_limit", lambda: github.break_field("ProjectV2Item.content", kind="NOT_FOUND"))
    result = sweep()
    assert (result.code, github.writes, [item["issue"] for item in result.json["items"]]) == (1, [], [1])


def test_a_card_whose_status_cannot_be_read_does_not_vanish(github, sweep):
    github.issue(1, status="Ready")
    github.break_field("ProjectV2Item.fieldValueByName")
    result = sweep()
    assert (result.code, result.json["next"]) == (1, None)


def test_a_list_that_is_shorter_than_its_own_count_offers_nothing(github, sweep):
    def lose_a_card(_request, proceed):
        reply = proceed()
        return Reply(200, reply.body.replace(b'"totalCount":1,', b'"totalCount":2,'), reply.headers)

    github.issue(1, status="Ready")
    github.inject("projectV2(", lose_a_card, times=None)
    result = sweep()
    assert (result.code, unknown(result), result.json["next"], result.json["picks"]) == (1, {"cards"}, None, [])


def test_a_token_that_sees_the_board_but_none_of_its_issues_is_no_empty_board(github, sweep):
    github.issue(1, status="Ready")
    result = sweep(FLOW_BOARD_PROJECT_TOKEN=github.token("app", repos=[]))
    assert (result.code, unknown(result), result.json["next"]) == (1, {"cards"}, None)


def test_one_issue_that_cannot_be_located_does_not_hide_the_others(github, sweep):
    for number in (1, 2):
        github.dead_claim(number, status="Backlog")
    github.break_field("Issue.projectItems", **on_issue(1))
    result = sweep()
    assert (result.code, unknown(result), found(result, "leaked-ref")) == (1, {"cards"}, [2])


def test_an_issue_is_gone_by_where_the_error_is_and_not_by_its_words(github, sweep):
    github.dead_claim(1, status="Backlog")
    github.break_field("Issue.milestone", kind="NOT_FOUND", message="Could not resolve to an issue or pull request")
    deeper = sweep()
    assert (deeper.code, found(deeper, "leaked-ref")) == (1, [])
    github.break_field("Repository.issueOrPullRequest", kind="NOT_FOUND", message="No such thing.")
    reworded = sweep()
    assert (reworded.code, found(reworded, "leaked-ref")) == (0, [1])


def test_a_part_of_a_query_that_goes_wrong_once_is_asked_again(github, sweep):
    github.dead_claim(1)
    failures = iter([True])
    github.break_field("Issue.labels", kind=None, when=lambda _: next(failures, False))
    assert reaped(sweep()) == [1]


def test_references_to_issues_that_the_token_cannot_see_block_only_what_they_block(github, sweep):
    github.dead_claim(1)
    private = github.issue(5, repo="acme/private")
    github.pull(11, body="Closes acme/private#5")
    github.issue(2, status="Ready", blocked_by=[private])
    result = sweep()
    assert (result.code, reaped(result), result.json["picks"]) == (0, [1], [])


@pytest.mark.parametrize("body", [b"", b"<html>Sign in</html>", b'{"data": {"a0": ', b'{"data": {}}', b"[]"])
def test_a_garbled_reply_is_a_failed_read(github, sweep, body):
    github.dead_claim(1)
    github.respond("issueOrPullRequest", Reply(200, body, {"x-ratelimit-reset": "9" * 30}), times=None)
    result = sweep()
    assert (result.code, unknown(result), github.writes) == (1, {"issues"}, [])


def test_a_token_that_cannot_read_checks_is_told_so(github, sweep):
    small_world.green_pull(github, 1, 11)
    result = sweep(GITHUB_TOKEN=github.token("fine-grained"))
    assert (result.code, unknown(result), result.json["next"]) == (1, {"checks"}, None)
    assert "fine-grained" in result.summary
