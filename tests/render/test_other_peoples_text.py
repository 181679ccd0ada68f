"""Titles, specs and machine names cannot change the page around them."""

import re
from collections import Counter

import pytest
from hypothesis import given
from msgspec.structs import replace

from reconciler.model.report import Report
from reconciler.render import compose, markdown, plain, terminal
from reconciler.render.summary import PAGE_BYTES, page
from reconciler.text import escape
from tests.render import gfm
from tests.render import reports as r
from tests.render.awkward import ACTIVE, TITLES, at_least, commands, texts

VIEWS = {
    "sweep": (compose.page, r.troubled()),
    "picks": (compose.page, r.quiet()),
    "stop": (compose.page, Report(mode="sweep", stop=r.STOP)),
    "explanation": (compose.explanation, r.explanation()),
}


def drawn(view, words):
    blocks, value = VIEWS[view]
    return list(blocks(r.saying(words, value)))


def structure(page):
    return Counter(tag for tag in gfm.tags(page) if tag not in ("span", "code"))


@pytest.mark.parametrize("title", TITLES)
def test_a_title_keeps_its_row_whole(title):
    report = r.quiet(items=(r.item(1, title=title, is_offered=True), r.item(2, is_offered=True)))
    ready = gfm.section(page(report), "Ready")
    assert gfm.rows(ready) == [[f"#1 {title}", "Offered"], ["#2 Task 2", "Offered"]]
    assert not [piece for piece in gfm.scanned(ready) if ACTIVE.search(piece)]


@pytest.mark.parametrize("view", VIEWS)
@given(words=texts.map(lambda words: escape.one_line(words) + "x"))
def test_no_text_in_any_field_adds_or_removes_an_element(view, words):
    awkward, tame = (gfm.parse(markdown.document(drawn(view, each), PAGE_BYTES)) for each in (words, "x"))
    assert structure(awkward) == structure(tame)
    assert not [piece for piece in gfm.scanned(awkward) if ACTIVE.search(piece)]


@pytest.mark.parametrize("view", VIEWS)
@given(words=texts)
def test_no_text_in_any_field_commands_a_runner(view, words):
    assert commands(plain.document(drawn(view, words), width=40)) == []


@pytest.mark.parametrize("view", VIEWS)
def test_no_text_in_any_field_commands_a_terminal(view):
    screen = terminal.document(drawn(view, "[red]:tada:\x1b[2J\x9b2J\x07"), width=80)
    assert "[red]:tada:" in screen
    assert not re.search(r"\x1b\[2J|[\x07\x9b]", screen)


@at_least(150)
@given(first=texts, second=texts)
def test_a_spec_stays_in_its_block_and_loads_nothing(first, second):
    text = f"start\n{first}\n{second}\nend"
    root = gfm.parse(page(r.quiet(next=r.spec(text))))
    [quote] = root.iter("blockquote")
    assert set(gfm.tags(quote)) <= {"p", "br", "strong", "span"}
    assert re.sub(r"[\s#]", "", gfm.seen(quote)) == re.sub(r"[\s#]", "", escape.one_line(text))
    assert gfm.seen(root[list(root).index(quote) + 1]) == "The board"


def test_a_cut_spec_says_so_and_links_the_rest():
    thing = r.spec("## Why\nRefunds.", is_cut=True)
    root = gfm.parse(page(r.quiet(next=thing)))
    assert gfm.seen(root.find("blockquote/p/strong")) == "Why"
    assert gfm.links(root)["Read the rest before you approve"] == thing.proposal.url


def test_a_specs_wrapped_prose_flows_and_its_lists_keep_their_lines():
    prose = "Support refunds a whole order by hand and then charges again for what"
    quote = gfm.parse(page(r.quiet(next=r.spec(f"{prose}\nwas kept.\n- one\n- two")))).find("blockquote")
    assert len(quote.findall("p/br")) == 2


def chart(*items):
    blocks = gfm.parse(page(replace(r.busy(), items=items))).iter("code")
    return next((gfm.seen(code) for code in blocks if code.get("class") == "language-mermaid"), None)


def test_the_chart_sets_each_silence_against_the_threshold():
    lines = chart(r.claimed(1, "box-1", 2), r.claimed(2, "box-2", 720), r.claimed(3, "box-3", -1)).splitlines()
    assert [line.strip() for line in lines[-4:]] == [
        'x-axis ["#2 box-2, 30d", "#1 box-1, 2h", "#3 box-3, 0s"]',
        'y-axis "hours silent" 0 --> 8.00',
        "bar [8.00, 2.00, 0.00]",
        "line [4.00, 4.00, 4.00]",
    ]


def test_there_is_no_chart_while_every_claim_is_lively():
    assert chart(r.claimed(1, "box-1", 0.1), r.claimed(2, "box-2", 0.2)) is None


@given(machine=texts.filter(bool))
def test_no_machine_name_breaks_the_chart_and_no_fleet_outgrows_it(machine):
    source = chart(*(r.claimed(number, machine * 9, 2) for number in range(1, 13)))
    assert re.search(r'^  x-axis \[("#\d+ [A-Za-z0-9.-]{1,16}, 2h"(, )?){8}\]$', source, re.MULTILINE)
