"""A worker finds its settings as a sweep does, but prefers the default branch."""

import pytest


@pytest.fixture
def adopt(github, box):
    """The claim is 9 hours old, so a threshold of 12 hours refuses."""
    old = github.dead_claim(7)
    return lambda *flags: box("adopt", 7, "--expect", old, *flags)


def test_two_spellings_of_the_file_are_refused(github, adopt):
    for suffix in ("yml", "yaml"):
        github.file(f".github/flow-board.{suffix}", "threshold: 1h")
    result = adopt()
    assert (result.code, "Keep the first" in result.stdout + result.stderr) == (64, True)


def test_a_named_file_that_is_not_here_is_found_on_the_default_branch(github, adopt):
    github.file("ops/board.yml", "threshold: 12h")
    assert (adopt("--config", "ops/board.yml").code, adopt().code) == (2, 0)


@pytest.mark.parametrize("path", ["absent.yml", "../absent.yml", "/absent.yml"])
def test_a_named_file_that_is_nowhere_is_refused(adopt, path):
    result = adopt("--config", path)
    assert (result.code, "neither here nor on the default branch" in result.stdout + result.stderr) == (64, True)
