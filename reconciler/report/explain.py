"""One issue's evidence, and what each rule made of it. The verdicts are the rules' own."""

from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from functools import partial

from reconciler.clock import age, duration
from reconciler.evidence.board import UNKNOWN, BoardEvidence, NotKnown, card_of, why_inactive
from reconciler.evidence.issue import IssueEvidence, active_issues
from reconciler.evidence.liveness import newest
from reconciler.evidence.pull import open_pull_evidence
from reconciler.evidence.runs import outcome_of
from reconciler.evidence.silence import last_beat
from reconciler.evidence.verdict import No, Verdict, Yes
from reconciler.model.cards import ACTIVE
from reconciler.model.marker import Grounds
from reconciler.model.report import NextKind
from reconciler.model.results import Explanation, Observation, RuleVerdict
from reconciler.plan.effects import simulate_plan
from reconciler.plan.jobs import plan
from reconciler.report.findings import title_of
from reconciler.report.writes import write_record
from reconciler.rules.abandoned import reap_refusal
from reconciler.rules.comment_texts import run_in_words
from reconciler.rules.leftovers import leaked_ref
from reconciler.rules.merging import CI_WORDS, holdup_words
from reconciler.rules.picks import pick_list
from reconciler.rules.queue import Offer, offer
from reconciler.rules.reap_comments import reap_comments, standing_comment
from reconciler.rules.table import RULES
from reconciler.rules.turn import turn

_CHECKS = {"green": "checks green", "pending": "checks pending", "failing": "checks failing", "none": "no checks"}
_OWNERS_KINDS: tuple[NextKind, ...] = ("merge", "spec", "replies", "unblock", "review", "question", "stuck")


def explain(board: BoardEvidence, number: int) -> Explanation:
    issues = active_issues(board)
    planned = plan(board, issues)
    card = board.attempt(card_of, board, number)
    verdicts = {"leaked-ref": board.attempt(leaked_ref, board, number)}
    if card and card.column in ACTIVE:
        issue = IssueEvidence(board, card, is_thorough=True)
        verdicts = {name: board.attempt(rule, issue) for name, rule in _rules().items()} | verdicts
        verdicts["pick"] = pick_list(board, issues).verdicts.get(number, No(f"Its Status is {card.status}."))
        evidence = [each for part in _EVIDENCE for each in board.attempt(list[Observation], part(issue)) or []]
    else:
        where = board.attempt(why_inactive, board, number) or "it could not be read"
        evidence = [Observation("Status", f"The rules look only at the three active columns, and {where}.")]
    if wait := planned.waits.get(number):
        evidence.append(Observation("Held back", wait))
    steps = [step for step in simulate_plan(board, planned)[0] if step.job.issue == number]
    return Explanation(
        issue=number,
        title=title_of(board, number),
        url=board.snapshot.url(number),
        now=board.clock.now,
        evidence=tuple(evidence),
        verdicts=tuple(_told(name, verdict) for name, verdict in verdicts.items()),
        planned=tuple(write_record(board, step) for step in steps),
        unknown=board.unknown(),
    )


def _rules() -> dict[str, Callable[[IssueEvidence], Verdict]]:
    registered = {name: rule.verdict for name, rule in RULES.items() if rule.verdict}
    return {
        **{name: rule for name, rule in registered.items() if RULES[name].title},
        **{kind: partial(_owners_turn, kind) for kind in _OWNERS_KINDS},
        "queue": _queued,
        **registered,
        "--reap": lambda issue: reap_refusal(issue) or Yes("Asking for a reap would be accepted."),
    }


def _owners_turn(kind: NextKind, issue: IssueEvidence) -> Verdict:
    if not issue.content.is_open:
        return No("The issue is closed.")
    if (own := turn(issue)).kind == kind:
        return own.reason
    return (kind == "merge" and _not_mergeable(issue)) or No(own.reason.summary)


def _not_mergeable(issue: IssueEvidence) -> No | None:
    """What is wrong with its newest pull request, which the turn does not say while an agent is on it."""
    if not issue.open_pulls:
        return No("It has no open pull request.")
    each = open_pull_evidence(issue)[-1]
    if words := holdup_words(each):
        return No(f"Its pull request {words}.")
    return No(words) if (words := CI_WORDS.get(each.ci())) else None


def _queued(issue: IssueEvidence) -> Verdict:
    if not isinstance(offered := offer(issue), Offer):
        return offered
    if offered.rests_until:
        return No("It rests, so only `work N` takes it.", offered.rests_until)
    return Yes(f"A worker may take it, with the task {offered.task}.")


def _turn_evidence(issue: IssueEvidence) -> Iterator[Observation]:
    if issue.content.is_open:
        own = turn(issue)
        which = f" ({own.kind or own.task})" if own.kind or own.task else ""
        yield Observation("Turn", f"{own.who}{which}. {own.reason.summary}")


def _run_evidence(issue: IssueEvidence) -> Iterator[Observation]:
    for run in issue.runs:
        yield Observation("Run", run_in_words(run, outcome_of(issue, run)))


def _told(rule: str, verdict: Verdict | NotKnown) -> RuleVerdict:
    if verdict is UNKNOWN:
        return RuleVerdict(rule, None, "It rests on something that could not be read.")
    if isinstance(verdict, No):
        return RuleVerdict(rule, False, verdict.because, verdict.until)
    return RuleVerdict(rule, True, verdict.summary or "It is offered.")


def _card_evidence(issue: IssueEvidence) -> Iterator[Observation]:
    yield Observation("Status", f"{issue.card.status}, set {issue.clock.ago(issue.card.moved_at)}")
    yield Observation("Assignees", ", ".join(issue.content.assignees or issue.content.bots) or "none")
    yield Observation("Labels", ", ".join(issue.content.labels) or "none")


def _ref_evidence(issue: IssueEvidence) -> Iterator[Observation]:
    if issue.claim:
        yield Observation("Claim", f"{issue.claim.sha}, held by {issue.holder}")
        yield Observation("Heartbeat", last_beat(issue) + (f" ({issue.heartbeat.ref})" if issue.heartbeat else ""))
    else:
        yield Observation("Claim", "ended" if issue.ended_claim else "none")
    for sign in issue.signs:
        state = "stale" if sign.is_stale(issue.clock) else "fresh"
        yield Observation("Sign of life", f"{sign.told(issue.clock)} ({state})")


def _pull_evidence(issue: IssueEvidence) -> Iterator[Observation]:
    if not issue.open_pulls:
        yield Observation("Pull requests", "none open")
    for each in open_pull_evidence(issue):
        moved = newest(sign for look in each.movements() for sign in look())
        last = f"; last {moved.told(issue.clock)}" if moved else ""
        yield Observation("Pull request", f"{issue.board.link(each.pull).url}, {_CHECKS[each.ci()]}{last}")


def _reap_evidence(issue: IssueEvidence) -> Iterator[Observation]:
    """Earlier reaps. What each sweep saw is in its comment's marker, since the heartbeat may be gone by now."""
    standing = standing_comment(issue)
    for comment, marker in reap_comments(issue):
        state = "was withdrawn" if marker.withdrawn else "stands" if comment == standing else "no longer stands"
        url = f"{issue.board.snapshot.url(issue.number)}#issuecomment-{comment.id}"
        why = f" {_why_reaped(marker.grounds, comment.at)}" if marker.grounds else ""
        yield Observation("Reaped", f"{issue.clock.ago(comment.at)}.{why} Its comment {state}: {url}")


def _why_reaped(grounds: Grounds, at: datetime) -> str:
    why, beat = "It was asked for with --reap", grounds.beat
    if grounds.silence is not None:
        why = f"The claim had been silent for over {duration(timedelta(seconds=grounds.silence))}"
    when = f"{age(timedelta(seconds=at.timestamp() - beat))} earlier" if beat else "at an unreadable time"
    return f"{why} ({grounds.machine}, {'no heartbeat' if beat is None else f'last heartbeat {when}'})."


_EVIDENCE = (_turn_evidence, _card_evidence, _ref_evidence, _pull_evidence, _run_evidence, _reap_evidence)
