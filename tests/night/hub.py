"""The fake with what a night needs besides: a clock that runs, a check that reads the work, and real merges."""

import subprocess
import time
from datetime import timedelta

from tests.fake import FakeGitHub


class RunningGitHub(FakeGitHub):
    """Its clock keeps real time, in whole seconds, and `advance` still moves it on."""

    @property
    def now(self):
        return self._set_to + timedelta(seconds=int(time.monotonic() - self._set_at))

    @now.setter
    def now(self, moment):
        self._set_to, self._set_at = moment, time.monotonic()


class Pulls:
    """The pull requests, by issue. Hold `github.api_lock` to call any of it."""

    def __init__(self, github):
        self.github, self.git, self.by_issue = github, github.repo.git, {}
        self.merged_heads, self._trees = [], {}

    def open(self, issue, branch):
        if issue not in self.by_issue or self.by_issue[issue].state != "OPEN":
            number = 101 + len(self.github.repo.pulls)
            self.by_issue[issue] = self.github.pull(number, head=branch, body=f"Closes #{issue}", age=0, computed=False)
        self.refresh()

    def refresh(self, *, finishes_checks=False):
        for issue, pull in self.by_issue.items():
            if pull.state != "OPEN":
                continue
            pull.mergeable = "MERGEABLE" if self._merged_tree(pull) else "CONFLICTING"
            if not pull.checks:
                self.github.check(pull, "test", "PENDING")
            elif finishes_checks:
                pull.checks[-1].result = "SUCCESS" if self.is_sound(issue, pull.head_ref_oid) else "FAILURE"

    def is_sound(self, issue, commit):
        blob = self.git.at_path(commit, f"work-{issue}")
        return bool(blob) and self.git.get(blob)[1].endswith(b"sound\n")

    def squash(self, issue, head):
        """Whether GitHub allows it, as with --match-head-commit."""
        pull = self.by_issue[issue]
        if pull.state != "OPEN" or pull.head_ref_oid != head or not (tree := self._merged_tree(pull)):
            return False
        who = ("-c", "user.name=owner", "-c", "user.email=owner@example.invalid")
        merged = self.git.run(*who, "commit-tree", tree, "-p", "main", "-m", pull.title).strip()
        self.git.set_ref("refs/heads/main", merged)
        self.merged_heads.append(head)
        self.github.merge(pull)
        self.refresh()
        return True

    def _merged_tree(self, pull):
        if (sides := (self.git.ref("refs/heads/main"), pull.head_ref_oid)) not in self._trees:
            try:
                self._trees[sides] = self.git.run("merge-tree", "--write-tree", *sides).strip()
            except subprocess.CalledProcessError:
                self._trees[sides] = None
        return self._trees[sides]
