"""The two small reads that bring a list of open pull requests up to date."""

from datetime import datetime

from reconciler.model.base import Fact
from reconciler.model.pulls import Pull


class UpdatedPulls(Fact, frozen=True, tag="updated-pulls"):
    """The pull requests that changed last, in any state. Those left out changed no later than `reaches`."""

    pulls: tuple[Pull, ...] = ()
    reaches: datetime | None = None


class CurrentPull(Fact, frozen=True, tag="current-pull"):
    """One pull request, read by its number."""

    pull: Pull
