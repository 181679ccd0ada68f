"""The texts of the comments about runs."""

from collections.abc import Sequence

from reconciler.clock import age, timestamp
from reconciler.model.marker import Marker
from reconciler.model.runs import CANNOT_START, Run, RunOutcome, StoppedBy
from reconciler.rules.comment_texts import bulleted, paragraphs
from reconciler.text.escape import code, text

MOST_RUNS_LISTED = 12

_STOPS: dict[StoppedBy, str] = {
    "signal": "its worker was told to stop",
    "no-beat": "no heartbeat could be pushed",
    "claim-lost": "its claim was lost",
    "released": "its claim was released",
    "closed": "the issue was closed",
    "backlog": "the card was taken off the board's active columns",
    "died": "its worker died",
    "timeout": "it reached its time limit",
    "stall": "it stalled",
}


def how_it_ended(run: Run) -> str:
    """Completes the words "The run"."""
    if run.end is None:
        return "has no end"
    if run.end.stopped_by:
        return f"was cut short, as {_STOPS[run.end.stopped_by]}"
    if run.end.exit == CANNOT_START:
        return f"could not start its agent (exit {CANNOT_START})"
    return f"exited {run.end.exit}{', which asks to be tried later' if run.says_try_later else ''}"


def given_back_comment(marker: Marker, run: Run) -> str:
    assert run.end
    facts = [f"Branch: {code(run.branch)}, at {code(run.end.tip or '')}"]
    facts += [f"The agent's note: {text(run.end.note)}"] if run.end.note else []
    opening = f"**Given back.** The run on {code(run.machine)} {how_it_ended(run)}. The next run starts from its work."
    return paragraphs(marker, opening, bulleted(facts))


def failing_comment(marker: Marker, summary: str, remedy: str, runs: Sequence[tuple[Run, RunOutcome]]) -> str:
    listed = bulleted([text(run_in_words(*pair)) for pair in runs[-MOST_RUNS_LISTED:]])
    return paragraphs(marker, f"**Keeps failing.** {text(summary)}", listed, text(remedy))


def edited_comment(marker: Marker, remedy: str) -> str:
    notice = "**Edited since it was made Ready**, by an author without write access. No agent starts on it."
    return paragraphs(marker, notice, text(remedy))


def run_in_words(run: Run, outcome: RunOutcome) -> str:
    """Plain text."""
    head = f"{timestamp(run.start)}, {run.task} on {run.machine}: {how_it_ended(run)}"
    if run.end is None:
        return head
    note = f". Its note: {run.end.note}" if run.end.note else ""
    work = "pushed" if run.has_pushed else "pushed nothing"
    return f"{head} after {age(run.end.at - run.start)}, and {work} ({outcome}){note}"
