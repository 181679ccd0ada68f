"""`demo --fleet`: a night told from its run records, and the top of the morning's page."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from reconciler.clock import age
from reconciler.model.report import Report
from reconciler.model.runs import Run, RunOutcome, Task
from reconciler.render import blocks as b
from reconciler.render.sections.next_action import next_action
from reconciler.render.sections.phrases import effort
from reconciler.render.sections.turns import count_of_turns, other_turns

_NOTICE = (
    b.Strong("Demonstration."),
    " This night was recorded from the real workers and sweeps, with scripted agents and a stand-in for GitHub.",
)
_BEGINNINGS = {
    Task.NEW: "starts",
    Task.RESUME: "resumes",
    Task.ANSWER: "takes your answer to",
    Task.CHECKS: "mends the red checks of",
    Task.REVISE: "answers the review of",
    Task.CONFLICT: "mends the conflict of",
}
_ENDINGS: dict[RunOutcome, tuple[str, b.Tone]] = {
    RunOutcome.HANDED_OVER: ("hands over its pull request", "good"),
    RunOutcome.ASKED: ("asks you a question", "attention"),
    RunOutcome.STOPPED: ("hits a usage limit: given back, and the machine pauses", "attention"),
    RunOutcome.FAILED: ("fails: given back, with a strike", "bad"),
}


def night(runs: Sequence[Run], morning: Report) -> Iterator[b.Block]:
    yield b.Callout((_NOTICE,), "attention")
    yield b.Heading("The night, while you sleep", level=2)
    titles = {item.issue: item.title for item in morning.items}
    events = sorted((event for run in runs for event in _events(run, runs, titles[run.issue])), key=lambda e: e[:2])
    yield b.Paragraph(tuple((f"{at:%H:%M} ", *line) for at, _, line in events))
    yield b.paragraph(
        f"In all: {effort(len(runs), sum(run.end.cost or 0 for run in runs if run.end))}. In the morning:"
    )
    yield from next_action(morning)
    yield from other_turns(morning)
    yield b.paragraph(count_of_turns(morning))


def _events(run: Run, runs: Sequence[Run], title: str | None) -> Iterator[tuple[datetime, int, b.Line]]:
    """Each with its time, and its issue to break a tie."""
    dead = [each for each in runs if each.issue == run.issue and each.start < run.start and each.end is None]
    why = f", which a sweep reaped from {dead[-1].machine} after that went silent" if dead else ""
    yield run.start, run.issue, (f"{run.machine} {_BEGINNINGS[run.task]} #{run.issue} {title}{why}",)
    if run.end:
        words = b.Strong(*_ENDINGS[run.outcome()])
        yield run.end.at, run.issue, (f"#{run.issue}, after {age(run.end.at - run.start)}, ", words)
