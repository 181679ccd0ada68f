"""Whose turn a pull request is, once it is up for review."""

from dataclasses import replace
from datetime import datetime, timedelta

from reconciler.evidence.arming import standing_refusal
from reconciler.evidence.holdups import Holdup, holdups, lacks
from reconciler.evidence.mending import failed_checks, fails_only_with_its_base, mend_task
from reconciler.evidence.obstacles import Obstacle
from reconciler.evidence.pull import PullEvidence
from reconciler.evidence.verdict import Turn, Yes
from reconciler.model.report import CiState
from reconciler.model.runs import Task
from reconciler.rules.idle import is_attended, is_with_its_assignee
from reconciler.rules.merging import gh_command, merge_verdict
from reconciler.rules.orphaned import orphaned
from reconciler.rules.queue import Offer, offer, way_back

# Longer than GitHub takes to start the checks of a new head.
CHECKS_APPEAR_WITHIN = timedelta(minutes=10)

_TROUBLES = {
    Task.REVISE: "has review comments to answer",
    Task.CHECKS: "fails its checks",
    Task.CONFLICT: "has conflicts",
}


def pull_turn(each: PullEvidence) -> Turn:
    turn = _blocked(each) or _to_mend(each) or _with_github(each) or _to_merge(each) or _unattended(each)
    return replace(turn, reason=replace(turn.reason, pulls=(each.pull,), since=turn.reason.since or _waits_since(each)))


def _blocked(each: PullEvidence) -> Turn | None:
    """What no agent can get past."""
    if each.checks.awaits_approval and each.ci() != "green":
        return _unblock(
            "approval", "Its checks await your approval.", "Read the change, then approve its workflows to run."
        )
    if fails_only_with_its_base(each):
        names = ", ".join(sorted({run.name for run in failed_checks(each)}))
        summary = f"Its pull request fails only what fails on the default branch too: {names}."
        return replace(
            _unblock("base", summary, "Mend the default branch. Its checks then have to run again."), is_shared=True
        )
    if Holdup.THROWN_OUT in lacks(each):
        return _unblock(
            "thrown-out", Holdup.THROWN_OUT.told, "See why the queue's checks fail, then queue it again or close it."
        )
    if (refusal := standing_refusal(each)) and mend_task(each) is None:
        return _unblock(
            "refused", f"Merge on green was refused. {refusal}", "Merge it yourself.", merge_verdict(each).command
        )
    return None


def _to_mend(each: PullEvidence) -> Turn | None:
    if (task := mend_task(each)) is None:
        return None
    issue, trouble = each.issue, f"Its pull request {_TROUBLES[task]}."
    if isinstance(offered := offer(issue), Offer):
        return Turn("fleet", Yes(trouble), task=offered.task)
    if turn := _someone_elses(each, trouble):
        return turn
    if isinstance(offered, Obstacle) and offered.parks:
        return Turn("parked", Yes(f"{trouble} {offered.because}"))
    return _orphaned(each) or _unblock("unmended", f"{trouble} No worker takes it. {offered.because}", _by_hand(each))


def _with_github(each: PullEvidence) -> Turn | None:
    clock, ci, found = each.issue.clock, _ci(each), holdups(each)
    for holdup in (Holdup.CLOSED, Holdup.JUST_PUSHED):
        if holdup in found:
            return Turn("github", Yes(holdup.told))
    since = _checks_stirred_at(each)
    if ci == "pending" and not clock.stale(since):
        return Turn("github", Yes("Its checks are running.", since=since))
    if ci == "none" and clock.now - since < CHECKS_APPEAR_WITHIN:
        return Turn("github", Yes("Its checks have not started yet.", since=since))
    since = max([since, *(switch.at for switch in each.activity.switches)])
    if each.activity.is_armed and ci == "green" and not found and not lacks(each) and not clock.stale(since):
        return Turn("github", Yes("Its pull request is armed, and lacks nothing.", since=since))
    return None


def _to_merge(each: PullEvidence) -> Turn | None:
    if each.ci() != "green":
        return None
    if (found := holdups(each)) == [Holdup.MERGEABILITY_UNKNOWN]:
        return Turn("unknown", Yes(Holdup.MERGEABILITY_UNKNOWN.told))
    if found or (each.activity.is_armed and not lacks(each)):
        return None
    return Turn("owner", merge_verdict(each), kind="merge")


def _unattended(each: PullEvidence) -> Turn:
    """Nothing is being waited for, and yet it cannot be merged."""
    found, ci = holdups(each), _ci(each)
    if Holdup.BEING_ADDRESSED in found and (turn := _someone_elses(each, Holdup.BEING_ADDRESSED.told)):
        return turn
    if turn := _orphaned(each):
        return turn
    if ci == "failing" or Holdup.CONFLICT in found:
        trouble = _TROUBLES[Task.CHECKS if ci == "failing" else Task.CONFLICT]
        summary = f"Its pull request still {trouble}, and the run that was to mend it pushed nothing."
        return _unblock("unmended", summary + _doubt(each), _by_hand(each))
    if ci == "pending":
        summary = f"Its checks have not finished, and last stirred {each.issue.clock.ago(_checks_stirred_at(each))}."
        return _unblock("pending", summary, "Run them again, or see why they never start.", gh_command(each, "checks"))
    if Holdup.DRAFT in found:
        return _review("Its work is finished, as a draft.", "Read it, and mark it ready.", gh_command(each, "ready"))
    if Holdup.CHANGES_REQUESTED in found:
        return _review(f"Your request for changes has been answered.{_doubt(each)}", "Approve it, or ask for more.")
    if found and found[0] is not Holdup.MERGEABILITY_UNKNOWN:
        return _review(found[0].told, "Read it, then merge or close it.")
    if ci == "none":
        return _review("Its pull request has no checks, so only you can judge it.", "Read it, then merge or close it.")
    return _unblock(
        "unmerged", "Its pull request is armed and green, and yet has not merged.", "See what GitHub waits for."
    )


def _someone_elses(each: PullEvidence, trouble: str) -> Turn | None:
    issue = each.issue
    if is_attended(issue):
        return Turn("agent", Yes(f"{trouble} {issue.holder} is on it."))
    return Turn("assignee", Yes(trouble)) if is_with_its_assignee(issue) else None


def _orphaned(each: PullEvidence) -> Turn | None:
    return Turn("owner", verdict, kind="orphaned") if isinstance(verdict := orphaned(each.issue), Yes) else None


def _ci(each: PullEvidence) -> CiState:
    """Many workflows leave drafts alone, so a draft's check that has not reported is not waited for."""
    is_left_alone = each.pull.is_draft and not any(run.result == "pending" for run in each.newest_runs)
    return "none" if is_left_alone and each.ci() == "pending" else each.ci()


def _doubt(each: PullEvidence) -> str:
    run = each.issue.last_run
    streak = each.issue.board.machines.streak_of(run) if run else None
    if run is None or streak is None or streak.is_over or len(streak.runs) < 2:
        return ""
    return f" The last {len(streak.runs)} runs on {run.machine} did nothing at all, so the machine may be at fault."


def _by_hand(each: PullEvidence) -> str:
    if each.issue.ended_claim and not each.pull.is_fork and (steps := way_back(each.issue)):
        return f"For another run, {steps}. Or mend or close it."
    return "Mend it, have it mended, or close it."


def _checks_stirred_at(each: PullEvidence) -> datetime:
    """When the head arrived, or a check last started."""
    times = [*(sign.at for sign in each.head_signs()), *(run.started_at for run in each.newest_runs)]
    return max([each.pull.created_at, *each.issue.board.believable(times)])


def _waits_since(each: PullEvidence) -> datetime:
    issue = each.issue
    return max(issue.card.moved_at, issue.last_run.last_at) if issue.last_run else issue.card.moved_at


def _unblock(cause: str, summary: str, remedy: str, command: str | None = None) -> Turn:
    return Turn("owner", Yes(summary, remedy, command), kind="unblock", cause=cause)


def _review(summary: str, remedy: str, command: str | None = None) -> Turn:
    return Turn("owner", Yes(summary, remedy, command), kind="review")
