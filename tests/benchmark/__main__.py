import shutil
import sys
import tempfile
from pathlib import Path

import click

from tests import worlds
from tests.benchmark import measure, table
from tests.fake import FakeGitHub
from tests.fake.command import Command

# option: (the row's name, how to build the reference board)
BOARDS = {
    "empty": ("Empty", None),
    "quiet": ("Reference, quiet", {}),
    "busy": ("Reference, busy, dry run", {"busy": True}),
    "archive": ("Backlog and Done x10", {"inactive_scale": 10}),
    "large": ("Everything x10", {"scale": 10}),
}
SIDES = {"baseline": measure.baseline, "flow-board": measure.flow_board}


@click.command()
@click.option("--board", "boards", type=click.Choice(list(BOARDS)), multiple=True, default=list(BOARDS))
@click.option("--side", "sides", type=click.Choice(list(SIDES)), multiple=True, default=list(SIDES))
@click.option("--latency", "latencies", type=click.IntRange(0), multiple=True, default=[0, 100], help="ms a request.")
@click.option("--runs", type=click.IntRange(1), default=5, show_default=True, help="Timed runs of flow-board.")
@click.option("--baseline-runs", type=click.IntRange(1), default=1, show_default=True, help="Each can take minutes.")
def main(boards, sides, latencies, runs, baseline_runs):
    """Print a Markdown table of what a sweep costs. --board, --side and --latency can be repeated."""
    if "baseline" in sides and not shutil.which("gh"):
        raise click.ClickException("the baseline needs gh on PATH; install it, or pass --side flow-board")
    runs_by_side = {side: baseline_runs if side == "baseline" else runs for side in sides}
    try:
        results = {BOARDS[board][0]: _measure_board(board, runs_by_side, latencies) for board in boards}
    except measure.RunFailed as error:
        raise click.ClickException(str(error)) from None
    print(table.render(results, latencies), table.method(runs_by_side), sep="\n\n")


def _measure_board(board, runs_by_side, latencies):
    name, options = BOARDS[board]
    results = {}
    with tempfile.TemporaryDirectory() as folder, FakeGitHub(Path(folder, "github")) as github:
        if options is not None:
            worlds.reference(github, **options)
        runner = Command(github, Path(folder, "run"))
        for side, runs in runs_by_side.items():
            print(f"{name}: {side}", file=sys.stderr)
            results[side] = measure.measure(runner, SIDES[side](runner, dry_run=board == "busy"), latencies, runs)
    return results


main()
