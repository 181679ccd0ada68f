"""Reports built by hand, so that the renderers are tested apart from the rules."""

from datetime import UTC, datetime, timedelta

from msgspec import Struct
from msgspec.structs import asdict, replace

from reconciler.model.cards import Column
from reconciler.model.report import (
    ColumnSummary,
    Context,
    Cost,
    Finding,
    Item,
    LabelledRow,
    Link,
    Look,
    Machine,
    NextAction,
    Proposal,
    PullState,
    Question,
    Quota,
    Refusal,
    Report,
    Stop,
    Tally,
    Unknown,
    Week,
    WriteRecord,
)
from reconciler.model.results import Explanation, Observation, RuleVerdict

NOW = datetime(2027, 1, 5, 12, tzinfo=UTC)
REPO = "https://github.com/acme/shop"
BOARD = "https://github.com/orgs/acme/projects/1"
ADOPT = f"flow-board adopt 7 --expect {'5e' * 20}"
NAMES = {Column.READY: "Ready", Column.IN_PROGRESS: "In Progress", Column.IN_REVIEW: "In Review"}
CONTEXT = Context(
    now=NOW,
    repo="acme/shop",
    board_title="Shop",
    board_url=BOARD,
    settings_source="defaults",
    threshold="4h",
    threshold_seconds=4 * 3600,
    settings=("max-reaps 5",),
    left_out={"drafts": 2},
    has_worktrees=False,
)
STOP = Stop(
    "board unreachable",
    "The token cannot see project acme/1.",
    "Give it the project scope.",
    login="acme-bot",
    labelled=(LabelledRow(Link(15, "#15", f"{REPO}/issues/15"), "Export orders", "status:ready"),),
)
UNKNOWN = Unknown("pull requests", "GraphQL quota is spent until 14:00 UTC")
TALLY = Tally(runs=4, failed=1, cost=2.5, costed=3)
WEEK = Week(
    merged=9, is_merged_exact=True, seconds_to_merge=5430, timed=8, total=TALLY, days={NOW.date(): TALLY},
    machines={"box-1": TALLY},
)  # fmt: skip


def ago(hours):
    return NOW - timedelta(hours=hours)


def about(number):
    return {"issue": number, "url": number and f"{REPO}/issues/{number}", "title": number and f"Task {number}"}


def item(number, status=Column.READY, **fields):
    return Item(**{**about(number), "status": status, "status_name": NAMES[status], **fields})


def claimed(number, machine, silent_hours, status=Column.IN_PROGRESS, **fields):
    times = {"heartbeat_at": ago(silent_hours), "alive_at": ago(silent_hours)}
    return item(number, status, **{"machine": machine, "assignees": ("acme-bot",), **times, **fields})


def pull(number, ci="green"):
    return PullState(Link(number, f"#{number}", f"{REPO}/pull/{number}"), ci, is_draft=False)


def thing(kind, number=None, **fields):
    return NextAction(**{**about(number), "kind": kind, "action": "Look at this.", "summary": "It waits.", **fields})


def finding(kind, number, **fields):
    return Finding(**{**about(number), "kind": kind, "summary": "It is odd.", "remedy": "Put it right.", **fields})


def collision(number):
    line = f"COLLISION-WINDOW: issue={number} board=Ready branches=refs/heads/issue-{number} claim-ref=absent"
    return finding("collision", number, line=line)


def looking_at(*found):
    """A report's fields for findings that are each of a kind of their own."""
    looks = tuple(Look(each.kind, (each.issue,), each.command) for each in found)
    return {"findings": found, "remaining": found, "looks": looks}


def write(kind, number, outcome="done", rule="abandoned", **fields):
    return WriteRecord(
        **{**about(number), "kind": kind, "outcome": outcome, "rule": rule, "summary": f"A {kind} step.", **fields}
    )


def reap(number, *outcomes):
    comment, unassign, status = outcomes or ("done",) * 3
    target = f"{REPO}/issues/{number}#issuecomment-1" if comment == "done" else None
    return (
        write("comment", number, comment, text=f"Reaped.\n\n```sh\n{ADOPT}\n```", target_url=target),
        write("unassign", number, unassign),
        write("status", number, status, note="GitHub answered 502." if status == "failed" else None),
    )


def spec(text, is_cut=False):
    proposal = Proposal("openspec/changes/refunds/proposal.md", f"{REPO}/blob/issue-9/proposal.md", text, is_cut)
    return thing("spec", 9, action="Approve the spec.", proposal=proposal)


def quiet(**fields):
    counts = {Column.BACKLOG: 170, Column.READY: 2, Column.IN_PROGRESS: 1, Column.DONE: 700}
    report = Report(
        mode="sweep",
        next=thing("pick", 15, action="Start new work", summary="It is at priority P0."),
        picks=(15, 14),
        queue=(15, 14),
        items=(item(14, is_offered=True), item(15, priority="P0", is_offered=True), claimed(3, "box-1", 0.1)),
        columns=tuple(ColumnSummary(c, NAMES.get(c, c.title()), count, BOARD) for c, count in counts.items()),
        fleet=(Machine("box-1", (3,), ago(0.1), is_stale=False),),
        context=CONTEXT,
        cost=Cost(4, 6, (Quota("graphql", 4994, ago(-1)),)),
    )
    return replace(report, **fields)


def busy(**fields):
    found = (collision(16), finding("orphaned", 7, command=ADOPT, links=(pull(41).link,)), finding("unassigned", 5))
    report = quiet(
        next=thing(
            "merge",
            12,
            pull=40,
            pull_label="#40",
            settle_url=f"{REPO}/pull/40",
            pull_url=f"{REPO}/pull/40",
            action="Merge the pull request.",
            command="gh pr merge 40 --auto --squash --delete-branch",
            why_first="A merge comes before a spec.",
        ),
        waiting=(spec("Refund part of an order."),),
        items=(
            *quiet().items,
            item(16, offer="It has a branch."),
            item(17, is_tooling=True),
            claimed(5, "box-2", 3.3, slug="search", reap_at=ago(-0.7), forecast="Reaped in 40m unless box-2 beats."),
            claimed(7, "box-3", 9, Column.IN_REVIEW, pulls=(pull(41, "failing"),)),
            claimed(12, "box-1", 0.1, Column.IN_REVIEW, pulls=(pull(40),), worktree="../shop-12"),
        ),
        fleet=(
            Machine("box-1", (3, 12), ago(0.1), is_stale=False),
            Machine("box-2", (5,), ago(3.3), is_stale=False),
            Machine("box-4", (), None, False, "paused", ago(0.1), ago(-0.5), "try-later"),
            Machine("box-3", (7,), ago(9), is_stale=True),
        ),
        **looking_at(*found),
        writes=reap(8),
        reaped=(8,),
    )
    return replace(report, **fields)


def troubled():
    """A report with every section that a sweep can have."""
    return busy(
        next=replace(spec("Refund part of an order.", is_cut=True), command=ADOPT, why_first="It is the oldest."),
        waiting=(thing("question", 4, question=Question("worker", "Which tax rate?", False), note="Stuck.", runs=2),),
        turns={"owner": 2, "agent": 3},
        week=WEEK,
        writes=(*reap(8, "done", "done", "failed"), *reap(6, "planned", "planned", "planned")),
        unknown=(UNKNOWN,),
        refusals=(Refusal(3, f"{REPO}/issues/3", "Its claim is fresh."),),
        notices=("The cards were read through REST.",),
        context=replace(CONTEXT, has_worktrees=True),
    )


def explanation():
    return Explanation(
        **about(5),
        now=NOW,
        evidence=(Observation("heartbeat", "box-2 beat 3h ago."),),
        verdicts=(
            RuleVerdict("abandoned", False, "Its heartbeat is fresh.", ago(-0.5)),
            RuleVerdict("unassigned", True, "Nobody is assigned."),
            RuleVerdict("orphaned", None, "The pull requests could not be read."),
        ),
        planned=(),
        unknown=(UNKNOWN,),
    )


def saying(words, value):
    """The same value with every free text replaced."""
    if isinstance(value, Struct):
        fixed = ("kind", "mode", "outcome", "ci", "status", "column", "line", "needs", "state", "paused_for", "turns")
        fields = {name: field for name, field in asdict(value).items() if name not in fixed and "url" not in name}
        return replace(value, **{name: saying(words, field) for name, field in fields.items()})
    if isinstance(value, tuple):
        return tuple(saying(words, each) for each in value)
    if isinstance(value, dict):
        return {saying(words, key): each for key, each in value.items()}
    return words if isinstance(value, str) else value
