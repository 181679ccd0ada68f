"""A worktree for each issue, kept outside the checkout. Work that is not on the remote is never removed."""

import fcntl
import os
import shutil
import subprocess
from collections.abc import Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import sha256
from itertools import count
from pathlib import Path

from platformdirs import user_state_path

from reconciler.errors import Fault
from reconciler.model.ref_format import BRANCHES
from reconciler.refs.checkout import Checkout
from reconciler.refs.git import output_of, run_git
from reconciler.retry import RetryBudget

# A first fetch or a checkout of a large repository is slow.
_TIMEOUT_SECONDS = 900
_CONFIG = (
    ("maintenance.auto", "false"),
    ("status.showUntrackedFiles", "normal"),
    ("merge.autoStash", "false"),
    # A hook may come from an agent's branch, and would get the worker's secrets. One that fails would stop every run.
    ("core.hooksPath", os.devnull),
)


@dataclass(frozen=True)
class SetAside:
    """Where unpushed work that no longer fits the remote's branch now is: in a folder, on a local branch, or both."""

    path: Path | None
    branch: str | None


@dataclass(frozen=True)
class PreparedWorktree:
    """An issue's worktree, ready for an agent.

    `remote_tip` is None if the branch has not been pushed. The worktree `is_detached` if the branch is checked out
    somewhere else, so the push that always works is `git push REMOTE HEAD:refs/heads/BRANCH`.
    """

    path: Path
    remote_tip: str | None
    has_unpushed_work: bool
    is_detached: bool
    set_aside: tuple[SetAside, ...]


class Worktrees:
    """The worktrees of one checkout. Threads and processes may share them, each for an issue whose claim it holds."""

    def __init__(self, checkout: Checkout, remote: str) -> None:
        self._root, self._remote, self._login = checkout.root, remote, checkout.login
        shared = Path(self._read("rev-parse", "--path-format=absolute", "--git-common-dir")).resolve()
        self.folder = user_state_path("flow-board") / "worktrees" / sha256(os.fsencode(shared)).hexdigest()[:12]

    def path(self, issue: int) -> Path:
        return self.folder / f"issue-{issue}"

    def issues(self) -> list[int]:
        """Those that have a worktree, one set aside, or what a kill has left of one."""
        numbers = (path.stem.split("-")[1] for path in self.folder.glob("issue-*"))
        return sorted({int(number) for number in numbers if number.isdecimal()})

    @contextmanager
    def in_use(self, issue: int, *, waits: bool = True) -> Iterator[None]:
        """Held from before `prepare` until after the removal, which follows the claim's end."""
        self.folder.mkdir(parents=True, exist_ok=True)
        path = self.path(issue).with_suffix(".lock")
        while True:
            with path.open("a") as file:
                fcntl.flock(file, fcntl.LOCK_EX | (0 if waits else fcntl.LOCK_NB))
                # Otherwise its last holder has just deleted it.
                if os.fstat(file.fileno()).st_nlink:
                    try:
                        yield
                    finally:
                        path.unlink(missing_ok=True)
                    return

    def prepare(self, issue: int, branch: str) -> PreparedWorktree:
        """The issue's worktree, with all that the remote has of `branch`, or of the default branch if it has none."""
        # Side by side, since most branches are new and the agent waits for this.
        with ThreadPoolExecutor() as beside:
            default = beside.submit(self._fetch, issue, "HEAD")
            path, tip = self.path(issue), self._fetch(issue, BRANCHES + branch)
        base = tip or default.result()
        if base is None:
            raise Fault("the remote has no default branch to start from")
        with self._locked():
            aside = []
            self._drop_if_unfinished(path)
            if path.exists() and not self._bring_up(path, branch, base, is_pushed=tip is not None):
                aside.append(self._set_aside(issue, branch))
            if not path.exists():
                aside += self._create(issue, branch, base, is_pushed=tip is not None)
            if tip:
                self._track(branch, tip)
            has_unpushed_work = self._is_dirty(path) or not self._contains(base, self._head(path))
            return PreparedWorktree(path, tip, has_unpushed_work, self._branch_of(path) is None, tuple(aside))

    def remove_if_pushed(self, issue: int, branch: str | None, *, once_pushed: Collection[str] = ()) -> bool:
        """Removes a clean worktree whose commits the remote has, and says whether the issue is left with none.

        `once_pushed` are commits seen on the remote, which stand in for a branch that has been merged and deleted.
        The local `branch` goes too. Any other that the agent has switched to may be the user's, and stays.
        """
        if _unfinished(path := self.path(issue)).exists():
            with self._locked():
                self._drop_if_unfinished(path)
        if not self._is_worktree(path):
            return not path.exists()
        if self._is_dirty(path):
            return False
        head = self._head(path)
        is_pushed = (
            any(self._contains(tip, head) for tip in once_pushed)
            or self._contains(branch and self._fetch(issue, BRANCHES + branch), head)
            or self._contains(self._fetch(issue, "HEAD"), head)
        )
        with self._locked():
            is_on_branch = self._branch_of(path) == branch
            is_spare = is_pushed and self._head(path) == head and not self._is_dirty(path)
            if not is_spare or not self._succeeds("worktree", "remove", str(path)):
                return False
            if branch and is_on_branch:
                # Left behind, it would look like unpushed work once the remote's had been squashed and deleted.
                self._git("branch", "--delete", "--force", "--", branch)
            return True

    def put_away(self, issue: int, branch: str | None) -> list[SetAside]:
        """For a closed issue, which no run will resume. A clean folder goes, and its commits stay on a branch."""
        with self._locked():
            if self.path(issue).exists() and self._is_clean(self.path(issue)):
                self._set_aside(issue, branch)
            return [self._put_away(path) for path in (self.path(issue), *self._asides(issue)) if path.exists()]

    def _put_away(self, path: Path) -> SetAside:
        if not self._is_worktree(path):
            return SetAside(path, None)
        at_head = ("for-each-ref", "--points-at=HEAD", "--count=1", "--format=%(refname:strip=2)")
        branch = self._branch_of(path) or self._read(*at_head, f"{BRANCHES}set-aside", cwd=path) or None
        is_gone = branch and self._is_clean(path) and self._succeeds("worktree", "remove", str(path))
        return SetAside(None if is_gone else path, branch)

    def _drop_if_unfinished(self, path: Path) -> None:
        """No agent has been in it."""
        if _unfinished(path).exists():
            shutil.rmtree(path, ignore_errors=True)
            self._git("worktree", "remove", "--force", "--force", str(path))
            if not path.exists():
                _unfinished(path).unlink()

    def _asides(self, issue: int) -> list[Path]:
        return sorted(self.folder.glob(f"issue-{issue}-aside-*"))

    def _is_clean(self, path: Path) -> bool:
        return self._is_worktree(path) and not self._is_dirty(path)

    def _bring_up(self, path: Path, branch: str, base: str, *, is_pushed: bool) -> bool:
        """Whether the worktree can go on, as it is or after a fast-forward that keeps its uncommitted changes."""
        # A power cut or a full disk can leave an index that git cannot read.
        if not self._is_worktree(path) or not self._succeeds("status", "--porcelain", cwd=path):
            return False
        head = self._head(path)
        if self._branch_of(path) not in (branch, None):
            is_spare = self._contains(base, head) and not self._is_dirty(path)
            return is_spare and self._succeeds("worktree", "remove", str(path))
        if head == base or not self._contains(base, head):
            return not is_pushed or self._contains(head, base)
        if not is_pushed and self._is_dirty(path):
            return True
        return self._succeeds("merge", "--quiet", "--ff-only", "--no-overwrite-ignore", base, cwd=path)

    def _set_aside(self, issue: int, branch: str | None) -> SetAside:
        moved, name = self._unused_names(issue)
        is_worktree = self._is_worktree(self.path(issue))
        self.path(issue).rename(moved)
        if not is_worktree:
            return SetAside(moved, None)
        self._read("worktree", "repair", str(moved))
        if (own := self._branch_of(moved)) is None:
            self._read("branch", name, cwd=moved)
        elif own == branch:
            self._read("branch", "--move", name, cwd=moved)
        return SetAside(moved, name if own in (branch, None) else own)

    def _create(self, issue: int, branch: str, base: str, *, is_pushed: bool) -> list[SetAside]:
        """A local branch of that name may hold unpushed commits, though it has no worktree of ours."""
        path, start, aside = self.path(issue), base, None
        local = self._git("rev-parse", "--verify", "--quiet", BRANCHES + branch).stdout.strip()
        if local and not self._contains(base, local):
            if not is_pushed or self._contains(local, base):
                start = local
            else:
                aside = self._unused_names(issue)[1]
                self._read("branch", aside, local)
        # A checkout that is cut short must not pass for an agent's deletions.
        _unfinished(path).touch()
        self._read("worktree", "add", "--quiet", "--force", "--force", "--detach", str(path), start)
        # git refuses to move a branch that another worktree is on.
        if self._succeeds("branch", "--force", "--no-track", "--", branch, start):
            self._read("symbolic-ref", "HEAD", BRANCHES + branch, cwd=path)
        elif aside:
            self._read("branch", "--delete", "--force", aside)
            aside = None
        _unfinished(path).unlink()
        return [SetAside(None, aside)] if aside else []

    def _track(self, branch: str, tip: str) -> None:
        """A convenience for the agent's `git status` and `git push`, so a failure is no matter."""
        tracking = f"refs/remotes/{self._remote}/{branch}"
        if self._succeeds("config", "--get", f"remote.{self._remote}.url"):
            self._git("update-ref", tracking, tip)
            self._git("branch", f"--set-upstream-to={tracking}", "--", branch)

    def _unused_names(self, issue: int) -> tuple[Path, str]:
        names = ((self.folder / f"issue-{issue}-aside-{n}", f"set-aside/{issue}-{n}") for n in count(1))
        return next(
            (path, name)
            for path, name in names
            if not path.exists() and not self._succeeds("show-ref", "--verify", BRANCHES + name)
        )

    def _fetch(self, issue: int, ref: str) -> str | None:
        """The remote's commit at `ref`, or None. It lands in a ref of the issue's own, so fetches can overlap."""
        if ref != "HEAD" and not self._succeeds("check-ref-format", ref):
            raise Fault(f"{ref.removeprefix(BRANCHES)!r} cannot be the name of a branch")
        landing = f"refs/flow-board-fetched/{issue}{'-default' if ref == 'HEAD' else ''}"
        options = ("--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules", "--refmap=")

        def is_there() -> bool:
            with self._locked(fcntl.LOCK_SH):
                fetched = self._git("fetch", *options, "--", self._remote, f"+{ref}:{landing}")
            if "couldn't find remote ref" in fetched.stderr:
                return False
            output_of(fetched)
            return True

        if not RetryBudget().retry(is_there):
            return None
        sha = self._read("rev-parse", "--verify", landing)
        self._git("update-ref", "-d", landing)
        return sha

    @contextmanager
    def _locked(self, mode: int = fcntl.LOCK_EX) -> Iterator[None]:
        """git's list of worktrees and its configuration take one writer at a time, and a fetch fails beside one."""
        self.folder.mkdir(parents=True, exist_ok=True)
        with (self.folder / "lock").open("a") as file:
            fcntl.flock(file, mode)
            yield

    def _is_worktree(self, path: Path) -> bool:
        return (path / ".git").is_file() and self._succeeds("rev-parse", "--verify", "HEAD", cwd=path)

    def _is_dirty(self, path: Path) -> bool:
        return bool(self._read("status", "--porcelain", "--ignore-submodules=none", cwd=path))

    def _head(self, path: Path) -> str:
        return self._read("rev-parse", "--verify", "HEAD", cwd=path)

    def _branch_of(self, path: Path) -> str | None:
        return self._git("symbolic-ref", "--quiet", "HEAD", cwd=path).stdout[:-1].removeprefix(BRANCHES) or None

    def _contains(self, tip: str | None, commit: str) -> bool:
        return tip is not None and self._succeeds("merge-base", "--is-ancestor", "--end-of-options", commit, tip)

    def _succeeds(self, *arguments: str, cwd: Path | None = None) -> bool:
        return self._git(*arguments, cwd=cwd).returncode == 0

    def _read(self, *arguments: str, cwd: Path | None = None) -> str:
        return output_of(self._git(*arguments, cwd=cwd)).removesuffix("\n")

    def _git(self, *arguments: str, cwd: Path | None = None) -> subprocess.CompletedProcess[str]:
        # A checkout can fetch too, in a partial clone or with LFS.
        return run_git(arguments, cwd=cwd or self._root, config=(*_CONFIG, *self._login()), timeout=_TIMEOUT_SECONDS)


def _unfinished(path: Path) -> Path:
    """A file that exists while the worktree is being made."""
    return path.with_suffix(".unfinished")
