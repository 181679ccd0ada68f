"""Markdown as a reader sees it: through GitHub's own parser, then a browser's."""

import cmarkgfm
import html5lib
from cmarkgfm.cmark import Options


def to_html(markdown):
    # Raw HTML is let through, so that a test sees whatever the escaping missed.
    options = Options.CMARK_OPT_UNSAFE | Options.CMARK_OPT_FOOTNOTES
    return cmarkgfm.markdown_to_html_with_extensions(
        markdown, options=options, extensions=["table", "autolink", "strikethrough", "tasklist"]
    )


def parse(markdown):
    root = html5lib.parseFragment(to_html(markdown), namespaceHTMLElements=False)
    for line_break in root.iter("br"):
        line_break.text = "\n"
    return root


def is_comment(node):
    return not isinstance(node.tag, str)


def text_nodes(node, skip=()):
    if node.text and not is_comment(node):
        yield node.text
    for child in node:
        if child.tag not in skip:
            yield from text_nodes(child, skip)
        if child.tail:
            yield child.tail


def seen(node):
    return "".join(text_nodes(node))


def scanned(node):
    """The pieces of text in which GitHub looks for mentions, references and emoji."""
    return list(text_nodes(node, skip=("a", "code", "pre")))


def tags(node):
    return [inner.tag for inner in node.iter() if inner is not node and not is_comment(inner)]


def links(node):
    return {seen(anchor): anchor.get("href") for anchor in node.iter("a")}


def section(markdown, title):
    """The fold that starts with the title, or from such a heading to the next of its level or above, or fold."""
    page = parse(markdown)
    if (fold := next((each for each in page.iter("details") if seen(each).startswith(title)), None)) is not None:
        return fold
    root = next(each for each in page.iter() if any(_is_heading(node, title) for node in each))
    children = list(root)
    start = next(node for node in children if _is_heading(node, title))
    later = children[children.index(start) + 1 :]
    end = next((node for node in later if node.tag == "details" or (_is_heading(node) and node.tag <= start.tag)), None)
    root[:] = children[children.index(start) : None if end is None else children.index(end)]
    return root


def _is_heading(node, title=""):
    return node.tag in ("h2", "h3", "h4") and seen(node).startswith(title)


def opening(markdown):
    """What shows before anything is unfolded."""
    root = parse(markdown)
    for fold in root.findall("details"):
        fold[:] = fold[:1]
    return root


def rows(node):
    return [[seen(cell) for cell in row] for body in node.iter("tbody") for row in body]
