from collections import Counter

from reconciler.evidence.pull import PullEvidence
from tests.merges.history import History


def test_nothing_lands_against_a_stop_and_everything_else_does():
    totals = Counter()
    for seed in range(3):
        history = History(seed).run()
        assert not history.violations, f"python -m tests.merges --first {seed} --histories 1"
        totals += history.counts
    assert totals.keys() >= {"armings", "disarmings", "landed", "rightly stopped", "sweeps with failed reads"}


def test_the_judge_notices_when_holds_are_ignored(monkeypatch):
    monkeypatch.setattr(PullEvidence, "hold", lambda _: None)
    assert any("hold on the" in violation for seed in range(5) for violation in History(seed).run().violations)
