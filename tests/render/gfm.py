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
    """From the heading that starts with the title to the next of its level or above."""
    root = parse(markdown)
    children = list(root)
    headings = [node for node in children if node.tag in ("h2", "h3", "h4")]
    start = next(node for node in headings if seen(node).startswith(title))
    end = next((node for node in headings[headings.index(start) + 1 :] if node.tag <= start.tag), None)
    root[:] = children[children.index(start) : None if end is None else children.index(end)]
    return root


def rows(node):
    return [[seen(cell) for cell in row] for body in node.iter("tbody") for row in body]
