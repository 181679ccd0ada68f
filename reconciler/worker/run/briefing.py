"""What an agent is told about its issue, as values. This decides whose words it gets."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from reconciler.config.settings import Settings
from reconciler.evidence.mending import failed_checks
from reconciler.evidence.obstacles import is_unapproved
from reconciler.evidence.pull import PullEvidence
from reconciler.evidence.runs import outcome_of
from reconciler.evidence.verdict import No
from reconciler.model.pulls import Activity, Check, Checks
from reconciler.model.runs import Run, RunOutcome, Task
from reconciler.model.snapshot import Need
from reconciler.model.texts import IssueText, PullText, Remark, ThreadText, ThreadTexts
from reconciler.rules.queue import Offer


@dataclass(frozen=True)
class Discussion:
    """The remarks that may be quoted, oldest first, and how many others there are."""

    remarks: tuple[Remark, ...] = ()
    withheld: int = 0


@dataclass(frozen=True)
class PullBriefing:
    """The open pull request. `discussion` also counts what its threads withhold, and `is_cut` is for its start."""

    number: int
    url: str
    base: str
    is_draft: bool = False
    is_conflicting: bool = False
    failed_checks: tuple[Check, ...] = ()
    threads: tuple[ThreadText, ...] = ()
    discussion: Discussion = Discussion()
    is_cut: bool = False


@dataclass(frozen=True)
class Briefing:
    """All that a brief says about an issue. Only the task `answer` has an `answer`: the question, and what followed."""

    number: int
    repo: str
    url: str
    task: Task
    title: str
    body: str
    had_hidden_text: bool = False
    discussion: Discussion = Discussion()
    answer: tuple[Remark, ...] = ()
    approved_by_label: str | None = None
    pull: PullBriefing | None = None
    runs: tuple[tuple[Run, RunOutcome], ...] = ()


def briefing(offer: Offer) -> Briefing | No:
    """Ask before the card leaves Ready, since the time at which it was made Ready is what approves its text."""
    issue, snapshot = offer.issue, offer.issue.board.snapshot
    each = PullEvidence(issue, offer.pull) if offer.pull else None
    of_pull = [each.need(kind) for kind in (PullText, ThreadTexts, Activity, Checks)] if each else []
    issue.require(Need(IssueText, issue.number), *of_pull)
    text = issue.read(Need(IssueText, issue.number))
    if is_unapproved(issue, text.stranger_edited_at):
        return No("A stranger has edited it since it was made Ready.")
    quoted = _quotable(text.remarks, issue.settings)
    runs = [run for run in issue.runs if run.end]
    start = _start_of_the_answer(quoted, runs) if offer.task is Task.ANSWER else len(quoted)
    return Briefing(
        number=issue.number,
        repo=snapshot.repo,
        url=snapshot.url(issue.number),
        task=offer.task,
        title=text.title,
        body=text.body,
        had_hidden_text=text.had_hidden_text,
        discussion=Discussion(quoted[:start], len(text.remarks) - len(quoted)),
        answer=quoted[start:],
        approved_by_label=issue.label(issue.settings.labels.approved),
        pull=_pull(each) if each else None,
        runs=tuple((run, outcome_of(issue, run)) for run in runs),
    )


def _pull(each: PullEvidence) -> PullBriefing:
    issue = each.issue
    text, unresolved = issue.read(each.need(PullText)), issue.read(each.need(ThreadTexts)).threads
    quoted = _quotable(text.remarks, issue.settings)
    threads = [replace(thread, remarks=_quotable(thread.remarks, issue.settings)) for thread in unresolved]
    in_threads = sum(len(old.remarks) - len(new.remarks) for old, new in zip(unresolved, threads, strict=True))
    return PullBriefing(
        number=each.pull.number,
        url=issue.board.link(each.pull).url,
        base=text.base,
        is_draft=each.pull.is_draft,
        is_conflicting=each.activity.is_conflicting,
        failed_checks=tuple(failed_checks(each)),
        threads=tuple(thread for thread in threads if thread.remarks),
        discussion=Discussion(quoted, len(text.remarks) - len(quoted) + in_threads),
        is_cut=text.is_cut,
    )


def _quotable(remarks: Sequence[Remark], settings: Settings) -> tuple[Remark, ...]:
    """A bot that answers a stranger may repeat what they wrote, so it is left out until a trusted person speaks."""
    bots = {name.casefold().removesuffix("[bot]") for name in settings.review_bots}
    quoted, follows_a_stranger = [], False
    for remark in remarks:
        follows_a_stranger = remark.voice == "stranger" or (follows_a_stranger and remark.voice != "person")
        is_listed = remark.author.casefold() in bots and not follows_a_stranger
        if remark.voice != "stranger" and (remark.voice != "bot" or is_listed):
            quoted.append(remark)
    return tuple(quoted)


def _start_of_the_answer(remarks: Sequence[Remark], runs: Sequence[Run]) -> int:
    """The last run's first question. An agent may also ask in a comment of its own, so else all since the run began."""
    since = [place for place, remark in enumerate(remarks) if not runs or remark.at >= runs[-1].start]
    return next((place for place in since if remarks[place].voice == "question"), min(since, default=len(remarks)))
