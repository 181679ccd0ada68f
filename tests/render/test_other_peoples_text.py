"""Titles, specs and machine names cannot change the page around them."""

import re
from collections import Counter

import pytest
from hypothesis import given

from reconciler.model.report import Question, Report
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
    """A command is a paragraph or a block, by what it holds."""
    return Counter("p" if tag == "pre" else tag for tag in gfm.tags(page) if tag not in ("span", "code", "wbr"))


@pytest.mark.parametrize("title", TITLES)
def test_a_title_keeps_its_row_whole(title):
    report = r.quiet(items=(r.item(1, title=title, is_offered=True), r.item(2, is_offered=True)))
    ready = gfm.section(page(report), "Ready")
    assert gfm.rows(ready) == [[f"#1 {title}", "Offered"], ["#2 Task 2", "Offered"]]
    assert not [piece for piece in gfm.scanned(ready) if ACTIVE.search(piece)]


@at_least(100)
@given(title=texts.map(lambda words: "x" * 11 + re.sub(r"\s", "", escape.one_line(words)) + "y" * 11))
def test_a_long_word_can_break_in_its_cell_and_stays_text(title):
    ready = gfm.section(page(r.quiet(items=(r.item(1, title=title, is_offered=True),))), "Ready")
    assert gfm.rows(ready) == [[f"#1 {title}", "Offered"]]
    assert not [piece for piece in gfm.scanned(ready) if ACTIVE.search(piece) or re.search("[!-,.-~]{21}", piece)]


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
    assert gfm.links(root)["Open the issue to approve it"] == f"{r.REPO}/issues/9"


def test_a_cut_spec_says_so_and_links_the_rest():
    thing = r.spec("## Why\nRefunds.", is_cut=True)
    root = gfm.parse(page(r.quiet(next=thing)))
    assert gfm.seen(root.find("blockquote/p/strong")) == "Why"
    assert gfm.links(root)["Read the rest before you approve"] == thing.proposal.url


def test_a_specs_wrapped_prose_flows_and_its_lists_keep_their_lines():
    prose = "Support refunds a whole order by hand and then charges again for what"
    quote = gfm.parse(page(r.quiet(next=r.spec(f"{prose}\nwas kept.\n- one\n- two")))).find("blockquote")
    assert len(quote.findall("p/br")) == 2


@given(text=texts)
def test_a_question_stays_in_its_block_and_loads_nothing(text):
    question = Question("worker", f"start\n{text}\nend", is_cut=False)
    root = gfm.parse(page(r.quiet(next=r.thing("question", 4, question=question))))
    [quote] = root.iter("blockquote")
    assert set(gfm.tags(quote)) <= {"p", "br", "strong", "span"}
    assert gfm.seen(root[list(root).index(quote) + 1]) == "Open the issue to answer"
    assert not [piece for piece in gfm.scanned(root) if ACTIVE.search(piece)]


@given(command=texts.map(lambda words: f"adopt {words} 7"))
def test_a_command_is_shown_as_it_is(command):
    root = gfm.parse(page(r.quiet(next=r.thing("adopt", 7, command=command))))
    assert gfm.seen(next(root.iter("code"))).removesuffix("\n") == "\n".join(escape.lines(command))
