"""The rows, the fleet, the small print and the record of writes."""

from msgspec.structs import astuple

from reconciler.model.report import Context, Item, Link, Machine, PullState
from tests.checks import cases, item, writes
from tests.fake.memory.hub import BACKLOG, DONE, IN_PROGRESS, IN_REVIEW, READY, Hub
from tests.fake.memory.store import BOARD_URL


def one_of_each(hub):
    hub.configure(mirror_labels=True, merge_on_green={"issues": [5, 6]}, dashboard_issue=99)
    hub.reaped(1).beat("1m", 1, "box-1").dead(2).orphan(3).ready(4, is_open=False).green(5).dead(8, locked=True)
    return hub.green(6).pull_is(106, merge_state="blocked")


def test_a_dry_run_sends_nothing_and_plans_what_a_sweep_does():
    hub = one_of_each(Hub())
    before = hub.survey()
    planned = hub.set(sent=[]).dry_run()
    assert (hub.sent, planned.mode) == ([], "dry-run")
    assert (planned.next, planned.items) == (before.next, before.items)
    assert {write.outcome for write in planned.writes} == {"planned", "skipped"}
    done = hub.sweep()
    assert writes(planned) == writes(done)
    assert [(w.summary, w.note) for w in planned.writes] == [(w.summary, w.note) for w in done.writes]
    assert [w.text for w in planned.writes] == [w.text for w in done.writes]


def test_each_write_is_told(hub):
    report = one_of_each(hub).sweep()
    assert [(w.rule, w.issue, w.pull, w.summary) for w in report.writes if w.kind != "labels"] == [
        ("withdrawn", 1, None, "Withdraw the reap comment."),
        ("orphaned", 3, 103, "Comment that the pull request is orphaned."),
        ("orphaned", 3, None, "Send an urgent message through ntfy."),
        ("abandoned", 2, None, "Comment that the claim is reaped."),
        ("abandoned", 2, None, "Unassign worker."),
        ("abandoned", 2, None, "Move from In Progress to Ready."),
        ("abandoned", 8, None, "Comment that the claim is reaped."),
        ("returned", 1, None, "Move from Ready to In Progress."),
        ("returned", 1, None, "Assign worker."),
        ("merge-on-green", 5, 105, "Squash and merge."),
        ("merge-on-green", 6, 106, "Comment that auto-merge is being armed."),
        ("merge-on-green", 6, 106, "Arm auto-merge."),
        ("finished", 4, None, "Move from Ready to Done."),
        ("abandoned", 2, None, "Delete refs/heartbeats/box-2."),
        ("dashboard", 99, None, "Update the dashboard comment."),
    ]
    for n, write in ((1, report.writes[0]), (2, report.writes[3])):
        (comment,) = hub.comments[n]
        assert (write.title, write.url) == (f"Task {n}", f"https://github.test/acme/app/issues/{n}")
        assert (write.text, write.target_url) == (comment.body, f"{write.url}#issuecomment-{comment.id}")
    assert next(w.text for w in report.writes if w.kind == "page").startswith("orphaned endgame #3\n\nacme/app\n")
    assert report.writes[6].target_url == report.writes[6].url


def test_a_row(hub):
    hub.green(priority=1).branch("9h", "issue-7").branch("1m").pull_is(is_draft=True).worktree("/w", "issue-7-fix")
    row = item(hub.label("epic").survey())
    assert row == Item(
        issue=7,
        status=IN_REVIEW,
        turn="parked",
        turn_reason="The label epic exempts it.",
        status_name="In Review",
        url="https://github.test/acme/app/issues/7",
        title="Task 7",
        slug="fix",
        priority="P1",
        assignees=("worker",),
        pulls=(PullState(Link(107, "#107", "https://github.test/acme/app/pull/107"), "green", is_draft=True),),
        branches=("issue-7", "issue-7-fix"),
        claim=hub.sha(),
        machine="box-7",
        heartbeat_at=hub.at("5m"),
        alive_at=hub.at("1m"),
        forecast="Not reaped. The label epic exempts it.",
        worktree="/w",
        is_exempt=True,
        is_lively=True,
    )


def test_a_bare_row(hub):
    row = item(hub.issue(IN_PROGRESS, bots=("copilot",)).branch("1h", "issue-7").survey())
    assert (row.assignees, row.slug, row.claim, row.worktree, row.is_exempt) == (("copilot",), None, None, None, False)


def test_the_fleet(hub):
    hub.live(1, machine="b").green(2, machine="b").beat("9h", 50, "idle").live(3, column=READY, machine="a")
    hub.dead(4, machine="timer").lane("1m", 4, "timer", 60).dead(5, machine="mute").drop("heartbeats/mute")
    assert hub.survey().fleet == (
        Machine("a", (), hub.at("5m"), is_stale=False),
        Machine("b", (1, 2), hub.at("5m"), is_stale=False),
        Machine("idle", (), hub.at("9h"), is_stale=True),
        Machine("mute", (5,), None, is_stale=False),
        Machine("timer", (4,), hub.at("1m"), is_stale=False),
    )


def test_the_columns(hub):
    columns = hub.issue(BACKLOG, 1).issue(BACKLOG, 2).live(3).issue(DONE, 4).survey().columns
    assert [column.count for column in columns] == [2, 0, 1, 0, 1]
    link = f"{BOARD_URL}?filterQuery=status%3A%22In%20Progress%22"
    assert astuple(columns[2]) == (IN_PROGRESS, "In Progress", 1, link)


def test_the_small_print(hub):
    assert hub.set(board_fields={"left_out": {"drafts": 1}}).survey().context == Context(
        now=hub.now,
        repo="acme/app",
        board_title="Fleet",
        board_url=BOARD_URL,
        settings_source="defaults",
        threshold="4h",
        threshold_seconds=14400,
        settings=("at most 5 reaps a sweep", "outage brake from 3 machines", "merge on green off", "label mirror off"),
        left_out={"drafts": 1},
        has_worktrees=False,
    )
    for opt_in in ({"issues": [1]}, {"labels": ["x"]}, {"milestones": ["x"]}):
        hub.configure(max_reaps=1, outage_machines=0, mirror_labels=True, merge_on_green=opt_in)
        in_force = hub.survey().context.settings
        assert in_force == ("at most 1 reap a sweep", "no brake", "merge on green on", "label mirror on")


ELSEWHERE = {"left_out": {"of other repositories": 3}}


@cases(
    {
        "a fleet at work": (lambda h: h.live().set(board_fields=ELSEWHERE), []),
        "no protocol ref": (lambda h: h.ready().branch("1h"), []),
        "hidden cards": (lambda h: h.live().set(board_fields={"hidden": 2}), ["cannot see 2 active cards"]),
        "another repository's board": (lambda h: h.beat("1m").set(board_fields=ELSEWHERE), ["right repository"]),
    }
)
def test_notices(hub, build, expected):
    assert all(words in notice for words, notice in zip(expected, build(hub).survey().notices, strict=True))


def test_a_quiet_board_takes_two_reads_after_the_first(hub):
    hub.live(1).green(2).comment("1m", 102).ready(3).sweep()
    assert [{need.key for need in needs} for needs in hub.reads[1:]] == [
        {"refs #0", "issue #1", "issue #2", "issue #3", "activity #102", "checks #102", "base-checks #0"},
        {"brief #3", "comments #2", "comments #102"},
    ]


@cases(
    {
        "nothing": (lambda h: h, None),
        "failing checks speak for themselves": (lambda h: h.pull("5m"), None),
        "a draft says so already": (lambda h: h.pull_is(is_draft=True), None),
        "conflicts": (lambda h: h.pull_is(is_conflicting=True), "has conflicts"),
        "a hold": (lambda h: h.label("hold"), "is held by the label hold"),
        "its card": (lambda h: h.move(IN_PROGRESS), "waits for the card to be In Review"),
    }
)
def test_a_row_says_what_keeps_its_pull_request_from_merging(hub, build, expected):
    assert item(build(hub.green()).survey()).pulls[0].holdup == expected
