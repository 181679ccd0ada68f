"""`python -m tests.night [--seeds 1 2 7] [--keep FOLDER]` runs a night for each seed, and exits 1 on any fault."""

import argparse
import json
import os
import sys
import tempfile
import time
from collections import Counter
from contextlib import nullcontext
from pathlib import Path

from tests.night import judge
from tests.night.hub import RunningGitHub
from tests.night.night import Night


def run(seed, folder):
    began = time.monotonic()
    with RunningGitHub(folder / "github") as github, Night(github, folder / "run", seed) as night:
        night.until_morning()
        faults, by_morning = list(judge.faults_by_morning(night)), judge.remains(night)
        night.owner.give_up(night.hopeless)
        night.rounds(3)
        faults += [f"{box.name} exited {code}" for box in night.boxes.values() if (code := box.stop())]
        faults += judge.faults_at_the_end(night)
        (folder / "messages.json").write_text(json.dumps(github.pages, indent=1))
        print(f"\nSeed {seed}: {github.now - night.began} on the fake's clock in {time.monotonic() - began:.0f} s,")
        print(f"at a load of {os.getloadavg()[0]:.1f}\n")
        print(*issues(night), "", *figures(night), sep="\n")
        print(f"Left by morning: {by_morning}\nLeft once #{night.hopeless} is closed: {judge.remains(night)}")
    print(*(f"FAULT: {fault}" for fault in faults), f"{len(faults)} faults", sep="\n", flush=True)
    return faults


def issues(night):
    yield f"{'Issue':6}{'Script':23}{'Status':13}{'The owner':16}Runs"
    for issue, kind in night.stage.kinds.items():
        runs = ", ".join(f"{run.task} on {run.machine}" for run in night.stage.runs_of(issue))
        yield f"{issue:<6}{kind:23}{night.github.status(issue):13}{', '.join(night.owner.acts[issue]):15} {runs}"


def figures(night):
    github, names = night.github, {box.token: box.name for box in night.boxes.values()}
    points = Counter()
    for request in github.requests:
        points[names.get(request.token, "sweeps")] += request.points
    yield f"Runs: {len(night.stage.runs)}. Sweeps: {night.sweeps}. Points: {github.points} ({_listed(points)})"
    yield f"The owner: {_listed(Counter(act for acts in night.owner.acts.values() for act in acts))}"
    yield f"Messages: {len(github.pages)}, of {judge.told(night).total()} things"
    yield f"Commits: {_listed(Counter(judge.commits(night).values()))}"
    whom, when = "with its agents" if night.kills_agents_too else "alone", "after" if night.restarts_late else "before"
    yield f"The loop was killed {whom}, and started again {when} its issue was adopted"
    for each in night.wakings:
        push = "its push landed" if each.has_pushed else "no push landed" if each.tried_to_push else "it had no push"
        before = "had" if each.successor_had_pushed else "had not"
        yield f"After the wake, #{each.issue}'s agent ran {each.seconds:.2f} s; {push} (the new one {before} pushed)"


def _listed(counts):
    return ", ".join(f"{name} {count}" for name, count in sorted(counts.items()))


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.night", description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 7])
    parser.add_argument("--keep", type=Path, help="an empty folder in which to leave the logs, clones and sweeps")
    options = parser.parse_args()
    with nullcontext(options.keep) if options.keep else tempfile.TemporaryDirectory() as folder:
        faults = [run(seed, Path(folder, f"seed-{seed}").resolve()) for seed in options.seeds]
    return int(any(faults))


if __name__ == "__main__":
    sys.exit(main())
