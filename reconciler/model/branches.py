"""Which branches belong to which issue."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import count

from reconciler.errors import Fault

_NUMBER = "{number}"
_NOT_IN_A_REF = re.compile(r"[\x00-\x20\x7f~^:?\[\\{}]|\.\.|//|(^|/)\.|^/|\.lock/")
# As git prints a branch's name. Patterns are matched against what follows.
_REF_PREFIX = re.compile(r"^(?:(?:refs/)?heads/|(?:(?:refs/)?remotes/)?origin/)")


class BranchPatterns:
    """Patterns such as `issue-{number}-*`, matched against the whole name."""

    def __init__(self, patterns: Iterable[str]) -> None:
        self._patterns = patterns = tuple(_REF_PREFIX.sub("", pattern) for pattern in patterns)
        self._expressions = [_compile(pattern) for pattern in patterns]
        starts = {re.split(r"[{*]", pattern)[0] for pattern in patterns}
        self.prefixes = tuple(
            sorted(s for s in starts if not any(s != other and s.startswith(other) for other in starts))
        )

    def match(self, branch: str) -> tuple[int, str] | None:
        """The issue's number and the slug."""
        for expression in self._expressions:
            if found := expression.fullmatch(branch):
                return int(found[1]), branch[found.end(1) :].lstrip("-_/")
        return None

    def fresh_name(self, issue: int, taken: Collection[str] = ()) -> str:
        """A name for a new branch of the issue."""
        for name in self._names(str(issue)):
            if name not in taken:
                return name
        raise Fault(f"every name that the branch patterns allow for issue {issue} is taken; delete its merged branches")

    def _names(self, number: str) -> Iterator[str]:
        def spelled(pattern: str, star: str = "work", digits: str = number) -> str:
            return pattern.replace(_NUMBER, digits).replace("*", star)

        yield spelled(self._patterns[0])
        if starred := next((pattern for pattern in self._patterns if "*" in pattern), None):
            yield spelled(starred)
            # A letter at each end, or the count could run into the issue's number.
            yield from (spelled(starred, f"v{attempt}-work") for attempt in count(2))
        # With no star, only the number's spelling can vary.
        yield from (spelled(self._patterns[0], digits=number.zfill(width)) for width in range(len(number), 10))


def _compile(pattern: str) -> re.Pattern[str]:
    if pattern.count(_NUMBER) != 1:
        raise ValueError(f"the branch pattern {pattern!r} needs {_NUMBER} exactly once, as in issue-{_NUMBER}-*")
    if _NOT_IN_A_REF.search(pattern.replace(_NUMBER, "1")):
        raise ValueError(f"no branch can match the pattern {pattern!r}: use plain text, {_NUMBER} and *")
    before, after = (".*?".join(map(re.escape, part.split("*"))) for part in pattern.split(_NUMBER))
    return re.compile(f"{before}(?<![0-9])([0-9]{{1,9}})(?![0-9]){after}")
