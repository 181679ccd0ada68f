"""The names and one-line messages of the protocol's refs."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import NamedTuple

from reconciler import limits
from reconciler.clock import timestamp
from reconciler.model.base import LARGEST_NUMBER
from reconciler.model.branches import BranchPatterns
from reconciler.model.refs import Branch, FleetRef, Outage, Refs
from reconciler.model.runs import ENDED_ACTOR, RUNS, WORKERS, Presence, Run, parse_record
from reconciler.model.told import Told

CLAIMS = "refs/claims/"
HEARTBEATS = "refs/heartbeats/"
LANES = "refs/lane-claims/"
MACHINE_LANES = "refs/machine-claims/"
OURS = "refs/flow-board/"
BRANCHES = "refs/heads/"
OUTAGE = f"{OURS}outage"
TOLD = f"{OURS}told"
NAMESPACES = (CLAIMS, HEARTBEATS, LANES, MACHINE_LANES, OURS)

OUTAGE_VERSION = 1
LONGEST_NAME = 120
# Leaves room to add any threshold to a time without overflow.
_YEARS = range(1970, 9000)


class RawRef(NamedTuple):
    """A ref as git lists it. Anything but a commit has no message and no date."""

    name: str
    sha: str
    message: str = ""
    committed: str = ""


def clean_name(name: str) -> str:
    """A machine or actor as claims spell it."""
    cleaned = re.sub(r"[^A-Za-z0-9._:/#]+", "-", name).strip("-")
    return cleaned[:LONGEST_NAME].rstrip("-") or "unspecified"


def record(word: str, **fields: str | int | datetime | None) -> str:
    """A ref's message. Fields that are None are left out."""
    spelled = {key: timestamp(value) if isinstance(value, datetime) else value for key, value in fields.items()}
    return " ".join([word, *(f"{key}={value}" for key, value in spelled.items() if value is not None)])


def ended_claim_record(run: Run, pid: int, nonce: str) -> str:
    """The claim that takes the place of a run's own when it ends."""
    held = record("claim", issue=run.issue, machine=run.machine, pid=pid, actor=ENDED_ACTOR, ts=run.last_at)
    return record(held, nonce=nonce, ended=run.id, by=run.actor)


def outage_record(outage: Outage) -> str:
    times = {"start": outage.start, "end": outage.end, "earlier": outage.earlier_start}
    return record("outage", v=OUTAGE_VERSION, **times, told="ref" if outage.is_tracked else None)


def parse_outage(sha: str, message: str) -> Outage:
    fields = _fields(message)
    start, end, earlier = (_time(fields.get(key)) for key in ("start", "end", "earlier"))
    return Outage(sha, start, end, earlier, is_tracked="told" in fields)


def parse_refs(listed: Iterable[RawRef], patterns: BranchPatterns) -> Refs:
    """Refs are told apart by name alone, and where a name and a message disagree, the name wins."""
    claims, heartbeats, lanes, branches, outage, told = [], [], [], [], None, Told()
    records: list[RawRef] = []
    for raw in listed:
        rest = raw.name.split("/", 2)[-1]
        if raw.name.startswith(BRANCHES):
            if matched := patterns.match(rest):
                branches.append(Branch(rest, raw.sha, *matched, _unix_time(raw.committed)))
        elif raw.name.startswith(f"{CLAIMS}issue-"):
            if issue := _number(rest.removeprefix("issue-")):
                claims.append(_fleet_ref(raw, issue=str(issue)))
        elif raw.name.startswith(HEARTBEATS):
            heartbeats.append(_fleet_ref(raw, machine=rest))
        elif raw.name.startswith(MACHINE_LANES):
            lanes.append(_fleet_ref(raw, machine=rest, every=""))
        elif raw.name.startswith(LANES):
            machine, _, lane = rest.rpartition("/")
            lanes.append(_fleet_ref(raw, machine=machine, issue=lane) if machine else _fleet_ref(raw, machine=""))
        elif raw.name == OUTAGE:
            outage = parse_outage(raw.sha, raw.message)
        elif raw.name == TOLD:
            told = Told.parse(raw.sha, raw.message)
        elif raw.name.startswith((RUNS, WORKERS)):
            records.append(raw)
    runs, workers = _records(Run, RUNS, records), _records(Presence, WORKERS, records)
    shas = {raw.name: raw.sha for raw in records}
    return Refs(tuple(claims), tuple(heartbeats), tuple(lanes), tuple(branches), outage, runs, workers, shas, told)


def _records[R: (Run, Presence)](kind: type[R], folder: str, listed: list[RawRef]) -> tuple[R, ...]:
    parsed = (parse_record(kind, raw.name, raw.message) for raw in listed if raw.name.startswith(folder))
    return tuple(filter(None, parsed))


def field_of(listed: Iterable[RawRef], fleet_ref: FleetRef, key: str) -> str | None:
    """A field of the stamp's message that only workers read, cleaned to one word."""
    text = next((_fields(raw.message).get(key) for raw in listed if raw.name == fleet_ref.ref), None)
    return clean_name(text) if text else None


def _fleet_ref(raw: RawRef, **from_name: str) -> FleetRef:
    fields = _fields(raw.message) | from_name
    machine, actor, by = (clean_name(fields[key]) if fields.get(key) else None for key in ("machine", "actor", "by"))
    ended = fields.get("ended") if actor == ENDED_ACTOR else None
    issue, every = _number(fields.get("issue")), _number(fields.get("every"))
    return FleetRef(raw.name, raw.sha, issue, machine, _time(fields.get("ts")), actor, every, ended, by)


def _fields(message: str) -> dict[str, str]:
    if len(message) > limits.REF_MESSAGE_CHARACTERS:
        return {}
    pairs = (word.split("=", 1) for word in reversed(message.split()) if "=" in word)
    return dict(pairs)


def _number(text: str | None) -> int | None:
    digits = re.fullmatch(r"0*([1-9][0-9]{0,9})", text or "")
    return int(digits[1]) if digits and int(digits[1]) <= LARGEST_NUMBER else None


def _time(text: str | None) -> datetime | None:
    if not text or not re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ", text):
        return None
    try:
        at = datetime.fromisoformat(text)
    except ValueError:
        return None
    return at if at.year in _YEARS else None


def _unix_time(text: str) -> datetime | None:
    return datetime.fromtimestamp(int(text), UTC) if re.fullmatch(r"[0-9]{1,11}", text) else None
