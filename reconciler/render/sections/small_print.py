"""Every finding under its kind, and when, where, with which settings, and at what cost."""

from collections.abc import Iterator
from datetime import UTC

from reconciler.model.report import Context, Cost, Report
from reconciler.render import blocks as b
from reconciler.render.sections.findings import every_finding
from reconciler.render.sections.phrases import moment
from reconciler.text.words import counted


def small_print(report: Report, *, names_source: bool = True) -> Iterator[b.Block]:
    context, cost = report.context, report.cost
    lines = b.stacked(*(_settings(context, names_source) if context else ()), _cost(cost) if cost else None)
    if blocks := (*every_finding(report), *[b.Paragraph(lines)] * bool(lines)):
        yield b.Fold("Details", "findings by kind, settings" if report.remaining else "settings", blocks)
    if context:
        where = (b.Anchor(context.board_title, context.board_url), f" for {context.repo}, as of {moment(context.now)}.")
        yield b.Paragraph((where,), is_small=True)


def _settings(context: Context, names_source: bool) -> tuple[str, str]:
    source = f" ({context.settings_source})" if names_source else ""
    in_force = dict.fromkeys([f"threshold {context.threshold}", *context.settings])
    left_out = ", ".join(f"{reason} ({count:,})" for reason, count in context.left_out.items() if count)
    return f"Settings{source}: {', '.join(in_force)}.", left_out and f"Cards left out: {left_out}."


def _cost(cost: Cost) -> str:
    spent = f"Spent {counted(cost.requests, 'API request')} and {counted(cost.points, 'GraphQL point')}."
    left = ", ".join(
        f"{quota.bucket} {quota.remaining:,} until {quota.resets_at.astimezone(UTC):%H:%M} UTC" for quota in cost.quotas
    )
    return f"{spent} Quota left: {left}." if left else spent
