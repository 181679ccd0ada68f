"""What a worker outlives, and how it tells of it."""

from reconciler.config.environment import without_secrets
from reconciler.errors import BadUsage, Fault, Unreachable


class Interrupted(Exception):
    """A signal left no time for a call, or came before the agent had started."""

    def __init__(self) -> None:
        super().__init__("a signal left no time for it")


# Anything else is a bug.
FAILURES = (Fault, BadUsage, Unreachable, OSError, Interrupted)


def in_words(error: Exception) -> str:
    """Safe to print, whatever was raised."""
    told = without_secrets(str(error))
    return (
        told
        if isinstance(error, FAILURES)
        else f"this is a bug; please report it: {type(error).__name__}: {told[:300]}"
    )
