"""However a run ends, it leaves a page."""

import traceback
from collections.abc import Callable
from pathlib import Path

from reconciler.config.environment import without_secrets
from reconciler.errors import BadUsage, Exit, Fault, Unreachable
from reconciler.model.report import Mode, Report, Stop, WriteRecord
from reconciler.render.streams import log

_AFTERWARDS = "Any write that it had begun is finished by the next sweep."


def or_stop(mode: Mode, format: str, command: Callable[[], int]) -> int:
    """Runs a command, and shows why if it stops short."""
    code = Exit.INCOMPLETE
    writes: tuple[WriteRecord, ...] = ()
    try:
        return command()
    except BadUsage as error:
        stop, code = Stop(error.title, error.cause, error.fix), Exit.USAGE
    except Unreachable as error:
        stop, writes = stop_of(error), error.writes
    except KeyboardInterrupt:
        stop = Stop("interrupted", "The run was cancelled before it ended.", _AFTERWARDS)
    except Exception as error:
        stop = stop_of(error)
    from reconciler.cli.output import show

    show(Report(mode=mode, dry_run=mode in ("dry-run", "replay", "demo"), stop=stop, writes=writes), format)
    return code


def stop_of(error: Exception) -> Stop:
    if isinstance(error, Unreachable):
        return Stop(error.title, error.cause, error.fix, error.login, error.labelled)
    return _crash(error)


def log_error(error: Exception) -> Exit:
    """For the commands that have no page."""
    if isinstance(error, BadUsage | Unreachable | Fault | OSError):
        log(f"Error: {without_secrets(str(error))}")
    else:
        stop = _crash(error)
        log(f"{stop.title}: {stop.cause}")
    return Exit.USAGE if isinstance(error, BadUsage) else Exit.INCOMPLETE


def _crash(error: Exception) -> Stop:
    """In place of a traceback, whose message could hold a secret."""
    frames = traceback.extract_tb(error.__traceback__)[-3:]
    places = " < ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in reversed(frames))
    cause = f"{type(error).__name__} at {places}: {without_secrets(str(error))[:300]}"
    return Stop("flow-board crashed", cause, f"This is a bug; please report it. {_AFTERWARDS}")
