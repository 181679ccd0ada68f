"""The one next action, and what else waits."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from reconciler.evidence.board import LISTED, UNKNOWN, BoardEvidence
from reconciler.evidence.issue import IssueEvidence
from reconciler.evidence.verdict import Verdict, Yes
from reconciler.model.cards import Column
from reconciler.model.report import NextAction, NextKind
from reconciler.plan.jobs import Plan
from reconciler.rules import owner
from reconciler.rules.idle import stuck
from reconciler.rules.merging import merge
from reconciler.rules.orphaned import orphaned
from reconciler.rules.picks import PickList, is_tooling, priority, urgency
from reconciler.rules.ready import adoptable
from reconciler.text.words import counted


@dataclass(frozen=True)
class Kind:
    name: NextKind
    action: str
    why_first: str


KINDS: dict[Kind, Callable[[IssueEvidence], Verdict]] = {
    Kind("merge", "Merge a green pull request", "Finished work comes before all else."): merge,
    Kind("spec", "Review a spec", "Nothing is ready to merge, and its worker waits for you."): owner.spec,
    Kind("replies", "Read the review replies", "No merge or spec waits, and this is nearly done."): owner.replies,
    Kind("orphaned", "Rescue an orphaned pull request", "No review waits, and this is nearly done."): orphaned,
    Kind("question", "Make a decision", "No pull request or spec waits, and this cannot go on."): owner.question,
    Kind("adopt", "Have a reaped issue adopted", "Nobody waits for you, and started work beats new work."): adoptable,
    Kind("stuck", "Check on stuck work", "Nothing else waits for you."): stuck,
}
_PICK = Kind("pick", "Start new work", "Nothing waits for you.")


def next_action(
    board: BoardEvidence, issues: Sequence[IssueEvidence], planned: Plan, picks: PickList
) -> tuple[NextAction | None, tuple[NextAction, ...]]:
    """There is no next thing when something unknown might outrank the best that is known."""
    actions = _outage(board, planned)
    is_sure = board.knows(LISTED) and planned.brake is not UNKNOWN
    for kind, rule in KINDS.items():
        verdicts = [(issue, board.attempt(rule, issue)) for issue in issues]
        is_sure &= bool(actions) or all(verdict for _, verdict in verdicts)
        named = {action.issue for action in actions}
        found = [(issue, yes) for issue, yes in verdicts if isinstance(yes, Yes) and issue.number not in named]
        found.sort(key=lambda pair: (is_tooling(pair[0]), urgency(pair[0]), pair[1].since or board.clock.now))
        waits = planned.waits if kind.name == "stuck" else {}
        actions += [_next_action(kind, issue, yes, len(found), waits.get(issue.number)) for issue, yes in found]
    waiting = [replace(action, why_first=None, proposal=None) for action in actions]
    if not is_sure:
        return None, tuple(waiting)
    if actions:
        return actions[0], tuple(waiting[1:])
    return (_pick(board, picks) if picks.is_whole else None), ()


def _outage(board: BoardEvidence, planned: Plan) -> list[NextAction]:
    if planned.brake is UNKNOWN or (yes := planned.brake.verdict) is None:
        return []
    return [
        NextAction(
            kind="outage",
            action="Check the fleet: it has gone silent",
            url=board.snapshot.board.url,
            summary=f"{yes.summary} {yes.remedy}",
            since=yes.since,
            why_first="No work moves until the machines can push.",
        )
    ]


def _next_action(kind: Kind, issue: IssueEvidence, yes: Yes, rivals: int = 1, wait: str | None = None) -> NextAction:
    """`wait` is why the sweep does not do what the remedy says."""
    link = issue.board.link(yes.pulls[0]) if yes.pulls else None
    among = f" Of {rivals} such, product goes first, then priority, then the longest wait." if rivals > 1 else ""
    return NextAction(
        kind=kind.name,
        issue=issue.number,
        pull=link.number if link else None,
        action=kind.action,
        title=issue.content.title,
        url=issue.board.snapshot.url(issue.number),
        pull_label=link.label if link else None,
        pull_url=link.url if link else None,
        summary=f"{yes.summary} {wait or yes.remedy}".strip(),
        command=yes.command,
        since=yes.since,
        proposal=yes.proposal,
        why_first=kind.why_first + among,
    )


def _pick(board: BoardEvidence, picks: PickList) -> NextAction:
    if not picks.queue:
        return NextAction(kind="nothing", action="Nothing is ready", summary=_why_nothing(board, len(picks.verdicts)))
    best = picks.queue[0]
    traits = ["tooling" if is_tooling(best) else "product work"]
    traits += [f"in the open milestone {best.content.milestone}"] if best.content.milestone_is_open else []
    traits += [f"at priority {ranked.name}"] if (ranked := priority(best)) else []
    summary = f"It is {' '.join(traits)}, opened {board.clock.ago(best.content.created_at)}."
    return _next_action(_PICK, best, Yes(summary, command=f"flow-board work {best.number} -- YOUR-AGENT"))


def _why_nothing(board: BoardEvidence, in_ready: int) -> str:
    ready, project = board.status_name(Column.READY), board.snapshot.board
    if in_ready:
        return f"{ready} holds {counted(in_ready, 'issue')}, and none can be offered."
    if project.hidden or project.left_out:
        return f"{ready} shows no issue of this repository. Some active cards are left out, and may be in it."
    return f"{ready} is empty."
