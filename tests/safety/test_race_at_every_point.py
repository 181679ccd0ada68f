"""A worker or the owner acts just before each request in turn, on an abandoned issue and on an orphan."""

import pytest

from tests.safety import small_world
from tests.safety.harness import at, found, fresh_world, is_withdrawn, sample
from tests.safety.small_world import ORPHANED, ORPHANED_PULL

# The second reap, so that many requests come before its look-again.
REAPED = small_world.ABANDONED[1]
ELSEWHERE = {REAPED: "In Review", ORPHANED: "In Progress"}

# Each with the lane that reads it.
EVENTS = {
    "beat": ("git", lambda github, n: github.beat(f"box-{n}", n)),
    "push": ("git", lambda github, n: github.branch(f"issue-{n}-work")),
    "adoption": ("git", lambda github, n: github.claim(n, "adopter")),
    "pull request": ("api", lambda github, n: github.pull(20 + n, head=f"fix-{n}", body=f"Closes #{n}", age=0)),
    "status change": ("board", lambda github, n: github.move(n, ELSEWHERE[n])),
}


def first_look(points):
    """Where the first look-again starts: at its read of the card, or at the sweep's second fetch."""
    requests = list(points.values())
    fetches = [place for place, request in enumerate(requests) if request.path.endswith("/info/refs")]
    cards = [place for place, request in enumerate(requests) if request.kind == "graphql" and "node(" in request.query]
    return min(fetches[1], cards[0])


def phases(points, number, reading_lane):
    """The points that a look-again is sure to see, those during it, and those from its comment on."""
    order = list(points)
    comment = next(place for place, point in enumerate(order) if points[point].path.endswith(f"/{number}/comments"))
    start = max((place + 1 for place in range(comment) if points[order[place]].is_write), default=first_look(points))
    during = order[start:comment]
    first_read = next(point for point in during if point[0] == reading_lane)
    return [*order[:start], first_read], [point for point in during if point != first_read], order[comment:]


@pytest.mark.parametrize("event", EVENTS)
def test_what_lands_before_the_look_again_is_seen_and_what_lands_later_is_put_right(
    event, undisturbed, tmp_path_factory
):
    points, reading_lane = undisturbed.points, EVENTS[event][0]
    before, during, after = phases(points, REAPED, reading_lane)
    # A sample always has the last moment that is sure to be seen, and the first that cannot be.
    edges = [before.pop(), after[0]]
    for point in edges + sample(before, 1, seed=event) + sample(during + after[1:], 1, seed=event):
        with fresh_world(tmp_path_factory, small_world.subscribed) as (github, sweep):
            pushed = race(github, sweep, event, point)
            is_untouched = not github.comments(REAPED)
            print(f"raced: {event}, {'untouched' if is_untouched else 'in the window'}, at {point}")
            if point not in during:
                assert is_untouched == (point not in after)
            if point in phases(points, ORPHANED_PULL, reading_lane)[0]:
                assert (github.comments(ORPHANED_PULL), [p for p in github.pages if p["priority"] == 5]) == ([], [])
            was_overwritten = github.status(REAPED) == "Ready"
            github.advance("30m")
            following = sweep()
            assert following.code == 0
            assert pushed.items() <= github.refs().items()
            assert (github.find(ORPHANED).logins, len(github.comments(ORPHANED_PULL)) <= 1) == (["worker"], True)
            if is_untouched:
                assert_untouched(github, event)
            else:
                assert_put_right(github, following, event, was_overwritten)


def race(github, sweep, event, point):
    """Returns the refs that have to survive: every claim and branch, and whatever the event pushed."""
    pushed = {}

    def land():
        earlier = github.refs()
        with github.api_lock:
            github.advance("1s")
            for number in (REAPED, ORPHANED):
                EVENTS[event][1](github, number)
        kept = (item for item in github.refs().items() if "heartbeats" not in item[0] or item not in earlier.items())
        pushed.update(item for item in kept if not item[0].startswith("refs/flow-board/"))

    fault = github.before(at(github, point), land)
    assert sweep().code == 0
    assert fault.fired
    github.heal()
    return pushed


def assert_untouched(github, event):
    assert github.comments(REAPED) == []
    assert github.find(REAPED).logins == ["worker"]
    assert github.status(REAPED) == (ELSEWHERE[REAPED] if event == "status change" else "In Progress")
    assert f"refs/heartbeats/box-{REAPED}" in github.refs()


def assert_put_right(github, following, event, was_overwritten):
    (comment,) = github.comments(REAPED)
    is_offered = REAPED in found(following, "adoptable")
    assert REAPED not in following.json["picks"]
    if event == "status change" and was_overwritten:
        # GitHub has no conditional Status write, and nothing else says that the worker lives.
        assert is_offered and not is_withdrawn(comment)
    elif event == "status change":
        assert github.status(REAPED) == ELSEWHERE[REAPED] and is_withdrawn(comment)
    else:
        assert not is_offered and REAPED in found(following, "claimed-but-ready")
        assert is_withdrawn(comment) == (event != "pull request")
        if event == "beat":
            assert (github.status(REAPED), github.find(REAPED).logins) == ("In Progress", ["worker"])
