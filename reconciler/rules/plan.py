"""Which writes a sweep makes, in what order, and which it holds back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from reconciler.model.board import ACTIVE
from reconciler.model.plan import Job, JobRule, Merge, PostComment, Step
from reconciler.model.report import Refusal
from reconciler.rules.abandoned import heartbeat_deletions, reap_job, reap_refusal
from reconciler.rules.brake import HELD, Brake, brake
from reconciler.rules.case import Case, active_cases
from reconciler.rules.finished import finish_job
from reconciler.rules.merge_on_green import disarm_jobs, merge_job
from reconciler.rules.mirror import mirror_jobs
from reconciler.rules.orphaned import orphan_job, orphan_page
from reconciler.rules.reap_comments import may_have_reap_comment, withdrawals
from reconciler.rules.silence import silent_since
from reconciler.rules.strays import card_of
from reconciler.rules.world import World

# The most urgent first, so that a sweep that runs out of time or quota has done what matters most.
_JOBS: dict[JobRule, Callable[[Case], Job | None]] = {
    "orphaned": orphan_job,
    "abandoned": reap_job,
    "merge-on-green": merge_job,
    "finished": finish_job,
}
NOTICES = ("abandoned", "orphaned")
_BRAKE_UNKNOWN = "It waits, since the outage brake rests on something that could not be read."

# Makes the next jobs, from the board as it is by then and the steps so far.
Stage = Callable[[World, Sequence[Step]], Sequence[Job]]


@dataclass(frozen=True)
class Plan:
    """`waits` says, by issue, why a write that is due is not among the jobs. A `brake` of None is unknown."""

    jobs: list[Job]
    brake: Brake | None
    waits: dict[int, str]
    refusals: list[Refusal]


def plan(world: World, cases: Sequence[Case]) -> Plan:
    due = [job for rule in _JOBS for case in cases if (job := world.attempt(_job_if_due, rule, case))]
    new = {job.issue: job for job in due if job.issue and job.rule in NOTICES and job.is_new_notice}
    braking = world.attempt(brake, world, cases, new)
    waits = dict.fromkeys(braking.held, HELD) if braking else dict.fromkeys(new, _BRAKE_UNKNOWN)

    reaps = [case for case in cases if case.number in new and case.number not in waits]
    reaps = [case for case in reaps if new[case.number].rule == "abandoned"]
    reaps.sort(key=lambda case: silent_since(case) or world.clock.now)
    cap = world.settings.max_reaps
    capped = f"It waits its turn: a sweep reaps at most {cap}." if cap else "It is left alone, since max-reaps is 0."
    waits |= {case.number: capped for case in reaps[cap:]}
    going = _orphans_after_their_merges([job for job in due if not (job.rule in NOTICES and job.issue in waits)])
    waits |= {job.issue: job.skip_because for job in due if job.issue and job.skip_because}

    reaping = {job.issue for job in going if job.rule == "abandoned"}
    withdrawn = [job for case in cases for job in world.attempt(_withdrawals, case, case.number in reaping) or []]
    refusals = [refusal for number in world.orders.reap if (refusal := world.attempt(_refusal, world, number))]
    record = [braking.record] if braking and braking.record else []
    return Plan([*disarm_jobs(world), *record, *withdrawn, *going], braking, waits, refusals)


def job_for(world: World, rule: JobRule, number: int) -> Job | None:
    """Both the plan and the look-again ask here. A new case records just the facts that this job rests on."""
    card = world.cards.get(number)
    return _JOBS[rule](Case(world, card)) if card and card.column in ACTIVE else None


def stages(jobs: Sequence[Job]) -> list[Stage]:
    """The planned jobs, and those that follow from how they went. The page is sent right after the last notice."""
    notices_end = max((place for place, job in enumerate(jobs, 1) if job.rule == "orphaned"), default=0)
    return [lambda *_: jobs[:notices_end], _pages, lambda *_: jobs[notices_end:], _tidying]


def _orphans_after_their_merges(jobs: list[Job]) -> list[Job]:
    """Nobody is paged for a pull request that this sweep merges: by then, the second look drops the notice."""
    merging = {job.issue for job in jobs if isinstance(job.writes[0], Merge)}
    return sorted(jobs, key=lambda job: (job.is_batched, job.rule == "orphaned" and job.issue in merging))


def _pages(world: World, steps: Sequence[Step]) -> list[Job]:
    notices = [step.write for step in steps if step.job.rule == "orphaned" and step.counts]
    comments = [write for write in notices if isinstance(write, PostComment)]
    return [orphan_page(world, comments)] if comments and world.orders.can_page else []


def _tidying(world: World, _steps: Sequence[Step]) -> list[Job]:
    mirrored = world.attempt(mirror_jobs, world) if world.settings.mirror_labels else None
    return [*(mirrored or []), *heartbeat_deletions(world, active_cases(world))]


def _job_if_due(rule: JobRule, case: Case) -> Job | None:
    """Most cards have no job, and the shared case finds that out from verdicts that the report needs anyway."""
    return _JOBS[rule](case) and job_for(case.world, rule, case.number)


def _withdrawals(case: Case, is_being_reaped: bool) -> list[Job]:
    return withdrawals(case) if is_being_reaped or may_have_reap_comment(case) else []


def _refusal(world: World, number: int) -> Refusal | None:
    url, card = world.snapshot.url(number), card_of(world, number)
    if card is None:
        return Refusal(number, url, "It is not an open issue in an active column.")
    return Refusal(number, url, no.because) if (no := reap_refusal(Case(world, card))) else None
