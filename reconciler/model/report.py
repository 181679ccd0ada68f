"""What a run has to say. Encoded as it stands, this is the JSON of `--format json`.

Every string is plain text, and may hold other people's words.
"""

from datetime import date, datetime
from typing import Literal

from reconciler.errors import Exit
from reconciler.model.base import Value
from reconciler.model.cards import Column
from reconciler.model.runs import Hindrance, Task

VERSION = 1

# In order of precedence.
NextKind = Literal[
    "outage", "machine", "merge", "spec", "replies", "orphaned", "unblock", "review", "question", "adopt", "stuck",
    "pick", "nothing",
]  # fmt: skip
TurnName = Literal["owner", "unknown", "fleet", "agent", "github", "assignee", "parked"]
WriteKind = Literal[
    "comment", "edit-comment", "assign", "unassign", "status", "ref", "page", "labels", "arm", "disarm", "merge"
]
Outcome = Literal["planned", "done", "skipped", "failed"]
CiState = Literal["green", "pending", "failing", "none", "unknown"]
PauseCause = Literal["try-later", "empty-runs", Hindrance]
Mode = Literal["sweep", "dry-run", "read-only", "replay", "demo"]


class Link(Value, frozen=True):
    """An issue or a pull request. The label is `#12`, or `owner/name#12` in another repository."""

    number: int
    label: str
    url: str


class Finding(Value, frozen=True, kw_only=True):
    """Something that a rule found. A collision also has `line`, its `COLLISION-WINDOW:` row.

    It `needs` a `look`, or the owner's `turn` that `next` or `waiting` already tells, or `nobody`.
    """

    kind: str
    issue: int | None
    title: str | None = None
    url: str | None = None
    summary: str
    remedy: str
    command: str | None = None
    links: tuple[Link, ...] = ()
    line: str | None = None
    needs: Literal["look", "turn", "nobody"] = "look"


class Look(Value, frozen=True):
    """The findings of one kind that need a look, and one command for them all."""

    kind: str
    issues: tuple[int, ...]
    command: str | None = None


class Proposal(Value, frozen=True):
    """A spec that awaits approval. Its text is Markdown written by someone else."""

    path: str
    url: str
    text: str
    is_cut: bool


class Question(Value, frozen=True):
    """The comment that asks, as someone else typed it."""

    author: str
    text: str
    is_cut: bool


class NextAction(Value, frozen=True, kw_only=True):
    """Something that waits for the owner: what to do, the evidence, and since when.

    `settle_url` is where to do it, and `also` are the other issues that the same act settles. `runs` counts the
    issue's recorded runs; `cost` (in US dollars) and `note` are what their agents chose to report.
    """

    kind: NextKind
    issue: int | None = None
    pull: int | None = None
    action: str
    title: str | None = None
    url: str | None = None
    pull_label: str | None = None
    pull_url: str | None = None
    head: str | None = None
    machine: str | None = None
    summary: str
    command: str | None = None
    since: datetime | None = None
    proposal: Proposal | None = None
    why_first: str | None = None
    also: tuple[int, ...] = ()
    settle_url: str | None = None
    pull_title: str | None = None
    additions: int | None = None
    deletions: int | None = None
    runs: int = 0
    cost: float | None = None
    note: str | None = None
    question: Question | None = None


class PullState(Value, frozen=True):
    """An open pull request of an item. `holdup` is what keeps it from merging, other than its checks."""

    link: Link
    ci: CiState
    is_draft: bool
    holdup: str | None = None


class Item(Value, frozen=True, kw_only=True):
    """A card of this repository that was in an active column.

    `turn` says who is to move, and is null once the issue is closed or the card has left those columns. The owner's
    turn has a `turn_kind`, and the fleet's or a run's has a `task`.
    `unknown` is set when some of it could not be read, so that an empty field does not mean "none".
    `offer` says why a Ready issue is not offered, or quotes the cause for which tooling is.
    `reap_at` is when its claim is reaped if nothing more happens, and `forecast` says so in words. A claim `is_lively`
    until it has been silent for half the threshold. `running_since` is the start of a run that is going on.
    """

    issue: int
    status: Column
    turn: TurnName | None = None
    turn_kind: NextKind | None = None
    turn_reason: str | None = None
    task: Task | None = None
    machine: str | None = None
    status_name: str
    url: str
    title: str | None = None
    slug: str | None = None
    priority: str | None = None
    assignees: tuple[str, ...] = ()
    pulls: tuple[PullState, ...] = ()
    branches: tuple[str, ...] = ()
    claim: str | None = None
    heartbeat_at: datetime | None = None
    alive_at: datetime | None = None
    reap_at: datetime | None = None
    forecast: str | None = None
    worktree: str | None = None
    is_tooling: bool = False
    is_exempt: bool = False
    is_offered: bool = False
    offer: str | None = None
    unknown: bool = False
    is_lively: bool = False
    runs: int = 0
    cost: float | None = None
    running_since: datetime | None = None


class Machine(Value, frozen=True):
    """A machine with a heartbeat, active claims or a polling worker. `state` and `seen_at` are its workers'.

    `paused_for` is what keeps it from starting work.
    """

    name: str
    issues: tuple[int, ...]
    heartbeat_at: datetime | None
    is_stale: bool
    state: Literal["idle", "busy", "paused", "gone", "vanished"] | None = None
    seen_at: datetime | None = None
    paused_until: datetime | None = None
    paused_for: PauseCause | None = None


class Tally(Value, frozen=True, kw_only=True):
    """Some runs: how many, how many of them failed, and the US dollars that `costed` of them reported."""

    runs: int = 0
    failed: int = 0
    cost: float | None = None
    costed: int = 0


class Week(Value, frozen=True, kw_only=True):
    """Today and the six days before it, in UTC. A run counts on the day that it began.

    `merged` counts the repository's merged pull requests, and is a lower bound unless `is_merged_exact`.
    `seconds_to_merge` is the median time from claim to merge, of the `timed` newest merges whose claim is on record.
    """

    merged: int
    is_merged_exact: bool
    seconds_to_merge: int | None
    timed: int
    total: Tally
    days: dict[date, Tally]
    machines: dict[str, Tally]


class WriteRecord(Value, frozen=True, kw_only=True):
    """One write. `text` is the whole of a comment or message, `note` the cause of a skip or a failure.

    `url` is the issue's; `target_url` is that of the comment, or of the pull request that the write is for.
    """

    kind: WriteKind
    issue: int | None
    outcome: Outcome
    rule: str
    summary: str
    title: str | None = None
    url: str | None = None
    pull: int | None = None
    target_url: str | None = None
    text: str | None = None
    note: str | None = None


class Unknown(Value, frozen=True):
    """What could not be read. Nothing that rests on it was written or offered."""

    what: str
    why: str


class Refusal(Value, frozen=True):
    """A `--reap` that was refused."""

    issue: int
    url: str
    why: str


class LabelledRow(Value, frozen=True):
    """An issue as its `status:*` label has it."""

    link: Link
    title: str
    label: str


class Stop(Value, frozen=True):
    """Why there was no sweep. `labelled` lags the board and is not a queue."""

    title: str
    cause: str
    fix: str
    login: str | None = None
    labelled: tuple[LabelledRow, ...] = ()


class ColumnSummary(Value, frozen=True):
    """A column that the board has. `count` is None where it was not read."""

    column: Column
    name: str
    count: int | None
    url: str


class Quota(Value, frozen=True):
    """What is left in one of a token's buckets."""

    bucket: str
    remaining: int
    resets_at: datetime


class Cost(Value, frozen=True):
    """API requests and GraphQL points spent."""

    requests: int = 0
    points: int = 0
    quotas: tuple[Quota, ...] = ()


class Context(Value, frozen=True, kw_only=True):
    """The small print. `left_out` counts cards that are not this repository's issues, by reason.

    `hidden` of them could be, since the board's token cannot see them. `able_workers` poll and are not paused.
    """

    now: datetime
    repo: str
    board_title: str
    board_url: str
    settings_source: str
    threshold: str
    threshold_seconds: int
    settings: tuple[str, ...]
    left_out: dict[str, int]
    has_worktrees: bool
    hidden: int = 0
    able_workers: int = 0


class Report(Value, frozen=True, kw_only=True):
    """The result of a run.

    `findings` describe the board before the writes; `next`, `waiting`, `picks`, `queue`, `remaining`, `items` and
    `fleet` describe it afterwards. `next` is null when there was no sweep or what it rests on is unknown.
    `waiting` is whatever else needs the owner, `queue` what `work --next` would take, in order, and `notices` are
    caveats about the page.
    `reaped` holds the issues whose reap this run completed. `turns` counts the items by turn, and `looks` groups
    what of `remaining` needs a look. `week` is null when the run records could not be read.
    """

    version: int = VERSION
    dry_run: bool = False
    mode: Mode
    stop: Stop | None = None
    next: NextAction | None = None
    waiting: tuple[NextAction, ...] = ()
    picks: tuple[int, ...] = ()
    queue: tuple[int, ...] = ()
    items: tuple[Item, ...] = ()
    findings: tuple[Finding, ...] = ()
    remaining: tuple[Finding, ...] = ()
    writes: tuple[WriteRecord, ...] = ()
    reaped: tuple[int, ...] = ()
    unknown: tuple[Unknown, ...] = ()
    refusals: tuple[Refusal, ...] = ()
    notices: tuple[str, ...] = ()
    columns: tuple[ColumnSummary, ...] = ()
    fleet: tuple[Machine, ...] = ()
    context: Context | None = None
    cost: Cost | None = None
    turns: dict[TurnName, int] = {}
    looks: tuple[Look, ...] = ()
    week: Week | None = None

    @property
    def needs_nobody(self) -> bool:
        """Nothing is the owner's or unknown, and work is not at a standstill that only the owner may notice."""
        is_unsure = self.unknown or "unknown" in self.turns or (self.context and self.context.hidden)
        is_owners = self.waiting or self.looks or self.refusals or any(w.outcome == "failed" for w in self.writes)
        is_paused = "fleet" in self.turns and not (self.context and self.context.able_workers)
        is_halted = is_paused or self.turns.keys() == {"parked"}
        return self.next is not None and self.next.kind == "nothing" and not (is_unsure or is_owners or is_halted)

    @property
    def exit_code(self) -> Exit:
        if self.unknown or any(write.outcome == "failed" and write.kind != "page" for write in self.writes):
            return Exit.INCOMPLETE
        return Exit.REFUSED if self.refusals else Exit.DONE
