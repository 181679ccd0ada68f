"""One sweep under vcrpy. git does its own HTTP, so what it listed is kept beside the cassette."""

import json
import os
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from unittest.mock import patch

import vcr

from reconciler.config.environment import Options
from reconciler.github.api import Api
from reconciler.model.ref_format import RawRef
from reconciler.refs.remote import Remote
from reconciler.session.connection import Connection
from reconciler.session.target import Target
from reconciler.sweep.live import LiveBoard

FOLDER = Path(__file__).parent
_NOT_SECRET = ("FLOW_BOARD_PROJECT", "GITHUB_REPOSITORY", "GITHUB_API_URL", "GITHUB_GRAPHQL_URL", "GITHUB_SERVER_URL")
_TOKENS = ("GITHUB_TOKEN", "FLOW_BOARD_PROJECT_TOKEN")
_KEPT_HEADERS = ("content-type", "date", "link", "location", "retry-after", "x-ratelimit-")


def record(name, environment, *, dry_run, public_server=None):
    """Nobody is paged, since the topic is a secret. `public_server` takes the place of a fake's address."""
    environment = {key: value for key, value in environment.items() if not key.startswith("FLOW_BOARD_NTFY")}
    listings, fetch = [], Remote.fetch

    def noting(*arguments):
        listings.append(fetch(*arguments))
        return listings[-1]

    with TemporaryDirectory() as folder:
        path = Path(folder, "cassette.yaml")
        with patch.object(Remote, "fetch", noting), _cassette(path, "all"):
            outcome = _sweep(environment, dry_run)
        variables = {key: environment[key] for key in _NOT_SECRET if key in environment}
        variables |= {key: f"stands-in-for-{key}" for key in _TOKENS if key in environment}
        notes = {"variables": variables, "dry_run": dry_run, "outcome": outcome, "git": listings}
        for suffix, text in (("yaml", path.read_text()), ("json", json.dumps(notes) + "\n")):
            shown = text.replace(environment["GITHUB_SERVER_URL"], public_server) if public_server else text
            (FOLDER / f"{name}.{suffix}").write_text(shown)


def play(name):
    """What was decided when it was recorded, what is decided now, and whether every request was sent again."""
    notes = json.loads((FOLDER / f"{name}.json").read_text())
    listings = [[RawRef(*ref) for ref in listing] for listing in notes["git"]]
    variables = {"GITHUB_TOKEN": "stands-in-for-the-token-of-gh"} | notes["variables"]
    with (
        patch.object(Remote, "fetch", side_effect=listings),
        patch.object(Remote, "swap"),
        _cassette(FOLDER / f"{name}.yaml", "none") as cassette,
    ):
        return notes["outcome"], _sweep(variables, notes["dry_run"]), cassette.all_played


def _sweep(environment, dry_run):
    variables = {"PATH": os.environ["PATH"]} | environment
    attempt, lock = Api.attempt, Lock()

    def in_turn(*arguments):
        """vcrpy cannot follow two requests at once."""
        with lock:
            return attempt(*arguments)

    with (
        TemporaryDirectory() as empty,
        chdir(empty),
        patch.dict(os.environ, variables, clear=True),
        patch.object(Api, "attempt", in_turn),
        Connection(Target.of(Options())) as connection,
    ):
        report = LiveBoard(connection.read_board()).sweep(dry_run=dry_run, reap=(), save_to=None)
    return {
        "next": report.next and [report.next.kind, report.next.issue],
        "findings": [[finding.kind, finding.issue] for finding in report.findings],
        "writes": [[write.kind, write.issue, write.outcome] for write in report.writes],
        "unknown": [gap.what for gap in report.unknown],
    }


def _cassette(path, mode):
    return vcr.use_cassette(
        str(path),
        record_mode=mode,
        match_on=["method", "path", "query", "raw_body"],
        filter_headers=["authorization", "cookie", "accept-encoding", "connection", "content-length"],
        decode_compressed_response=True,
        before_record_response=_plain,
    )


def _plain(response):
    return response | {"headers": {k: v for k, v in response["headers"].items() if k.lower().startswith(_KEPT_HEADERS)}}
