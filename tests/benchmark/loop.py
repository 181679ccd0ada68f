"""What `work --loop` costs: `python -m tests.benchmark.loop`, or with `--runs 1000` what it holds after so many."""

import argparse
import os
import re
import statistics
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from tests import worlds
from tests.fake.command import Command
from tests.night.hub import RunningGitHub
from tests.night.machines import Box
from tests.worker.fleet import PUSH_BRANCH, Fleet, commit, eventually, presence

LATENCY, SAMPLES = 0.1, 3
_PUSH = "POST /acme/app.git/git-receive-pack"
_SETTINGS, _FIRST_OF_A_POLL = ".github/flow-board.yml", "fragment File"
_PATIENCE_SECONDS = 180
_MOVE = "updateProjectV2ItemFieldValue"


def small(github):
    for number in worlds.READY:
        github.issue(number, status="Ready")


BOARDS = {"Small": small, "Reference": worlds.reference}


@contextmanager
def machine(fill):
    with tempfile.TemporaryDirectory() as folder, RunningGitHub(Path(folder, "github")) as github:
        fill(github)
        yield github, Box(Fleet(github, Command(github, Path(folder, "run"))), "bench")
        assert not github.violations, github.violations


@contextmanager
def looping(box, line, *options):
    box.log.write_text("")
    box.start(*options, "--", "sh", "-c", line)
    try:
        yield
    finally:
        code = box.stop()
    assert code == 0, box.log.read_text()


def turnover(github, box):
    """Each agent pushes before it fails, or three empty runs would pause the machine. The first warms it up."""
    stamps, pushes, moves = box.log.with_suffix(".stamps"), [], []
    stamp = f"date +%s.%N >> {stamps}"
    stamps.touch()
    github.after(_PUSH, lambda: pushes.append(time.time()), times=None)
    github.after(_MOVE, lambda: moves.append(time.time()), times=None)
    github.latency = LATENCY
    with looping(box, f"{stamp}; {commit(github)}; {PUSH_BRANCH}; sleep 1; {stamp}; exit 1", "--poll", "1h"):
        for count in range(2 * SAMPLES + 3):
            eventually(lambda count=count: len(stamps.read_text().split()) > count)
        github.latency = 0
        assert all("outcome=failed" in line for line in box.lines("ENDED")), box.log.read_text()
    github.heal()
    times = list(map(float, stamps.read_text().split()))
    gaps = list(zip(times[3::2], times[4::2], strict=False))
    to_ready = [_first(moves, exited) - exited for exited, _ in gaps]
    yield "An agent fails, until its issue is in Ready", "5 s", _seconds(to_ready)
    # The job is free once the end of its run has been pushed.
    to_next = [started - _first(pushes, exited) for exited, started in gaps]
    yield "From a free job to its next agent", "3 s", _seconds(to_next)
    yield "An agent exits, until the next one starts", "", _seconds([started - exited for exited, started in gaps])


def beat(github, box):
    with looping(box, "exec sleep 600", "--poll", "1h", "--every", "2s"):
        eventually(lambda: box.lines("STARTED") and presence(github, box.name).state == "busy")
        sent = _between(github, _PUSH)
    yield "git requests of a beat", "2", f"{sum(each.kind == 'git' for each in sent) / SAMPLES:g}"
    yield "Points of a beat, for its look at the card", "", f"{sum(each.points for each in sent) / SAMPLES:g}"


def claim(github, box):
    github.issue(99, status="Backlog")
    github.requests.clear()
    done = box.checkout("claim", 99)
    assert done.code == 0, done.stderr
    yield "git requests of `claim`", "8", str(len(github.sent("git")))


def idle(github, box):
    """Back-pressure is the dearest way to be idle: each poll works out the whole queue, and then every turn."""
    github.issue(98, status="In Review", assignees=["worker"])
    github.pull(97, links=[98], checks={"test": "SUCCESS"})
    github.file(_SETTINGS, "max-in-review: 1\n")
    for jobs in (1, 8):
        with looping(box, "true", "--poll", "1s", "--jobs", jobs):
            eventually(lambda: box.lines("PAUSED"))
            points = sum(each.points for each in _between(github, _FIRST_OF_A_POLL)) / SAMPLES
            assert not box.lines("STARTED")
        yield f"Points of an idle poll, `--jobs {jobs}`", "8 (2%)", f"{points:g} ({12 * points / 5000:.1%})"
    github.file(_SETTINGS, None)


def _between(github, when):
    """The requests of SAMPLES whole periods, each of which has one request that matches."""
    github.requests.clear()
    marks = eventually(lambda: len(found := github.sent(when)) > SAMPLES and found)
    return github.requests[github.requests.index(marks[0]) : github.requests.index(marks[SAMPLES])]


def _first(times, after):
    return min(each for each in times if each > after)


def _seconds(samples):
    return f"{statistics.median(samples):.1f} s (load {os.getloadavg()[0]:.1f})"


def budgets():
    rows = {}
    for fill in BOARDS.values():
        with machine(fill) as (github, box):
            for part in (idle, turnover, beat, claim):
                for name, budget, figure in part(github, box):
                    rows.setdefault(name, [budget]).append(figure)
    print(f"| | Budget | {' | '.join(BOARDS)} |\n|---|---:|{'---:|' * len(BOARDS)}")
    print("\n".join(f"| {name} | {' | '.join(figures)} |" for name, figures in rows.items()))


def endurance(runs):
    """Ten issues at a time are handed over and merged. No sweep runs, so every record stays."""
    print("| After | Memory | Threads | Open files | State folder | Logs | `.git` | Temporary files | Last ten took |")
    print("|---|" + "---:|" * 8)
    with machine(lambda _: None) as (github, box):
        _open_pulls(github)
        line = f"echo working; {commit(github, 'work-$FLOW_BOARD_ISSUE')}; {PUSH_BRANCH}"
        with looping(box, line, "--jobs", 4, "--poll", "1s"):
            for done in range(10, runs + 1, 10):
                began = time.monotonic()
                _ten_issues(github, box, range(done - 9, done + 1))
                if done in (10, 100, runs) or done % 250 == 0:
                    took = f"{time.monotonic() - began:.0f} s (load {os.getloadavg()[0]:.1f})"
                    print(f"| {done:,} runs | {' | '.join(_held(github, box))} | {took} |", flush=True)


def _open_pulls(github):
    def open_them():
        with github.api_lock:
            for ref in github.refs("refs/heads/").keys() - {"refs/heads/main"}:
                if 100_000 + (number := int(re.search(r"\d+", ref)[0])) not in github.repo.pulls:
                    github.pull(100_000 + number, head=ref.removeprefix("refs/heads/"), links=[number], age=0)

    github.repo.delete_branch_on_merge = True
    github.after(lambda request: request.is_write and b" refs/heads/" in request.body, open_them, times=None)


def _ten_issues(github, box, numbers):
    with github.api_lock:
        for number in numbers:
            github.issue(number, status="Ready")
    for number in numbers:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while f"ENDED issue={number} " not in (log := box.log.read_text()):
            assert time.monotonic() < deadline, log[-2000:]
            time.sleep(0.1)
    with github.api_lock:
        for number in numbers:
            github.merge(100_000 + number)
            github.move(number, "Done")
        # A hundred runs an hour stay within the token's quota.
        github.advance("6m")
    github.requests.clear()


def _held(github, box):
    """Between polls, once the claims have been released."""
    eventually(lambda: not github.refs("refs/claims/") and not box.worktrees())
    samples = []
    for _ in range(100):
        temporary = len(list(Path(box.environment["TMPDIR"]).iterdir()))
        samples.append((box.process.num_threads(), box.process.num_fds(), temporary))
        time.sleep(0.03)
    threads, files, temporary = map(min, zip(*samples, strict=True))
    sizes = (f"{_on_disk(folder) / 1e6:.2f} MB" for folder in (box.home, box.checkout.folder / ".git"))
    memory, logs = f"{box.process.memory_info().rss / 1e6:.0f} MB", len(list(box.home.glob("log/*/*")))
    return map(str, (memory, threads, files, next(sizes), logs, next(sizes), temporary))


def _on_disk(folder):
    return sum(path.lstat().st_blocks * 512 for path in folder.rglob("*"))


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmark.loop", description=__doc__)
    parser.add_argument("--runs", type=int, help="a multiple of ten")
    runs = parser.parse_args().runs
    endurance(runs) if runs else budgets()


if __name__ == "__main__":
    main()
