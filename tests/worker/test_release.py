"""release is for the holder, once no pull request is open."""

import pytest

from tests.worker.fleet import NO_BOARD
from tests.worker.test_claims import PUSH, REF


@pytest.fixture
def sha(github):
    github.issue(7)
    github.lane("box-1", 7, every=300)
    return github.claim(7, "box-1")


def test_it_removes_the_claim_and_its_lane_and_needs_no_board(github, box, sha):
    github.beat("box-1", 7)
    github.lane("box-1", 8)
    github.pull(20, head="issue-7-first-slice", merged="1h")
    github.pull(21, head="issue-71")
    github.pull(22, head="issue-7", fork="stranger", author="stranger")

    released = box("release", 7, env={"FLOW_BOARD_PROJECT": None, "GITHUB_REPOSITORY": None})

    assert (released.code, released.stdout) == (0, f"CLAIM: RELEASED issue=7 ref={REF} sha={sha} (cas)\n")
    assert list(github.refs("refs/lane-claims/")) == ["refs/lane-claims/box-1/8"]
    assert github.message("refs/heartbeats/box-1")
    assert box("release", 7).stdout == f"CLAIM: RELEASED issue=7 ref={REF} (already absent)\n"


@pytest.mark.parametrize("link", [{"head": "issue-7-parser"}, {"links": [7]}, {"body": "Fixes #7", "base": "stack"}])
def test_an_open_pull_request_refuses(github, box, sha, link):
    github.pull(20, **link)

    refused = box("release", 7)

    assert (refused.code, refused.stdout) == (2, "CLAIM: RELEASE-REFUSED issue=7 reason=open-pr pr=#20\n")
    assert github.refs()[REF] == sha


@pytest.mark.parametrize("trouble", ["no token", "a spent quota", "unreadable pull requests"])
def test_not_knowing_refuses_until_forced(github, box, sha, trouble):
    env = NO_BOARD if trouble == "no token" else {}
    if trouble == "a spent quota":
        github.exhaust(github.workflow_token)
    if trouble == "unreadable pull requests":
        github.break_field("Repository.pullRequests")

    refused = box("release", 7, env=env)

    assert (refused.code, github.writes) == (2, [])
    assert refused.stdout.startswith("CLAIM: RELEASE-REFUSED issue=7 reason=open-pr-check-unavailable (")
    assert box("release", 7, "--force", env=env).stdout.endswith(f" sha={sha} (force)\n")


@pytest.mark.parametrize("when", ["before", "during the push"])
def test_someone_elses_claim_stays(github, box, sha, when):
    if when == "before":
        github.claim(7, "box-2")
    github.before(PUSH, lambda: github.claim(7, "box-2"))

    refused = box("release", 7)

    assert (refused.code, refused.stdout[:49]) == (2, "CLAIM: RELEASE-REFUSED issue=7 reason=not-holder ")
    assert "machine=box-2" in github.message(REF)
