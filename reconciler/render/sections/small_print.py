"""When, where, with which settings, and at what cost."""

from datetime import UTC

from reconciler.model.report import Context, Cost
from reconciler.render import blocks as b
from reconciler.render.sections.phrases import moment
from reconciler.text.words import counted


def small_print(context: Context | None, cost: Cost | None, *, names_source: bool = True) -> b.Paragraph:
    about = _context(context, names_source) if context else ()
    return b.Paragraph((*about, *b.stacked(_cost(cost) if cost else None)), is_small=True)


def _context(context: Context, names_source: bool) -> tuple[b.Line, ...]:
    source = f" ({context.settings_source})" if names_source else ""
    in_force = dict.fromkeys([f"threshold {context.threshold}", *context.settings])
    left_out = ", ".join(f"{reason} ({count:,})" for reason, count in context.left_out.items() if count)
    return b.stacked(
        (b.Anchor(context.board_title, context.board_url), f" for {context.repo}, as of {moment(context.now)}."),
        f"Settings{source}: {', '.join(in_force)}.",
        left_out and f"Cards left out: {left_out}.",
    )


def _cost(cost: Cost) -> str:
    spent = f"Spent {counted(cost.requests, 'API request')} and {counted(cost.points, 'GraphQL point')}."
    left = ", ".join(
        f"{quota.bucket} {quota.remaining:,} until {quota.resets_at.astimezone(UTC):%H:%M} UTC" for quota in cost.quotas
    )
    return f"{spent} Quota left: {left}." if left else spent
