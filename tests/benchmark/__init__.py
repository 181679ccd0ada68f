"""flow-board beside the same reads done with `gh` and `git`, against the fake: `python -m tests.benchmark`."""
