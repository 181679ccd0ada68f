"""Properties of the branch patterns."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reconciler.config.settings import Settings
from reconciler.model.branches import BranchPatterns

DEFAULTS = Settings().branch_patterns
# A name met in real repositories, the pattern for it, and its slug.
REAL = {
    "issue-7-slug": ("issue-{number}-*", "slug"),
    "7-title-slug": ("{number}-*", "title-slug"),
    "claude/issue-7-20260215-2314": ("claude/issue-{number}-*", "20260215-2314"),
    "copilot/fix-7": ("copilot/fix-{number}", ""),
    "issue/7-slug": ("issue/{number}-*", "slug"),
    "fix/7-slug": ("fix/{number}-*", "slug"),
    "someone/issue7": ("*/issue{number}", ""),
}
PATTERNS = [pattern for pattern, _ in REAL.values()]

numbers = st.integers(1, 999_999_999)
slugs = st.from_regex(r"[a-z0-9][a-z0-9.+(é-]{0,20}", fullmatch=True)


@pytest.mark.parametrize("name", REAL)
@given(number=numbers)
def test_a_real_name_gives_its_whole_number_and_its_slug(name, number):
    pattern, slug = REAL[name]

    for patterns in ([pattern], PATTERNS):
        assert BranchPatterns(patterns).match(name.replace("7", str(number), 1)) == (number, slug)


def test_the_defaults_know_only_the_names_that_cannot_be_mistaken():
    known = [name for name in REAL if DEFAULTS.match(name)]
    assert known == ["issue-7-slug", "claude/issue-7-20260215-2314", "copilot/fix-7"]


@pytest.mark.parametrize(
    "name",
    [
        "codex/tidy-parser",
        "cursor/slug-3f2a",
        "copilot/fix-1-6-deprecations",
        "copilot/fix-193aa104-e81c",
        "release-notes-16-1",
    ],
)
def test_digits_alone_name_no_issue(name):
    assert DEFAULTS.match(name) is BranchPatterns(PATTERNS).match(name) is None


@given(numbers, slugs)
def test_digits_in_a_slug_never_change_the_issue(number, slug):
    assert DEFAULTS.match(f"issue-{number}-{slug}") == (number, slug)


@given(numbers, st.sampled_from(["*{number}", "{number}*", "*{number}*"]))
def test_a_star_never_takes_part_of_the_number(number, pattern):
    assert BranchPatterns([pattern]).match(str(number)) == (number, "")


@given(numbers, st.text("ax/.", min_size=1))
def test_a_name_is_matched_whole(number, extra):
    assert DEFAULTS.match(f"{extra}issue-{number}") is DEFAULTS.match(f"issue-{number}{extra}") is None


@given(numbers, st.sampled_from(".+$(|"))
def test_all_but_the_star_is_plain_text(number, mark):
    patterns = BranchPatterns([f"a{mark}b-{{number}}"])
    assert [patterns.match(f"a{middle}b-{number}") for middle in (mark, "a", "")] == [(number, ""), None, None]


@given(st.lists(st.sampled_from([*PATTERNS, "issue-{number}", "i*-{number}"]), min_size=1), numbers, slugs)
def test_exactly_one_fetched_prefix_covers_each_matching_branch(chosen, number, slug):
    patterns = BranchPatterns(chosen)

    for pattern in chosen:
        name = pattern.replace("{number}", str(number)).replace("*", slug)
        assert patterns.match(name)
        assert sum(name.startswith(prefix) for prefix in patterns.prefixes) == 1


@pytest.mark.parametrize("pattern", ["issue-*", "{number}-{number}", "issue-{n}-{number}", "a b-{number}", "/{number}"])
def test_a_pattern_that_cannot_work_is_refused(pattern):
    with pytest.raises(ValueError, match="pattern"):
        BranchPatterns([pattern])
