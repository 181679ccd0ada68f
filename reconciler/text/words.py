"""Grammar that the rules and the renderers share."""

from datetime import datetime, timedelta

from reconciler.clock import Clock, age

_MINUTE, _HOUR, _DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def countdown(clock: Clock, at: datetime) -> str:
    """In two units, since 3h 59m floored to 3h would be an hour early."""
    if not clock.tells_ages:
        return ""
    span = at - clock.now
    unit, smaller = (_DAY, _HOUR) if span >= _DAY else (_HOUR, _MINUTE)
    return f"in {age(span)} {age(span % unit)}" if span > unit and span % unit >= smaller else f"in {age(span)}"
