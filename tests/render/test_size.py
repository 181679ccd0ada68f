"""GitHub drops a page that is too long, so ours is cut first."""

import re

import pytest

from reconciler.model.cards import ACTIVE
from reconciler.model.report import Look
from reconciler.render.summary import dashboard, page
from tests.render import gfm
from tests.render import reports as r

VIEWS = pytest.mark.parametrize(("view", "limit"), [(page, 1024 * 1024), (dashboard, 60_000)])
TITLE = "漢" * 250


def omitted(markdown):
    return sum(int(count.replace(",", "")) for count in re.findall(r"([\d,]+) more not shown", markdown))


@VIEWS
def test_three_thousand_long_titles_are_cut_between_rows_and_counted(view, limit):
    items = tuple(r.item(number, ACTIVE[number % 3], title=TITLE) for number in range(1, 3001))
    markdown = view(r.busy(items=items, fleet=(), writes=()))
    assert 0.9 * limit < len(markdown.encode()) < limit

    root = gfm.parse(markdown)
    rows = gfm.rows(root)
    assert all(row[0].endswith(TITLE) for row in rows)
    assert len(rows) + omitted(markdown.partition("<b>Details")[0]) == 3000
    assert len(root.findall("details/table")) == len(ACTIVE)
    assert gfm.seen(gfm.opening(markdown)).count("Put it right.") == len(r.busy().remaining)
    assert "as of 2027-01-05" in gfm.seen(root[-1 if view is page else -2])


@VIEWS
def test_when_findings_alone_overflow_the_worst_and_the_next_thing_stay(view, limit):
    found = tuple(r.finding("stalled", number, title=TITLE) for number in range(1, 2001))
    markdown = view(r.busy(remaining=found, looks=(Look("stalled", ()),), items=(), fleet=(), writes=()))
    shown = re.findall(r"`stalled` \[#(\d+)", markdown)
    assert len(markdown.encode()) < limit
    assert shown == [str(number) for number in range(1, 2001 - omitted(markdown))]
    assert "gh pr merge 40" in markdown
    assert "and 1,992 more" in markdown


@VIEWS
@pytest.mark.parametrize("unit", ["$", "`", "😀\n"])
def test_no_field_is_long_enough_to_lose_the_page(view, limit, unit):
    markdown = view(r.saying(unit * 30_000, r.troubled()))
    assert len(markdown.encode()) < limit
    assert "Needs you" in markdown
