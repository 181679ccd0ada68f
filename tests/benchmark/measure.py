"""Run one side against one world, and count what it cost."""

import base64
import statistics
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from tests.fake.command import EXECUTABLE

_HERE = Path(__file__).parent
_BARE_PYTHON = (sys.executable, "-I", "-S")


class RunFailed(Exception):
    pass


@dataclass(frozen=True)
class Side:
    command: tuple
    environment: dict


@dataclass(frozen=True)
class Measurement:
    api_requests: int
    git_requests: int
    points: int
    bytes: int
    memory: int
    seconds: dict  # the median, by milliseconds of latency


def flow_board(runner, *, dry_run):
    return Side((EXECUTABLE, "reconcile", *["--dry-run"] * dry_run), runner.environment())


def baseline(runner, *, dry_run):
    """It never writes, so `dry_run` changes nothing."""
    github, token = runner.github, runner.github.project_token
    environment = runner.environment(
        # gh speaks plain HTTP to this one host name. As the proxy for everything, the fake is all that gh can reach.
        GH_HOST="github.localhost",
        HTTP_PROXY=github.url,
        HTTPS_PROXY=github.url,
        NO_PROXY="127.0.0.1",
        GH_REPO=f"github.localhost/{github.repo.name_with_owner}",
        GH_TOKEN=token,
        GH_ENTERPRISE_TOKEN=token,
        GH_NO_UPDATE_NOTIFIER="1",
        GH_TELEMETRY="false",
        DO_NOT_TRACK="1",
        # Sent unasked, as in a workflow's checkout. A credential helper would cost a refused request each time.
        GIT_CONFIG_COUNT="1",
        GIT_CONFIG_KEY_0=f"http.{github.url}/.extraheader",
        GIT_CONFIG_VALUE_0=f"Authorization: Basic {base64.b64encode(f'x-access-token:{token}'.encode()).decode()}",
    )
    return Side((*_BARE_PYTHON, _HERE / "baseline.py"), environment)


def measure(runner, side, latencies, runs):
    """A first run, not timed, fills the fake's memo and the caches of the machine."""
    github, readings = runner.github, {}
    with github.memoised():
        _run(runner, side, 0)
        for latency in latencies:
            readings[latency] = [_run(runner, side, latency) for _ in range(runs)]
    return Measurement(
        api_requests=len(github.api_requests),
        git_requests=len(github.sent("git")),
        points=github.points,
        bytes=sum(request.bytes for request in github.requests),
        memory=max(memory for each in readings.values() for _, memory in each),
        seconds={latency: statistics.median(seconds for seconds, _ in each) for latency, each in readings.items()},
    )


def _run(runner, side, latency):
    github, report = runner.github, runner.root / "stopwatch.txt"
    github.requests.clear()
    github.latency = latency / 1000
    command = [*_BARE_PYTHON, _HERE / "stopwatch.py", report, *side.command]
    done = subprocess.run(
        command, env=side.environment, cwd=runner.folder, stdin=subprocess.DEVNULL, capture_output=True, text=True
    )
    # A run that gave up early, or changed the world, would make every figure meaningless.
    if done.returncode or github.violations or github.writes:
        details = [done.stderr, *github.violations, *(f"it wrote: {write}" for write in github.writes)]
        raise RunFailed("\n".join([f"{side.command[-1]} exited with {done.returncode}", *details]))
    seconds, memory = report.read_text().split()
    return float(seconds), int(memory)
