"""Telling the user things, and asking if there is someone to answer."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass

import click

from reconciler.errors import BadUsage
from reconciler.render.streams import write
from reconciler.text.escape import log_line


@dataclass(frozen=True)
class Dialogue:
    can_ask: bool

    def say(self, *lines: str) -> None:
        write(sys.stdout, "".join(f"{log_line(line)}\n" for line in lines))

    def choose(self, question: str, choices: Sequence[str], flag: str) -> int:
        """The position of the choice. `flag` is how to answer without a prompt."""
        if not self.can_ask:
            raise BadUsage(question, f"Give {flag}, one of: {'; '.join(choices)}.")
        self.say(question, *(f"  {number}. {choice}" for number, choice in enumerate(choices, 1)))
        return int(click.prompt("Number", type=click.IntRange(1, len(choices)))) - 1

    def agrees(self, question: str, *, default: bool) -> bool:
        return click.confirm(log_line(question), default=default) if self.can_ask else default
