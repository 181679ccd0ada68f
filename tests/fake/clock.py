"""Ages such as "9h", and the one format that GitHub gives times in."""

import re
from datetime import UTC, datetime, timedelta

START = datetime(2026, 3, 10, 12, 0, tzinfo=UTC)
_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400}


def duration(age):
    """Read "9h", "4h1s", "-2h" (the future), a number of seconds or a timedelta."""
    if isinstance(age, timedelta):
        return age
    if isinstance(age, int | float):
        return timedelta(seconds=age)
    if not re.fullmatch(r"-?(\d+[smhd])+", age):
        raise ValueError(f"not an age: {age!r}")
    seconds = sum(int(count) * _SECONDS[unit] for count, unit in re.findall(r"(\d+)([smhd])", age))
    return timedelta(seconds=-seconds if age.startswith("-") else seconds)


def iso(moment):
    return moment and moment.strftime("%Y-%m-%dT%H:%M:%SZ")
