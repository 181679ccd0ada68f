"""docs/architecture.md names only files and functions that exist."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
SOURCE = ROOT / "reconciler"
# The recipe names a rule that the reader is to write.
TEXT = re.sub(r"(?s)## Adding a rule.*?\n(?=## )", "", (ROOT / "docs/architecture.md").read_text())


def test_every_file_exists():
    paths = re.findall(r"`([\w/]+\.py)`", TEXT)
    assert paths
    assert [path for path in paths if not (SOURCE / path).exists() and not (ROOT / path).exists()] == []


def test_every_function_is_in_the_file_that_is_named_with_it():
    pairs = re.findall(r"`([\w/]+\.py)` `([\w.]+)`", TEXT)
    pairs += [(path, name) for name, path in re.findall(r"`([\w.]+)` in\s`([\w/]+\.py)`", TEXT)]
    defined = {path: re.findall(r"(?:def|class) (\w+)", (SOURCE / path).read_text()) for path, _ in pairs}
    assert pairs
    assert [(path, name) for path, name in pairs if not set(name.split(".")) <= set(defined[path])] == []
