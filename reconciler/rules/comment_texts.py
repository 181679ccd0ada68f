"""The texts of the comments that sweeps and workers leave."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from reconciler.clock import age, duration, timestamp
from reconciler.evidence.issue import IssueEvidence
from reconciler.evidence.liveness import newest
from reconciler.evidence.pull import PullEvidence
from reconciler.model.cards import Column
from reconciler.model.marker import Marker
from reconciler.model.runs import CANNOT_START, Run, RunOutcome, StoppedBy
from reconciler.text.escape import code, fenced, text
from reconciler.text.words import counted

# What follows this line is cut when a reap comment is withdrawn. Posted comments depend on it.
_OFFER = "<!-- offer -->"
_THEN = "Then move the card on and send heartbeats, as `flow-board work` does."
MOST_RUNS_LISTED = 12

_STOPS: dict[StoppedBy, str] = {
    "signal": "its worker was told to stop",
    "no-beat": "no heartbeat could be pushed",
    "claim-lost": "its claim was lost",
    "released": "its claim was released",
    "closed": "the issue was closed",
    "backlog": "the card was taken off the board's active columns",
    "died": "its worker died",
    "timeout": "it reached its time limit",
    "stall": "it stalled",
}


def reap_comment(marker: Marker, issue: IssueEvidence, ahead: Mapping[str, int | None], *, is_asked: bool) -> str:
    """`ahead` counts the commits of each branch that is kept."""
    assignees, ready = issue.content.assignees, issue.board.status_name(Column.READY)
    bots = [bot for bot in issue.content.bots if bot not in assignees]
    cause = (
        "this reap was asked for with `--reap`" if is_asked else f"silent for over {duration(issue.clock.threshold)}"
    )
    facts = [
        _holder(issue),
        "Pull requests: none open",
        *([f"Was assigned: {', '.join(map(code, assignees)) or 'nobody'}"] if assignees or not bots else []),
        *(f"Still assigned: the bot {code(bot)}. No worker takes the issue until you unassign it" for bot in bots),
        *([f"Branch kept: {code(name)}, {_ahead(ahead[name])}" for name in ahead] or ["Branch: none pushed"]),
        f"Claim kept: `{marker.claim}`",
    ]
    offer = ["One of its refs cannot be read, so it is not offered for adoption until that ref is removed."]
    if marker.claim and all(sign.at for sign in issue.pushed_signs):
        command = issue.settings.adopt(issue.number, marker.claim)
        offer = [f"While the issue stays in {text(ready)}, this adopts it:", fenced(command, "sh"), _THEN]
    return paragraphs(
        marker, f"**Claim reaped** ({cause}). The card returns to {text(ready)}.", bulleted(facts), _OFFER, *offer
    )


def withdrawn_comment(marker: Marker, reap_body: str, sign: str, at: datetime | None) -> str:
    """Keeps the reap's evidence and drops its command."""
    evidence = reap_body.partition("-->")[2].partition(_OFFER)[0].strip() if _OFFER in reap_body else ""
    when = f" ({timestamp(at)})" if at else ""
    notice = f"**Withdrawn: do not adopt.** The issue has shown life since this reap: {text(sign)}{when}."
    return paragraphs(marker, notice, evidence)


def orphan_comment(marker: Marker, target: PullEvidence, remedy: str, command: str | None) -> str:
    issue, clock, link = target.issue, target.issue.clock, target.issue.board.link(target.pull)
    head, review = newest(target.head_signs()), newest(target.review_signs())
    pull = "this pull request" if issue.board.is_ours(target.pull) else f"[{text(link.label)}]({link.url})"
    issue_url = issue.board.snapshot.url(issue.number)
    opening = (
        f"**Orphaned endgame.** The claim on [#{marker.issue}]({issue_url}) is silent and {pull} has not "
        f"moved for over {duration(clock.threshold)}. Nothing was changed."
    )
    facts = [
        _holder(issue),
        f"Head: `{marker.head}`, arrived {clock.ago(head.at if head else None)}",
        f"Last review activity: {clock.ago(review.at) if review else 'none'}",
    ]
    way_out = ["To take it over and finish it:", fenced(command, "sh")] if command else [text(remedy)]
    return paragraphs(marker, opening, bulleted(facts), *way_out)


def _holder(issue: IssueEvidence) -> str:
    beat = f"last heartbeat {issue.clock.ago(issue.heartbeat.at)}" if issue.heartbeat else "no heartbeat"
    return f"Machine: {code(issue.holder)}, {beat}"


def _ahead(commits: int | None) -> str:
    if commits is None:
        return "with no history in common with the default branch"
    return f"{counted(commits, 'commit')} ahead"


def bulleted(lines: Sequence[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)


def paragraphs(marker: Marker, *paragraphs: str) -> str:
    return "\n\n".join([str(marker), *filter(None, paragraphs)])


def armed_comment(marker: Marker, now: datetime) -> str:
    """A sweep keeps one comment on its arming. The time makes each version a real edit."""
    return (
        f"{marker}\n\n**Arming auto-merge** on `{marker.head}` ({timestamp(now)}), since #{marker.issue} is "
        "pre-authorised for merge on green.\n\n"
        "To stop it at once, disable auto-merge here: it then stays off for this head. "
        "A `HOLD:` comment stops it at the next sweep."
    )


def disarmed_comment(marker: Marker, now: datetime, because: str) -> str:
    return f"{marker}\n\n**Auto-merge disarmed** ({timestamp(now)}) for #{marker.issue}. {text(because)}"


def refused_comment(marker: Marker, most: int) -> str:
    then = "The next sweep tries again." if marker.tries < most else "No sweep tries this head again."
    return paragraphs(
        marker,
        f"**Merge on green was refused** for #{marker.issue} on `{marker.head}` (try {marker.tries} of {most}).",
        text(marker.cause),
        f"{then} Merge it yourself, or remove the cause and delete this comment to start the count afresh.",
    )


def how_it_ended(run: Run) -> str:
    """Completes the words "The run"."""
    if run.end is None:
        return "has no end"
    if run.end.stopped_by:
        return f"was cut short, as {_STOPS[run.end.stopped_by]}"
    if run.end.exit == CANNOT_START:
        return f"could not start its agent (exit {CANNOT_START})"
    return f"exited {run.end.exit}{', which asks to be tried later' if run.says_try_later else ''}"


def given_back_comment(marker: Marker, run: Run) -> str:
    assert run.end
    facts = [f"Branch: {code(run.branch)}, at {code(run.end.tip or '')}"]
    facts += [f"The agent's note: {text(run.end.note)}"] if run.end.note else []
    opening = f"**Given back.** The run on {code(run.machine)} {how_it_ended(run)}. The next run starts from its work."
    return paragraphs(marker, opening, bulleted(facts))


def failing_comment(marker: Marker, summary: str, remedy: str, runs: Sequence[tuple[Run, RunOutcome]]) -> str:
    listed = bulleted([text(run_in_words(*pair)) for pair in runs[-MOST_RUNS_LISTED:]])
    return paragraphs(marker, f"**Keeps failing.** {text(summary)}", listed, text(remedy))


def edited_comment(marker: Marker, remedy: str) -> str:
    notice = "**Edited since it was made Ready**, by an author without write access. No agent starts on it."
    return paragraphs(marker, notice, text(remedy))


def run_in_words(run: Run, outcome: RunOutcome) -> str:
    """Plain text."""
    head = f"{timestamp(run.start)}, {run.task} on {run.machine}: {how_it_ended(run)}"
    if run.end is None:
        return head
    note = f". Its note: {run.end.note}" if run.end.note else ""
    work = "pushed" if run.has_pushed else "pushed nothing"
    return f"{head} after {age(run.end.at - run.start)}, and {work} ({outcome}){note}"
