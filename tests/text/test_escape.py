import unicodedata

import pytest
from hypothesis import example, given

from reconciler.text import escape
from tests.render import gfm
from tests.render.awkward import ACTIVE, at_least, commands, texts

PLACES = {
    "paragraph": ("{}", ["p"]),
    "list item": ("- {}", ["ul", "li"]),
    "second line": ("first  \n{}", ["p", "br"]),
    "heading": ("## {}", ["h2"]),
    "link": ("[{}](https://example.com)", ["p", "a"]),
    "before a link": ("{}[](https://example.com)", ["p", "a"]),
    "cell": ("| | |\n|-|-|\n| {} | |", ["table", "thead", "tr", "th", "th", "tbody", "tr", "td", "td"]),
}


def words(text):
    return escape.one_line(text).split()


@pytest.mark.parametrize("place", PLACES)
@at_least(200)
@given(typed=texts.filter(words))
def test_text_renders_as_typed_and_as_nothing_else(place, typed):
    template, expected_tags = PLACES[place]
    page = gfm.parse(template.format(escape.text(typed)))
    assert [tag for tag in gfm.tags(page) if tag != "span"] == expected_tags
    assert gfm.seen(page).removeprefix("first").split() == words(typed)
    assert not [piece for piece in gfm.scanned(page) if ACTIVE.search(piece)]


def test_ordinary_text_is_left_readable():
    sentence = "box-3 beat 9h ago (at 14:00 UTC), so the claim's work isn't moving. See docs/rules.md."
    assert escape.text(sentence) == sentence


@pytest.mark.parametrize("place", ["paragraph", "link", "cell"])
@at_least(100)
@given(typed=texts.filter(words))
def test_code_is_one_span_that_holds_the_text(place, typed):
    template, expected_tags = PLACES[place]
    page = gfm.parse(template.format(escape.code(typed)))
    assert [tag for tag in gfm.tags(page) if tag not in ("span", "code")] == expected_tags
    assert [gfm.seen(span).split() for span in page.iter("code")] == [words(typed)]


@at_least(200)
@given(typed=texts)
@example(typed="`" * 300 + "\n<img src=x>")
def test_nothing_breaks_out_of_a_fence(typed):
    page = gfm.parse(escape.fenced(typed, "text") + "\nafter")
    assert gfm.tags(page) == ["pre", "code", "p"]
    assert "".join(gfm.seen(page[0]).split()) == "".join(words(typed))


def test_a_fence_keeps_lines_and_indentation():
    typed = "one\n\n\ttwo  \n```\nthree"
    assert gfm.seen(gfm.parse(escape.fenced(typed))[0]) == typed + "\n"


@at_least(400)
@given(typed=texts)
@example(typed=" \u200b:\u200b:error::x")
@example(typed="#\u202e#\u200b[error]x")
@example(typed=":::error::x ###[[error]")
def test_a_log_line_is_one_inert_line(typed):
    line = escape.log_line(typed)
    assert commands(line) == []
    assert not [c for c in line if unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") or c == "\u202e"]


def test_a_log_line_leaves_harmless_text_alone():
    line = "#12 std::vector grows [twice], 漢字 #13"
    assert escape.log_line(line) == line


@pytest.mark.parametrize(
    ("url", "target"),
    [
        ("https://github.com/a/b/issues/1#issuecomment-2", "https://github.com/a/b/issues/1#issuecomment-2"),
        ("https://github.com/a/b/blob/x) <y>|%20z", "https://github.com/a/b/blob/x%29%20%3Cy%3E%7C%20z"),
        ("javascript:alert(1)", ""),
    ],
)
def test_an_address_cannot_end_its_link(url, target):
    assert escape.address(url) == target
