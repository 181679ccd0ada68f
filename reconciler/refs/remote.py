"""Reading and swapping a remote's refs, from a scratch repository that is nobody's checkout."""

import re
import subprocess
import tempfile
from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from reconciler import limits
from reconciler.errors import Declined, Fault
from reconciler.model.refs import Refs
from reconciler.refs.branches import BranchPatterns
from reconciler.refs.git import TIMEOUT_SECONDS, fault_of, output_of, run_git
from reconciler.refs.records import BRANCHES, NAMESPACES, RawRef, parse_refs

EMPTY_TREE = "4b825dc642cb6eb9a060e54bf8d69288fbee4904"
# Readers ignore a record's dates, and fixed ones make a repeated push the same push.
_SIGNATURE = "flow-board <flow-board@invalid> 946684800 +0000"
_IS_COMMIT = "%(if:equals=commit)%(objecttype)%(then)"
_UNLESS_BRANCH = "%(if:notequals=refs/heads)%(refname:rstrip=-2)%(then)"
_LISTING = (
    f"%(refname)%00%(objectname)%00{_IS_COMMIT}{_UNLESS_BRANCH}%(contents)%(end)%(end)%00%(committerdate:unix)%00"
)
_SCRATCH_CONFIG = (
    ("core.hooksPath", "/dev/null"),
    ("core.fsync", "none"),
    ("maintenance.auto", "false"),
    ("protocol.version", "2"),
    ("safe.bareRepository", "all"),
    # Ends a transport that outlives a killed git.
    ("http.lowSpeedLimit", "1"),
    ("http.lowSpeedTime", str(TIMEOUT_SECONDS)),
)


@dataclass(frozen=True)
class Remote:
    url: str = field(repr=False)
    config: tuple[tuple[str, str], ...] = field(default=(), repr=False)

    @classmethod
    def with_token(cls, server: str, repo: str, token: str) -> "Remote":
        basic = b64encode(f"x-access-token:{token}".encode()).decode()
        header = f"http.{server}/.extraheader"
        # The empty values drop a header or a helper from the user's own configuration.
        config = ((header, ""), (header, f"Authorization: Basic {basic}"), ("credential.helper", ""))
        return cls(f"{server}/{repo}.git", config)

    def read(self, patterns: BranchPatterns, timeout: float = TIMEOUT_SECONDS) -> Refs:
        """Every protocol ref and the tip of every issue branch, in one fetch."""
        return parse_refs(self.fetch([*NAMESPACES, *(BRANCHES + p for p in patterns.prefixes)], timeout), patterns)

    def fetch(self, prefixes: Iterable[str], timeout: float = TIMEOUT_SECONDS) -> list[RawRef]:
        refspecs = [f"+{prefix}*:{prefix}*" for prefix in prefixes]
        options = ["--quiet", "--no-tags", "--no-write-fetch-head", "--depth=1", "--filter=tree:0"]
        with self._scratch() as scratch:
            fetched = self._git(scratch, ["fetch", *options, "origin", *refspecs], timeout=timeout)
            # With --depth, a fetch that matches nothing exits 1 and says nothing.
            matched_nothing = fetched.returncode == 1 and not re.search("fatal|error", fetched.stderr)
            if fetched.returncode != 0 and not matched_nothing:
                raise fault_of(fetched)
            listing = self._git(scratch, ["for-each-ref", f"--count={limits.REFS + 1}", f"--format={_LISTING}"])
        refs = [RawRef(*entry.split("\0")) for entry in _entries(output_of(listing))]
        if refs and matched_nothing:
            raise fault_of(fetched)
        if len(refs) > limits.REFS:
            raise Fault(f"there are over {limits.REFS:,} claim refs and issue branches; delete the finished ones")
        return refs

    def swap(self, ref: str, expected: str | None, message: str | None, timeout: float = TIMEOUT_SECONDS) -> None:
        """Points `ref` at a new record, or with no message deletes it, only while it is at `expected`."""
        with self._scratch() as scratch:
            sha = self._commit(scratch, message) if message else ""
            lease = f"--force-with-lease={ref}:{expected or ''}"
            pushed = self._git(scratch, ["push", "--porcelain", lease, "origin", f"{sha}:{ref}"], timeout=timeout)
        if "(stale info)" in pushed.stdout:
            raise Declined(f"{ref} has changed since it was read")
        output_of(pushed)

    def _commit(self, scratch: Path, message: str) -> str:
        commit = f"tree {EMPTY_TREE}\nauthor {_SIGNATURE}\ncommitter {_SIGNATURE}\n\n{message}\n"
        return output_of(self._git(scratch, ["hash-object", "-w", "-t", "commit", "--stdin"], stdin=commit)).strip()

    @contextmanager
    def _scratch(self) -> Iterator[Path]:
        with tempfile.TemporaryDirectory(prefix="flow-board-", ignore_cleanup_errors=True) as folder:
            output_of(run_git(["init", "--quiet", "--bare", "--template=", "--object-format=sha1", folder]))
            yield Path(folder)

    def _git(
        self, scratch: Path, arguments: Sequence[str], *, stdin: str = "", timeout: float = TIMEOUT_SECONDS
    ) -> subprocess.CompletedProcess[str]:
        config = (*_SCRATCH_CONFIG, ("remote.origin.url", self.url), *self.config)
        return run_git(arguments, config=config, variables={"GIT_DIR": str(scratch)}, stdin=stdin, timeout=timeout)


def _entries(listing: str) -> list[str]:
    """Four NUL-ended fields and a newline make an entry. Counting them is safe, as git prints no NUL of a message."""
    return re.findall(r"([^\0]*\0[^\0]*\0[^\0]*\0[^\0]*)\0\n", listing)
