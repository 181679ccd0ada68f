"""The hidden line that opens each of our comments. It is all that a sweep remembers."""

import re
from textwrap import wrap

from reconciler.model.base import Value

VERSION = 1

_MARKER = re.compile(r"<!-- flow-board v=[0-9]+((?: [a-z]+=[0-9a-z-]{1,64})+) -->")
_NUMBERS = re.compile(r" (silence|beat|tries)=([0-9]{1,11})(?!\S)")


class Grounds(Value, frozen=True):
    """Why a claim was reaped.

    `silence` is the threshold in seconds, or None for a reap that was asked for. `beat` is the Unix time of the last
    heartbeat: 0 if that could not be read, and None if there was none.
    """

    machine: str
    silence: int | None
    beat: int | None


class Marker(Value, frozen=True):
    """Which rule wrote a comment, and about which issue, claim and head.

    `is_tracked` says that its message is kept in the record of what has been told. Release 0.1.0 sent it at once.
    `tries` and `cause` are those of a merge that GitHub refused.
    """

    rule: str
    issue: int
    claim: str | None = None
    head: str | None = None
    digest: str | None = None
    withdrawn: bool = False
    grounds: Grounds | None = None
    run: str | None = None
    is_tracked: bool = False
    tries: int = 0
    cause: str = ""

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
            "told": "ref" if self.is_tracked else None,
            "tries": self.tries,
        }
        pairs: list[tuple[str, object]] = [(key, value) for key, value in fields.items() if value]
        pairs += _in_pieces("cause", self.cause)
        if grounds := self.grounds:
            pairs += _in_pieces("machine", grounds.machine)
            pairs += [("silence", grounds.silence), ("beat", grounds.beat)]
        return f"<!-- flow-board {' '.join(f'{key}={value}' for key, value in pairs if value is not None)} -->"


def _in_pieces(key: str, text: str) -> list[tuple[str, object]]:
    """In hex, since every release takes only short values of lower-case letters and digits."""
    return [(key, piece) for piece in wrap(text.encode(errors="replace").hex(), 64)]


def _from_pieces(key: str, pairs: str) -> str:
    return bytes.fromhex("".join(re.findall(rf" {key}=((?:[0-9a-f]{{2}})+)(?!\S)", pairs))).decode(errors="replace")


def parse_marker(body: str) -> Marker | None:
    """Unknown keys and later versions are read too, so that an older release never comments twice."""
    match = _MARKER.match(body)
    pairs = match[1] if match else ""
    fields = dict(pair.split("=") for pair in pairs.split())
    machine = _from_pieces("machine", pairs)
    numbers = {key: int(value) for key, value in _NUMBERS.findall(pairs)}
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
        grounds=Grounds(machine, numbers.get("silence"), numbers.get("beat")) if machine else None,
        is_tracked="told" in fields,
        tries=numbers.get("tries", 0),
        cause=_from_pieces("cause", pairs),
    )
