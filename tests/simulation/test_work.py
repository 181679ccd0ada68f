from collections import Counter

import pytest

from reconciler.evidence import machines
from reconciler.evidence.verdict import No, Turn, Yes
from reconciler.model.ref_format import record
from reconciler.report import next_action
from reconciler.rules import failing, finished, queue, turn
from reconciler.worker.process import policy
from tests.simulation.runs import job, judge
from tests.simulation.runs.history import History

SEEDS = range(80)


def test_every_promise_holds():
    totals = Counter()
    for seed in SEEDS:
        found = History(seed).run().judge
        assert not found.violations, f"python -m tests.simulation --tell {seed}"
        totals += found.counts
    assert totals.keys() >= {"deaths", "reaps", "issues capped", "hopeless issues", "owner: machine", "owner: review"}


def test_a_seed_repeats():
    logs = [], []
    for log in logs:
        History(1, log).run()
    assert logs[0] == logs[1] != []


def left_to_an_agent(issue):
    return Turn("agent", Yes(""))


def never_ended(run, pid, nonce):
    return record("claim", issue=run.issue, machine=run.machine, ts=run.last_at)


BROKEN = {
    "a lost claim stops no agent": (policy, "reason_to_stop", lambda state, limits: None, judge.ONE_AGENT),
    "a live run in Ready is resumed": (queue, "is_resumable", lambda issue: True, judge.ONE_AGENT),
    "strikes are not counted": (failing, "strikes", lambda issue: [], judge.BOUNDED),
    "mends are not counted": (failing, "_fruitless_mends", lambda each: (), judge.BOUNDED),
    "pauses have no length": (machines.Streak, "paused_until", None, judge.BOUNDED),
    "a machine keeps its issue": (queue, "_is_left_to_others", lambda *_: False, judge.BLAME),
    "no machine is suspected": (failing, "suspects", lambda issue, found: [], judge.BLAME),
    "a hand-over keeps its claim": (job, "ended_claim_record", never_ended, judge.NO_PAGE),
    "what is left over is an agent's": (turn, "_left_over", left_to_an_agent, judge.NOT_STUCK),
    "the owner's turns are not listed": (next_action, "_of_the_owner", lambda *_: [], judge.A_TURN),
    "a hung run is never quiet": (turn, "quiet", lambda issue: No(""), judge.NOT_STUCK),
    "no card is finished": (finished, "finished", lambda issue: No(""), judge.FINISHED),
}
# Where the search for a history that shows it starts, to keep it short.
FIRST_SEEDS = {"a lost claim stops no agent": 68, "a live run in Ready is resumed": 27, "a machine keeps its issue": 75}


@pytest.mark.parametrize("how", BROKEN)
def test_the_judge_notices_a_broken_product(monkeypatch, how):
    owner, name, broken, promise = BROKEN[how]
    monkeypatch.setattr(owner, name, broken)
    seeds = range(FIRST_SEEDS.get(how, 0), 500)
    assert any(promise in violation for seed in seeds for violation in History(seed).run().judge.violations)
