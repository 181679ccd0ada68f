"""What a sweep's writes cost, and the order that they go in."""

from itertools import takewhile

import pytest

from tests import worlds
from tests.safety import small_world
from tests.safety.harness import reaped, writes

MOVE = "updateProjectV2ItemFieldValue"


def finished_cards(github, count):
    numbers = list(range(201, 201 + count))
    for number in numbers:
        github.issue(number, status="In Review", moved="6h", closed="1h")
    return numbers


def other_pulls(github, count, age="9h"):
    for number in range(1000, 1000 + count):
        github.pull(number, fork="stranger", age=age)


def second_look(github):
    """The GraphQL reads after the check of the quota."""
    requests = github.api_requests
    start = next(place for place, each in enumerate(requests) if each.path.endswith("/rate_limit"))
    return [each for each in requests[start:] if each.kind == "graphql" and not each.is_write]


def test_the_busy_sweep(github, sweep):
    worlds.reference(github, busy=True)
    result = sweep()
    assert (result.code, len(writes(result)), result.json["reaped"]) == (0, 11, [51, 52])
    assert len(github.api_requests) <= 20
    assert len(github.sent("git")) <= 14


def test_the_busy_sweep_with_messages_and_the_quiet_sweeps_after_it(github, sweep):
    worlds.reference(github.subscribe(), busy=True)
    assert (sweep().code, len(github.sent("ntfy"))) == (0, 2)
    assert len(github.api_requests) <= 20
    # The record is pushed after the urgent message and after the other, in two requests each.
    assert len(github.sent("git")) <= 14 + 2 * 2


def test_a_quiet_board_with_nothing_new_to_tell(github, sweep):
    worlds.reference(github.subscribe(hook=True))
    assert (sweep().code, len(github.pages), len(github.hooked)) == (0, 1, 1)
    sweep.is_forked = False
    result = sweep(PYTHONPROFILEIMPORTTIME="1")
    assert (result.code, github.writes, "apprise" in result.stderr) == (0, [], False)
    assert (len(github.api_requests), len(github.sent("git"))) == (4, 3)


def test_two_hundred_finished_cards_go_in_paced_batches(github, sweep):
    numbers = finished_cards(worlds.reference(github), 200)
    result = sweep()
    assert (result.code, writes(result)) == (0, [("status", number) for number in numbers])
    assert {github.status(number) for number in numbers} == {"Done"}
    assert len(github.api_requests) <= 40
    assert (len(github.sent(MOVE)), sweep.pauses) == (8, [1] * 8)


def test_each_card_of_a_batch_has_its_own_outcome(github, sweep):
    moved, archived, reopened, unreadable, last = finished_cards(github, 5)
    github.before("node(", lambda: setattr(github.find(reopened), "state", "OPEN"))
    github.before("node(", lambda: github.break_field("Issue.title", when=lambda issue: issue.number == unreadable))
    github.before(MOVE, lambda: setattr(github.card(archived), "is_archived", True))
    outcomes = {write["issue"]: write["outcome"] for write in sweep().json["writes"]}
    assert outcomes == {moved: "done", archived: "failed", reopened: "skipped", unreadable: "failed", last: "done"}
    assert [number for number in outcomes if github.status(number) == "Done"] == [moved, last]


def test_a_batch_that_times_out_is_halved(github, sweep):
    numbers = finished_cards(github, 20)
    github.fail(lambda request: request.kind == "graphql" and request.query.count(MOVE) > 10, times=None)
    assert (sweep().code, {github.status(number) for number in numbers}) == (0, {"Done"})
    assert [request.query.count(MOVE) for request in github.sent(MOVE)] == [20, 10, 10]


def test_the_urgent_writes_go_first(github, sweep):
    small_world.busy(github.subscribe())
    small_world.green_pull(github, 30, 40)
    sweep.settings("mirror-labels: true\nmerge-on-green: {issues: [30]}")
    dry, real = sweep("--dry-run").json["writes"], sweep().json["writes"]
    for told in (dry, real):
        rules = list(dict.fromkeys(write["rule"] for write in told))
        assert rules == ["orphaned", "abandoned", "merge-on-green", "finished", "mirror", "turns"]
        assert [write["kind"] for write in told[:2]] == ["comment", "page"]


def test_nobody_is_paged_for_an_orphan_that_the_sweep_merges(github, sweep):
    github.require("test")
    small_world.orphan(github.subscribe(), 1, 11, checks={"test": "SUCCESS"})
    sweep.settings("merge-on-green: {issues: [1]}")
    assert (writes(sweep()), github.pages) == ([("merge", 1)], [])


def test_a_heartbeat_that_moves_does_not_keep_the_others_from_being_deleted(github, sweep):
    small_world.busy(github)
    github.before("git-receive-pack", lambda: github.beat("box-1", 1))
    result = sweep()
    assert (("ref", 2) in writes(result), writes(result, "skipped")) == (True, [("ref", 1)])
    assert ("refs/heartbeats/box-1" in github.refs(), "refs/heartbeats/box-2" in github.refs()) == (True, False)
    assert result.outputs["reaped"] == "[1, 2]"


def test_a_second_look_beside_two_thousand_open_pull_requests(github, sweep):
    github.dead_claim(1)
    other_pulls(github, 2000)
    assert reaped(sweep()) == [1]
    assert sum(request.points for request in second_look(github)) == 2


def edit(github, pull):
    pull.body, pull.last_edited_at = "Fixes #1", github.now


def reopen(github, pull):
    pull.state, pull.closed_at = "OPEN", None
    github.record(pull, "ReopenedEvent", github.now)


# What exists at the first read, and what then happens to it. Only keywords reach an issue from a side branch.
MEANWHILE = {
    "opened, closing it": (None, lambda github, _: github.pull(11, body="Closes #1", age=0)),
    "opened from its branch": (None, lambda github, _: github.pull(11, head="issue-1-work", fork="worker", age=0)),
    "opened with a keyword": (None, lambda github, _: github.pull(11, base="side", body="Fixes #1", age=0)),
    "linked by hand": ({}, lambda github, pull: pull.linked.append(github.find(1))),
    "edited": ({"base": "side"}, edit),
    "reopened": ({"base": "side", "body": "Fixes #1", "closed": "9h"}, reopen),
}


@pytest.mark.parametrize("change", MEANWHILE)
def test_a_second_look_sees_a_pull_request_that_has_come_to_protect_the_issue(github, sweep, change):
    before, happen = MEANWHILE[change]
    github.dead_claim(1)
    pull = None if before is None else github.pull(11, **before | {"age": "10h"})
    other_pulls(github, 2000 if change == "reopened" else 120)
    github.before("/rate_limit", lambda: happen(github, pull))
    assert (sweep().code, github.writes) == (0, [])
    # Only once the reap is dropped is the new pull request read, for its row. Reopening resets its mergeability.
    look = list(takewhile(lambda request: "mergeStateStatus" not in request.query, second_look(github)))
    points = [sum(request.points for request in some) for some in (look, second_look(github)[len(look) :])]
    assert points == [2, 2 if change == "reopened" else 1]
    assert [each for each in second_look(github) if "states: OPEN" in each.query] == []


def test_when_more_has_changed_than_a_page_holds_the_whole_list_is_read(github, sweep):
    def flood():
        github.pull(11, base="side", body="Fixes #1", age=0)
        other_pulls(github, 60, age=0)

    github.dead_claim(1)
    github.before("/rate_limit", flood)
    assert (sweep().code, github.writes) == (0, [])


@pytest.mark.parametrize("change", ["closed", "pushed to", "unlinked"])
def test_a_second_look_sees_a_change_to_the_issues_own_pull_request(github, sweep, change):
    pull = small_world.orphan(github, 1, 11, head="work", body="", links=[1])
    other_pulls(github, 120, age="1h")
    happen = {
        "closed": lambda: github.close(11),
        "pushed to": lambda: github.branch("work"),
        "unlinked": pull.linked.clear,
    }
    github.before("node(", happen[change])
    assert (writes(sweep(), "skipped"), github.writes) == ([("comment", 1)], [])
