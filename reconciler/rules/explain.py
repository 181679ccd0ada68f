"""One issue's evidence, and what each rule made of it. The verdicts are the rules' own."""

from collections.abc import Callable, Iterator

from reconciler.model.board import ACTIVE, Column
from reconciler.model.report import Evidence, Explanation, RuleVerdict
from reconciler.render.comments import reap_grounds
from reconciler.rules.abandoned import reap_refusal
from reconciler.rules.case import Case, active_cases
from reconciler.rules.findings import RULES, title_of
from reconciler.rules.liveness import newest
from reconciler.rules.merge_on_green import merge_on_green
from reconciler.rules.next_thing import KINDS
from reconciler.rules.picks import pick_list
from reconciler.rules.plan import plan
from reconciler.rules.pulls import open_pull_cases
from reconciler.rules.reap_comments import reap_comments, standing_comment
from reconciler.rules.rehearsal import rehearse
from reconciler.rules.silence import last_beat
from reconciler.rules.strays import card_of, leaked_ref, why_inactive
from reconciler.rules.verdict import No, Verdict, Yes
from reconciler.rules.world import World
from reconciler.rules.write_records import write_record

_CHECKS = {"green": "checks green", "pending": "checks pending", "failing": "checks failing", "none": "no checks"}


def explain(world: World, number: int) -> Explanation:
    cases = active_cases(world)
    planned = plan(world, cases)
    card = world.attempt(card_of, world, number)
    verdicts = {"leaked-ref": world.attempt(leaked_ref, world, number)}
    if card and card.column in ACTIVE:
        case = Case(world, card, is_thorough=True)
        verdicts = {name: world.attempt(rule, case) for name, rule in _rules().items()} | verdicts
        verdicts["pick"] = pick_list(world, cases).verdicts.get(number, case.world.attempt(_not_ready, case))
        evidence = [each for part in _EVIDENCE for each in world.attempt(list[Evidence], part(case)) or []]
    else:
        where = world.attempt(why_inactive, world, number) or "it could not be read"
        evidence = [Evidence("Status", f"The rules look only at the three active columns, and {where}.")]
    if wait := planned.waits.get(number):
        evidence.append(Evidence("Held back", wait))
    steps = [step for step in rehearse(world, planned.jobs)[0] if step.job.issue == number]
    return Explanation(
        issue=number,
        title=title_of(world, number),
        url=world.snapshot.url(number),
        now=world.clock.now,
        evidence=tuple(evidence),
        verdicts=tuple(_told(name, verdict) for name, verdict in verdicts.items()),
        planned=tuple(write_record(world, step) for step in steps),
        unknown=world.unknown(),
    )


def _rules() -> dict[str, Callable[[Case], Verdict]]:
    return {
        **{str(kind): rule for kind, rule in RULES.items()},
        **{kind.name: rule for kind, rule in KINDS.items() if rule not in RULES.values()},
        "merge-on-green": merge_on_green,
        "--reap": lambda case: reap_refusal(case) or Yes("Asking for a reap would be accepted."),
    }


def _not_ready(case: Case) -> No | None:
    return case.out_of_scope(Column.READY)


def _told(rule: str, verdict: Verdict | None) -> RuleVerdict:
    if verdict is None:
        return RuleVerdict(rule, None, "It rests on something that could not be read.")
    if isinstance(verdict, No):
        return RuleVerdict(rule, False, verdict.because, verdict.until)
    return RuleVerdict(rule, True, verdict.summary or "It is offered.")


def _card_evidence(case: Case) -> Iterator[Evidence]:
    yield Evidence("Status", f"{case.card.status}, set {case.clock.ago(case.card.moved_at)}")
    yield Evidence("Assignees", ", ".join(case.issue.assignees or case.issue.bots) or "none")
    yield Evidence("Labels", ", ".join(case.issue.labels) or "none")


def _ref_evidence(case: Case) -> Iterator[Evidence]:
    yield Evidence("Claim", f"{case.claim.sha}, held by {case.holder}" if case.claim else "none")
    if case.claim:
        yield Evidence("Heartbeat", last_beat(case) + (f" ({case.heartbeat.ref})" if case.heartbeat else ""))
    for sign in case.signs:
        yield Evidence("Sign of life", f"{sign.told(case.clock)} ({'stale' if sign.is_stale(case.clock) else 'fresh'})")


def _pull_evidence(case: Case) -> Iterator[Evidence]:
    if not case.open_pulls:
        yield Evidence("Pull requests", "none open")
    for each in open_pull_cases(case):
        moved = newest(sign for look in each.movements() for sign in look())
        last = f"; last {moved.told(case.clock)}" if moved else ""
        yield Evidence("Pull request", f"{case.world.link(each.pull).url}, {_CHECKS[each.ci()]}{last}")


def _reap_evidence(case: Case) -> Iterator[Evidence]:
    """What an earlier sweep saw is in its comment, since the heartbeat may since have been deleted."""
    standing = standing_comment(case)
    for comment, marker in reap_comments(case):
        state = "was withdrawn" if marker.withdrawn else "stands" if comment == standing else "no longer stands"
        url = f"{case.world.snapshot.url(case.number)}#issuecomment-{comment.id}"
        told = [f"{case.clock.ago(comment.at)}.", reap_grounds(comment.body), f"Its comment {state}: {url}"]
        yield Evidence("Reaped", " ".join(filter(None, told)))


_EVIDENCE = (_card_evidence, _ref_evidence, _pull_evidence, _reap_evidence)
