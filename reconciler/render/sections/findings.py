"""What needs a look, each with its remedy."""

from collections.abc import Iterator

from reconciler.model.report import Finding, NextAction, Report
from reconciler.render import blocks as b
from reconciler.render.sections.phrases import first_few, linked, subject
from reconciler.rules.table import RULES


def findings(report: Report) -> Iterator[b.Block]:
    rows = collision_lines(report)
    if report.remaining or rows:
        yield b.Heading("Needs a look")
    if report.remaining:
        yield b.Listing(tuple(_entry(finding, report.next) for finding in report.remaining), b.Keep.FINDINGS)
    if rows:
        yield b.LogLines(rows)


def collision_lines(report: Report) -> tuple[str, ...]:
    return tuple(dict.fromkeys(finding.line for finding in (*report.findings, *report.remaining) if finding.line))


def is_told_by(finding: Finding, action: NextAction) -> bool:
    is_same_command = finding.command is not None and finding.command == action.command
    return finding.issue == action.issue and (is_same_command or RULES[finding.kind].told_by == action.kind)


def _entry(finding: Finding, first: NextAction | None) -> b.Entry:
    name = RULES[finding.kind].title
    about = subject(finding)
    head = b.joined([b.Strong(f"{name}:" if about else name, "attention"), about])
    if first and is_told_by(finding, first):
        remedy = None if RULES[finding.kind].told_by == first.kind else finding.remedy
        return b.Entry(b.stacked(head, b.joined(["This is the next thing, above.", remedy])))
    links = first_few(map(linked, finding.links))
    evidence = b.joined([finding.summary, links and ("See ", *links, ".")])
    commands = (b.Command(finding.command),) if finding.command else ()
    return b.Entry(b.stacked(head, evidence, finding.remedy), commands)
