"""The machines, what each holds, and how near each claim is to the threshold."""

import re
from collections.abc import Iterable, Iterator
from datetime import timedelta

from reconciler.clock import Clock, age
from reconciler.model.base import grouped
from reconciler.model.cards import WORKING
from reconciler.model.report import Item, Machine, Report
from reconciler.render import blocks as b
from reconciler.render.sections.phrases import first_few, heartbeat, numbered

BARS = 8
# In thresholds. One claim that has been silent for a month must not flatten the others.
LONGEST_BAR = 2
FORECASTS_OF_A_MACHINE = 20


def fleet(report: Report, clock: Clock, threshold: str) -> Iterator[b.Block]:
    if not report.fleet:
        return
    items = {item.issue: item for item in report.items}
    yield b.Heading("The fleet")
    rows = (
        (
            b.stacked(machine.name, heartbeat(machine.heartbeat_at, clock, is_known=not report.unknown)),
            _claims(machine, items) or b.stacked("none seen" if report.unknown else "no claims"),
        )
        for machine in report.fleet
    )
    yield b.table(("Machine", "Claims"), rows, b.Keep.FLEET)
    yield from _silence(report.items, clock, threshold)


def _claims(machine: Machine, items: dict[int, Item]) -> b.Cell:
    held = sorted((items[n] for n in machine.issues if n in items), key=lambda item: (not item.reap_at, item.reap_at))
    lines = [
        b.joined([first_few(numbered(item.issue, item.url) for item in alike), forecast], ": ")
        for forecast, alike in grouped(held, lambda item: item.forecast).items()
    ]
    is_cut = len(lines) > FORECASTS_OF_A_MACHINE
    return b.stacked(*lines[:FORECASTS_OF_A_MACHINE], f"{len(held):,} claims in all" if is_cut else None)


def _silence(items: Iterable[Item], clock: Clock, threshold: str) -> Iterator[b.Picture]:
    """Drawn only when there is something to compare, and a bar long enough to see."""
    claims = [(clock.now - item.alive_at, item) for item in items if item.alive_at and item.status in WORKING]
    claims = sorted((claim for claim in claims if claim[1].machine), key=lambda claim: -claim[0])
    if len(claims) > 1 and claims[0][0] > clock.threshold / 4:
        which = f"the {BARS} quietest of {len(claims):,} claims" if len(claims) > BARS else "each claim"
        caption = f"Time since the last sign of life, for {which}. The line is the {threshold} threshold."
        caption += " Bars are cut at the edge." if claims[0][0] > clock.threshold * LONGEST_BAR else ""
        yield b.Picture(caption, _chart(claims[:BARS], clock.threshold))


def _chart(claims: list[tuple[timedelta, Item]], threshold: timedelta) -> str:
    is_short = threshold < timedelta(hours=1)
    unit, unit_name = (timedelta(minutes=1), "minutes") if is_short else (timedelta(hours=1), "hours")
    top = threshold * LONGEST_BAR
    bars = (min(max(silence, timedelta()), top) for silence, _ in claims)
    return f"""\
---
config:
  xyChart:
    width: 360
    height: {60 + 24 * len(claims)}
    xAxis: {{labelFontSize: 12, labelPadding: 10, showTick: false}}
    yAxis: {{labelFontSize: 12, titleFontSize: 12}}
  themeVariables:
    xyChart: {{plotColorPalette: "#4493f8, #d1242f"}}
---
xychart-beta horizontal
  x-axis [{", ".join(_label(item, silence) for silence, item in claims)}]
  y-axis "{unit_name} silent" 0 --> {top / unit:.2f}
  bar [{", ".join(f"{bar / unit:.2f}" for bar in bars)}]
  line [{", ".join(f"{threshold / unit:.2f}" for _ in claims)}]"""


def _label(item: Item, silence: timedelta) -> str:
    machine = re.sub(r"[^A-Za-z0-9.-]+", "-", item.machine or "")[:16]
    return f'"#{item.issue} {machine}, {age(silence)}"'
