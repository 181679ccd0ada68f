"""The dashboard comment."""

import pytest

from reconciler.model.cards import Placement
from reconciler.model.issues import Comments
from reconciler.model.marker import Marker
from reconciler.model.pulls import Checks
from reconciler.model.snapshot import Need
from tests.checks import cases, writes
from tests.fake.command import Command
from tests.fake.memory.hub import BACKLOG, IN_PROGRESS, IN_REVIEW
from tests.safety.harness import Sweeper


@pytest.fixture
def hub(hub):
    hub.configure(dashboard_issue=99).reaped(1).ready(2, title="5m").green(3).live().branch("5m", "issue-7-5m")
    return hub.live(4).label("needs-decision", "1h", 4).lane("-2d", 5, "fast").swept()


def test_it_is_posted_once_and_describes_the_board_as_left(hub):
    hub.comments[99].clear()
    assert writes(hub.dead(8).sweep())[-1] == "comment 99"
    (comment,) = hub.comments[99]
    assert comment.body.startswith("<!-- flow-board v=1 rule=dashboard issue=99 digest=")
    assert "reaped from box-8" in comment.body
    assert writes(hub.wait("1m").sweep()) == []


def test_a_card_that_this_sweep_finished_causes_no_second_edit(hub):
    assert writes(hub.edit(2, is_open=False).sweep()) == ["status 2", "edit-comment 99"]
    assert writes(hub.sweep()) == []


@cases(
    {
        "seconds pass": lambda h: h.wait("1s"),
        "hours pass": lambda h: h.wait("3h55m"),
        "a beat": lambda h: h.wait("1h").beat("0s"),
        "a commit": lambda h: h.wait("1h").branch("0s", "issue-7-5m"),
        "a workstation sweeps": lambda h: h.worktree("/home/me", "issue-50").set(settings_source="a local file"),
    }
)
def test_not_edited(hub, build):
    assert writes(build(hub).sweep()) == []


@cases(
    {
        "a title that looks like an age": lambda h: h.edit(2, title="10m"),
        "a title that reads like one": lambda h: h.edit(2, title="5m ago").swept().edit(2, title="6m ago"),
        "a title with a time": lambda h: h.edit(2, title="09:00 UTC").swept().edit(2, title="10:00 UTC"),
        "a slug that looks like an age": lambda h: h.drop("heads/issue-7-5m").branch("5m", "issue-7-6m"),
        "a new card": lambda h: h.ready(9),
        "a move": lambda h: h.move(IN_REVIEW),
        "a longer Backlog": lambda h: h.issue(BACKLOG, 9),
        "checks fail": lambda h: h.pull("5m", 3),
        "a heartbeat goes stale": lambda h: h.beat("5h", 4, "box-4"),
        "a timer goes stale on a busy machine": lambda h: (
            h.claim("9h", 4, "box-4").lane("1h", 4, "box-4", 60).swept().lane("5h", 4, "box-4", 60)
        ),
        "the threshold": lambda h: h.configure(threshold="5h"),
        "a read fails": lambda h: h.set(unreadable={Checks}),
    }
)
def test_edited(hub, build):
    assert writes(build(hub).sweep()) == ["edit-comment 99"]
    assert len(hub.comments[99]) == 1
    assert writes(hub.sweep()) == []


def test_it_names_what_could_not_be_read(hub):
    assert "Could not read" in hub.set(unreadable={Checks}).swept().comments[99][0].body


def test_other_marked_comments_are_not_taken_for_it(hub):
    hub.comments[99].clear()
    hub.comment("1h", 99).comment("1h", 99, marker=Marker("abandoned", 99))
    assert writes(hub.comment("1h", 99, marker=Marker("dashboard", 98)).sweep()) == ["comment 99"]


def test_unread_comments_mean_no_second_comment(hub):
    report = hub.ready(9).set(unreadable={Need(Comments, 99)}).sweep()
    assert (writes(report), report.exit_code) == ([], 1)


def test_it_hides_nothing_that_the_sweep_could_not_read(hub):
    report = hub.ready(9).off_board(9).set(unreadable={Placement}).dry_run(9)
    assert [each.what for each in report.unknown] == ["cards"]


def test_its_issue_is_not_offered_as_work(hub):
    assert hub.ready(99).survey().picks == (2,)


def test_a_week_that_slides_and_a_run_that_goes_on_cause_no_edit(hub):
    hub.running("6d", 50).ends("6d").issue(IN_PROGRESS, 5, moved="1m").running("1m", 5, "box-5").polls().swept()
    assert writes(hub.wait("10m").lane("0s", 5, "box-5", 300).polls().sweep()) == []


@pytest.mark.parametrize("fault", ["board unreachable", "flow-board crashed"])
def test_a_failed_sweep_says_so_once_and_the_next_good_one_restores_it(github, flow_board, fault):
    github.issue(1, "Dashboard")
    github.issue(2, "A title", status="Ready")
    github.file(".github/flow-board.yml", "dashboard-issue: 1")
    good, bad = Sweeper(Command(github, flow_board.root / "good")), Sweeper(flow_board)
    good()
    if fault == "board unreachable":
        bad.env["FLOW_BOARD_PROJECT_TOKEN"] = "ghp_expired"
    else:
        bad.patch("sweep.run", "assess", "None")

    assert (bad("--dry-run").code, github.writes) == (1, [])
    assert (bad().code, len(github.writes)) == (1, 1)
    [comment] = github.comments(1)
    assert (fault in comment, "A title" in comment, "ghp_expired" in comment) == (True, False, False)
    github.advance("30m")
    assert (bad().code, github.writes) == (1, [])
    good()
    assert [("A title" in comment, fault in comment) for comment in github.comments(1)] == [(True, False)]
