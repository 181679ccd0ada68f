"""The sweep's workflow. The README's, this repository's and the one that `init` writes all come from workflow.yml."""

import json
import re
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from reconciler.refs.checkout import Checkout
from reconciler.refs.git import run_git

PATH = ".github/workflows/flow-board.yml"
UNKNOWN_ACTION = "OWNER/flow-board@main"
ACTION = re.compile(r"[\w.-]+/[\w./-]+@[\w./-]+", re.ASCII)
TEMPLATE = Path(__file__).with_name("workflow.yml")

_GITHUB = "https://github.com"
_ON_GITHUB = re.compile(r"github\.com[:/]([\w.-]+/[\w.-]+?)(?:\.git)?/?$")


def workflow(action: str, server: str = _GITHUB) -> str:
    """It names no board, so that the settings file is the one place that does."""
    text = re.sub(r"^ +project: .*\n", "", TEMPLATE.read_text(), flags=re.MULTILINE)
    return text.replace("ubuntu-slim", _runner(server)).replace(UNKNOWN_ACTION, action)


def _runner(server: str) -> str:
    """The slim runner is known to exist only on github.com, and GitHub Enterprise Server hosts no runner at all."""
    if server == _GITHUB:
        return "ubuntu-slim"
    return "ubuntu-latest" if server.endswith(".ghe.com") else "[self-hosted, linux]"


def installed_action() -> str | None:
    """The repository and commit that this program was installed from, if that is on GitHub."""
    origin = json.loads(distribution("flow-board").read_text("direct_url.json") or "{}")
    url, commit = origin.get("url", ""), origin.get("vcs_info", {}).get("commit_id")
    if "dir_info" in origin and (checkout := Checkout.around(Path(url2pathname(urlsplit(url).path)))):
        url = checkout.url()
        commit = run_git(["rev-parse", "--verify", "--quiet", "origin/HEAD"], cwd=checkout.root).stdout.strip()
    named = _ON_GITHUB.search(url)
    return f"{named[1]}@{commit}" if named and commit else None
