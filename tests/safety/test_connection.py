"""The one connection: each token has one request in flight, and the two overlap."""

import threading

import pytest

from reconciler.config.environment import Options, Token
from reconciler.session.connection import Connection
from reconciler.session.target import Target


def overlap(github, first, second):
    """Holds each of two requests until the other has arrived. The barrier breaks if they never meet."""
    barrier = threading.Barrier(2, timeout=30)
    return [github.before(when, barrier.wait) for when in (first, second)]


def test_the_board_is_read_beside_the_repository(github, sweep):
    faults = overlap(github, "projectV2(", "openspec")
    assert (sweep().code, [fault.fired for fault in faults]) == (0, [1, 1])


@pytest.mark.parametrize("tokens", [1, 2])
def test_no_token_has_two_requests_in_flight(github, sweep, tokens):
    flying, most = [], []

    def count(request, proceed):
        flying.append(request.token)
        threading.Event().wait(0.03)
        most.append(flying.count(request.token))
        flying.remove(request.token)
        return proceed()

    github.dead_claim(1)
    github.inject(lambda request: request.kind in ("graphql", "rest"), count, times=None)
    assert (sweep(**{"GITHUB_TOKEN": github.project_token} if tokens == 1 else {}).code, max(most)) == (0, 1)


def test_the_default_branchs_columns_replace_those_that_the_board_was_first_asked_for(github, sweep):
    github.columns(("Backlog", "Ready", "Next", "In Progress", "In Review", "Done"))
    github.issue(1, status="Ready")
    github.issue(2, status="Next")
    sweep.settings("statuses: {ready: Next}")
    assert ([item["issue"] for item in sweep().json["items"]], len(github.sent("projectV2("))) == ([2], 2)


def test_a_card_that_the_list_lacks_is_looked_up_beside_its_issue(github, sweep):
    github.dead_claim(1, status="Backlog")
    faults = overlap(github, "projectItems(first: 100) { nodes { project { id } ...Card", "issueOrPullRequest")
    assert (sweep().code, [fault.fired for fault in faults]) == (0, [1, 1])


def test_each_token_whose_quota_is_spent_is_asked_once(github, sweep):
    for token in (github.workflow_token, github.project_token):
        github.exhaust(token)
    assert (sweep().code, sweep.pauses, len(github.api_requests)) == (1, [], 2)


def test_a_connection_for_each_poll_sees_the_board_afresh_with_the_token_that_it_is_given(
    github, monkeypatch, tmp_path
):
    monkeypatch.chdir(tmp_path)
    for name, value in github.env().items():
        monkeypatch.setenv(name, value)
    for number in (1, 2):
        github.issue(number, status="Ready")
        github.advance("2h")
        github.requests.clear()
        renewed = github.token("app")
        with Connection(Target.of(Options()), Token("the app", renewed)) as connection:
            snapshot = connection.read_board().snapshot
        assert (snapshot.now, len(snapshot.board.cards)) == (github.now, number)
        assert {request.token for request in github.requests} == {renewed, github.project_token}
