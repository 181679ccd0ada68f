from collections import Counter

import pytest

from reconciler.evidence import silence
from reconciler.evidence.verdict import No
from reconciler.plan import brake
from reconciler.rules import abandoned, orphaned
from reconciler.sweep.apply import Applier
from tests.simulation.scripts import judge
from tests.simulation.scripts.history import History

SEEDS = range(60)


def test_every_promise_holds():
    totals = Counter()
    for seed in SEEDS:
        history = History(seed).run()
        assert not history.judge.violations, f"python -m tests.simulation scripts --first {seed} --histories 1"
        totals += history.counts
    assert totals.keys() >= {"reaps", "orphan notices", "withdrawals", "brakes", "merges", "sweeps killed"}


def test_a_seed_repeats():
    assert History(1).run().github.refs == History(1).run().github.refs


@pytest.mark.parametrize(
    "owner, name, broken, promise",
    [
        pytest.param(silence, "alive", lambda signs, clock: None, judge.LIVE_WORK, id="life is ignored"),
        pytest.param(Applier, "_confirmed", lambda self, jobs: jobs, judge.LIVE_WORK, id="no second look"),
        pytest.param(brake, "_trips", lambda *_: False, judge.LIVE_WORK, id="no brake"),
        pytest.param(abandoned, "standing_comment", lambda issue: None, judge.TRAIL, id="comments are forgotten"),
        pytest.param(orphaned.PullEvidence, "comments", (), judge.STEADY, id="orphans are told again"),
        pytest.param(abandoned, "not_silent", lambda issue: No(""), judge.NOTICED, id="nothing is reaped"),
    ],
)
def test_the_judge_notices_a_broken_rule(monkeypatch, owner, name, broken, promise):
    monkeypatch.setattr(owner, name, broken)
    assert any(promise in violation for seed in range(300) for violation in History(seed).run().judge.violations)
