"""The hidden line that opens each of our comments. It is all that a sweep remembers."""

import re

from reconciler.model.base import Value

VERSION = 1

_MARKER = re.compile(r"<!-- flow-board v=[0-9]+((?: [a-z]+=[0-9a-z-]{1,64})+) -->")


class Marker(Value, frozen=True):
    """Which rule wrote a comment, and about which issue, claim and head."""

    rule: str
    issue: int
    claim: str | None = None
    head: str | None = None
    digest: str | None = None
    withdrawn: bool = False

    def __str__(self) -> str:
        fields = {
            "v": VERSION,
            "rule": self.rule,
            "issue": self.issue,
            "claim": self.claim,
            "head": self.head,
            "digest": self.digest,
            "withdrawn": "yes" if self.withdrawn else None,
        }
        return f"<!-- flow-board {' '.join(f'{key}={value}' for key, value in fields.items() if value)} -->"


def parse_marker(body: str) -> Marker | None:
    """Unknown keys and later versions are read too, so that an older release never comments twice."""
    match = _MARKER.match(body)
    fields = dict(pair.split("=") for pair in match[1].split()) if match else {}
    if "rule" not in fields or not fields.get("issue", "").isdigit():
        return None
    return Marker(
        rule=fields["rule"],
        issue=int(fields["issue"]),
        claim=fields.get("claim"),
        head=fields.get("head"),
        digest=fields.get("digest"),
        withdrawn="withdrawn" in fields,
    )
