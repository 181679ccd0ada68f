"""What `work` and a guard say to each other. The guard answers `Start` with the agent's pid, or with an OSError."""

from pathlib import Path
from typing import NamedTuple

from reconciler.worker.process.processes import Pace


class Start(NamedTuple):
    """The agent to start.

    `marker` is a variable that only this run has. `group` is the process group to join, or 0 for a new one. `lease` is
    the seconds for which the agent may run without a `Renew`.
    """

    command: list[str]
    cwd: Path | None
    environment: dict[str, str]
    marker: str
    group: int
    inherited: tuple[int, ...]
    lease: float


class Renew(NamedTuple):
    """A beat has reached the remote, so the lease starts again."""


class Forward(NamedTuple):
    """A signal to pass on to the agent."""

    number: int


class Stop(NamedTuple):
    """An order to stop the whole run, starting with the signal `first`."""

    pace: Pace
    first: int


class Ended(NamedTuple):
    """Nothing of the run is left. `has_lapsed` says that the guard stopped it because the lease ran out."""

    code: int
    has_lapsed: bool = False
