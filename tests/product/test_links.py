"""Every relative link in the manual leads to a file, and to a heading if it names one."""

import re
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
DOCS = sorted((ROOT / "docs").glob("*.md"))


def tokens(file):
    return MarkdownIt().enable("table").parse(file.read_text())


def anchors(file):
    """As GitHub makes them: in lower case, without punctuation, and with hyphens for spaces."""
    found = tokens(file)
    headings = [found[index + 1].content for index, token in enumerate(found) if token.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(file):
    """The file and the anchor of each relative link and image."""
    inline = [child for token in tokens(file) for child in token.children or ()]
    addresses = [urlsplit(address) for child in inline if (address := child.attrGet("href") or child.attrGet("src"))]
    relative = [address for address in addresses if not address.scheme]
    return [((file.parent / each.path).resolve() if each.path else file, each.fragment) for each in relative]


@pytest.mark.parametrize("file", [ROOT / "README.md", ROOT / "CHANGELOG.md", *DOCS], ids=lambda file: file.name)
def test_links_lead_somewhere(file):
    broken = [(to, anchor) for to, anchor in links(file) if not to.exists() or (anchor and anchor not in anchors(to))]
    assert broken == []


def test_the_readme_links_to_the_whole_manual():
    assert {file.resolve() for file in DOCS} - {to for to, _ in links(ROOT / "README.md")} == set()
