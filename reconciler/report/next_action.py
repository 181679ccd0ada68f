"""The one next thing and what else waits for the owner, from the issues' turns, with what it takes to settle each."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Any, NamedTuple, get_args

from msgspec.structs import replace

from reconciler.evidence.board import LISTED, UNKNOWN, BoardEvidence
from reconciler.evidence.issue import IssueEvidence
from reconciler.evidence.pull import open_pull_evidence
from reconciler.evidence.verdict import Turn, Yes
from reconciler.model.base import grouped
from reconciler.model.cards import Column
from reconciler.model.report import NextAction, NextKind, Question
from reconciler.model.snapshot import Need
from reconciler.model.texts import IssueText
from reconciler.plan.jobs import Plan
from reconciler.report.week import reported_cost
from reconciler.rules.machine_trouble import able_workers, machine_troubles
from reconciler.rules.picks import PickList, is_tooling, priority, urgency
from reconciler.rules.queue import adoptable
from reconciler.rules.turn import turn
from reconciler.text.words import counted

# Whoever asks comments and labels in one go. A comment further from the label than this is about something else.
_ASKED_WITHIN = timedelta(minutes=30)
_CHARACTERS_OF_A_QUESTION = 500
# The others are settled on the issue, by a label, an answer or a move.
_ON_THE_PULL: dict[NextKind, str] = {"merge": "", "review": "/files", "replies": "", "unblock": "", "orphaned": ""}


class Wording(NamedTuple):
    """What a kind of next thing asks of the owner, and why it comes before the kinds after it."""

    action: str
    why_first: str


WORDINGS: dict[NextKind, Wording] = {
    "outage": Wording("Check the fleet: it has gone silent", "No work moves until the machines can push."),
    "machine": Wording("Look at a machine", "It does no work until you do."),
    "merge": Wording("Merge a green pull request", "Finished work comes before all else."),
    "spec": Wording("Review a spec", "Nothing is ready to merge, and its worker waits for you."),
    "replies": Wording("Read the review replies", "No merge or spec waits, and this is nearly done."),
    "orphaned": Wording("Rescue an orphaned pull request", "No review waits, and this is nearly done."),
    "unblock": Wording("Unblock a pull request", "Nothing is ready to merge, and no agent can get this past."),
    "review": Wording("Review a pull request", "Nothing is ready to merge, and its author has finished."),
    "question": Wording("Make a decision", "No pull request or spec waits, and this cannot go on."),
    "adopt": Wording("Have a worker go on with an issue", "Nobody waits for you, and started work beats new work."),
    "stuck": Wording("Check on stuck work", "Nothing else waits for you."),
    "pick": Wording("Start new work", "Nothing waits for you."),
}
_ORDER: tuple[NextKind, ...] = get_args(NextKind)


def next_action(
    board: BoardEvidence, issues: Sequence[IssueEvidence], planned: Plan, picks: PickList
) -> tuple[NextAction | None, tuple[NextAction, ...]]:
    """There is no next thing when something unknown might outrank the best that is known."""
    turns = {issue: board.attempt(turn, issue) for issue in issues if board.attempt(_is_open, issue) is not False}
    actions = [_of_the_fleet(board, "outage", yes)] if planned.brake and (yes := planned.brake.verdict) else []
    troubles = board.attempt(lambda: list(machine_troubles(board))) or []
    actions += [_of_the_fleet(board, "machine", yes, machine) for machine, yes in troubles]
    actions += _of_the_owner(board, {issue: each for issue, each in turns.items() if each}, planned)
    waiting = tuple(replace(action, why_first=None, proposal=None) for action in actions)
    best = _ORDER.index(actions[0].kind if actions else "pick")
    unsure = [_best_possible(issue) for issue, each in turns.items() if each is UNKNOWN]
    if not board.knows(LISTED) or planned.brake is UNKNOWN:
        return None, waiting
    if any(_ORDER.index(kind) < best for kind in unsure):
        return None, waiting
    if actions:
        return actions[0], waiting[1:]
    return (_pick(board, picks, [each for each in turns.values() if each]) if picks.is_whole else None), ()


def _is_open(issue: IssueEvidence) -> bool:
    return issue.content.is_open


def _best_possible(issue: IssueEvidence) -> NextKind:
    """The first kind that an issue whose turn is unknown could turn out to have."""

    def by_what_is_known() -> NextKind:
        return "merge" if issue.open_pulls else "spec" if issue.spec_review_label else "question"

    return issue.board.attempt(by_what_is_known) or "merge"


def _of_the_owner(board: BoardEvidence, turns: dict[IssueEvidence, Turn], planned: Plan) -> list[NextAction]:
    mine = [(issue, own) for issue, each in turns.items() if (own := _as_the_owners(issue, each))]
    mine.sort(key=lambda pair: (is_tooling(pair[0]), urgency(pair[0]), pair[1].reason.since or board.clock.now))
    # A pull request can be two cards' turn, and one act can settle many.
    alike = grouped(mine, lambda pair: pair[1].is_shared or (pair[1].kind, pair[1].reason.pulls[:1] or pair[0]))
    by_kind = grouped(alike.values(), lambda pairs: pairs[0][1].kind)
    return [
        replace(
            _action(kind, pairs[0][0], pairs[0][1].reason, len(by_kind[kind]), _remedy(kind, pairs, planned)),
            also=tuple(issue.number for issue, _ in pairs[1:]),
        )
        for kind in _ORDER
        for pairs in by_kind.get(kind, [])
    ]


def _as_the_owners(issue: IssueEvidence, own: Turn) -> Turn | None:
    """With no worker to take it, begun work of the fleet's is the owner's too."""
    if own.who == "owner":
        return own
    if own.who != "fleet" or issue.board.workers or not (issue.claim or issue.ended_claim):
        return None
    reap = adoptable(issue)
    # A claim with no run records was a script's, and `adopt-command` says how those take one over.
    if isinstance(reap, Yes) and not issue.runs:
        return Turn("owner", reap, kind="adopt")
    reason = reap if isinstance(reap, Yes) else own.reason
    remedy = "No worker is polling, so start one."
    return Turn("owner", Yes(reason.summary, remedy, _work_command(issue), reason.pulls, reason.since), kind="adopt")


def _remedy(kind: NextKind, pairs: list[tuple[IssueEvidence, Turn]], planned: Plan) -> str:
    (issue, own), others = pairs[0], len(pairs) - 1
    if own.is_shared and others:
        return f"{own.reason.remedy} That holds up {counted(others, 'other pull request')} too."
    # Where the sweep holds back what the remedy says that it does, it says why instead.
    return planned.waits.get(issue.number, own.reason.remedy) if kind == "stuck" else own.reason.remedy


def _of_the_fleet(board: BoardEvidence, kind: NextKind, yes: Yes, machine: str | None = None) -> NextAction:
    return NextAction(
        kind=kind,
        action=WORDINGS[kind].action,
        url=board.snapshot.board.url,
        machine=machine,
        summary=f"{yes.summary} {yes.remedy}",
        command=yes.command,
        since=yes.since,
        why_first=WORDINGS[kind].why_first,
    )


def _action(kind: NextKind, issue: IssueEvidence, yes: Yes, rivals: int = 1, remedy: str = "") -> NextAction:
    link = issue.board.link(yes.pulls[0]) if yes.pulls else None
    among = f" Of {rivals} such, product goes first, then priority, then the longest wait." if rivals > 1 else ""
    return NextAction(
        kind=kind,
        issue=issue.number,
        pull=link.number if link else None,
        action=WORDINGS[kind].action,
        title=issue.content.title,
        url=issue.board.snapshot.url(issue.number),
        pull_label=link.label if link else None,
        pull_url=link.url if link else None,
        head=yes.pulls[0].head_sha if yes.pulls else None,
        summary=f"{yes.summary} {remedy}".strip(),
        command=yes.command,
        since=yes.since,
        proposal=yes.proposal,
        why_first=WORDINGS[kind].why_first + among,
    )


def _pick(board: BoardEvidence, picks: PickList, turns: list[Turn]) -> NextAction:
    if board.workers and (queued := sum(each.who == "fleet" for each in turns)):
        return _left_to_the_fleet(board, counted(queued, "issue"))
    if not picks.queue:
        return NextAction(kind="nothing", action="Nothing is ready", summary=_why_nothing(board, len(picks.verdicts)))
    best = picks.queue[0]
    traits = ["tooling" if is_tooling(best) else "product work"]
    traits += [f"in the open milestone {best.content.milestone}"] if best.content.milestone_is_open else []
    traits += [f"at priority {ranked.name}"] if (ranked := priority(best)) else []
    summary = f"It is {' '.join(traits)}, opened {board.clock.ago(best.content.created_at)}."
    return _action("pick", best, Yes(summary, command=_work_command(best)))


def _left_to_the_fleet(board: BoardEvidence, queued: str) -> NextAction:
    if able := able_workers(board):
        summary = f"{counted(len(able), 'worker')} will take the {queued} in the queue."
        return NextAction(kind="nothing", action="The fleet has its work", summary=summary)
    until = "paused is taken out of the settings" if board.settings.paused else "a machine's pause is over"
    return NextAction(
        kind="nothing", action="The fleet is paused", summary=f"Nothing starts on {queued} until {until}."
    )


def _work_command(issue: IssueEvidence) -> str:
    return f"flow-board work {issue.number} -- YOUR-AGENT"


def _why_nothing(board: BoardEvidence, in_ready: int) -> str:
    ready, project = board.status_name(Column.READY), board.snapshot.board
    if in_ready:
        return f"{ready} holds {counted(in_ready, 'issue')}, and none can be offered."
    if project.hidden or project.left_out:
        return f"{ready} shows no issue of this repository. Some active cards are left out, and may be in it."
    return f"{ready} is empty."


def described(action: NextAction, issues: Mapping[int, IssueEvidence]) -> NextAction:
    """With what the owner needs on a phone: the pull request's size, its runs, the question, and where to go."""
    if action.issue is None:
        return action
    issue = issues[action.issue]
    question = (issue.board.attempt(_question, issue) or None) if action.kind == "question" else None
    on_pull = action.pull_url and action.kind in _ON_THE_PULL and action.pull_url + _ON_THE_PULL[action.kind]
    return replace(
        action,
        question=question,
        settle_url=on_pull or action.url,
        **issue.board.attempt(_run_fields, issue) or {},
        **issue.board.attempt(_pull_fields, issue, action.pull_url) or {},
    )


def _run_fields(issue: IssueEvidence) -> dict[str, Any]:
    end = issue.runs[-1].end if issue.runs else None
    return {"runs": len(issue.runs), "cost": reported_cost(issue.runs), "note": end.note if end else None}


def _pull_fields(issue: IssueEvidence, url: str | None) -> dict[str, Any]:
    for each in open_pull_evidence(issue) if url else ():
        if issue.board.link(each.pull).url == url:
            size = each.activity
            return {"pull_title": each.pull.title, "additions": size.additions, "deletions": size.deletions}
    return {}


def _question(issue: IssueEvidence) -> Question | None:
    """What a run asked, or else the trusted comment nearest in time to the question label."""
    labels = issue.settings.labels.question
    if issue.content.is_pull or not issue.label(labels) or (at := issue.label_changed_at(labels)) is None:
        return None
    remarks = issue.board.snapshot.get(Need(IssueText, issue.number)).remarks
    # A run may ask again while the label is still on.
    asked = [each for each in remarks if each.voice == "question" and each.at >= at - _ASKED_WITHIN]
    near = [each for each in remarks if each.voice in ("person", "fleet") and abs(each.at - at) <= _ASKED_WITHIN]
    if (remark := asked[-1] if asked else min(near, key=lambda each: abs(each.at - at), default=None)) is None:
        return None
    text = remark.body.strip()
    return Question(remark.author, text[:_CHARACTERS_OF_A_QUESTION], len(text) > _CHARACTERS_OF_A_QUESTION)
