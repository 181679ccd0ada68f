"""Who this worker is, and the refs that it beats on."""

import os
import re
from dataclasses import dataclass

from reconciler.errors import BadUsage
from reconciler.model.ref_format import HEARTBEATS, LANES, clean_name
from reconciler.model.refs import FleetRef
from reconciler.refs.git import run_git


@dataclass(frozen=True)
class Identity:
    """The names that a worker claims and beats under.

    `machine` and `actor` are cleaned. `beats_as` is not, since the shell scripts spell a heartbeat as given.
    """

    machine: str
    actor: str
    beats_as: str

    @classmethod
    def from_environment(cls, actor: str | None = None) -> Identity:
        machine = os.environ.get("CLAIM_MACHINE") or os.uname().nodename.partition(".")[0]
        actor = actor or os.environ.get("CLAIM_ACTOR") or "flow"
        # A heartbeat under another name than the claim's would leave the claim with none.
        return cls(clean_name(machine), clean_name(actor), os.environ.get("HEARTBEAT_MACHINE") or machine)

    def holds(self, claim: FleetRef) -> bool:
        return (claim.machine, claim.actor) == (self.machine, self.actor)

    def heartbeat_ref(self) -> str:
        return HEARTBEATS + _spelled_for_a_ref(self.beats_as)

    def lane_ref(self, issue: int) -> str:
        name = self.beats_as if clean_name(self.beats_as) == self.machine else self.machine
        return f"{LANES}{_spelled_for_a_ref(name)}/{issue}"


def _spelled_for_a_ref(machine: str) -> str:
    for name in (machine, clean_name(machine)):
        if re.fullmatch(r"[A-Za-z0-9_-]+", name) or run_git(["check-ref-format", HEARTBEATS + name]).returncode == 0:
            return name
    raise BadUsage(
        f"the machine name {machine!r} cannot be part of a ref, so it cannot beat: "
        "use letters, digits and dashes in CLAIM_MACHINE and HEARTBEAT_MACHINE."
    )
