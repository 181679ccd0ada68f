"""A verdict rests on what its rule asked for, so reading more, as --save-snapshot does, changes no report."""

import random

import pytest

from reconciler.evidence.board import BoardEvidence
from reconciler.model.issues import Comments
from reconciler.model.pulls import Checks, Threads
from reconciler.sweep.reading import Offline
from reconciler.sweep.run import Sweep
from tests.fake.memory.hub import BACKLOG, IN_PROGRESS, IN_REVIEW, READY, Hub
from tests.fake.memory.store import MERGED_ON_A_PAGE

AGES = ("5m", "1h", "3h", "9h", "2d")


def varied_board(seed):
    dice, hub = random.Random(seed), Hub()
    hub.configure(mirror_labels=dice.random() < 0.3, outage_machines=0)
    for n in range(1, 7):
        column, age = dice.choice([BACKLOG, READY, IN_PROGRESS, IN_REVIEW]), dice.choice(AGES)
        if dice.random() < 0.7:
            hub.dead(n, column=column, age=age).beat(dice.choice(AGES), n, f"box-{n}")
        else:
            hub.issue(column, n, moved=age)
        if dice.random() < 0.4:
            hub.pull("3d", n, number=200 + n, merged=dice.choice(AGES), closes=())
        if dice.random() < 0.5:
            add_open_pull(hub, dice, n)
        if dice.random() < 0.2:
            hub.worktree(f"/trees/{n}", f"issue-{n}-fix")
    for number in range(300, 300 + dice.randrange(16)):
        hub.pull("3d", number, number=number, merged=dice.choice(AGES))
    return hub.set(unreadable=set(dice.sample([Comments, Checks, Threads], dice.choice([0, 0, 1]))))


def add_open_pull(hub, dice, n):
    elsewhere = {"repo": "acme/lib"} if dice.random() < 0.3 else {}
    hub.pull(dice.choice(AGES), n, ci=dice.choice(["passed", "failed"]), **elsewhere)
    if dice.random() < 0.6:
        hub.comment(dice.choice(AGES), on=100 + n)
    if dice.random() < 0.4:
        hub.thread("2d", dice.choice(AGES), number=100 + n)


@pytest.mark.parametrize("seed", range(60))
def test_a_report_is_the_same_with_a_saved_snapshot_and_in_its_replay(seed):
    plain, saving = varied_board(seed), varied_board(seed)
    sweep = Sweep(saving, saving.settings_source)
    saved = sweep.dry_run(sweep.with_future_needs(saving.board()))
    replayed = Sweep(Offline(), saving.settings_source).dry_run(
        BoardEvidence(saved.before, saving.settings, saving.board().request)
    )
    assert saved.report == replayed.report == plain.dry_run()
    assert sweep.run(sweep.with_future_needs(saving.board()), lambda: saving).report == plain.sweep()


@pytest.mark.parametrize(("merges_since", "kind"), [(1, "merged-still-open"), (4, "review-without-pr")])
def test_a_card_in_review_looks_back_four_pages_for_its_merge(hub, merges_since, kind):
    hub.live(column=IN_REVIEW).move(IN_REVIEW, "3h").pull(merged="2h", closes=())
    for number in range(300, 300 + merges_since * MERGED_ON_A_PAGE):
        hub.pull("3h", number, number=number, merged="1h")
    assert [finding.kind for finding in hub.survey().findings] == [kind]


@pytest.mark.parametrize(
    ("refused", "reaped"),
    [(set(), (7,)), ({"ref"}, (7,)), ({"status"}, ()), ({"unassign"}, ()), ({"comment"}, ())],
)
def test_reaped_says_what_became_of_the_card(hub, refused, reaped):
    assert hub.dead().dry_run().reaped == ()
    assert hub.set(refused=refused).sweep().reaped == reaped
    assert hub.set(refused=set()).sweep().reaped == (() if reaped else (7,))
