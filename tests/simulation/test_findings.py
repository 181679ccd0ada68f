"""The right value for each fault that a history under `work` has shown."""

from tests.checks import item
from tests.fake.memory.hub import IN_PROGRESS, READY, Hub


def started(age):
    return Hub().issue(IN_PROGRESS, moved=age).assign(age).running(age)


def test_the_label_of_a_failing_issue_does_not_turn_its_last_run_into_a_question():
    hub = Hub().given_back().given_back()
    for _ in range(3):
        hub.given_back(saw=None, exit=130, stopped_by="signal")
    hub.wait("1m").swept().label("needs-decision", "0s")
    assert "It has 3 strikes" in hub.sweep().next.summary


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
