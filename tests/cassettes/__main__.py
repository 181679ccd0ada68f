import os
import tempfile
from pathlib import Path

import click

from tests.cassettes.tape import record
from tests.demo.board import fill
from tests.fake import FakeGitHub


@click.command()
@click.option("--real", is_flag=True, help="Record a dry run of FLOW_BOARD_PROJECT and GITHUB_REPOSITORY instead.")
def main(real):
    """Record the cassettes again, from the fake.

    A real board's cassette holds its titles, comments and branch names, though no token: read it before you commit it.
    """
    if real:
        record("real", dict(os.environ), dry_run=True)
        return
    for name in ("sweep", "rest-fallback"):
        with tempfile.TemporaryDirectory() as folder, FakeGitHub(Path(folder), repo="acme/shop") as github:
            fill(github)
            if name == "rest-fallback":
                github.exhaust(github.project_token)
            record(name, github.env(), dry_run=False, public_server="https://github.example")


main()
