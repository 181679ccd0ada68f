"""The page of a board, through the real rules."""

import pytest

from reconciler.model.pulls import MergeTimes
from reconciler.model.report import Look, Question, Tally
from reconciler.model.texts import IssueText, Remark
from reconciler.render.summary import page
from tests.checks import cases
from tests.fake.memory.hub import DONE, IN_PROGRESS
from tests.fake.memory.store import MERGED_ON_A_PAGE
from tests.render import gfm


def opening(hub):
    return gfm.seen(gfm.opening(page(hub.survey())))


@pytest.mark.parametrize(("silence", "is_shown"), [("1h59m", False), ("2h", True)])
def test_no_countdown_until_half_the_threshold_has_gone(hub, silence, is_shown):
    report = hub.dead(age=silence).survey()
    assert report.items[0].forecast.startswith("Reaped in 2h")
    assert ("Reaped in" in page(report)) == is_shown


def test_a_run_that_is_going_on_is_shown_with_its_task(hub):
    hub.issue(IN_PROGRESS, moved="25m").running("25m", task="conflict").polls(machine="box-7", state="busy")
    assert gfm.rows(gfm.section(page(hub.survey()), "The fleet")) == [
        ["box-7\nbusy", "#7: resolving conflicts, 25m\nbeat 25m ago"]
    ]


def test_a_paused_machine_is_on_the_first_screen(hub):
    assert "Paused: box-7, as the agent asked to try later." in opening(hub.given_back(exit=75, tip=None))


def test_a_board_with_no_claims_has_no_warning(hub):
    markdown = page(hub.ready().survey())
    assert "⚠️" not in markdown
    assert "flow-board work" in gfm.seen(gfm.section(markdown, "The fleet: no machines"))


@cases(
    {
        "workers have the queue": (lambda h: h.ready().polls(), True),
        "agents at work": (lambda h: h.live(), True),
        "a reap that a worker will take up": (lambda h: h.reaped().polls(), True),
        "no worker to take the queue": (lambda h: h.ready(), False),
        "a merge": (lambda h: h.handed_over().polls(), False),
        "a mergeability that is unknown": (lambda h: h.handed_over().pull_is(merge_state="unknown"), False),
        "hidden cards": (lambda h: h.live().set(board_fields={"hidden": 1}), False),
    }
)
def test_nothing_needs_you(hub, build, expected):
    assert ("Nothing needs you" in opening(build(hub))) == expected


def test_a_shared_cause_is_told_once(hub):
    hub.handed_over(1).set(failing_on_base=("test",))
    for number in (2, 3, 4):
        hub.handed_over(number, ci="failed")
    [action] = hub.survey().waiting
    assert (action.issue, action.also) == (2, (3, 4))
    assert opening(hub).count("fails on the default branch too") == 1


@cases(
    {
        "an orphan is the owner's turn": (lambda h: h.orphan(), "turn"),
        "so is a collision": (lambda h: h.ready().branch("1h"), "turn"),
        "the sweep finishes a card": (lambda h: h.live(is_open=False), "nobody"),
        "a worker will adopt": (lambda h: h.reaped().polls(), "nobody"),
        "a live worker will release": (lambda h: h.live(is_open=False).move(DONE), "nobody"),
        "a dead one will not": (lambda h: h.dead(is_open=False).move(DONE), "look"),
    }
)
def test_only_what_needs_a_look_is_under_that_heading(hub, build, expected):
    assert {finding.needs for finding in build(hub).survey().remaining} == {expected}
    assert ("Needs a look" in opening(hub)) == (expected == "look")


def test_each_kind_of_finding_gets_one_entry_and_one_command(hub):
    for number in (1, 2, 3):
        hub.dead(number, is_open=number == 3).move(DONE, n=number)
    report = hub.survey()
    command = "flow-board release --finished; flow-board release 3 --force"
    assert report.looks == (Look("leaked-ref", (1, 2, 3), command),)
    [line] = gfm.section(page(report), "Needs a look").iter("li")
    assert gfm.seen(line).split("\n")[1] == "Left-over claim: #1, #2, #3"


def test_claims_with_no_heartbeat_share_one_reap(hub):
    for number in (1, 2):
        hub.issue(IN_PROGRESS, number, moved="1m").assign("1m", number).claim("9h", number, f"box-{number}")
    assert hub.survey().looks == (Look("no-heartbeat", (1, 2), "flow-board reconcile --reap 1 --reap 2"),)


@cases(
    {
        "a run's, before anyone's": ([("61m", "question", "Which?"), ("1h", "person", "Hm")], "Which?"),
        "a run's second": ([("61m", "question", "Which?"), ("5m", "question", "Or?")], "Or?"),
        "the nearest the label": ([("70m", "person", "Hi"), ("61m", "person", "A?"), ("50m", "person", "B")], "A?"),
        "not an earlier one": ([("2d", "question", "Old?"), ("2d", "person", "Yes")], None),
        "not a stranger's or a bot's": ([("1h", "stranger", ""), ("1h", "bot", "Coverage fell")], None),
    }
)
def test_the_question(hub, build, expected):
    hub.live().label("needs-decision", "1h")
    hub.remarks[7] = tuple(Remark(hub.at(age), voice, "someone", body) for age, voice, body in build)
    assert hub.survey().next.question == (expected and Question("someone", expected, is_cut=False))


def test_a_question_that_cannot_be_read_is_still_the_next_thing(hub):
    report = hub.live().label("needs-decision", "1h").set(unreadable={IssueText}).survey()
    assert (report.next.kind, report.next.question, len(report.unknown)) == ("question", None, 1)


def test_the_week_counts_runs_by_day_and_machine(hub):
    hub.running("7d", 1).ends("7d", cost=9).running("2d", 1).ends("2d", cost=0.1).running("1d", 1).ends(exit=75)
    hub.running("1h", 2, "box-2").ends(exit=0, saw="open-pull", cost=0.2).running("1h", 3, "box-2")
    week = hub.running("-2d", 4).survey().week
    assert week.total == Tally(runs=4, failed=1, cost=0.3, costed=2)
    assert [tally.runs for tally in week.days.values()] == [0, 0, 0, 0, 1, 1, 2]
    assert {name: tally.failed for name, tally in week.machines.items()} == {"box-2": 0, "box-7": 1}


def test_each_slice_is_timed_from_its_own_first_run(hub):
    hub.running("30h").ends("29h").running("28h").ends("27h").pull("27h", merged="26h")
    hub.running("3h").ends("2h").pull("2h", number=108, merged="1h").pull("9d", 9, merged="8d").pull(
        "2h", 5, merged="1h"
    )
    week = hub.survey().week
    assert (week.merged, week.is_merged_exact, week.timed, week.seconds_to_merge) == (3, True, 2, 3 * 3600)


@pytest.mark.parametrize(("unreadable", "beyond"), [(set(), 5), ({MergeTimes}, 0)])
def test_more_merges_than_a_page_are_counted_and_a_failed_count_fails_no_sweep(hub, unreadable, beyond):
    for number in range(1, MERGED_ON_A_PAGE + 6):
        hub.pull("2h", number, merged="1h")
    report = hub.set(unreadable=unreadable).sweep()
    assert (report.week.merged, report.week.is_merged_exact) == (MERGED_ON_A_PAGE + beyond, bool(beyond))
    assert report.exit_code == 0
