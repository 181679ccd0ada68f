"""What needs a look, a kind to an entry, and every finding in full."""

from collections.abc import Iterator, Sequence

from reconciler.model.base import grouped
from reconciler.model.report import Finding, Look, Report
from reconciler.render import blocks as b
from reconciler.render.sections.phrases import first_few, linked, numbered, subject
from reconciler.rules.table import RULES

REMEDIES_OF_A_KIND = 3


def needs_a_look(report: Report) -> Iterator[b.Block]:
    if report.looks:
        by_kind = grouped((each for each in report.remaining if each.needs == "look"), lambda each: each.kind)
        yield b.Heading("Needs a look", level=4)
        yield b.Listing(tuple(_look(look, by_kind[look.kind]) for look in report.looks), b.Keep.FINDINGS)


def _look(look: Look, alike: Sequence[Finding]) -> b.Entry:
    if len(alike) == 1:
        about, evidence = subject(alike[0]), _evidence(alike[0])
    else:
        numbers = dict.fromkeys(numbered(each.issue, each.url) for each in alike if each.issue)
        about, evidence = first_few(numbers), b.joined([each.summary for each in alike if each.issue is None][:1])
    name = RULES[look.kind].title
    head = b.joined([b.Strong(f"{name}:" if about else name, "attention"), about])
    remedies = list(dict.fromkeys(each.remedy for each in alike))[:REMEDIES_OF_A_KIND]
    return b.Entry(b.stacked(head, b.joined([evidence, *remedies])), (b.Command(look.command),) if look.command else ())


def every_finding(report: Report) -> Iterator[b.Block]:
    if report.remaining:
        yield b.Listing(tuple(map(_in_full, report.remaining)), b.Keep.DETAILS)
    if rows := collision_lines(report):
        yield b.LogLines(rows)


def collision_lines(report: Report) -> tuple[str, ...]:
    return tuple(dict.fromkeys(finding.line for finding in (*report.findings, *report.remaining) if finding.line))


def _in_full(finding: Finding) -> b.Entry:
    return b.Entry(
        b.stacked(b.joined([b.Code(finding.kind), subject(finding)]), b.joined([_evidence(finding), finding.remedy]))
    )


def _evidence(finding: Finding) -> b.Line:
    links = first_few(map(linked, finding.links))
    return b.joined([finding.summary, links and ("See ", *links, ".")])
