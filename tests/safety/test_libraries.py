"""What gql and PyGithub would do if left to themselves, and do not do here."""

import time
from contextlib import closing

import pytest

from reconciler import retry
from reconciler.config.environment import Host, Token
from reconciler.errors import Denied, Exhausted, Fault, TransientError
from reconciler.github.api import GRAPHQL, REST, Api, Unanswered
from reconciler.github.documents import Part
from tests.fake import Reply

REPO, WHERE = "acme/app", {"owner": "acme", "name": "app"}
WRITES = {
    "comment": lambda rest, _: rest.post_comment(REPO, 1, "Hello"),
    "edit": lambda rest, comment: rest.edit_comment(REPO, 1, comment, "Edited"),
    "assign": lambda rest, _: rest.set_assigned(REPO, 1, ["owner"], is_assigned=True),
    "unassign": lambda rest, _: rest.set_assigned(REPO, 1, ["worker"], is_assigned=False),
    "label": lambda rest, _: rest.relabel(REPO, 1, ["status:ready"], []),
    "unlabel": lambda rest, _: rest.relabel(REPO, 1, [], ["bug"]),
}


@pytest.fixture
def pauses(monkeypatch):
    monkeypatch.setattr(time, "sleep", (noted := []).append)
    return noted


@pytest.fixture
def api(github, pauses):
    host = Host(github.url, github.api_url, github.graphql_url)
    with closing(Api(host, Token("it", github.project_token), retry.RetryBudget())) as api:
        yield api


@pytest.fixture
def write(github, api):
    github.account("owner")
    github.issue(1, assignees=["worker"], labels=["bug"])
    comment = github.comment(1, "First").database_id
    return lambda kind: WRITES[kind](api.rest, comment)


def test_each_write_is_one_request_with_no_read_before_it_and_no_pause(github, write, pauses):
    for kind in WRITES:
        write(kind)
    assert (len(github.requests), len(github.writes), pauses) == (len(WRITES), len(WRITES), [])
    issue = github.find(1)
    assert (github.comments(1), issue.logins, issue.label_names) == (["Edited", "Hello"], ["owner"], ["status:ready"])


def test_a_comment_that_is_answered_502_is_sent_once(github, write):
    github.fail("write", 502, times=None)
    with pytest.raises(TransientError, match="502"):
        write("comment")
    assert len(github.requests) == 1


@pytest.mark.parametrize("status", [301, 307])
@pytest.mark.parametrize("kind", WRITES)
def test_a_write_that_is_redirected_fails_and_is_not_resent(github, write, kind, status):
    github.respond("write", Reply.message(status, "Moved", {"Location": f"{github.api_url}/repos/acme/new/issues/1"}))
    with pytest.raises(Fault, match="it has moved"):
        write(kind)
    assert len(github.requests) == 1


@pytest.mark.parametrize(
    "body", [b"", b"<html>Sign in</html>", b'{"id": ', b"{}", b"[]", b'{"id": 5, "body": "Other"}']
)
@pytest.mark.parametrize("kind", [kind for kind in WRITES if kind != "unlabel"])
def test_a_write_whose_reply_is_not_the_thing_written_fails(github, write, kind, body):
    github.respond("write", Reply(200, body), times=None)
    with pytest.raises(Fault):
        write(kind)


def test_a_spent_rest_quota_is_not_slept_through(github, write, pauses):
    github.exhaust(github.project_token, "rest")
    with pytest.raises(Exhausted, match="until 12:55"):
        write("edit")
    assert (len(github.requests), pauses) == (1, [])


def test_a_read_that_is_answered_202_or_redirected_again_is_not_repeated(github, api):
    for reply in (Reply.of({}, 202), Reply(301, headers={"Location": f"{github.api_url}/user"})):
        github.respond("rest", reply, times=None)
        with pytest.raises(Fault, match=str(reply.status)):
            api.rest("GET", "rate_limit")
        github.heal()
    assert len(github.requests) == api.requests == 3


def test_workflows_are_read_a_hundred_at_a_time(github, api):
    workflows = [{"path": f"{number}.yml", "state": "active"} for number in range(130)]

    def page(request, _proceed):
        start = (int(request.parameter("page", 1)) - 1) * int(request.parameter("per_page"))
        return Reply.of({"total_count": 130, "workflows": workflows[start : start + 100]})

    github.inject("/workflows", page, times=None)
    assert [each.path for each in api.rest.workflows(REPO)] == [each["path"] for each in workflows]
    assert len(github.requests) == 2


@pytest.mark.parametrize("call", [lambda api: api.graphql({}), lambda api: api.rest.post_comment(REPO, 1, "Hello")])
def test_a_request_that_hangs_is_given_up(github, api, monkeypatch, call):
    monkeypatch.setattr(api.budget, "timeout", lambda: 0.1)
    github.hang("any")
    with pytest.raises(Unanswered):
        call(api)


def test_a_mutation_is_not_replayed_and_a_502_with_graphql_in_it_keeps_its_status(github, api):
    github.respond("graphql", Reply.of({"data": None, "errors": [{"message": "No"}]}, 502), times=None)
    with pytest.raises(TransientError, match="502") as raised:
        api.ask_once("set_status", project="P", item="I", field="F", option="O")
    assert (raised.value.too_slow, len(github.requests)) == (True, 1)


def test_an_error_in_one_part_leaves_the_others_and_no_schema_is_fetched(github, api):
    github.issue(1)
    reply = api.graphql({f"a{number}": Part("readiness", WHERE | {"number": number}) for number in (1, 2)})
    assert (bool(reply.data["a1"]["issue"]), reply.errors_under("a1")) == (True, [])
    assert ([error.type for error in reply.errors_under("a2")], len(github.requests)) == (["NOT_FOUND"], 1)


def test_statuses_and_quotas_are_seen_through_both_libraries(github, api):
    api.graphql({})
    api.rest.learn_quota()
    assert (api.quotas.keys(), api.first_date) == ({GRAPHQL, REST}, github.now)
    github.fail("graphql", 401, message="Bad credentials")
    with pytest.raises(Denied, match="401: Bad credentials"):
        api.graphql({})


def test_a_sweep_loads_pygithub_only_to_write(github, sweep):
    github.issue(1, status="Ready")
    sweep.is_forked = False
    sweep.at_startup("import atexit, sys; atexit.register(lambda: print('github' in sys.modules, file=sys.stderr))")
    assert sweep().stderr.split()[-1] == "False"
    github.dead_claim(2)
    assert sweep().stderr.split()[-1] == "True"
