"""What a workflow run gets besides the page: step outputs and annotations."""

import json
from collections.abc import Iterable, Iterator

from reconciler.model.report import Finding, NextAction, Report
from reconciler.render import plain
from reconciler.render.blocks import joined
from reconciler.render.sections import trust
from reconciler.render.sections.phrases import VERBS, subject
from reconciler.rules.table import RULES
from reconciler.text import escape

# GitHub's limits. It drops the rest without a word.
ANNOTATIONS_OF_A_LEVEL = 10
ANNOTATION_CHARACTERS = 4_096

_Note = tuple[str, str]


def outputs(report: Report, report_path: str) -> dict[str, str]:
    """Only numbers, fixed words and our own path, so that a workflow may put them in a shell command."""
    action = report.next
    return {
        "next-kind": action.kind if action else "",
        "next-issue": str(action.issue) if action and action.issue is not None else "",
        "picks": json.dumps(report.picks),
        "queue": json.dumps(report.queue),
        "reaped": json.dumps(report.reaped),
        "orphaned": json.dumps(_found(report, "orphaned")),
        "collisions": json.dumps(_found(report, "collision")),
        "report": escape.one_line(report_path),
    }


def _found(report: Report, kind: str) -> list[int]:
    return sorted({finding.issue for finding in report.findings if finding.kind == kind and finding.issue is not None})


def annotations(report: Report) -> list[str]:
    """Errors for what failed, warnings for what waits on the owner, notices for what else needs a look."""
    actions = [action for action in (report.next, *report.waiting) if action and action.kind in VERBS]
    others = [finding for finding in report.remaining if finding.needs == "look"]
    collisions = [_finding(finding) for finding in others if finding.kind == "collision"]
    return [
        *_commands("error", _errors(report)),
        *_commands("warning", [*map(_next_action, actions), *collisions]),
        *_commands("notice", (_finding(finding) for finding in others if finding.kind != "collision")),
    ]


def _errors(report: Report) -> Iterator[_Note]:
    if stop := report.stop:
        yield stop.title, f"{stop.cause} {stop.fix}"
    for line in trust.faults(report):
        yield "flow-board", plain.sentence(line)


def _next_action(action: NextAction) -> _Note:
    return action.action.rstrip("."), _message(action, action.pull_url or action.url)


def _finding(finding: Finding) -> _Note:
    return RULES[finding.kind].title, _message(finding, finding.remedy, finding.url)


def _message(about: NextAction | Finding, *rest: str | None) -> str:
    return plain.sentence(joined([subject(about), joined([about.summary, *rest])], ": "))


def _commands(level: str, notes: Iterable[_Note]) -> Iterator[str]:
    shown = list(notes)
    if len(shown) > ANNOTATIONS_OF_A_LEVEL:
        kept = ANNOTATIONS_OF_A_LEVEL - 1
        shown[kept:] = [("flow-board", f"{len(shown) - kept:,} more are in the run's summary.")]
    for title, message in shown:
        name = _data(title, 200).replace(":", "%3A").replace(",", "%2C")
        yield f"::{level} title={name}::{_data(message, ANNOTATION_CHARACTERS)}"


def _data(words: str, limit: int) -> str:
    return escape.clip(escape.log_line(words), limit).replace("%", "%25")
