"""The right value for each fault that a history under `work` has shown."""

from msgspec.structs import replace

from reconciler.evidence.issue import active_issues
from reconciler.model.runs import Ending, record_message
from reconciler.sweep.reading import read_and_decide
from reconciler.worker.decisions import Taker, choose, named_offer
from tests.checks import item, kinds
from tests.fake.memory.hub import IN_PROGRESS, READY, Hub


def started(age):
    return Hub().issue(IN_PROGRESS, moved=age).assign(age).running(age)


def test_the_label_of_a_failing_issue_does_not_turn_its_last_run_into_a_question():
    hub = Hub().given_back().given_back()
    for _ in range(3):
        hub.given_back(saw=None, exit=130, stopped_by="signal")
    for _ in range(2):
        assert "It has 3 strikes" in hub.wait("1m").sweep().next.summary


def test_a_question_that_was_reported_with_no_board_in_sight_is_answered():
    hub = started("1h").label("needs-decision", "50m").ends("45m", 0, None, asked=True).unlabel("needs-decision")
    assert item(hub.sweep()).task == "answer"


def test_the_way_out_for_an_orphan_of_work_is_one_that_starts_an_agent():
    hub = started("9h").pull("8h").polls()
    action = hub.sweep().next
    assert (action.kind, action.command) == ("orphaned", None)
    assert "Move the card to Ready" in action.summary and "Move the card to Ready" in hub.comments[107][0].body
    assert hub.move(READY).sweep().queue == (7,)


def test_a_claim_that_was_kept_after_its_run_is_not_called_hung():
    hub = started("9h").pull("8h").ends("8h", 1, "open-pull", is_kept=True).beat("5m", n=8)
    assert "Its run has ended, and kept the claim. Move the card to Ready" in hub.sweep().next.summary
    assert hub.move(READY).sweep().queue == (7,)


def test_a_run_that_hangs_with_its_card_in_ready_is_the_owners():
    hub = started("9h").move(READY, "8h").lane("1m", every=300)
    assert "may be hung" in hub.sweep().next.summary


def test_a_run_whose_timer_has_stopped_is_not_called_hung_and_is_reaped_in_time():
    hub = started("9h").lane("15m", every=300)
    assert "may be hung" in hub.sweep().next.summary
    assert (item(hub.wait("1m").sweep()).turn, hub.wait("4h").sweep().reaped) == ("agent", (7,))


def mended_in_vain(hub, n, machine="bad"):
    return hub.handed_over(n, ci="failed").wait("2m").running("1m", n, machine, "checks").ends("0s", 0, "open-pull")


def test_a_machine_whose_mends_push_nothing_is_named():
    hub = mended_in_vain(Hub(), 1)
    assert "may be at fault" not in hub.sweep().next.summary
    assert "The last 2 runs on bad did nothing at all" in mended_in_vain(hub, 2).sweep().next.summary


def test_the_runs_that_paused_a_machine_answer_no_failing_check():
    hub = Hub()
    for number in (1, 2, 3):
        mended_in_vain(hub, number)
    assert hub.sweep().queue == (1, 2, 3)


def test_the_page_does_not_ask_to_remove_a_label_that_is_not_there_yet():
    hub = Hub().given_back().given_back().given_back()
    assert hub.survey().next.summary.endswith("remove the label needs-decision once a sweep has added it.")
    assert hub.sweep().next.summary.endswith("remove the label needs-decision.")
    assert "once a sweep" not in hub.comments[7][-1].body


def test_an_assignment_by_a_worker_that_woke_too_late_is_not_a_persons():
    hub = Hub().ready().running("9h", machine="sleeper")
    late = hub.newest_run
    hub.given_back().wait("1h").assign("2s")
    assert item(hub.sweep()).turn == "assignee"
    late = replace(late, end=Ending(at=hub.now, stopped_by="claim-lost"))
    assert hub.push(late.ref, record_message(late)).sweep().queue == (7,)


def test_an_assignment_holds_up_begun_work_for_five_days_at_most():
    hub = Hub().given_back().wait("1h").assign(login="ann")
    assert [item(hub.wait("4d").sweep()).turn, item(hub.wait("2d").sweep()).turn] == ["assignee", "owner"]


def test_work_n_goes_on_under_its_own_claim_although_another_worker_is_assigned():
    hub = started("9h").ends("8h", is_kept=True).move(READY)
    taker = Taker("box-7", "flow", "owner")
    offer, _ = read_and_decide(hub, hub.board(), lambda b: b.attempt(named_offer, active_issues(b)[0], taker))
    assert offer.task == "new"


def test_an_issue_that_always_pushes_and_exits_75_is_capped():
    hub = Hub()
    for _ in range(6):
        hub.given_back(exit=75)
    assert "part of 5 pauses" in hub.sweep().next.summary


def test_a_machine_that_is_put_off_again_and_again_names_the_issues():
    hub = Hub().given_back(exit=75, tip=None).wait("1h").given_back(exit=75, tip=None)
    assert "if that is in order, look at #7" in hub.sweep().next.summary


def chosen(hub):
    return read_and_decide(hub, hub.board(), lambda board: board.attempt(choose, board, Taker("box-7", "flow")))[
        0
    ].offers


def test_the_last_strike_waits_for_another_machine_even_if_that_is_paused():
    hub = Hub()
    assert chosen(hub.given_back(tip=None).wait("11m").polls(machine="other", state="paused"))
    assert not chosen(hub.given_back(tip=None).wait("11m").polls(machine="other", state="paused"))


def test_runs_from_before_the_label_was_removed_do_not_count_as_another_machines_try():
    hub = Hub().given_back(machine="other", tip=None).label("needs-decision").unlabel("needs-decision")
    hub.given_back(tip=None).wait("11m").polls(machine="other")
    assert not chosen(hub)


def test_a_death_from_before_the_label_was_removed_is_forgiven_though_it_is_recorded_later():
    hub = started("9h").label("needs-decision", "4h").unlabel("needs-decision", "1h").ends(exit=None, stopped_by="died")
    assert "failing" not in kinds(hub.given_back().given_back().sweep())
    assert "failing" in kinds(hub.given_back().sweep())


def test_a_hand_over_under_a_kept_claim_is_up_for_review_once_that_is_silent():
    hub = started("2h").pull("1h", ci="passed").ends("1h", 0, None, is_kept=True)
    assert item(hub.sweep()).turn == "agent"
    assert hub.wait("5h").sweep().next.kind == "merge"


def test_a_machine_that_has_done_no_work_leaves_the_issue_to_one_that_has():
    hub = Hub().given_back(tip=None).given_back(machine="other").wait("11m").polls(machine="other")
    assert not chosen(hub)
    assert len(chosen(hub.given_back(8).wait("11m").polls(machine="other"))) == 2
