import argparse
import time
from collections import Counter

from tests.simulation.runs.history import History as UnderWork
from tests.simulation.scripts.history import History as OnScripts

parser = argparse.ArgumentParser(prog="python -m tests.simulation", description="Simulate a fleet and its sweeps.")
parser.add_argument("fleet", nargs="?", choices=["work", "scripts"], default="work", help="what runs the agents")
parser.add_argument("--histories", type=int, default=1000, help="how many to run")
parser.add_argument("--first", type=int, default=0, help="the first seed")
parser.add_argument("--tell", type=int, metavar="SEED", help="print one history under work, event by event")
options = parser.parse_args()

if options.tell is not None:
    judge = UnderWork(options.tell, log := []).run().judge
    print(*log, *judge.violations, sep="\n")
    raise SystemExit(1 if judge.violations else 0)

totals, violations = Counter(), 0
for seed in range(options.first, options.first + options.histories):
    judge = (UnderWork if options.fleet == "work" else OnScripts)(seed).run().judge
    totals.update(judge.counts, histories=1)
    violations += len(judge.violations)
    for violation in judge.violations[:1]:
        print(f"seed {seed}: {violation}", flush=True)
for name, count in (
    *sorted(totals.items()),
    ("processor seconds", int(time.process_time())),
    ("violations", violations),
):
    print(f"{name:<48}{count:>9,}")
raise SystemExit(1 if violations else 0)
