"""Which branches belong to which issue."""

import re
from collections.abc import Iterable

_NUMBER = "{number}"
_NOT_IN_A_REF = re.compile(r"[\x00-\x20\x7f~^:?\[\\{}]|\.\.|//|(^|/)\.|^/|\.lock/")


class BranchPatterns:
    """Patterns such as `issue-{number}-*`, matched against the whole name."""

    def __init__(self, patterns: Iterable[str]) -> None:
        patterns = tuple(patterns)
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


def _compile(pattern: str) -> re.Pattern[str]:
    if pattern.count(_NUMBER) != 1:
        raise ValueError(f"the branch pattern {pattern!r} needs {_NUMBER} exactly once, as in issue-{_NUMBER}-*")
    if _NOT_IN_A_REF.search(pattern.replace(_NUMBER, "1")):
        raise ValueError(f"no branch can match the pattern {pattern!r}: use plain text, {_NUMBER} and *")
    before, after = (".*?".join(map(re.escape, part.split("*"))) for part in pattern.split(_NUMBER))
    return re.compile(f"{before}(?<![0-9])([0-9]{{1,9}})(?![0-9]){after}")
