"""Boards that cannot be reached or that lag, and repositories and issues that move."""

from contextlib import closing

import pytest

from reconciler.config.environment import Host, Token
from reconciler.errors import Fault
from reconciler.github.api import Api
from reconciler.retry import RetryBudget
from tests.fake import FakeGitHub, Reply
from tests.safety.harness import found, reaped, unknown, writes

UNREACHABLE = {
    "no scope": (lambda github: {"FLOW_BOARD_PROJECT_TOKEN": github.token("classic", projects=None)}, "read:project"),
    "single sign-on": (lambda github: {"FLOW_BOARD_PROJECT_TOKEN": github.token("classic", needs_sso=True)}, "SAML"),
    "wrong number": (lambda github: {"FLOW_BOARD_PROJECT": "acme/9"}, "no board acme/9"),
    "wrong owner": (lambda github: {"FLOW_BOARD_PROJECT": "nobody/1"}, "no board nobody/1"),
    "old server": (lambda github: setattr(github, "old_server", True) or {}, "too old"),
}


@pytest.mark.parametrize("cause", UNREACHABLE)
def test_an_unreachable_board_stops_loudly_above_a_view_by_label(github, sweep, cause):
    github.dead_claim(1, labels=["status:in-progress"])
    github.issue(2, status="Ready", labels=["status:ready"])
    arrange, words = UNREACHABLE[cause]
    result = sweep.run("reconcile", **arrange(github))
    assert (result.code, github.writes, result.outputs["picks"]) == (1, [], "[]")
    for page in (result.summary, result.stdout):
        assert "board unreachable" in page.splitlines()[0]
        assert page.index("Login:") < page.index("This is not a queue") < page.index("Task 2")
    assert words in result.stdout


def test_a_renamed_repository_is_written_to_under_its_new_name(github, sweep):
    github.dead_claim(1)
    github.rename("acme/renamed")
    result = sweep(GITHUB_REPOSITORY="acme/app")
    assert (result.code, reaped(result), len(github.comments(1))) == (0, [1], 1)
    assert {request.status for request in github.writes} <= {200, 201}


@pytest.mark.parametrize(
    ("move", "words"),
    [
        (lambda github: github.rename("acme/renamed"), "307: it has moved"),
        (lambda github: github.transfer(1, "acme/other"), "301: it has moved"),
        (lambda github: github.delete_issue(1), "410: This issue was deleted"),
    ],
)
def test_a_comment_on_something_that_has_just_moved_fails_and_stops_its_reap(github, sweep, move, words):
    github.dead_claim(1)
    github.before("/comments", lambda: move(github))
    result = sweep()
    assert (result.code, writes(result), len(github.writes)) == (1, [], 1)
    assert words in result.json["writes"][0]["note"]
    assert sweep().code == 0


@pytest.mark.parametrize("move", [lambda fake: fake.transfer(1, "acme/other"), lambda fake: fake.delete_issue(1)])
def test_an_issue_that_goes_before_the_look_again_leaves_a_leaked_claim(github, sweep, move):
    github.dead_claim(1)
    github.before("/rate_limit", lambda: move(github))
    assert (sweep().code, github.writes) == (0, [])
    assert found(sweep(), "leaked-ref") == [1]


def test_a_deleted_issue_that_the_list_still_shows_is_unknown(github, sweep):
    github.dead_claim(1)
    github.lag()
    github.delete_issue(1)
    result = sweep()
    assert (result.code, unknown(result), github.writes) == (1, {"issues"}, [])


def api_of(github):
    return closing(
        Api(Host(github.url, github.api_url, github.graphql_url), Token("it", github.project_token), RetryBudget())
    )


def test_a_read_follows_a_redirect_with_its_own_token(github, tmp_path, monkeypatch):
    (tmp_path / "netrc").write_text("machine 127.0.0.1 login someone password else\n")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    github.rename("acme/renamed")
    with api_of(github) as api:
        assert api.rest("GET", "repos/acme/app").body["full_name"] == "acme/renamed"


def test_a_read_follows_no_redirect_to_another_server(github, tmp_path):
    with FakeGitHub(tmp_path) as other, api_of(github) as api:
        github.respond("rest", Reply(301, headers={"Location": f"{other.api_url}/rate_limit"}))
        with pytest.raises(Fault, match="301"):
            api.rest("GET", "rate_limit")
        assert other.requests == []


@pytest.mark.parametrize("through", ["graphql", "rest"])
@pytest.mark.parametrize("change", ["In Review", "In Progress", "Done", "archive", "remove"])
def test_a_list_that_lags_reaps_nothing(github, sweep, through, change):
    github.dead_claim(1)
    github.lag()
    if change == "archive":
        github.card(1).is_archived = True
    elif change == "remove":
        github.remove_card(1)
    else:
        github.move(1, change, age="1m")
    if through == "rest":
        github.exhaust(github.project_token)
    result = sweep()
    assert (result.code, github.writes) == (0, [])
    assert "On a second look" in result.summary


def test_a_list_that_has_not_caught_up_with_a_sweep_causes_no_second_write(github, sweep):
    github.dead_claim(1)
    github.issue(2, status="In Progress", closed=True)
    github.lag()
    assert len(writes(sweep())) == 5
    assert (sweep().code, github.writes) == (0, [])


def test_a_claimed_card_that_the_list_misses_is_looked_up_and_not_called_leaked(github, sweep):
    github.lag()
    github.dead_claim(1, age="1m")
    result = sweep()
    assert (found(result, "leaked-ref"), [item["issue"] for item in result.json["items"]]) == ([], [1])


def test_githubs_clock_decides_and_without_it_nothing_does(github, sweep):
    github.dead_claim(1, age="4h")
    assert (sweep().code, github.writes) == (0, [])

    def without_date(_request, proceed):
        reply = proceed()
        return Reply(reply.status, reply.body, reply.headers | {"Date": ""})

    github.inject("graphql", without_date, times=None)
    assert (sweep().code, github.writes) == (1, [])
