"""A reap's grounds travel in its marker."""

import re

import pytest

from reconciler.model.marker import Grounds, Marker, parse_marker

READ_BY_THE_FIRST_RELEASE = re.compile(r"<!-- flow-board v=[0-9]+((?: [a-z]+=[0-9a-z-]{1,64})+) -->")


@pytest.mark.parametrize("machine", ["box-7", "Ann's_Mac.local", "büro --> x", "long-" * 30])
@pytest.mark.parametrize("silence, beat", [(14400, 1799150400), (None, None), (None, 0)])
def test_they_come_back_whole_from_a_marker_that_every_release_reads(machine, silence, beat):
    marker = Marker("abandoned", 7, "abc", grounds=Grounds(machine, silence, beat))
    assert parse_marker(f"{marker}\n\nAny words.") == marker
    assert READ_BY_THE_FIRST_RELEASE.fullmatch(str(marker))


@pytest.mark.parametrize("keys", ["", " machine=xyz", " machine=abc", f" silence={'9' * 64}"])
def test_a_marker_without_readable_grounds_still_counts(keys):
    assert parse_marker(f"<!-- flow-board v=1 rule=abandoned issue=7{keys} -->") == Marker("abandoned", 7)
