"""Who this worker is, and the refs that it beats on."""

import os
import re
from dataclasses import dataclass

from reconciler.errors import BadUsage
from reconciler.model.ref_format import HEARTBEATS, LANES, LONGEST_NAME, clean_name
from reconciler.model.refs import FleetRef
from reconciler.model.runs import ENDED_ACTOR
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
        if not re.search("[A-Za-z0-9]", actor):
            raise BadUsage(f"The actor {actor!r} has no ASCII letter or digit. Give another in --actor or CLAIM_ACTOR.")
        if clean_name(actor) == ENDED_ACTOR:
            raise BadUsage(f"The actor {ENDED_ACTOR} marks a claim that has ended. Give another name.")
        beats_as = _distinct(os.environ.get("HEARTBEAT_MACHINE") or machine)
        # A heartbeat under another name than the claim's would leave the claim with none.
        return cls(clean_name(_distinct(machine)), clean_name(actor), beats_as)

    def holds(self, claim: FleetRef) -> bool:
        return (claim.machine, claim.actor) == (self.machine, self.actor)

    def held_last(self, claim: FleetRef) -> bool:
        """The claim has ended, and was ours until then."""
        return claim.ended is not None and (claim.machine, claim.last_actor) == (self.machine, self.actor)

    def heartbeat_ref(self) -> str:
        return HEARTBEATS + _spelled_for_a_ref(self.beats_as)

    def lane_ref(self, issue: int) -> str:
        name = self.beats_as if clean_name(self.beats_as) == self.machine else self.machine
        return f"{LANES}{_spelled_for_a_ref(name)}/{issue}"


def _distinct(machine: str) -> str:
    """A name that cleaning would merge with others' gets a digest of the whole, or two machines would be one holder."""
    if machine.isascii() and re.search("[A-Za-z0-9]", machine) and len(machine) <= LONGEST_NAME:
        return machine
    from hashlib import sha256

    kept = "-".join(re.findall("[A-Za-z0-9]+", machine))[: LONGEST_NAME // 2].rstrip("-")
    return f"{kept or 'machine'}-{sha256(os.fsencode(machine)).hexdigest()[:8]}"


def _spelled_for_a_ref(machine: str) -> str:
    for name in (machine, clean_name(machine)):
        if re.fullmatch(r"[A-Za-z0-9_-]+", name) or run_git(["check-ref-format", HEARTBEATS + name]).returncode == 0:
            return name
    raise BadUsage(
        f"the machine name {machine!r} cannot be part of a ref, so it cannot beat: "
        "use letters, digits and dashes in CLAIM_MACHINE and HEARTBEAT_MACHINE."
    )
