"""Which writes a sweep makes, in what order, and which it holds back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from reconciler.evidence.board import BoardEvidence, NotKnown, card_of
from reconciler.evidence.issue import IssueEvidence
from reconciler.evidence.silence import silent_since
from reconciler.model.cards import ACTIVE
from reconciler.model.plan import Job, Merge, PostComment, Step
from reconciler.model.report import Refusal
from reconciler.plan.brake import HELD, Brake, brake
from reconciler.plan.telling import orphan_messages, outage_messages, record_jobs
from reconciler.rules.abandoned import reap_refusal
from reconciler.rules.merge_on_green import refusal_jobs
from reconciler.rules.orphaned import Notice, standing_notice
from reconciler.rules.reap_comments import may_have_reap_comment, withdrawals
from reconciler.rules.table import RULES, When

NOTICES = ("abandoned", "orphaned")
_BRAKE_UNKNOWN = "It waits, since the outage brake rests on something that could not be read."

_MakeJob = Callable[[IssueEvidence], Job | None]
# Makes the next jobs, from the board as it is by then and the steps so far.
Stage = Callable[[BoardEvidence, Sequence[Step]], Sequence[Job]]


@dataclass(frozen=True)
class Plan:
    """A sweep's jobs, in order. `waits` says, by issue, why a write that is due is not among them.

    `notices` are the orphans that an earlier sweep commented on.
    """

    jobs: list[Job]
    brake: Brake | NotKnown
    waits: dict[int, str]
    refusals: list[Refusal]
    notices: list[Notice]


def plan(board: BoardEvidence, issues: Sequence[IssueEvidence]) -> Plan:
    makers = [rule.job for rule in sorted(RULES.values(), key=lambda rule: rule.when) if rule.job]
    due = [job for make in makers for issue in issues if (job := board.attempt(_job_if_due, make, issue))]
    new = {job.issue: job for job in due if job.issue and job.rule in NOTICES and job.is_new_notice}
    braking = board.attempt(brake, board, issues, new)
    waits = dict.fromkeys(braking.held, HELD) if braking else dict.fromkeys(new, _BRAKE_UNKNOWN)

    reaps = [issue for issue in issues if issue.number in new and issue.number not in waits]
    reaps = [issue for issue in reaps if new[issue.number].rule == "abandoned"]
    reaps.sort(key=lambda issue: silent_since(issue) or board.clock.now)
    cap = board.settings.max_reaps
    capped = f"It waits its turn: a sweep reaps at most {cap}." if cap else "It is left alone, since max-reaps is 0."
    waits |= {issue.number: capped for issue in reaps[cap:]}
    going = [job for job in due if not (job.rule in NOTICES and job.issue in waits)]
    waits |= {job.issue: job.skip_because for job in due if job.issue and job.skip_because}

    reaping = {job.issue for job in going if job.rule == "abandoned"}
    withdrawn = [job for issue in issues for job in board.attempt(_withdrawals, issue, issue.number in reaping) or []]
    refusals = [refusal for number in board.request.reap if (refusal := board.attempt(_refusal, board, number))]
    record = [braking.record] if braking and braking.record else []
    jobs = [*_board_jobs(board, is_tidying=False), *record, *withdrawn, *going]
    notices = [notice for issue in issues if (notice := board.attempt(standing_notice, issue))]
    merging = _merging(jobs)
    return Plan(_in_order(jobs), braking, waits, refusals, [n for n in notices if n.marker.issue not in merging])


def job_again(board: BoardEvidence, job: Job) -> Job | None:
    """The job as its rule makes it from this board, for the second look."""
    rule = RULES[job.rule]
    if rule.job:
        return _card_job(board, rule.job, job.issue or 0)
    jobs = rule.board_jobs(board) if rule.board_jobs else []
    return next((each for each in jobs if (each.issue, each.subject) == (job.issue, job.subject)), None)


def stages(planned: Plan) -> list[Stage]:
    """The planned jobs, and those that follow from how they went. The urgent messages follow the last notice."""
    jobs = planned.jobs
    end = max((place for place, job in enumerate(jobs, 1) if job.rule in ("outage", "orphaned")), default=0)
    urgent = partial(_urgent_messages, planned)
    return [lambda *_: jobs[:end], urgent, record_jobs, lambda *_: jobs[end:], refusal_jobs, _tidying]


def _merging(jobs: list[Job]) -> set[int | None]:
    return {job.issue for job in jobs if isinstance(job.writes[0], Merge)}


def _in_order(jobs: list[Job]) -> list[Job]:
    """Nobody is told of a pull request that this sweep merges: by then, the second look drops the notice."""
    merging = _merging(jobs)

    def place(job: Job) -> tuple[When, bool]:
        is_put_off = job.rule == "orphaned" and job.issue in merging
        return When.MERGE if is_put_off else RULES[job.rule].when, is_put_off

    return sorted(jobs, key=place)


def _urgent_messages(planned: Plan, board: BoardEvidence, steps: Sequence[Step]) -> list[Job]:
    """An orphan that passed its second look is told of even if its comment did not land."""
    writes = (step.write for step in steps if step.job.rule == "orphaned" and (step.counts or step.was_sent))
    new = [Notice(write.marker, write.pull) for write in writes if isinstance(write, PostComment) and write.pull]
    outage = board.attempt(outage_messages, board, planned.brake.verdict if planned.brake else None) or []
    return [*outage, *orphan_messages(board, [*new, *planned.notices])]


def _tidying(board: BoardEvidence, _steps: Sequence[Step]) -> list[Job]:
    return _board_jobs(board, is_tidying=True)


def _board_jobs(board: BoardEvidence, *, is_tidying: bool) -> list[Job]:
    makers = (rule.board_jobs for rule in RULES.values() if rule.board_jobs and (rule.when is When.TIDY) == is_tidying)
    return [job for make in makers for job in board.attempt(make, board) or []]


def _job_if_due(make: _MakeJob, issue: IssueEvidence) -> Job | None:
    """Most cards have no job, and shared evidence finds that out from verdicts that the report needs anyway."""
    return make(issue) and _card_job(issue.board, make, issue.number)


def _card_job(board: BoardEvidence, make: _MakeJob, number: int) -> Job | None:
    """New evidence records just the facts that this job rests on."""
    card = board.cards.get(number)
    return make(IssueEvidence(board, card)) if card and card.column in ACTIVE else None


def _withdrawals(issue: IssueEvidence, is_being_reaped: bool) -> list[Job]:
    return withdrawals(issue) if is_being_reaped or may_have_reap_comment(issue) else []


def _refusal(board: BoardEvidence, number: int) -> Refusal | None:
    url, card = board.snapshot.url(number), card_of(board, number)
    if card is None:
        return Refusal(number, url, "It is not an open issue in an active column.")
    return Refusal(number, url, no.because) if (no := reap_refusal(IssueEvidence(board, card))) else None
