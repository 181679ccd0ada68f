"""What the command line or the action's inputs say about a run's aim."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Options:
    project: str | None = None
    repo: str | None = None
    config: str | None = None
    threshold: str | None = None
