"""Times, ages and durations, and the one definition of stale."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

TIMESTAMP = "%Y-%m-%dT%H:%M:%SZ"
CLOCK_SKEW = timedelta(minutes=10)
LONGEST_DURATION = timedelta(days=365)

_SECONDS = {"d": 86400, "h": 3600, "m": 60, "s": 1}
_PART = r"([0-9]{1,9}(?:\.[0-9]{1,9})?) *(d(?:ays?)?|h(?:(?:ou)?rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?) *"


@dataclass(frozen=True)
class Clock:
    """A run's one time. Without `tells_ages`, what is said by it does not change as time passes."""

    now: datetime
    threshold: timedelta
    tells_ages: bool = True

    def stale(self, at: datetime | None, every: int | None = None) -> bool:
        """A time that could not be read is never stale."""
        return at is not None and self.now - at > self.silence_allowed(every)

    def silence_allowed(self, every: int | None) -> timedelta:
        """A timer that promised a beat every so many seconds may miss two, however short the threshold."""
        return max(self.threshold, timedelta(seconds=2 * (every or 0)))

    def in_future(self, at: datetime) -> bool:
        return at - self.now > CLOCK_SKEW

    def ago(self, at: datetime | None) -> str:
        if at is None:
            return "at an unreadable time"
        if not self.tells_ages:
            return ""
        if self.in_future(at):
            return f"{age(at - self.now)} in the future"
        return f"{age(self.now - at)} ago" if at < self.now else "just now"


def age(span: timedelta) -> str:
    """Floored to the largest unit that fits: 59s, 12m, 4h, 2d."""
    seconds = max(0, int(span.total_seconds()))
    return next((f"{seconds // size}{unit}" for unit, size in _SECONDS.items() if seconds >= size), "0s")


def duration(span: timedelta) -> str:
    """In full, for a limit that `age` would understate: 1h30m, 4h, 2d."""
    rest, parts = int(span.total_seconds()), []
    for unit, size in _SECONDS.items():
        count, rest = divmod(rest, size)
        parts += [f"{count}{unit}"] if count else []
    return "".join(parts) or "0s"


def timestamp(at: datetime) -> str:
    return at.astimezone(UTC).strftime(TIMESTAMP)


def parse_duration(text: str) -> timedelta:
    spelled = text.strip().lower()
    if not re.fullmatch(f"(?:{_PART})+", spelled):
        raise ValueError(f"{text!r} is not a duration: give a number and a unit, such as 4h, 90m or 1h30m")
    seconds = sum(float(count) * _SECONDS[unit[0]] for count, unit in re.findall(_PART, spelled))
    if not 0 < seconds <= LONGEST_DURATION.total_seconds():
        raise ValueError(f"{text!r} is out of range: give more than zero and at most {age(LONGEST_DURATION)}")
    return timedelta(seconds=seconds)
