"""The fake is as awkward as GitHub. If it grew kinder, the other tests would prove less."""

import random
import subprocess

import pytest
import requests

from tests import worlds
from tests.fake import FakeGitHub, differences
from tests.fake.command import parse_outputs
from tests.fake.gitstore import git_environment

ITEMS = """query($filter: String!) { organization(login: "acme") { projectV2(number: 1) {
  items(first: 100, query: $filter) { nodes { type content { ... on Issue { number } } } } } } }"""
COMMENTS = "/repos/acme/app/issues/7/comments"


def call(github, method, path, body=None, *, token=None, timeout=30):
    with requests.Session() as session:
        session.trust_env = False
        url = {"graphql": github.graphql_url, "ntfy": f"{github.url}/ntfy/"}.get(path, github.api_url + path)
        headers = {"Authorization": f"Bearer {token or github.project_token}"}
        return session.request(method, url, json=body, headers=headers, allow_redirects=False, timeout=timeout)


def ask(github, query, *, token=None, **variables):
    return call(github, "POST", "graphql", {"query": query, "variables": variables}, token=token).json()


def in_repository(github, selection, **options):
    return ask(github, f'{{ repository(owner: "acme", name: "app") {{ {selection} }} }}', **options)


def listed(github, text):
    nodes = ask(github, ITEMS, filter=text)["data"]["organization"]["projectV2"]["items"]["nodes"]
    return [node and (node["content"] or {}).get("number", node["type"]) for node in nodes]


def git(github, folder, *arguments, token):
    url = github.git_url.replace("//", f"//x-access-token:{token}@")
    command = ["git", *(url if argument == "URL" else argument for argument in arguments)]
    environment = git_environment(GIT_TERMINAL_PROMPT="0")
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, timeout=60)


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("", [1, 2, 3]),
        ('status:"Ready","In Progress"', [1, 2]),
        ("-status:Ready is:open", [2]),
        ("repo:acme/other", [3]),
        ("status:Redy", []),
        ("-colour:red", []),
        ("updated:>@today-1d", [2]),
        ("updated:>2020-01-01T00:00:00Z", []),
    ],
)
def test_filters_match_nothing_when_misspelled(github, text, numbers):
    github.issue(1, status="Ready")
    github.issue(2, status="In Progress", moved="1h")
    github.issue(3, status="Done", closed="1d", repo="acme/other")
    github.issue(4, status="Ready", archived=True)
    assert listed(github, text) == numbers


def test_odd_cards_are_listed(github):
    for kind in ("null", "no-content", "redacted", "draft"):
        github.odd_card(kind, "Ready")
    assert listed(github, "status:Ready") == [None, "ISSUE", "REDACTED", "DRAFT_ISSUE"]


def test_lists_lag_but_a_card_read_by_id_does_not(github):
    github.issue(7, status="In Progress")
    github.lag()
    card = github.move(7, "Ready")
    by_id = """query($id: ID!) { node(id: $id) { ... on ProjectV2Item {
      fieldValueByName(name: "Status") { ... on ProjectV2ItemFieldSingleSelectValue { name } } } } }"""
    assert listed(github, "status:Ready") == []
    assert ask(github, by_id, id=card.id)["data"]["node"] == {"fieldValueByName": {"name": "Ready"}}


def test_a_board_that_a_token_cannot_see_is_not_found_or_out_of_scope(github):
    tokens = (github.workflow_token, github.token("classic", projects=None))
    errors = [ask(github, ITEMS, token=token, filter="")["errors"][0]["type"] for token in tokens]
    assert errors == ["NOT_FOUND", "INSUFFICIENT_SCOPES"]


def test_a_fine_grained_token_gets_null_check_runs(github):
    github.pull(40, checks={"test": "SUCCESS"})
    selection = "pullRequest(number: 40) { statusCheckRollup { contexts(first: 5) { nodes { __typename } } } }"
    reply = in_repository(github, selection, token=github.token("fine-grained"))
    assert reply["data"]["repository"]["pullRequest"]["statusCheckRollup"]["contexts"]["nodes"] == [None]
    assert (reply["errors"][0]["type"], reply["errors"][0]["path"][-2:]) == ("FORBIDDEN", ["nodes", 0])


def test_points_count_each_connection_once_for_each_possible_parent(github):
    in_repository(
        github, "issues(first: 100) { nodes { blockedBy(first: 50) { nodes { labels(first: 60) { totalCount } } } } }"
    )
    assert github.points == 51


def test_an_empty_quota_is_http_200_and_leaves_the_other_quotas_alone(github):
    github.exhaust(github.project_token, shape="RATE_LIMIT")
    reply = call(github, "POST", "graphql", {"query": "{ viewer { login } }"})
    assert (reply.status_code, list(reply.json())) == (200, ["errors"])
    assert call(github, "GET", "/orgs/acme/projectsV2/1/items").status_code == 200
    assert (
        ask(github, "{ viewer { login } }", token=github.workflow_token)["data"]["viewer"]["login"]
        == "github-actions[bot]"
    )


def test_a_required_check_that_never_reported_blocks_a_successful_rollup(github):
    github.require("test", ruleset=True)
    github.pull(40, checks={"lint": "SUCCESS"})
    reply = in_repository(github, "pullRequest(number: 40) { mergeStateStatus statusCheckRollup { state } }")
    assert reply["data"]["repository"]["pullRequest"] == {
        "mergeStateStatus": "BLOCKED",
        "statusCheckRollup": {"state": "SUCCESS"},
    }


def test_a_clean_pull_request_cannot_be_armed(github):
    pull = github.pull(40, checks={"test": "SUCCESS"})
    arm = "mutation($id: ID!) { enablePullRequestAutoMerge(input: {pullRequestId: $id}) { pullRequest { id } } }"
    assert "clean status" in ask(github, arm, id=pull.id)["errors"][0]["message"]


def test_a_stacked_pull_request_closes_nothing(github):
    github.issue(7)
    github.pull(40, body="Closes #7")
    github.pull(41, body="Closes #7", base="side")
    reply = in_repository(github, "issue(number: 7) { closedByPullRequestsReferences(first: 5) { nodes { number } } }")
    assert reply["data"]["repository"]["issue"]["closedByPullRequestsReferences"]["nodes"] == [{"number": 40}]


def test_graphql_cannot_list_claims(github):
    github.claim(7, "box-1")
    reply = in_repository(github, 'refs(refPrefix: "refs/claims/", first: 5) { totalCount }')
    assert reply == {"data": {"repository": {"refs": {"totalCount": 0}}}}


def test_a_comment_can_land_although_its_request_failed(github):
    github.issue(7)
    github.fail("/comments", 500, after=True)
    assert call(github, "POST", COMMENTS, {"body": "one"}).status_code == 500
    github.drop(1)
    with pytest.raises(requests.ConnectionError):
        call(github, "POST", COMMENTS, {"body": "two"})
    assert github.comments(7) == ["one"]


def test_unassigning_without_push_access_succeeds_and_changes_nothing(github):
    github.dead_claim(7)
    before, token = github.state(), github.token(push_access=False)
    reply = call(github, "DELETE", "/repos/acme/app/issues/7/assignees", {"assignees": ["worker"]}, token=token)
    assert (reply.status_code, differences(before, github.state())) == (200, {})


def test_a_renamed_repository_redirects_writes(github):
    github.issue(7)
    github.rename("acme/product")
    moved = call(github, "POST", COMMENTS, {"body": "hello"})
    assert (moved.status_code, github.comments(7)) == (307, [])
    call(github, "POST", moved.headers["Location"].removeprefix(github.api_url), {"body": "hello"})
    assert github.comments(7) == ["hello"]


def test_a_transferred_issue_redirects_writes_and_a_deleted_one_is_gone(github):
    github.issue(7, status="Ready")
    github.issue(8, status="Ready")
    github.transfer(7, "acme/other")
    github.delete_issue(8)
    moved = call(github, "POST", COMMENTS, {"body": "Hello"})
    assert (moved.status_code, moved.headers["Location"]) == (
        301,
        f"{github.api_url}/repos/acme/other/issues/1/comments",
    )
    assert call(github, "POST", COMMENTS.replace("7", "8"), {"body": "Hello"}).status_code == 410
    assert in_repository(github, "issue(number: 7) { title }")["errors"][0]["type"] == "NOT_FOUND"
    assert listed(github, "") == [1]


def test_a_reference_to_an_issue_out_of_sight_is_null_with_an_error(github):
    github.issue(7, blocked_by=[github.issue(1, repo="acme/private")])
    selection = "issue(number: 7) { blockedBy(first: 9) { nodes { number } } }"
    reply = in_repository(github, selection, token=github.workflow_token)
    assert reply["data"]["repository"]["issue"]["blockedBy"]["nodes"] == [None]
    assert reply["errors"][0]["path"][-3:] == ["blockedBy", "nodes", 0]


def test_the_rest_merge_is_a_violation_even_when_it_fails(github):
    github.fail("any")
    call(github, "PUT", "/repos/acme/app/pulls/40/merge")
    assert "REST merge" in github.violations.pop()


def test_git_serves_claims_and_refuses_a_push_by_a_reader(github, tmp_path):
    github.dead_claim(7)
    reader, writer = github.token("read-only"), github.workflow_token
    git(github, tmp_path, "init", "--bare", token=reader)
    git(github, tmp_path, "fetch", "--depth=1", "--filter=tree:0", "URL", "refs/claims/*:refs/claims/*", token=reader)
    assert git(github, tmp_path, "log", "--format=%s", "refs/claims/issue-7", token=reader).stdout.startswith("claim ")
    assert "403" in git(github, tmp_path, "push", "URL", ":refs/heartbeats/box-7", token=reader).stderr
    assert git(github, tmp_path, "push", "URL", ":refs/heartbeats/box-7", token=writer).returncode == 0
    assert (github.refs("refs/heartbeats/"), len(github.writes)) == ({}, 1)


def test_an_old_server_refuses_filters(github):
    github.old_server = True
    assert ask(github, ITEMS, filter="")["errors"][0]["extensions"]["argumentName"] == "query"


def test_saml_and_a_bad_token_are_refused_in_their_own_ways(github):
    reply = call(
        github, "POST", "graphql", {"query": ITEMS, "variables": {"filter": ""}}, token=github.token(needs_sso=True)
    )
    assert reply.json()["errors"][0]["extensions"] == {"saml_failure": True}
    assert reply.headers["X-GitHub-SSO"].startswith("required")
    assert call(github, "GET", "/user", token="expired").status_code == 401


def test_too_many_rollups_time_out(github):
    github.max_rollups = 25
    for size in (50, 25):
        in_repository(github, f"pullRequests(first: {size}) {{ nodes {{ statusCheckRollup {{ state }} }} }}")
    assert [request.status for request in github.requests] == [502, 200]


def test_comments_page_backwards(github):
    github.issue(7)
    for text in "abc":
        github.comment(7, text)
    query = """query($before: String) { repository(owner: "acme", name: "app") { issue(number: 7) {
      comments(last: 2, before: $before) { nodes { body } pageInfo { startCursor hasPreviousPage } } } } }"""
    newest = ask(github, query)["data"]["repository"]["issue"]["comments"]
    oldest = ask(github, query, before=newest["pageInfo"]["startCursor"])["data"]["repository"]["issue"]["comments"]
    assert (newest["nodes"], newest["pageInfo"]["hasPreviousPage"]) == ([{"body": "b"}, {"body": "c"}], True)
    assert (oldest["nodes"], oldest["pageInfo"]["hasPreviousPage"]) == ([{"body": "a"}], False)


def test_rest_items_page_by_link_and_hide_the_status_unless_asked(github):
    for number in (1, 2, 3):
        github.issue(number, status="Ready")
    first = call(github, "GET", "/orgs/acme/projectsV2/1/items?q=status:Ready&per_page=2")
    last = call(github, "GET", first.links["next"]["url"].removeprefix(github.api_url))
    assert [item["content"]["number"] for item in first.json() + last.json()] == [1, 2, 3]
    assert ("next" in last.links, [field["name"] for field in last.json()[0]["fields"]]) == (False, ["Title"])


def test_a_hook_changes_the_world_just_before_its_request(github):
    github.issue(7, status="In Progress")
    github.before(2, lambda: github.move(7, "Ready"))
    assert [listed(github, "status:Ready") for _ in range(2)] == [[], [7]]


def test_a_hung_request_never_takes_effect(github):
    github.issue(7)
    github.hang("write")
    with pytest.raises(requests.ReadTimeout):
        call(github, "POST", COMMENTS, {"body": "lost"}, timeout=(30, 0.05))
    assert github.comments(7) == []


def test_ntfy_keeps_only_valid_pages(github):
    pages = [{"topic": "a/b"}, {"topic": "pages", "priority": "urgent"}, {"topic": "pages", "priority": 5}]
    assert [call(github, "POST", "ntfy", page).status_code for page in pages] == [400, 400, 200]
    assert github.pages == pages[2:]


def test_a_large_push_arrives_in_chunks_and_moves_its_pull_request(github, tmp_path):
    pull, token = github.pull(40, head="work"), github.workflow_token
    git(github, tmp_path, "clone", "--branch=work", "URL", ".", token=token)
    (tmp_path / "noise").write_bytes(random.Random(0).randbytes(1_200_000))
    git(github, tmp_path, "add", "noise", token=token)
    git(
        github,
        tmp_path,
        "-c",
        "user.name=worker",
        "-c",
        "user.email=w@example.invalid",
        "commit",
        "-mNoise",
        token=token,
    )
    git(github, tmp_path, "push", token=token)
    assert github.writes[-1].headers["transfer-encoding"] == "chunked"
    assert github.repo.git.read_commit(pull.head_ref_oid).message == "Noise"


def test_the_reference_board_is_sound_and_the_same_every_time(github, tmp_path):
    state = worlds.reference(github).state()
    counts = [
        list(state["board"].values()).count(status)
        for status in ("Ready", "In Progress", "In Review", "Backlog", "Done")
    ]
    assert counts == [10, 12, 8, 170, 700]
    assert [len(github.refs(f"refs/{kind}/")) for kind in ("claims", "heartbeats", "heads")] == [20, 6, 41]
    assert github.repo.git.run("fsck", "--strict", "--no-dangling") == ""
    with FakeGitHub(tmp_path) as other:
        assert worlds.reference(other).state() == state


def test_outputs_are_read_as_a_runner_reads_them():
    assert parse_outputs("a=1<<2\nb<<END\nx=1\n\ny\nEND\nc=\n") == {"a": "1<<2", "b": "x=1\n\ny", "c": ""}
