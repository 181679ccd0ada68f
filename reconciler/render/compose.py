"""Which sections make up each view, and in what order."""

from collections.abc import Iterator
from datetime import datetime

from msgspec.structs import replace

from reconciler.clock import age
from reconciler.model.report import Report, Stop
from reconciler.model.results import Checkup, Diagnosis, Explanation, RuleVerdict
from reconciler.render import blocks as b
from reconciler.render.sections import trust
from reconciler.render.sections.by_status import board
from reconciler.render.sections.changes import changes, what_changed
from reconciler.render.sections.findings import needs_a_look
from reconciler.render.sections.fleet import fleet, pauses
from reconciler.render.sections.next_action import next_action
from reconciler.render.sections.phrases import clock_of, moment, numbered
from reconciler.render.sections.small_print import small_print
from reconciler.render.sections.turns import count_of_turns, other_turns, other_turns_in_full
from reconciler.render.sections.week import week
from reconciler.text.words import counted


def warnings(report: Report) -> Iterator[b.Block]:
    if report.stop:
        yield from trust.stop(report.stop)
    yield from trust.warnings(report)


def only_next(report: Report) -> Iterator[b.Block]:
    yield from warnings(report)
    if not report.stop:
        yield from next_action(report)


def page(report: Report) -> Iterator[b.Block]:
    yield from warnings(report)
    yield from _body(report)
    yield from small_print(report)


def dashboard(report: Report) -> Iterator[b.Block]:
    """The state of the board, with nothing that belongs to one run or one workstation."""
    context = report.context and replace(report.context, has_worktrees=False)
    lasting = replace(report, mode="sweep", dry_run=False, writes=(), refusals=(), context=context, cost=None)
    yield from warnings(lasting)
    yield from _body(lasting)
    yield from small_print(lasting, names_source=False)
    if context:
        yield b.Paragraph(b.stacked("This comment is edited only when more than the ages change."), is_small=True)


def failed_dashboard(why: Stop, at: datetime) -> Iterator[b.Block]:
    """It takes the last page's place, which would go on looking fine."""
    yield from trust.stop(why)
    yield b.paragraph(f"Sweeps have failed like this since {moment(at)}. The next good one restores the board.")


def _body(report: Report) -> Iterator[b.Block]:
    if report.stop:
        yield from changes(report.writes)
        yield from trust.labelled(report.stop)
        return
    yield from next_action(report)
    yield from other_turns(report)
    yield from needs_a_look(report)
    yield b.paragraph(count_of_turns(report), pauses(report), what_changed(report.writes))
    yield from other_turns_in_full(report)
    yield from changes(report.writes)
    if context := report.context:
        yield from board(report, clock_of(context), has_worktrees=context.has_worktrees)
        yield from fleet(report, clock_of(context))
    if report.week:
        yield week(report.week)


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
    yield from b.unfolded(changes(of.planned))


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
