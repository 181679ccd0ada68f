"""One test for picks and adoptions; spent branches; promised beats; strikes."""

import pytest

from reconciler.evidence.issue import active_issues
from reconciler.evidence.obstacles import obstacle
from reconciler.model.issues import Issue, MergedHeads, Readiness
from reconciler.model.snapshot import Need
from reconciler.sweep.reading import read
from tests.checks import cases, finding, item, kinds, writes

OBSTACLES = {
    "exempt": (lambda h: h.label("epic"), ("exempt", "exempts it")),
    "a question": (lambda h: h.label("needs-decision"), ("waiting", "waits on the owner")),
    "a spec in review": (lambda h: h.label("status:spec-review"), ("waiting", "waits on the owner")),
    "held": (lambda h: h.label("Hold"), ("held", "held by the label Hold")),
    "a person": (lambda h: h.assign(login="someone"), ("assigned", "assigned to someone")),
    "a bot": (lambda h: h.edit(7, bots=("copilot",)), ("assigned", "assigned to copilot")),
    "blocked": (
        lambda h: h.set(readiness={7: Readiness(blockers=("acme/lib#3",))}),
        ("blocked", "blocked by acme/lib#3"),
    ),
    "a container": (lambda h: h.set(readiness={7: Readiness(open_sub_issues=2)}), ("container", "2 open sub-issues")),
}


def spend(hub, name="issue-7-fix", merged="300d"):
    """A branch that was merged with no closing reference, further back than the recent merges reach."""
    for number in range(200, 205):
        hub.pull("2d", 50, number=number, merged="1d")
    hub.branch("301d", name)
    return hub.pull("301d", merged=merged, head=name, head_sha=hub.sha(f"heads/{name}"), closes=())


@cases(OBSTACLES)
@pytest.mark.parametrize("start", ["ready", "reaped"])
def test_what_stops_a_pick_stops_an_adoption(hub, start, build, expected):
    getattr(hub, start)()
    assert hub.survey().next.kind == {"ready": "pick", "reaped": "adopt"}[start]

    report = build(hub).survey()

    assert report.next.kind not in ("pick", "adopt")
    assert "adoptable" not in kinds(report)
    assert expected[1] in item(report).offer
    (issue,) = active_issues(read(hub, hub.board(), [Need(Issue, 7), Need(Readiness, 7)]))
    assert obstacle(issue).kind == expected[0]


def test_an_adoption_waits_while_its_blockers_are_unknown(hub):
    report = hub.reaped().set(unreadable={Readiness}).survey()
    assert (report.next, kinds(report)) == (None, set())


def test_a_spent_branch_is_no_collision_and_its_issue_is_offered(hub):
    report = spend(hub.ready()).survey()
    assert (report.picks, kinds(report), hub.scan().result) == ((7,), set(), "NONE-REPORTED")


def test_a_commit_after_the_merge_is_a_collision(hub):
    report = spend(hub.ready()).branch("1h").survey()
    assert (report.picks, kinds(report)) == ((), {"collision"})


def test_only_the_unspent_branch_collides(hub):
    report = spend(hub.ready()).branch("1h", "issue-7-more").survey()
    assert kinds(report) == {"collision"}
    assert " branches=refs/heads/issue-7-more " in finding(report, "collision").line


def test_a_branch_whose_merges_cannot_be_read_is_not_offered(hub):
    report = spend(hub.ready()).set(unreadable={MergedHeads}).survey()
    assert (report.picks, report.next, [gap.what for gap in report.unknown]) == ((), None, ["merged branches"])


def test_a_spent_branch_is_not_resumed(hub):
    assert finding(spend(hub).reaped().survey(), "adoptable").remedy.endswith("start afresh.")


@pytest.mark.parametrize("age, is_reaped", [("20m", False), ("60m", False), ("61m", True)])
def test_no_reap_before_two_promised_beats_are_missed(hub, age, is_reaped):
    hub.configure(threshold="15m").dead().lane(age, every=1800)
    assert ("comment 7" in writes(hub.dry_run())) is ("comment 7" in writes(hub.dry_run(7))) is is_reaped


def test_a_promise_sets_the_forecast_and_keeps_the_machine_alive(hub):
    report = hub.configure(threshold="15m").dead().lane("20m", every=1800).branch("5m").survey()
    assert (item(report).reap_at, report.fleet[0].is_stale) == (hub.at("-40m"), False)


def test_a_promise_keeps_a_pull_request_from_being_orphaned(hub):
    assert writes(hub.configure(threshold="15m").orphan().lane("20m", every=1800).sweep()) == []


def test_a_death_that_several_sweeps_told_of_is_one_strike(hub):
    hub.failing(times=2)
    hub.comments[7] *= 2
    assert kinds(hub.survey()) == {"adoptable"}
    assert "reaped 3 times" in finding(hub.failing(times=1).survey(), "failing").summary


def test_an_assignment_after_a_reap_withdraws_nothing(hub):
    assert writes(hub.reaped().assign().sweep()) == []
    assert kinds(hub.edit(7, assignees=()).survey()) == {"adoptable"}


def test_a_bot_that_stays_assigned_is_not_reported_as_gone(hub):
    report = hub.dead(bots=("copilot",)).sweep()
    assert (item(report).assignees, item(report).offer) == (("copilot",), "It is assigned to copilot.")
    assert "Still assigned: the bot `copilot`" in hub.comments[7][0].body


@pytest.mark.parametrize("build, on", [("dead", 7), ("orphan", 107)])
def test_a_comment_tells_the_threshold_in_full(hub, build, on):
    getattr(hub.configure(threshold="90m"), build)().sweep()
    assert "for over 1h30m" in hub.comments[on][0].body
