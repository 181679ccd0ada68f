"""One history: people act, GitHub goes on, and real sweeps run in this process."""

import io
import os
import random
import tempfile
import time
from collections import Counter
from contextlib import chdir, redirect_stderr, redirect_stdout
from pathlib import Path
from unittest.mock import patch

from reconciler.cli.sweep import sweep
from reconciler.config.environment import Options
from reconciler.errors import Unreachable
from tests.fake import FakeGitHub
from tests.fake.command import Command
from tests.merges.people import Task

TASKS, ROUNDS = 6, 7
_BREAKABLE = (
    "Issue.comments",
    "PullRequest.comments",
    "PullRequest.reviews",
    "PullRequest.timelineItems",
    "PullRequestReviewThread.comments",
    "CheckRun.conclusion",
    "Issue.labels",
    "Ref.rules",
)
_MUTATIONS = {
    "mergePullRequest": "merges",
    "enablePullRequestAutoMerge": "armings",
    "disablePullRequestAutoMerge": "disarmings",
    "dequeuePullRequest": "disarmings",
}


class History:
    def __init__(self, seed):
        self.dice, self.violations, self.counts = random.Random(seed), [], Counter(histories=1)

    def run(self):
        with tempfile.TemporaryDirectory() as folder, FakeGitHub(Path(folder, "github")) as self.github:
            command = Command(self.github, Path(folder, "run"))
            # The sweep may be logged in as the owner.
            token = self.dice.choice([self.github.workflow_token, self.github.project_token])
            environment = command.environment(GITHUB_TOKEN=token, FLOW_BOARD_NTFY_URL=None)
            with patch.dict(os.environ, environment, clear=True), patch("time.sleep", _hurried), chdir(command.folder):
                self._live()
            self.violations += self.github.violations
        return self

    def _live(self):
        github, dice = self.github, self.dice
        github.file(".github/flow-board.yml", "merge-on-green: {labels: [auto]}")
        github.require("test", has_queue=dice.random() < 0.4, ruleset=dice.random() < 0.5)
        github.repo.squash_merge_allowed = dice.random() < 0.7
        github.account("private-member").is_private_member = True
        self.tasks = [Task(github, dice, number) for number in range(1, TASKS + 1)]
        for _ in range(ROUNDS):
            for task in self._open():
                for _ in range(dice.choice([0, 0, 1, 1, 2])):
                    github.advance("5m")
                    task.act()
            self._sweep_and_go_on(is_faulty=dice.random() < 0.25, is_kind=False)
        for task in self._open():
            github.advance("5m")
            task.lift()
        for _ in range(3):
            self._sweep_and_go_on(is_faulty=False, is_kind=True)
        for task in self.tasks:
            self._expect(task.pull.merged or task.stops, "a clean, authorised pull request did not land", task)
            self.counts["landed" if task.pull.merged else "rightly stopped"] += 1

    def _sweep_and_go_on(self, *, is_faulty, is_kind):
        tasks = self._open()
        self.github.advance("5m")
        code = self._sweep(is_faulty)
        self._judge_writes()
        if is_faulty:
            return
        self._expect(code == 0, f"a sweep with no fault exited {code}", None)
        for task in tasks:
            self._expect(task.armed_by != "us" or not task.stops, "left armed", task)
            self.github.advance("1m")
            if not task.pull.merged:
                task.github_goes_on(is_kind=is_kind)

    def _sweep(self, is_faulty):
        github, dice = self.github, self.dice
        github.requests.clear()
        if is_faulty:
            field = dice.choice(_BREAKABLE)
            github.before(dice.randint(1, 9), lambda: github.break_field(field, kind=dice.choice(["FORBIDDEN", None])))
        self.counts.update({"sweeps": 1, "sweeps with failed reads": is_faulty})
        try:
            with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
                return sweep(Options(), "json", dry_run=False, reap=())
        except Unreachable:
            return 1
        finally:
            github.heal()
            github.broken_fields.clear()

    def _judge_writes(self):
        for request in self.github.writes:
            if not (kind := next((kind for name, kind in _MUTATIONS.items() if name.encode() in request.body), None)):
                continue
            task = next(task for task in self.tasks if task.pull.id.encode() in request.body)
            self.counts[kind] += 1
            if kind == "disarmings":
                self._expect(task.armed_by == "us" and task.stops, "disarmed without cause", task)
                task.armed_by = None
                continue
            self._expect(not task.stops and not task.armed_by, f"one of the {kind} was not wanted", task)
            self._expect(task.pull.head_ref_oid.encode() in request.body, "the head was not named", task)
            self._expect(kind == "armings" or task.ci == "SUCCESS", "merged before it was green", task)
            task.armed_by = "us" if kind == "armings" else None

    def _open(self):
        return [task for task in self.tasks if not task.pull.merged]

    def _expect(self, holds, promise, task):
        if not holds:
            about = f": #{task.number}, armed by {task.armed_by}, stopped by {sorted(task.stops)}" if task else ""
            self.violations.append(f"{promise} at {self.github.now:%H:%M}{about}")


def _hurried(seconds, sleep=time.sleep):
    sleep(min(seconds, 0.005))
