import argparse
from collections import Counter

from tests.merges.history import History

parser = argparse.ArgumentParser(prog="python -m tests.merges", description="Run histories of merge on green.")
parser.add_argument("--histories", type=int, default=100, help="how many to run")
parser.add_argument("--first", type=int, default=0, help="the first seed; with --histories 1, repeats one history")
options = parser.parse_args()

totals = Counter()
for seed in range(options.first, options.first + options.histories):
    history = History(seed).run()
    totals.update(history.counts, violations=len(history.violations))
    for violation in history.violations[:1]:
        print(f"seed {seed}: {violation}", flush=True)
for name, count in totals.items():
    print(f"{name:<26}{count:>7,}")
raise SystemExit(1 if totals["violations"] else 0)
