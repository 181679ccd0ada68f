"""The `CLAIM:` lines, which scripts and agents parse."""

import sys
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

from reconciler.clock import Clock, age, duration, timestamp
from reconciler.errors import Denied, Exit, NotFound, Unreachable
from reconciler.evidence.liveness import Sign
from reconciler.model.ref_format import CLAIMS, clean_name
from reconciler.model.refs import FleetRef
from reconciler.model.runs import Hindrance, Run
from reconciler.text.escape import log_line
from reconciler.worker.failures import in_words

_GONE = "<gone>"
_UNREADABLE = "<unreadable>"


@dataclass(frozen=True)
class Reply:
    """What a command says and how it exits. `claim` is the one that it got, or that a check found instead of ours."""

    words: str
    code: Exit = Exit.DONE
    claim: FleetRef | None = None
    branch: str | None = None

    @property
    def line(self) -> str:
        """Branch names and git's complaints are other people's text, which must not end the line or steer a log."""
        return log_line(f"CLAIM: {self.words}")


class Refused(Exception):
    """An issue may not be taken, for the reason in `reply`."""

    def __init__(self, reply: Reply) -> None:
        self.reply = reply


def say(reply: Reply) -> int:
    """For `work`, whose stdout is the agent's. A closed log must not end the beats."""
    with suppress(OSError):
        # One write, so that two jobs' lines do not mix.
        sys.stderr.write(f"{reply.line}\n")
        sys.stderr.flush()
    return reply.code


def claim_ref(issue: int) -> str:
    return f"{CLAIMS}issue-{issue}"


def held(claim: FleetRef, branch: str | None = None, *, is_reentrant: bool = False) -> Reply:
    return Reply(f"HELD {_ours(claim)}{' (re-entrant)' if is_reentrant else ''}", claim=claim, branch=branch)


def lost(claim: FleetRef) -> Reply:
    how = f" (its run is over: flow-board adopt {claim.issue} --expect {claim.sha})" if claim.ended else ""
    return _refused(f"LOST {_subject(claim)} sha={claim.sha} {_holder(claim)}{how}")


def lost_because(issue: int, reason: str, detail: str) -> Reply:
    return _refused(f"LOST issue={issue} reason={reason} ({detail})")


def branch_locked(issue: int, branch: str) -> Reply:
    return _refused(
        f"LOST issue={issue} reason=legacy-branch-lock branch={branch} "
        "(nobody holds a claim, but someone may be working on this branch; ask the owner. "
        f"If it has merged, delete it, or run `flow-board work {issue}` with a token)"
    )


def nothing_to_take(tried: int) -> Reply:
    why = f"all {tried} on offer were taken or withdrawn" if tried else "the queue is empty"
    return _refused(f"NONE reason=nothing-to-take ({why})")


def paused(why: Hindrance, until: datetime | None) -> Reply:
    return _refused(f"NONE reason=paused ({hindrance(why, until)})")


def waiting(why: Hindrance, until: datetime | None) -> Reply:
    return Reply(f"PAUSED reason={why} ({hindrance(why, until)})")


def hindrance(why: Hindrance, until: datetime | None) -> str:
    trial = f"one trial run follows at {timestamp(until)}" if until else "its trial run is going on"
    return {
        "machine": f"this machine's last runs did nothing, could not start, or asked to be tried later; {trial}",
        "setting": "the settings say paused: true",
        "review-backlog": "max-in-review issues wait for a merge or a review, so no new one is started",
        "board-unreachable": "the last poll failed, and is being tried again",
    }[why]


def idle(seconds: float, *, is_sparing: bool) -> Reply:
    why = "; polls are slower, to spare what is left of the API quota" if is_sparing else ""
    return Reply(f"IDLE poll={duration(timedelta(seconds=seconds))} (nothing more can be taken now{why})")


def loop_ended(reason: str) -> Reply:
    return Reply(f"BYE reason={reason}")


def run_started(run: Run, log: Path | None) -> Reply:
    return Reply(f"STARTED {_run(run)} task={run.task} branch={run.branch}{f' log={log}' if log else ''}")


def run_ended(run: Run, fate: str) -> Reply:
    assert run.end
    facts = {"exit": run.end.exit, "stopped-by": run.end.stopped_by, "claim": fate, "took": age(run.end.at - run.start)}
    told = " ".join(f"{key}={value}" for key, value in facts.items() if value is not None)
    return Reply(f"ENDED {_run(run)} outcome={run.outcome()} {told}")


def work_kept(issue: int, branch: str | None, folder: Path | None) -> Reply:
    where = " ".join(f"{key}={value}" for key, value in (("branch", branch), ("folder", folder)) if value)
    return Reply(f"KEPT issue={issue} {where} (the issue is closed, and this work was never pushed)")


def end_kept(run: Run, fault: Exception) -> Reply:
    return warning(f"issue={run.issue} run={run.id} has ended; the next `work` or poll here will push that ({fault})")


def reported(run: Run) -> Reply:
    return Reply(f"REPORTED issue={run.issue} run={run.id}")


def nothing_finished() -> Reply:
    return Reply("RELEASED none (no closed issue has a silent or ended claim)")


def verified(claim: FleetRef) -> Reply:
    return Reply(f"VERIFY-OK {_ours(claim)}")


def not_ours(issue: int, claim: FleetRef | None) -> Reply:
    if claim is None:
        return _refused(f"VERIFY-FAIL issue={issue} reason=no-claim")
    reason = "ended" if claim.ended else "not-holder"
    return Reply(f"VERIFY-FAIL issue={issue} reason={reason} sha={claim.sha} {_holder(claim)}", Exit.REFUSED, claim)


def adopted(
    claim: FleetRef, expected: str, branch: str | None, reason: str | None, *, is_reentrant: bool = False
) -> Reply:
    words = f"ADOPTED {_ours(claim)} from={expected or 'none'} branch={branch or '<none>'}{_reason(reason)}"
    return Reply(f"{words}{' (re-entrant)' if is_reentrant else ''}", claim=claim, branch=branch)


def adoption_lost(issue: int, expected: str, actual: FleetRef | None) -> Reply:
    found = f"{actual.sha} {_holder(actual)}" if actual else _GONE
    subject = _subject(actual) if actual else _unclaimed(issue)
    return _refused(f"ADOPT-LOST {subject} expected={expected or 'none'} actual={found}")


def still_alive(issue: int, expected: str, actual: FleetRef | None, sign: Sign, clock: Clock) -> Reply:
    why = f"{sign.told(clock)}; adoption needs over {duration(clock.silence_allowed(sign.every))} of silence"
    return _refused(f"{adoption_lost(issue, expected, actual).words} reason=sign-of-life ({why})")


def released(claim: FleetRef, *, is_forced: bool) -> Reply:
    return Reply(f"RELEASED {_subject(claim)} sha={claim.sha} ({'force' if is_forced else 'cas'})")


def already_absent(issue: int) -> Reply:
    return Reply(f"RELEASED {_unclaimed(issue)} (already absent)")


def not_the_holder(claim: FleetRef) -> Reply:
    return release_refused(claim, "not-holder", f"sha={claim.sha} {_holder(claim)}")


def release_refused(claim: FleetRef, reason: str, detail: str) -> Reply:
    return _refused(f"RELEASE-REFUSED issue={claim.issue} reason={reason} {detail}")


def status(claim: FleetRef, now: datetime, reason: str | None) -> Reply:
    at, since = (timestamp(claim.at), age(now - claim.at)) if claim.at else (_UNREADABLE, _UNREADABLE)
    return Reply(f"STATUS {_ours(claim)} ts={at} age={since}{_reason(reason)}{_ended(claim)}")


def no_status(issue: int | None) -> Reply:
    return Reply(f"STATUS none {_unclaimed(issue)}" if issue else "STATUS none (no issue is claimed)")


def error(fault: Exception) -> Reply:
    cause, told = fault.__context__ if isinstance(fault, Unreachable) else fault, in_words(fault)
    if isinstance(fault, Unreachable) and fault.login:
        told += f" Login: {fault.login}."
    reason = "auth" if isinstance(cause, Denied | NotFound) else "infra"
    return Reply(f"ERROR reason={reason} ({told})", Exit.INCOMPLETE)


def no_beat(issue: int, silence: timedelta) -> Reply:
    why = f"the agent on issue {issue} was stopped: no beat landed for {duration(silence)}, so others may soon adopt it"
    return Reply(f"ERROR reason=infra ({why})", Exit.INCOMPLETE)


def warning(text: str) -> Reply:
    return Reply(f"WARNING {text}")


def _refused(words: str) -> Reply:
    return Reply(words, Exit.REFUSED)


def _reason(reason: str | None) -> str:
    return f" reason={reason}" if reason else ""


def _subject(claim: FleetRef) -> str:
    return f"issue={claim.issue} ref={claim.ref}"


def _unclaimed(issue: int) -> str:
    return f"issue={issue} ref={claim_ref(issue)}"


def _ours(claim: FleetRef) -> str:
    return (
        f"{_subject(claim)} sha={claim.sha} machine={claim.machine or _UNREADABLE} actor={claim.actor or _UNREADABLE}"
    )


def _holder(claim: FleetRef) -> str:
    return f"holder-machine={claim.machine or _UNREADABLE} actor={claim.actor or _UNREADABLE}{_ended(claim)}"


def _ended(claim: FleetRef) -> str:
    return f" ended={clean_name(claim.ended)} by={claim.last_actor or _UNREADABLE}" if claim.ended else ""


def _run(run: Run) -> str:
    return f"issue={run.issue} run={run.id} ts={timestamp(run.last_at)}"
