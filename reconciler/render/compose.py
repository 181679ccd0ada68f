"""Which sections make up each view, and in what order."""

from collections.abc import Iterator

from msgspec.structs import replace

from reconciler.clock import age
from reconciler.model.report import Report
from reconciler.model.results import Checkup, Diagnosis, Explanation, RuleVerdict
from reconciler.render import blocks as b
from reconciler.render.sections import trust
from reconciler.render.sections.by_status import board
from reconciler.render.sections.changes import changes
from reconciler.render.sections.findings import findings
from reconciler.render.sections.fleet import fleet
from reconciler.render.sections.next_action import next_action, proposal, what_else
from reconciler.render.sections.phrases import clock_of, moment, numbered
from reconciler.render.sections.small_print import small_print
from reconciler.text.words import counted


def warnings(report: Report) -> Iterator[b.Block]:
    if report.stop:
        yield from trust.stop(report.stop)
    yield from trust.warnings(report)


def only_next(report: Report) -> Iterator[b.Block]:
    yield from warnings(report)
    if not report.stop:
        yield from next_action(report)
        yield from _proposal(report)


def page(report: Report) -> Iterator[b.Block]:
    yield from warnings(report)
    yield from _body(report)
    if report.context or report.cost:
        yield small_print(report.context, report.cost)


def dashboard(report: Report) -> Iterator[b.Block]:
    """The state of the board, with nothing that belongs to one run or one workstation."""
    context = report.context and replace(report.context, has_worktrees=False)
    lasting = replace(report, mode="sweep", dry_run=False, writes=(), refusals=(), context=context)
    yield from warnings(lasting)
    if context:
        as_of = f"Ages are as of {moment(context.now)}. This comment is edited only when more than the ages change."
        yield b.Paragraph(b.stacked(as_of), is_small=True)
    yield from _body(lasting)
    yield small_print(context, None, names_source=False)


def _body(report: Report) -> Iterator[b.Block]:
    if report.stop:
        yield from changes(report.writes)
        yield from trust.labelled(report.stop)
        return
    yield from next_action(report)
    # Before the proposal, which can run to several screens.
    yield from what_else(report)
    yield from _proposal(report)
    yield from changes(report.writes)
    yield from findings(report)
    if context := report.context:
        yield from board(report, clock_of(context), has_worktrees=context.has_worktrees)
        yield from fleet(report, clock_of(context), context.threshold)


def _proposal(report: Report) -> Iterator[b.Block]:
    if report.next and report.next.proposal:
        yield from proposal(report.next.proposal)


def explanation(of: Explanation) -> Iterator[b.Block]:
    if of.unknown:
        yield b.Callout(tuple(trust.unread(of.unknown)), "bad")
    yield b.Heading("What the rules make of this issue", level=2)
    yield b.paragraph(b.joined([numbered(of.issue, of.url), of.title]), f"As of {moment(of.now)}.")
    for applies, title in ((True, "Rules that apply"), (None, "Rules that cannot be decided")):
        yield from _verdicts(title, of, applies)
    if of.evidence:
        yield b.Heading("Evidence")
        seen = (b.Entry(b.stacked((b.Strong(f"{fact.what}:"), " ", fact.detail))) for fact in of.evidence)
        yield b.Listing(tuple(seen), b.Keep.FINDINGS)
    yield from _verdicts("Rules that do not apply", of, False)
    yield from changes(of.planned)


def _verdicts(title: str, of: Explanation, applies: bool | None) -> Iterator[b.Block]:
    if verdicts := [verdict for verdict in of.verdicts if verdict.applies is applies]:
        yield b.Heading(title)
        yield b.Listing(tuple(_verdict(verdict, of) for verdict in verdicts), b.Keep.FINDINGS)


def _verdict(verdict: RuleVerdict, of: Explanation) -> b.Entry:
    at = verdict.changes_at
    change = f"If nothing more happens, this changes in {age(at - of.now)}, at {moment(at)}." if at else None
    return b.Entry(b.stacked((b.Strong(f"{verdict.rule}:"), " ", verdict.because), change))


def checkup(of: Checkup) -> Iterator[b.Block]:
    warnings = sum(check.state == "warning" for check in of.checks)
    if of.failures:
        yield b.Heading(f"{counted(of.failures, 'check')} failed", level=2, tone="bad")
    else:
        yield b.Heading(f"Ready to sweep, with {counted(warnings, 'warning')}", level=2, tone="good")
    yield b.Listing(tuple(map(_diagnosis, of.checks)), b.Keep.FINDINGS)


def _diagnosis(check: Diagnosis) -> b.Entry:
    tones: dict[str, b.Tone] = {"ok": "good", "warning": "attention", "failure": "bad"}
    state = b.Strong(check.state if check.state == "ok" else check.state.upper(), tones[check.state])
    return b.Entry(b.stacked((state, f" {check.name}: {check.detail}"), check.fix and f"Fix: {check.fix}"))
