"""What a loop does with what earlier runs have left on its machine."""

import os
import re
from pathlib import Path

import pytest

from tests.worker.fleet import commit, eventually
from tests.worker.test_claims import PUSH
from tests.worker.test_endings import sh
from tests.worker.test_loop import events, left_on_disk, ready

DRAIN = ("work", "--loop", "--drain")


def finish(github, number):
    github.close(number)
    github.move(number, "Done")


@pytest.mark.parametrize("first", [":", "git switch -q --detach"])
def test_a_closed_issues_unpushed_commits_become_a_branch_and_its_folder_goes(github, fleet, box, first):
    ready(github, 1)
    box(*DRAIN, *sh(f"{first}; {commit(github, 'unpushed')}; exit 1"))
    finish(github, 1)

    assert events(box(*DRAIN, "--", "true"), "KEPT")[0].startswith("issue=1 branch=set-aside/1-1 (")
    assert (left_on_disk(fleet), box.git("log", "-1", "--format=%s", "set-aside/1-1")) == ([], "unpushed")


def test_uncommitted_work_stays_and_is_named_once_its_issue_is_closed(github, fleet, box):
    ready(github, 1, 2)
    run = box.start(
        "work", "--loop", "--poll", "1s", *sh(f"{commit(github)}; [ $FLOW_BOARD_ISSUE = 2 ] || touch draft")
    )
    eventually(lambda: len(events(run, "ENDED")) == 2)
    github.move(1, "Backlog")
    finish(github, 2)
    assert [line[:7] for line in eventually(lambda: events(run, "KEPT"))] == ["issue=2"]

    github.close(1)

    folder = eventually(lambda: re.search(r"KEPT issue=1 branch=issue-1 folder=(\S+)", run.stderr))[1]
    assert (Path(folder, "draft").exists(), left_on_disk(fleet)) == (True, ["issue-1"])


def test_a_start_that_was_killed_before_its_push_leaves_no_file(github, fleet, box):
    ready(github, 1)
    hang = github.hang(PUSH)
    run = box.start(*DRAIN, "--", "true")
    eventually(lambda: hang.fired)
    run.kill()
    github.heal()
    github.move(1, "Backlog")
    [folder] = fleet.root.glob("state-*/flow-board/runs/*/*")
    os.utime(folder, (0, 0))

    assert box(*DRAIN, "--", "true").code == 0
    assert (left_on_disk(fleet), list(fleet.root.glob("state-*/flow-board/claims/*"))) == ([], [])


def test_what_a_kill_left_of_a_worktree_is_not_taken_for_work(github, fleet, box):
    ready(github, 1)
    github.issue(2, status="Done", closed=True)
    box(*DRAIN, *sh("rm README.md"))
    [half_made] = fleet.root.glob("state-*/flow-board/worktrees/*/issue-1")
    for name in ("issue-1.unfinished", "issue-2.lock"):
        half_made.with_name(name).touch()
    finish(github, 1)

    assert (events(box(*DRAIN, "--", "true"), "KEPT"), left_on_disk(fleet)) == ([], [])
    assert "issue-1" not in box.git("worktree", "list")
