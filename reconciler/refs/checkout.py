"""The checkout that the command was run in, if any."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from reconciler.errors import BadUsage
from reconciler.model.refs import Worktree
from reconciler.refs.git import Login, output_of, run_git
from reconciler.refs.remote import Remote

_TRANSPORT_KEYS = re.compile(r"(http|credential|url|ssh|protocol)\..+|core\.(sshcommand|gitproxy|askpass)")
_REMOTE_KEYS = ("pushurl", "proxy", "proxyauthmethod", "uploadpack", "receivepack", "vcs")


@dataclass(frozen=True)
class Checkout:
    """A git working tree. `login` takes the place of its own credentials."""

    root: Path
    login: Login = tuple

    @classmethod
    def around(cls, folder: Path) -> Checkout | None:
        return next((cls(root) for root in (folder, *folder.parents) if (root / ".git").exists()), None)

    def url(self, remote: str = "origin") -> str:
        """Empty if there is no such remote."""
        return run_git(["config", "--get", f"remote.{remote}.url"], cwd=self.root).stdout.strip()

    def repo(self, remote: str = "origin") -> str | None:
        """`owner/name`, from the URL of a remote, which may itself be given as a URL."""
        url = self.url(remote) or remote
        named = re.search(r"[:/]([\w.-]+/[\w.-]+?)(?:\.git)?/?$", url) if ":" in url else None
        return named[1] if named else None

    def worktrees(self) -> tuple[Worktree, ...]:
        listing = output_of(run_git(["worktree", "list", "--porcelain"], cwd=self.root))
        found = re.findall(r"^worktree (.+)\nHEAD .+\nbranch refs/heads/(.+)$", listing, re.MULTILINE)
        return tuple(Worktree(path, branch) for path, branch in found)

    def remote(self, name: str) -> Remote:
        """A remote's name, URL or path, with whatever this checkout would use to reach it."""
        own = self._own_config()
        # Of several URLs the first is used: a lock lives in one place.
        first = dict(reversed(own))
        url = first.get(f"remote.{name}.url")
        if url is None and not re.search("[:/]", name):
            raise BadUsage(f"{self.root} has no remote called {name!r}: add it, or name another in CLAIM_REMOTE.")
        transport = [(key, value) for key, value in own if _TRANSPORT_KEYS.fullmatch(key)]
        options = [
            (f"remote.origin.{key}", first[at]) for key in _REMOTE_KEYS if (at := f"remote.{name}.{key}") in first
        ]
        return Remote(url or name, (*transport, *options), self.root, self.login)

    def _own_config(self) -> list[tuple[str, str]]:
        """What git reads here and not elsewhere, `includeIf` too. A header that it read twice would be sent twice."""
        own = self._config({})
        for shared in self._config({"GIT_DIR": os.devnull}):
            if shared in own:
                own.remove(shared)
        return own

    def _config(self, variables: dict[str, str]) -> list[tuple[str, str]]:
        listing = output_of(run_git(["config", "--list", "--null"], cwd=self.root, variables=variables))
        entries = (entry.partition("\n") for entry in listing.split("\0") if entry)
        return [(key, value if has_value else "true") for key, has_value, value in entries]
