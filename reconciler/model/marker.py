"""The hidden line that opens each of our comments. It is all that a sweep remembers."""

import re
from textwrap import wrap

from reconciler.model.base import Value

VERSION = 1

_MARKER = re.compile(r"<!-- flow-board v=[0-9]+((?: [a-z]+=[0-9a-z-]{1,64})+) -->")
_MACHINE = re.compile(r" machine=((?:[0-9a-f]{2})+)(?!\S)")
_SECONDS = re.compile(r" (silence|beat)=([0-9]{1,11})(?!\S)")


class Grounds(Value, frozen=True):
    """Why a claim was reaped.

    `silence` is the threshold in seconds, or None for a reap that was asked for. `beat` is the Unix time of the last
    heartbeat: 0 if that could not be read, and None if there was none.
    """

    machine: str
    silence: int | None
    beat: int | None


class Marker(Value, frozen=True):
    """Which rule wrote a comment, and about which issue, claim and head."""

    rule: str
    issue: int
    claim: str | None = None
    head: str | None = None
    digest: str | None = None
    withdrawn: bool = False
    grounds: Grounds | None = None
    run: str | None = None

    def __str__(self) -> str:
        fields = {
            "v": VERSION,
            "rule": self.rule,
            "issue": self.issue,
            "claim": self.claim,
            "head": self.head,
            "digest": self.digest,
            "run": self.run,
            "withdrawn": "yes" if self.withdrawn else None,
        }
        pairs = [(key, value) for key, value in fields.items() if value]
        if grounds := self.grounds:
            # In hex and in pieces, since every release takes only short values of lower-case letters and digits.
            pairs += [("machine", piece) for piece in wrap(grounds.machine.encode(errors="replace").hex(), 64)]
            pairs += [("silence", grounds.silence), ("beat", grounds.beat)]
        return f"<!-- flow-board {' '.join(f'{key}={value}' for key, value in pairs if value is not None)} -->"


def parse_marker(body: str) -> Marker | None:
    """Unknown keys and later versions are read too, so that an older release never comments twice."""
    match = _MARKER.match(body)
    pairs = match[1] if match else ""
    fields = dict(pair.split("=") for pair in pairs.split())
    machine = bytes.fromhex("".join(_MACHINE.findall(pairs))).decode(errors="replace")
    seconds = {key: int(value) for key, value in _SECONDS.findall(pairs)}
    if "rule" not in fields or not fields.get("issue", "").isdigit():
        return None
    return Marker(
        rule=fields["rule"],
        issue=int(fields["issue"]),
        claim=fields.get("claim"),
        head=fields.get("head"),
        digest=fields.get("digest"),
        run=fields.get("run"),
        withdrawn="withdrawn" in fields,
        grounds=Grounds(machine, seconds.get("silence"), seconds.get("beat")) if machine else None,
    )
