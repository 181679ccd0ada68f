"""Running the command under faults, and reading its report."""

import json
import os
import random
from contextlib import contextmanager
from itertools import count

from tests.fake import FakeGitHub
from tests.fake.command import Command
from tests.fake.forked import Run

FULL = os.environ.get("FLOW_BOARD_TEST_FULL") == "1"

# Shorter sleeps are the polling of `subprocess`.
_NOTE_PAUSES = """
import time

def sleep(seconds, really=time.sleep):
    if seconds < 0.2:
        return really(seconds)
    with open({log!r}, "a") as log:
        print(seconds, file=log)

time.sleep = sleep
"""


# `subprocess` and `threading` are loaded first, and so keep the real clock.
_SIMULATE_TIME = """
import http.client, subprocess, threading, time

def begin(response, really=http.client.HTTPResponse.begin):
    really(response)
    seconds, timeout = float(response.headers.get("X-Simulated-Seconds", 0)), response.fp.raw._sock.gettimeout()
    skipped.append(min(seconds, timeout))
    if seconds > timeout:
        raise TimeoutError

skipped = []
http.client.HTTPResponse.begin = begin
time.monotonic = lambda really=time.monotonic: really() + sum(skipped)
"""


class Sweeper:
    """`sweep("--dry-run")` runs `reconcile` with JSON output. Its pauses are noted in `pauses` and not slept.

    A test of what the command loads clears `is_forked`.
    """

    def __init__(self, command):
        self.command, self._runs, self.is_forked = command, count(), True
        self._startup, self._pauses = command.root / "startup" / "sitecustomize.py", command.root / "pauses"
        self._startup.parent.mkdir()
        self._startup.write_text(_NOTE_PAUSES.format(log=str(self._pauses)))
        self.env = {"PYTHONPATH": self._startup.parent}

    def __call__(self, *arguments, **env):
        return self.run("reconcile", "--format", "json", *arguments, **env)

    def run(self, *arguments, **env):
        self._pauses.write_text("")
        self.command.github.requests.clear()
        command, env = self.command, self.env | env
        if not self.is_forked:
            return command(*arguments, env=env)
        command.empty_files()
        log = command.root / f"log-{next(self._runs)}"
        command.process = Run(arguments, command.environment(**env), command.folder, log)
        ended = command.process.wait()
        return command.result(ended.code, ended.stdout, ended.stderr)

    @property
    def pauses(self):
        return [float(seconds) for seconds in self._pauses.read_text().split()]

    def patch(self, module, name, source):
        """In later runs, a module of the command has this expression in place of one of its names."""
        self.at_startup(f"import reconciler.{module}; reconciler.{module}.{name} = {source}")

    def simulate_time(self):
        """In later runs, the time that the fake says a reply took passes at once, and can time the request out."""
        self.at_startup(_SIMULATE_TIME)

    def at_startup(self, source):
        with self._startup.open("a") as startup:
            print(source, file=startup)

    def settings(self, text):
        self.command.github.file(".github/flow-board.yml", text)


@contextmanager
def fresh_world(tmp_path_factory, build, **options):
    """For tests that need more than one fake."""
    folder = tmp_path_factory.mktemp("world")
    with FakeGitHub(folder / "github", **options) as github:
        build(github)
        yield github, Sweeper(Command(github, folder / "run"))
    assert not github.violations, "\n".join(github.violations)


def writes(result, outcome="done"):
    return [(write["kind"], write["issue"]) for write in result.json["writes"] if write["outcome"] == outcome]


def reaped(result):
    moves = (write for write in result.json["writes"] if write["kind"] == "status" and write["outcome"] == "done")
    return [write["issue"] for write in moves if write["rule"] == "abandoned"]


def found(result, kind):
    return [finding["issue"] for finding in result.json["findings"] if finding["kind"] == kind]


def unknown(result):
    return {each["what"] for each in result.json["unknown"]}


def told(github):
    """The entries on record."""
    return json.loads(github.message("refs/flow-board/told") or "{}").get("told", [])


def is_withdrawn(comment):
    return "Withdrawn" in comment and "flow-board adopt" not in comment


def lane(request):
    """Each token's requests go one at a time, and so do git's, but the three run side by side."""
    if request.kind not in ("graphql", "rest"):
        return request.kind
    return "board" if request.token.startswith("ghp_") else "api"


def points_of(requests):
    """Each request by its lane and its place in it, which are the same in every run."""
    lanes = [lane(request) for request in requests]
    return {(name, lanes[: place + 1].count(name)): requests[place] for place, name in enumerate(lanes)}


def at(github, point):
    """Chooses the request at a point."""
    name, place = point
    return lambda request: lane(request) == name and len(github.sent(lambda each: lane(each) == name)) == place


def sample(points, size, seed):
    return list(points) if FULL else random.Random(seed).sample(sorted(points), size)
