import re

import pytest

from tests.cassettes.tape import FOLDER, play

NAMES = sorted(path.stem for path in FOLDER.glob("*.yaml"))


@pytest.mark.parametrize("name", NAMES)
def test_a_sweep_sends_the_recorded_requests_and_decides_the_same(name):
    recorded, now, sent_all = play(name)
    assert (now, sent_all) == (recorded, True), "if the change is meant, run: python -m tests.cassettes"


@pytest.mark.parametrize("name", NAMES)
def test_no_token_is_recorded(name):
    text = (FOLDER / f"{name}.yaml").read_text() + (FOLDER / f"{name}.json").read_text()
    assert re.findall(r"\bgh[pousr]_\w+|github_pat_\w+|Authorization:", text) == []
