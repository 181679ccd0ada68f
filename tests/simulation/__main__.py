import argparse
from collections import Counter

from tests.simulation.scripts.history import History

parser = argparse.ArgumentParser(prog="python -m tests.simulation", description="Simulate a fleet and its sweeps.")
parser.add_argument("--histories", type=int, default=1000, help="how many to run")
parser.add_argument("--first", type=int, default=0, help="the first seed; with --histories 1, repeats one history")
options = parser.parse_args()

totals = Counter(dict.fromkeys(["histories", "sweeps", "reaps", "orphan notices", "withdrawals", "outages"], 0))
violations = 0
for seed in range(options.first, options.first + options.histories):
    judge = History(seed).run().judge
    totals.update(judge.counts, histories=1)
    violations += len(judge.violations)
    for violation in judge.violations[:1]:
        print(f"seed {seed}: {violation}", flush=True)
for name, count in (*totals.items(), ("violations", violations)):
    print(f"{name:<16}{count:>9,}")
raise SystemExit(1 if violations else 0)
