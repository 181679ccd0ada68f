"""Draw the demo's page much as GitHub would, into docs/page.png: `python -m tests.render.picture`.

The first screen is the page as it opens, and each further one has some folds open. It prints their heights, and what
scrolls sideways. It needs npm and Chromium, and downloads the stylesheet into .cache/ on first use.
"""

import json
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
PACKAGES = ("github-markdown-css@5.9.0",)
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
SCREENS = ("What this sweep,The fleet", "The last 7 days")

HTML = Template("""<!doctype html><meta charset="utf-8">
<link rel="stylesheet" href="$modules/github-markdown-css/github-markdown-light.css">
<style>
  body { margin: 0; width: ${width}px; display: flex; align-items: flex-start }
  .markdown-body { padding: ${margin}px; font-size: ${font}px; width: ${screen}px; box-sizing: border-box }
  .markdown-body + .markdown-body { box-shadow: -1px 0 #d1d9e0 }
</style>
<article class="markdown-body">$page</article>
<script>
  const first = document.querySelector("article"), folds = [...first.querySelectorAll(":scope > details")];
  for (const titles of $screens) {
    const screen = document.body.appendChild(first.cloneNode());
    for (const fold of folds.filter(fold => titles.some(title => fold.textContent.startsWith(title))))
      screen.appendChild(fold.cloneNode(true)).open = true;
  }
  onload = () => {
    const wide = [...document.querySelectorAll("article, table, pre")].filter(e => e.scrollWidth > e.clientWidth + 1);
    document.body.dataset.wide = wide.filter(e => e.checkVisibility()).map(e => e.localName).join(" ");
    document.body.dataset.heights = [...document.querySelectorAll("article")].map(e => e.offsetHeight).join(" ");
  };
</script>
""")


@click.command(help=__doc__)
@click.option("--markdown", type=click.File(encoding="utf-8"), help="A page to draw instead of the demo's.")
@click.option("--screen", default=390, show_default=True, help="The width of the reader's screen, in pixels.")
@click.option("--font", default=14, show_default=True, help="The size of the text, in pixels.")
@click.option("--unfold", multiple=True, default=SCREENS, help="The folds of one more screen, with commas between.")
@click.option("--output", type=click.Path(path_type=Path), default=ROOT / "docs" / "page.png")
def main(markdown, screen, font, unfold, output):
    width = screen * (1 + len(unfold))
    html = HTML.substitute(
        page=gfm.to_html(markdown.read() if markdown else demo_page()),
        modules=node_modules().as_uri(),
        screens=json.dumps([titles.split(",") for titles in unfold]),
        width=width,
        screen=screen,
        font=font,
        margin=MARGIN,
    )
    with tempfile.TemporaryDirectory() as folder:
        page = Path(folder, "page.html")
        page.write_text(html, encoding="utf-8")
        measured = dict(re.findall(r'data-(heights|wide)="([^"]*)"', browse(page, "--dump-dom")))
        height = max(map(int, measured["heights"].split()))
        browse(page, f"--window-size={width},{height}", f"--screenshot={output.resolve()}")
    click.echo(f"{output}: heights {measured['heights']}; scrolls sideways: {measured['wide'] or 'nothing'}")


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
