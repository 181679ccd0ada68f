"""The checkout that the command was run in, if any."""

import re
from dataclasses import dataclass
from pathlib import Path

from reconciler.model.snapshot import Worktree
from reconciler.refs.git import output_of, run_git


@dataclass(frozen=True)
class Checkout:
    root: Path

    @classmethod
    def around(cls, folder: Path) -> "Checkout | None":
        return next((cls(root) for root in (folder, *folder.parents) if (root / ".git").exists()), None)

    def repo(self) -> str | None:
        """`owner/name`, from the URL of `origin`."""
        url = run_git(["config", "--get", "remote.origin.url"], cwd=self.root).stdout.strip()
        named = re.search(r"[:/]([\w.-]+/[\w.-]+?)(?:\.git)?/?$", url) if ":" in url else None
        return named[1] if named else None

    def worktrees(self) -> tuple[Worktree, ...]:
        listing = output_of(run_git(["worktree", "list", "--porcelain"], cwd=self.root))
        found = re.findall(r"^worktree (.+)\nHEAD .+\nbranch refs/heads/(.+)$", listing, re.MULTILINE)
        return tuple(Worktree(path, branch) for path, branch in found)
