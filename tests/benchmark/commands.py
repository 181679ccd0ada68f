"""Times each command and the action's steps on the busy reference board: `python -m tests.benchmark.commands`."""

import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from tests import worlds
from tests.fake import FakeGitHub
from tests.fake.command import Command
from tests.product.runner import ROOT, Runner

RUNS = 5
LATENCIES = (0, 100)
COMMANDS = (
    "--version",
    "demo",
    "replay seen.json",
    "collisions",
    "next",
    "board",
    "explain 51",
    "reconcile --dry-run",
    "init --force",
    "doctor",
)


def seconds(run):
    start = time.perf_counter()
    run()
    return time.perf_counter() - start


def busy_board(folder, name):
    github = worlds.reference(FakeGitHub(Path(folder, name)), busy=True)
    return github, Command(github, Path(folder, f"{name}-run"))


def reading_commands(folder, latency):
    github, flow_board = busy_board(folder, "reading")
    with github, github.memoised():
        flow_board("reconcile", "--dry-run", "--save-snapshot", "seen.json")
        github.latency = latency / 1000
        for command in COMMANDS:
            times = [seconds(lambda words=command: checked(flow_board(*words.split()))) for _ in range(RUNS + 1)]
            (flow_board.folder / ".github" / "flow-board.yml").unlink(missing_ok=True)
            yield f"`{command}`", statistics.median(times[1:])


def writing_sweep(folder, latency):
    github, flow_board = busy_board(folder, "writing")
    with github:
        github.latency = latency / 1000
        yield "`reconcile`, with its 12 writes (one run)", seconds(lambda: checked(flow_board("reconcile")))


def cold_action(folder, latency):
    """Each run starts with no uv cache and no bytecode, as a hosted runner does."""
    github, flow_board = busy_board(folder, "action")
    times = {}
    with github, github.memoised():
        flow_board("reconcile", "--dry-run")
        github.latency = latency / 1000
        for run in range(RUNS):
            home = Path(folder, f"action-{run}")
            shutil.copytree(ROOT / "reconciler", home / "reconciler", ignore=shutil.ignore_patterns("__pycache__"))
            for file in ("requirements.txt", "requirements-uv.txt", ".python-version"):
                shutil.copy(ROOT / file, home)
            runner = Runner(flow_board, home / "cache", home)
            runner.fetches_uv = True
            for name, command, environment in runner.steps(dry_run="true"):
                start = time.perf_counter()
                subprocess.run(command, env=environment, cwd=flow_board.folder, capture_output=True, check=True)
                times.setdefault(name, []).append(time.perf_counter() - start)
    for name, each in times.items():
        yield f"The action's {name} step, cold", statistics.median(each)


def checked(result):
    assert result.code in (0, 3), result.stdout + result.stderr


def main():
    rows = {}
    for latency in LATENCIES:
        with tempfile.TemporaryDirectory() as folder:
            for part in (reading_commands, writing_sweep, cold_action):
                for name, taken in part(folder, latency):
                    rows.setdefault(name, []).append(f"{taken:.2f} s")
    print(f"| Run | {' | '.join(f'At {latency} ms' for latency in LATENCIES)} |\n|---|{'---:|' * len(LATENCIES)}")
    print("\n".join(f"| {name} | {' | '.join(times)} |" for name, times in rows.items()))


if __name__ == "__main__":
    main()
