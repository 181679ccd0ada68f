"""report: an agent's word about its own run."""

from math import isnan

import click

from reconciler.errors import BadUsage, Fault
from reconciler.worker import lines
from reconciler.worker.run import reporting

_MOST_DOLLARS = 1e6


@click.command()
@click.option("--note", metavar="TEXT", help="For the owner and the next run. It is as public as the repository.")
@click.option("--cost", metavar="USD", help="What the run has cost so far.")
@click.option("--ask", metavar="QUESTION", help="Comment with it, and add the question label. Then exit.")
def report(note: str | None, cost: str | None, ask: str | None) -> int:
    """Inside a run of `work`: leave a note, give the cost, or ask the owner."""
    if (note, cost, ask) == (None, None, None):
        raise BadUsage("Give --note, --cost or --ask.")
    try:
        reply = lines.reported(reporting.report(note, None if cost is None else _dollars(cost), ask).run)
    except (Fault, OSError) as fault:
        reply = lines.error(fault)
    # A wrapper may be parsing the agent's own output.
    return lines.say(reply)


def _dollars(text: str) -> float:
    try:
        dollars = float(text.strip().removeprefix("$"))
    except ValueError:
        dollars = -1
    if isnan(dollars) or not 0 <= dollars <= _MOST_DOLLARS:
        raise BadUsage(f"--cost: {text!r} is no amount of US dollars.", "Give a number such as 1.25.")
    return dollars
