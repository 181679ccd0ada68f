"""Settings that suit a board's options and a repository's branches."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from reconciler.github.columns import USUAL_READY, plain
from reconciler.model.cards import Column

# The likeliest first, which is also the default.
_SPELLINGS = {
    Column.BACKLOG: ("backlog", "icebox", "triage", "new", "inbox", "later"),
    Column.READY: (*map(plain, USUAL_READY), "do next", "up next", "next", "next up", "ready for dev", "to-do"),
    Column.IN_PROGRESS: ("in progress", "in-progress", "doing", "in development", "wip", "working", "started"),
    Column.IN_REVIEW: ("in review", "in-review", "review", "code review", "needs review", "ready for review"),
    Column.DONE: ("done", "complete", "completed", "finished", "closed", "shipped"),
}
# QA and the like are left out: the sweep would move their closed issues to Done before anyone had tested them.
_STILL_IN_REVIEW = ("changes requested", "approved", "ready to merge")

_NUMBERED = re.compile(r"([\w.-]+/)?(issues?[-_/]?|gh-)?([1-9][0-9]{0,8})(?:([-_])[^\W\d].*)?", re.IGNORECASE)
_VERSIONS = ("release/", "releases/", "version/", "backport/", "revert/")


def columns(options: Sequence[str]) -> dict[Column, tuple[str, ...]]:
    """A column that no option seems to mean is empty."""
    found = {column: _first_of(spellings, options) for column, spellings in _SPELLINGS.items()}
    if review := found[Column.IN_REVIEW]:
        later = options[options.index(review[0]) :]
        found[Column.IN_REVIEW] += tuple(name for name in later if plain(name) in _STILL_IN_REVIEW)
    return found


def usual_columns(options: Sequence[str]) -> dict[Column, tuple[str, ...]]:
    """What the default settings find."""
    return {
        column: _first_of(spellings[: len(USUAL_READY) if column is Column.READY else 1], options)
        for column, spellings in _SPELLINGS.items()
    }


def branch_patterns(branches: Iterable[str]) -> dict[str, dict[str, int]]:
    """For each pattern, the branches that suggest it and the number in each."""
    found: dict[str, dict[str, int]] = defaultdict(dict)
    for branch in branches:
        if not (parts := _NUMBERED.fullmatch(branch)):
            continue
        folder, word, number, separator = parts.groups("")
        if re.fullmatch("issues?/", folder) and not word:
            folder, word = "", folder
        if (word or separator) and folder.lower() not in _VERSIONS:
            # Before the word "issue", a folder is whoever made the branch.
            start = ("*/" if folder and word else folder) + word
            found[f"{start}{{number}}{separator and separator + '*'}"][branch] = int(number)
    return dict(found)


def _first_of(spellings: Sequence[str], options: Sequence[str]) -> tuple[str, ...]:
    return tuple(name for spelling in spellings for name in options if plain(name) == spelling)[:1]
