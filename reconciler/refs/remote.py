"""A remote repository: where it is, how to get in, and reading and swapping its refs."""

import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from reconciler.config.app import Credential
from reconciler.config.environment import certificate_file, git_credential
from reconciler.model.branches import BranchPatterns
from reconciler.model.ref_format import BRANCHES, NAMESPACES, RawRef, parse_refs
from reconciler.model.refs import Refs
from reconciler.refs.git import TIMEOUT_SECONDS, GitConfig, Login, output_of, run_git
from reconciler.refs.scratch import ABSENT, Scratch, Update


@dataclass(frozen=True)
class Remote:
    """A repository's URL and the git configuration that reaches it. Relative paths in both start at `cwd`."""

    url: str = field(repr=False)
    config: GitConfig = field(default=(), repr=False)
    cwd: Path | None = None
    login: Login = tuple

    @classmethod
    def with_token(cls, server: str, repo: str, token: Credential) -> Remote:
        return cls(f"{server}/{repo}.git", login=TokenLogin(server, token))

    def read(self, patterns: BranchPatterns, timeout: float = TIMEOUT_SECONDS) -> Refs:
        """Every protocol ref and the tip of every issue branch, in one fetch."""
        return parse_refs(self.fetch(every_prefix(patterns), timeout), patterns)

    def fetch(self, prefixes: Iterable[str], timeout: float = TIMEOUT_SECONDS) -> list[RawRef]:
        with self.scratch(timeout) as scratch:
            return scratch.fetch(prefixes)

    def swap(self, ref: str, expected: str | None, message: str | None, timeout: float = TIMEOUT_SECONDS) -> str:
        """Sets `ref`, or with no message deletes it, only while it is at `expected`. Gives the new SHA."""
        with self.scratch(timeout) as scratch:
            sha = scratch.commit(message) if message else ABSENT
            scratch.push([Update(ref, sha, expected or ABSENT)])
        return sha

    @contextmanager
    def scratch(self, timeout: float = TIMEOUT_SECONDS) -> Iterator[Scratch]:
        with tempfile.TemporaryDirectory(prefix="flow-board-", ignore_cleanup_errors=True) as folder:
            # From git 2.46, even this runs the user's reference-transaction hook.
            init = ["init", "--quiet", "--bare", "--template=", "--object-format=sha1", folder]
            output_of(run_git(init, config=[("core.hooksPath", "/dev/null")]))
            config = (("remote.origin.url", self.url), *self.config)
            yield Scratch(Path(folder).absolute(), config, self.cwd, timeout, self.login)


@dataclass(frozen=True)
class TokenLogin:
    """Signs git in to a server with whatever the token is at that moment."""

    server: str
    token: Credential

    def __call__(self) -> GitConfig:
        header, value = f"http.{self.server}/.extraheader", f"Authorization: Basic {git_credential(self.token.value)}"
        # git does not read SSL_CERT_FILE itself.
        authorities = [("http.sslCAInfo", path)] if (path := certificate_file()) else []
        # The empty values drop a header or a helper from the user's own configuration.
        return ((header, ""), (header, value), ("credential.helper", ""), *authorities)


def every_prefix(patterns: BranchPatterns) -> list[str]:
    return [*NAMESPACES, *(BRANCHES + prefix for prefix in patterns.prefixes)]
