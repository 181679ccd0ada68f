"""Draw the demo's page much as GitHub would, into docs/page.png: `python -m tests.render.picture`.

It needs npm and Chromium. The stylesheet and Mermaid are downloaded into .cache/ on first use.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from string import Template

import click

from tests.render import gfm

ROOT = Path(__file__).parents[2]
CACHE = ROOT / ".cache" / "picture"
PACKAGES = ("github-markdown-css@5.9.0", "mermaid@11.17.2")
BROWSERS = ("chromium", "chromium-browser", "google-chrome")
OFFLINE = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--hide-scrollbars",
    "--virtual-time-budget=10000",
]
MARGIN = 16

HTML = Template("""<!doctype html><meta charset="utf-8">
<link rel="stylesheet" href="$modules/github-markdown-css/github-markdown-light.css">
<style>
  body { margin: 0; width: ${width}px }
  .markdown-body {
    padding: ${margin}px; font-size: 14px; columns: $columns; column-gap: ${gap}px; column-rule: 1px solid #d1d9e0;
  }
  .markdown-body :is(li, tr, pre, .mermaid) { break-inside: avoid }
  .markdown-body :is(h3, h4) { break-after: avoid }
</style>
<article class="markdown-body">$page</article>
<script src="$modules/mermaid/dist/mermaid.min.js"></script>
<script>
  for (const code of document.querySelectorAll("code.language-mermaid")) {
    const chart = Object.assign(document.createElement("div"), {className: "mermaid", textContent: code.textContent});
    code.parentElement.replaceWith(chart);
  }
  mermaid.initialize({startOnLoad: false});
  mermaid.run().then(() => document.body.dataset.height = document.body.offsetHeight);
</script>
""")


@click.command(help=__doc__)
@click.option("--markdown", type=click.File(encoding="utf-8"), help="A page to draw instead of the demo's.")
@click.option("--screen", default=390, show_default=True, help="The width of the reader's screen, in pixels.")
@click.option("--columns", default=3, show_default=True, help="How many such screens to lay side by side.")
@click.option("--output", type=click.Path(path_type=Path), default=ROOT / "docs" / "page.png")
def main(markdown, screen, columns, output):
    width = screen * columns
    html = HTML.substitute(
        page=gfm.to_html(markdown.read() if markdown else demo_page()),
        modules=node_modules().as_uri(),
        width=width,
        columns=columns,
        margin=MARGIN,
        gap=2 * MARGIN,
    )
    with tempfile.TemporaryDirectory() as folder:
        page = Path(folder, "page.html")
        page.write_text(html, encoding="utf-8")
        height = re.search(r'data-height="(\d+)"', browse(page, "--dump-dom"))
        if not height:
            raise click.ClickException("Mermaid could not draw the page's chart.")
        browse(page, f"--window-size={width},{height[1]}", f"--screenshot={output.resolve()}")
    click.echo(f"{output}: {width} by {height[1]} pixels, {output.stat().st_size // 1024} KiB")


def demo_page():
    return run(Path(sys.executable).with_name("flow-board"), "demo", "--format", "markdown")


def node_modules():
    modules = CACHE / "node_modules"
    if not all((modules / package.split("@")[0]).exists() for package in PACKAGES):
        run("npm", "install", "--prefix", CACHE, "--ignore-scripts", "--no-audit", "--no-fund", *PACKAGES)
    return modules


def browse(page, *flags):
    browser = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not browser:
        raise click.ClickException(f"None of {', '.join(BROWSERS)} is on PATH.")
    # Chromium refuses to start as root with its sandbox on.
    sandbox = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    return run(browser, *OFFLINE, *sandbox, f"--user-data-dir={page.parent / 'profile'}", *flags, page.as_uri())


def run(*command):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300)
    if done.returncode:
        raise click.ClickException(f"{command[0]} failed: {done.stderr}")
    return done.stdout


if __name__ == "__main__":
    main()
