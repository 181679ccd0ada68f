"""The one next thing, and what else waits."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from reconciler.model.board import Column
from reconciler.model.report import NextKind, Thing
from reconciler.rules import owner
from reconciler.rules.case import Case
from reconciler.rules.idle import stuck
from reconciler.rules.merging import merge
from reconciler.rules.orphaned import orphaned
from reconciler.rules.picks import PickList, is_tooling, priority, urgency
from reconciler.rules.plan import Plan
from reconciler.rules.ready import adoptable
from reconciler.rules.verdict import Verdict, Yes
from reconciler.rules.world import LISTED, World
from reconciler.words import counted


@dataclass(frozen=True)
class Kind:
    name: NextKind
    action: str
    why_first: str


KINDS: dict[Kind, Callable[[Case], Verdict]] = {
    Kind("merge", "Merge a green pull request", "Finished work comes before all else."): merge,
    Kind("spec", "Review a spec", "Nothing is ready to merge, and its worker waits for you."): owner.spec,
    Kind("replies", "Read the review replies", "No merge or spec waits, and this is nearly done."): owner.replies,
    Kind("orphaned", "Rescue an orphaned pull request", "No review waits, and this is nearly done."): orphaned,
    Kind("question", "Make a decision", "No pull request or spec waits, and this cannot go on."): owner.question,
    Kind("adopt", "Have a reaped issue adopted", "Nobody waits for you, and started work beats new work."): adoptable,
    Kind("stuck", "Check on stuck work", "Nothing else waits for you."): stuck,
}
_PICK = Kind("pick", "Start new work", "Nothing waits for you.")


def next_thing(
    world: World, cases: Sequence[Case], planned: Plan, picks: PickList
) -> tuple[Thing | None, tuple[Thing, ...]]:
    """There is no next thing when something unknown might outrank the best that is known."""
    things = _outage(world, planned)
    is_sure = world.attempt(world.snapshot.get, LISTED) is not None and planned.brake is not None
    for kind, rule in KINDS.items():
        verdicts = [(case, world.attempt(rule, case)) for case in cases]
        is_sure &= bool(things) or all(verdict for _, verdict in verdicts)
        named = {thing.issue for thing in things}
        found = [(case, yes) for case, yes in verdicts if isinstance(yes, Yes) and case.number not in named]
        found.sort(key=lambda pair: (is_tooling(pair[0]), urgency(pair[0]), pair[1].since or world.clock.now))
        waits = planned.waits if kind.name == "stuck" else {}
        things += [_thing(kind, case, yes, len(found), waits.get(case.number)) for case, yes in found]
    waiting = [replace(thing, why_first=None, proposal=None) for thing in things]
    if not is_sure:
        return None, tuple(waiting)
    if things:
        return things[0], tuple(waiting[1:])
    return (_pick(world, picks) if picks.is_whole else None), ()


def _outage(world: World, planned: Plan) -> list[Thing]:
    if planned.brake is None or (yes := planned.brake.verdict) is None:
        return []
    return [
        Thing(
            kind="outage",
            action="Check the fleet: it has gone silent",
            url=world.snapshot.board.url,
            summary=f"{yes.summary} {yes.remedy}",
            since=yes.since,
            why_first="No work moves until the machines can push.",
        )
    ]


def _thing(kind: Kind, case: Case, yes: Yes, rivals: int = 1, wait: str | None = None) -> Thing:
    """`wait` is why the sweep does not do what the remedy says."""
    link = case.world.link(yes.pulls[0]) if yes.pulls else None
    among = f" Of {rivals} such, product goes first, then priority, then the longest wait." if rivals > 1 else ""
    return Thing(
        kind=kind.name,
        issue=case.number,
        pull=link.number if link else None,
        action=kind.action,
        title=case.issue.title,
        url=case.world.snapshot.url(case.number),
        pull_label=link.label if link else None,
        pull_url=link.url if link else None,
        summary=f"{yes.summary} {wait or yes.remedy}".strip(),
        command=yes.command,
        since=yes.since,
        proposal=yes.proposal,
        why_first=kind.why_first + among,
    )


def _pick(world: World, picks: PickList) -> Thing:
    if not picks.queue:
        return Thing(kind="nothing", action="Nothing is ready", summary=_why_nothing(world, len(picks.verdicts)))
    best = picks.queue[0]
    traits = ["tooling" if is_tooling(best) else "product work"]
    traits += [f"in the open milestone {best.issue.milestone}"] if best.issue.milestone_is_open else []
    traits += [f"at priority {ranked.name}"] if (ranked := priority(best)) else []
    summary = f"It is {' '.join(traits)}, opened {world.clock.ago(best.issue.created_at)}."
    return _thing(_PICK, best, Yes(summary, command=f"flow-board work {best.number} -- YOUR-AGENT"))


def _why_nothing(world: World, in_ready: int) -> str:
    ready, board = world.status_name(Column.READY), world.snapshot.board
    if in_ready:
        return f"{ready} holds {counted(in_ready, 'issue')}, and none can be offered."
    if board.hidden or board.left_out:
        return f"{ready} shows no issue of this repository. Some active cards are left out, and may be in it."
    return f"{ready} is empty."
