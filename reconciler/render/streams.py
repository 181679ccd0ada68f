"""Standard output and standard error, and what is on the other end of them."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from reconciler.config.environment import on_a_runner
from reconciler.text.escape import log_line


def log(message: str) -> None:
    write(sys.stderr, log_line(message) + "\n")


@contextmanager
def spinner() -> Iterator[None]:
    """Shown only where someone is watching."""
    if not is_colourful(sys.stderr):
        yield
        return
    from rich.console import Console

    with Console(stderr=True).status("Reading the board", spinner="line"):
        yield


def write(stream: TextIO | None, text: str) -> None:
    if stream is None:
        return
    encoding = stream.encoding or "utf-8"
    try:
        stream.write(text.encode(encoding, "replace").decode(encoding))
        stream.flush()
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would fail again when it flushes at exit.
        with suppress(OSError), Path(os.devnull).open("w") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty() and not on_a_runner()


def is_colourful(stream: TextIO | None) -> bool:
    return is_terminal(stream) and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
