"""Fetching and pushing from a temporary repository, so that no checkout gains a ref, an object or a setting."""

import re
import subprocess
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from reconciler import limits
from reconciler.errors import Declined, Denied, Fault
from reconciler.model.ref_format import BRANCHES, OURS, RawRef
from reconciler.refs.git import TIMEOUT_SECONDS, GitConfig, Login, fault_of, output_of, run_git

EMPTY_TREE = "4b825dc642cb6eb9a060e54bf8d69288fbee4904"
ABSENT = ""

_TRACE = "headers"
# Readers ignore a record's dates, and fixed ones make a repeated push the same push.
_SIGNATURE = "flow-board <flow-board@invalid> 946684800 +0000"
_IS_COMMIT = "%(if:equals=commit)%(objecttype)%(then)"
_UNLESS_BRANCH = "%(if:notequals=refs/heads)%(refname:rstrip=-2)%(then)"
_LISTING = (
    f"%(refname)%00%(objectname)%00{_IS_COMMIT}{_UNLESS_BRANCH}%(contents)%(end)%(end)%00%(committerdate:unix)%00"
)
_QUIETLY = ("--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules")
_TIPS_ONLY = (*_QUIETLY, "--depth=1")
_CONFIG = (
    ("core.hooksPath", "/dev/null"),
    ("core.fsync", "none"),
    ("maintenance.auto", "false"),
    ("protocol.version", "2"),
    ("safe.bareRepository", "all"),
    ("push.gpgSign", "false"),
    ("push.negotiate", "false"),
    ("push.recurseSubmodules", "no"),
    # Ends a transport that outlives a killed git.
    ("http.lowSpeedLimit", "1"),
    ("http.lowSpeedTime", str(TIMEOUT_SECONDS)),
)


class Update(NamedTuple):
    """Points `ref` at `sha`, only while it is at `expected`. Either may be ABSENT; expecting None overwrites."""

    ref: str
    sha: str
    expected: str | None


@dataclass(frozen=True)
class Scratch:
    """A temporary bare repository. `config` names the remote as `origin`, and relative paths in it start at `cwd`."""

    folder: Path
    config: GitConfig = field(repr=False)
    cwd: Path | None = None
    timeout: float = TIMEOUT_SECONDS
    login: Login = tuple

    def fetch(self, prefixes: Iterable[str], variables: Mapping[str, str] | None = None) -> list[RawRef]:
        refspecs = [f"+{prefix}*:{prefix}*" for prefix in prefixes]
        fetched = self._git(["fetch", *_TIPS_ONLY, "--filter=tree:0", "origin", *refspecs], variables=variables)
        # With --depth, a fetch that matches nothing exits 1 and says nothing.
        matched_nothing = fetched.returncode == 1 and not re.search("fatal|error", fetched.stderr)
        if fetched.returncode != 0 and not matched_nothing:
            raise fault_of(fetched)
        listing = self._git(["for-each-ref", f"--count={limits.REFS + 1}", f"--format={_LISTING}"])
        refs = [RawRef(*entry.split("\0")) for entry in _entries(output_of(listing))]
        if refs and matched_nothing:
            raise fault_of(fetched)
        if len(refs) > limits.REFS:
            raise Fault(f"there are over {limits.REFS:,} claim refs and issue branches; delete the finished ones")
        return refs

    def fetch_timed(self, prefixes: Iterable[str]) -> tuple[list[RawRef], datetime | None]:
        """Also the server's clock, if the transport tells it."""
        return self.fetch(prefixes, self._tracing()), self._traced_time()

    def branch_names(self) -> list[str]:
        """All of the remote's, with nothing fetched."""
        listing = output_of(self._git(["ls-remote", "--heads", "origin"]))
        return [line.partition("\t")[2].removeprefix(BRANCHES) for line in listing.split("\n") if line]

    def url(self) -> str:
        """Where fetches go, after any `insteadOf`. It may hold a credential."""
        return output_of(self._git(["ls-remote", "--get-url", "origin"])).strip()

    def pushes_where_it_fetches(self) -> bool:
        keys = output_of(self._git(["config", "--list", "--name-only"]))
        return not re.search(r"^(remote\.origin\.pushurl|url\..*\.pushinsteadof)$", keys, re.MULTILINE)

    def fetch_object(self, sha: str) -> None:
        """With no depth, since a server refuses a push from a shallow repository."""
        output_of(self._git(["fetch", *_QUIETLY, "origin", sha]))

    def default_branch_files(self, paths: Sequence[str]) -> dict[str, str]:
        """The text of each that exists, by path."""
        tip = "refs/default-branch"
        fetched = self._git(["fetch", *_TIPS_ONLY, "--filter=blob:none", "origin", f"+HEAD:{tip}"])
        if "couldn't find remote ref" in fetched.stderr:
            return {}
        output_of(fetched)
        # git refuses a path that leads out of the repository.
        inside = [path for path in paths if not path.startswith(("/", "../"))]
        present = output_of(self._git(["ls-tree", "--full-tree", "--name-only", "-z", tip, *inside])).split("\0")
        return {path: output_of(self._git(["cat-file", "blob", f"{tip}:{path}"])) for path in paths if path in present}

    def commit(self, message: str) -> str:
        commit = f"tree {EMPTY_TREE}\nauthor {_SIGNATURE}\ncommitter {_SIGNATURE}\n\n{message}\n"
        return output_of(self._git(["hash-object", "-w", "-t", "commit", "--stdin"], stdin=commit)).strip()

    def push(self, updates: Sequence[Update]) -> datetime | None:
        """All of the updates land, or none. Gives the server's clock, if the transport tells it."""
        leases = [f"--force-with-lease={ref}:{expected}" for ref, _, expected in updates if expected is not None]
        refspecs = [f"{'+' if expected is None else ''}{sha}:{ref}" for ref, sha, expected in updates]
        atomic = ["--atomic"] if len(updates) > 1 else []
        pushed = self._git(["push", "--porcelain", *atomic, *leases, "origin", *refspecs], variables=self._tracing())
        if stale := re.search(r":(\S+)\t\[rejected\] \(stale info\)", pushed.stdout):
            raise Declined(f"{stale[1]} has changed since it was read")
        output_of(pushed)
        return self._traced_time()

    def is_let_in_to_push(self) -> bool:
        """A dry run sends nothing, but the server still has to admit it."""
        try:
            output_of(self._git(["push", "--dry-run", "origin", f":{OURS}absent"]))
        except Denied:
            return False
        return True

    def _tracing(self) -> dict[str, str]:
        """Only HTTP tells the time, and git shows it only in a trace, with credentials redacted."""
        (trace := self.folder / _TRACE).unlink(missing_ok=True)
        return {"GIT_TRACE_CURL": str(trace), "GIT_TRACE_CURL_NO_DATA": "1", "GIT_TRACE_REDACT": "1"}

    def _traced_time(self) -> datetime | None:
        """The last `Date` header in the trace: a proxy's own reply comes first."""
        try:
            trace = (self.folder / _TRACE).read_text(errors="replace")
            dates = re.findall(r"<= Recv header: date: \w+, (.+) GMT", trace, re.IGNORECASE)
            return datetime.strptime(dates[-1], "%d %b %Y %H:%M:%S").replace(tzinfo=UTC)
        except FileNotFoundError, IndexError, ValueError:
            return None

    def _git(
        self, arguments: Sequence[str], *, stdin: str = "", variables: Mapping[str, str] | None = None
    ) -> subprocess.CompletedProcess[str]:
        variables = {"GIT_DIR": str(self.folder), **(variables or {})}
        config = (*self.config, *self.login(), *_CONFIG)
        return run_git(arguments, cwd=self.cwd, config=config, variables=variables, stdin=stdin, timeout=self.timeout)


def _entries(listing: str) -> list[str]:
    """Four NUL-ended fields and a newline make an entry. Counting them is safe, as git prints no NUL of a message."""
    return re.findall(r"([^\0]*\0[^\0]*\0[^\0]*\0[^\0]*)\0\n", listing)
