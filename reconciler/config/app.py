"""A GitHub App's id and private key, and the token that a run under one is handed."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from textwrap import wrap
from typing import Protocol

from reconciler.config.environment import Token, mask, variable
from reconciler.errors import BadUsage

ID_VARIABLE, KEY_VARIABLE = "FLOW_BOARD_APP_ID", "FLOW_BOARD_APP_KEY"
TOKEN_FILE_VARIABLE = "FLOW_BOARD_TOKEN_FILE"
SOURCE = f"the App of {ID_VARIABLE}"

_PEM = re.compile(r"-----BEGIN ((?:RSA )?PRIVATE KEY)-----(.+?)-----END \1-----", re.DOTALL)
# A variable often loses a key's line breaks, or has them spelled out.
_LINE_BREAK = re.compile(r"\\+[rn]|\s")
_LONGEST_KEY_FILE = 64 * 1024


class Credential(Protocol):
    """A token, which may be one that is renewed, and the name of where it comes from."""

    @property
    def source(self) -> str: ...

    @property
    def value(self) -> str: ...


@dataclass(frozen=True)
class App:
    """What signs in as a GitHub App. `id` is its client id or its number, and `key` is in PEM form."""

    id: str
    key: str = field(repr=False)

    @classmethod
    def from_environment(cls) -> App:
        """No message repeats either variable, since a key may have been put in the wrong one, or be half pasted."""
        app_id, given = variable(ID_VARIABLE), variable(KEY_VARIABLE)
        if not app_id or not given:
            raise BadUsage(f"Only one of {ID_VARIABLE} and {KEY_VARIABLE} is set.", "Set both, or neither.")
        if not re.fullmatch(r"[\w.]{1,64}", app_id, re.ASCII):
            raise BadUsage(f"{ID_VARIABLE} is not an App's id.", "Copy the Client ID from the App's settings.")
        if not (pem := _PEM.search(given) or _PEM.search(_text_of(given))):
            raise BadUsage(
                f"{KEY_VARIABLE} is neither a whole private key nor the path of a readable file that holds one.",
                "Give the .pem file that the App's settings generate, or its text from BEGIN to END.",
            )
        lines = wrap(_LINE_BREAK.sub("", pem[2]), 64)
        mask(*lines)
        return cls(app_id, "\n".join([f"-----BEGIN {pem[1]}-----", *lines, f"-----END {pem[1]}-----", ""]))


def has_app() -> bool:
    """Half of one counts, so that it fails aloud."""
    return bool(variable(ID_VARIABLE) or variable(KEY_VARIABLE))


def token_of_the_run() -> Token | None:
    """Inside a run, the one that `work` keeps current."""
    path = variable(TOKEN_FILE_VARIABLE)
    return Token(TOKEN_FILE_VARIABLE, text) if path and (text := _text_of(path).strip()) else None


def _text_of(path: str) -> str:
    with suppress(OSError, ValueError, RuntimeError), Path(path).expanduser().open(encoding="utf-8") as file:
        return file.read(_LONGEST_KEY_FILE)
    return ""
