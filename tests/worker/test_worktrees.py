"""An issue's worktree starts at the remote's tip, and unpushed work is never lost."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from reconciler.errors import Fault
from reconciler.refs.checkout import Checkout
from reconciler.refs.git import run_git
from reconciler.worker.run.worktrees import SetAside, Worktrees

BRANCH = "issue-7"


def git(folder, *arguments):
    command = ["git", "-c", "user.name=a", "-c", "user.email=a@example.invalid", *arguments]
    return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout.strip()


def commit(folder, name, *, push=None):
    (folder / name).write_text(str(folder))
    git(folder, "add", name)
    git(folder, "commit", "--message", name)
    if push:
        git(folder, "push", "origin", f"HEAD:refs/heads/{push}")
    return git(folder, "rev-parse", "HEAD")


@pytest.fixture
def other(tmp_path, monkeypatch):
    """Another machine's clone, which has pushed the default branch."""
    for name, value in {"XDG_STATE_HOME": tmp_path, "HOME": tmp_path, "GIT_CONFIG_GLOBAL": os.devnull}.items():
        monkeypatch.setenv(name, str(value))
    git(tmp_path, "init", "--bare", "--template=", "--initial-branch=main", "remote")
    git(tmp_path, "clone", "--template=", "remote", "other")
    commit(tmp_path / "other", "start", push="main")
    return tmp_path / "other"


@pytest.fixture
def clone(tmp_path, other):
    git(tmp_path, "clone", "--template=", "remote", "clone")
    return tmp_path / "clone"


@pytest.fixture
def trees(clone):
    return Worktrees(Checkout(clone), "origin")


def test_a_new_branch_starts_at_the_remotes_default_and_an_empty_run_leaves_nothing(tmp_path, other, clone, trees):
    newest = commit(other, "later", push="main")
    refs = git(clone, "for-each-ref")

    tree = trees.prepare(7, BRANCH)

    assert tree.path.is_relative_to(tmp_path) and not tree.path.is_relative_to(clone)
    assert (git(tree.path, "rev-parse", "HEAD"), git(tree.path, "branch", "--show-current")) == (newest, BRANCH)
    assert (tree.remote_tip, tree.has_unpushed_work, tree.set_aside) == (None, False, ())
    assert trees.remove_if_pushed(7, BRANCH)
    assert (tree.path.exists(), git(clone, "for-each-ref")) == (False, refs)


@pytest.mark.parametrize("is_dirty", [False, True])
def test_an_issue_that_comes_back_starts_with_the_other_machines_commits(other, trees, is_dirty):
    path = trees.prepare(7, BRANCH).path
    commit(path, "ours", push=BRANCH)
    if is_dirty:
        (path / "draft").touch()
    git(other, "pull", "origin", BRANCH)
    theirs = commit(other, "theirs", push=BRANCH)

    tree = trees.prepare(7, BRANCH)

    assert (git(path, "rev-parse", "HEAD"), tree.remote_tip, tree.set_aside) == (theirs, theirs, ())
    assert tree.has_unpushed_work == (path / "draft").exists() == is_dirty
    assert git(path, "rev-parse", "@{upstream}") == theirs


@pytest.mark.parametrize("work", ["a commit", "a commit after a push", "a file", "a commit whose folder was deleted"])
def test_unpushed_work_is_kept_and_resumed(other, clone, trees, work):
    git(clone, "config", "status.showUntrackedFiles", "no")
    path = trees.prepare(7, BRANCH).path
    if "push" in work:
        commit(path, "first", push=BRANCH)
    (path / "work").touch() if work == "a file" else commit(path, "work")
    commit(other, "later", push="main")

    assert not trees.remove_if_pushed(7, BRANCH)
    if "deleted" in work:
        shutil.rmtree(path)
    tree = trees.prepare(7, BRANCH)

    assert (tree.has_unpushed_work, tree.set_aside, tree.is_detached) == (True, (), False)
    assert (path / "work").exists()


@pytest.mark.parametrize("is_committed", [True, False])
def test_work_that_has_diverged_is_set_aside(other, trees, is_committed):
    path = trees.prepare(7, BRANCH).path
    commit(path, "same") if is_committed else (path / "same").write_text(str(path))
    theirs = commit(other, "same", push=BRANCH)

    tree = trees.prepare(7, BRANCH)

    (aside,) = tree.set_aside
    assert (git(path, "rev-parse", "HEAD"), git(path, "branch", "--show-current")) == (theirs, BRANCH)
    assert ((aside.path / "same").read_text(), git(aside.path, "branch", "--show-current")) == (str(path), aside.branch)
    assert trees.remove_if_pushed(7, BRANCH) and aside.path.exists()


def test_a_diverged_local_branch_is_kept_under_another_name(other, clone, trees):
    ours = commit(clone, "ours")
    git(clone, "branch", BRANCH)
    theirs = commit(other, "theirs", push=BRANCH)

    (aside,) = trees.prepare(7, BRANCH).set_aside

    assert (aside.path, git(clone, "rev-parse", aside.branch, BRANCH).split()) == (None, [ours, theirs])


def test_a_branch_that_the_owner_has_checked_out_is_not_moved(other, clone, trees):
    git(clone, "switch", "--create", BRANCH)
    owners, theirs = commit(clone, "review"), commit(other, "theirs", push=BRANCH)

    tree = trees.prepare(7, BRANCH)

    assert (tree.is_detached, tree.set_aside, git(tree.path, "rev-parse", "HEAD")) == (True, (), theirs)
    assert trees.remove_if_pushed(7, BRANCH)
    assert git(clone, "rev-parse", BRANCH) == owners


def test_work_on_another_branch_and_a_folder_that_is_no_worktree_are_set_aside(trees):
    commit(trees.prepare(7, BRANCH).path, "work")
    trees.path(8).mkdir()

    assert trees.prepare(7, "issue-7-again").set_aside == (SetAside(trees.folder / "issue-7-aside-1", BRANCH),)
    assert trees.prepare(8, "issue-8").set_aside == (SetAside(trees.folder / "issue-8-aside-1", None),)


def test_a_merged_head_stands_in_for_a_deleted_branch(other, trees):
    head = commit(trees.prepare(7, BRANCH).path, "work", push=BRANCH)
    git(other, "push", "origin", f":{BRANCH}")

    assert not trees.remove_if_pushed(7, BRANCH)
    assert trees.remove_if_pushed(7, BRANCH, once_pushed=[head])


def test_a_checkout_that_was_cut_short_is_made_again(trees, monkeypatch):
    def cut_short(arguments, **options):
        done = run_git(arguments, **options)
        if arguments[:2] == ("worktree", "add"):
            (trees.path(7) / "start").unlink()
            raise Fault("it took too long")
        return done

    with monkeypatch.context() as patch, pytest.raises(Fault):
        patch.setattr(sys.modules[Worktrees.__module__], "run_git", cut_short)
        trees.prepare(7, BRANCH)

    assert not trees.prepare(7, BRANCH).has_unpushed_work


def test_several_jobs_at_once_with_odd_branch_names(other, trees):
    names = ["--force", "a/$(touch${IFS}x)", "@", "HEAD", "é;b", "issue-6"]
    tips = [commit(other, f"file-{n}", push=name) for n, name in enumerate(names)]

    with ThreadPoolExecutor(6) as pool:
        made = list(pool.map(trees.prepare, range(1, 7), names))
        assert [git(tree.path, "rev-parse", "HEAD") for tree in made] == tips
        assert all(pool.map(trees.remove_if_pushed, range(1, 7), names))
    for name in ("a:refs/heads/main", "*", "../x", "@{-1}"):
        with pytest.raises(Fault, match="cannot be the name"):
            trees.prepare(7, name)


def test_a_worktree_with_a_damaged_index_is_set_aside_whole(trees):
    path = trees.prepare(7, BRANCH).path
    unpushed = commit(path, "ours")
    (path / "draft").touch()
    (path / git(path, "rev-parse", "--git-path", "index")).write_text("cut short")

    tree = trees.prepare(7, BRANCH)

    [aside] = tree.set_aside
    assert (git(path, "rev-parse", aside.branch), (aside.path / "draft").exists()) == (unpushed, True)
    assert (git(path, "status", "--porcelain"), tree.is_detached) == ("", False)


@pytest.mark.parametrize("branch", [BRANCH, None])
def test_the_users_branch_survives_an_agent_that_switched_to_it(clone, trees, branch):
    git(clone, "switch", "--create", "mine")
    git(trees.prepare(7, BRANCH).path, "switch", "main")

    assert trees.remove_if_pushed(7, branch)
    assert git(clone, "branch", "--list", "main") == "main"


def test_the_checkouts_hooks_do_not_run_and_its_configuration_is_left_as_it_was(other, clone, trees):
    commit(other, "theirs", push=BRANCH)
    (clone / ".git" / "hooks").mkdir()
    (hook := clone / ".git" / "hooks" / "post-checkout").write_text("#!/bin/sh\nexit 1\n")
    hook.chmod(0o755)
    before = git(clone, "config", "--local", "--list")

    trees.prepare(7, BRANCH)

    assert trees.remove_if_pushed(7, BRANCH)
    assert git(clone, "config", "--local", "--list") == before
