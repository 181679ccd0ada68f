"""A usage error's cause and fix."""

import pytest

from reconciler.errors import BadUsage
from reconciler.sweep import saved


def test_a_full_stop_in_a_name_does_not_end_the_cause(tmp_path):
    path = tmp_path / "St. Ives" / "seen.json"
    with pytest.raises(BadUsage) as raised:
        saved.check_writable(path)
    assert raised.value.cause == f"A snapshot cannot be saved as {path}."
    assert str(raised.value) == f"{raised.value.cause} Name a file in a folder that exists and is writable."
