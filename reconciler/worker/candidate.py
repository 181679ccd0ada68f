"""An issue that `work` tries for, and being turned away from it."""

from dataclasses import dataclass

from reconciler.refs.scratch import ABSENT
from reconciler.worker.lines import Reply


@dataclass(frozen=True)
class Candidate:
    """An issue to try for. One that the board offered is never resumed. `replaces` is the claim to adopt."""

    issue: int
    is_offered: bool = False
    replaces: str = ABSENT


class Refused(Exception):
    """The issue may not be taken, for the reason in `reply`."""

    def __init__(self, reply: Reply) -> None:
        self.reply = reply
