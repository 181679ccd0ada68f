"""The one table of rules. The plan, the page, `explain` and the JSON Schema all read it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum, auto

from reconciler.evidence.board import BoardEvidence
from reconciler.evidence.issue import IssueEvidence
from reconciler.evidence.verdict import Judged, Verdict
from reconciler.model.plan import Job
from reconciler.model.report import NextKind
from reconciler.rules import (
    abandoned,
    edited,
    ended,
    expired,
    failing,
    finished,
    hygiene,
    idle,
    leftovers,
    merge_on_green,
    mirror,
    orphaned,
    queue,
    ready,
    returned,
)


class When(IntEnum):
    """The order of writes, so that a sweep that runs out of time or quota has done what matters most."""

    STOP = auto()
    RECORD = auto()
    NOTICE = auto()
    MOVE = auto()
    MERGE = auto()
    TIDY = auto()


@dataclass(frozen=True)
class Rule:
    """What a rule reports and writes. Every part is optional; docs/architecture.md says what each does."""

    verdict: Callable[[IssueEvidence], Verdict] | None = None
    title: str = ""
    rank: int = 0
    job: Callable[[IssueEvidence], Job | None] | None = None
    when: When = When.MOVE
    comment: str = "Comment"
    board_verdicts: Callable[[BoardEvidence], list[Judged]] | None = None
    board_jobs: Callable[[BoardEvidence], list[Job]] | None = None
    told_by: NextKind | None = None


RULES: dict[str, Rule] = {
    "abandoned": Rule(abandoned.abandoned, "Abandoned claim", 40, abandoned.reap_job, When.MOVE,
                      "Comment that the claim is reaped", told_by="stuck"),
    "orphaned": Rule(orphaned.orphaned, "Pull request left unfinished", 30, orphaned.orphan_job, When.NOTICE,
                     "Comment that the pull request is orphaned", told_by="orphaned"),
    "finished": Rule(finished.finished, "Finished", 180, finished.finish_job, When.TIDY),
    "collision": Rule(ready.collision, "Branch with no claim", 20, told_by="stuck"),
    "adoptable": Rule(queue.adoptable, "Reaped, and not taken up", 120, told_by="adopt"),
    "claimed-but-ready": Rule(ready.claimed_but_ready, "Claimed but Ready", 110, told_by="stuck"),
    "failing": Rule(failing.failing, "Keeps failing", 50, failing.failing_job, When.MOVE,
                    "Comment that it keeps failing", told_by="question"),
    "edited": Rule(edited.edited, job=edited.edited_job, comment="Comment that a stranger has edited it"),
    "ended": Rule(job=ended.ended_job, comment="Comment that its run gave it back"),
    "returned": Rule(job=returned.returned_job),
    "expired": Rule(board_jobs=expired.expired_jobs, when=When.TIDY),
    "no-heartbeat": Rule(idle.no_heartbeat, "No heartbeat", 90),
    "quiet": Rule(idle.quiet, "Beating, but not moving", 80, told_by="stuck"),
    "stalled": Rule(idle.stalled, "Not moving", 100, told_by="stuck"),
    "unassigned": Rule(hygiene.unassigned, "Nobody assigned", 160, told_by="stuck"),
    "merged-still-open": Rule(hygiene.merged_still_open, "Merged, still open", 150),
    "review-without-pr": Rule(hygiene.review_without_pr, "In review without a pull request", 140),
    "approved-not-started": Rule(hygiene.approved_not_started, "Approved, not started", 130),
    "leaked-ref": Rule(title="Left-over claim", rank=170, board_verdicts=leftovers.leaked_refs),
    "mismatch": Rule(hygiene.mismatch, "Out of step", 70, board_verdicts=leftovers.leftover_folders),
    "unreadable-ref": Rule(hygiene.unreadable_ref, "Unreadable ref", 60, board_verdicts=leftovers.unreadable_refs),
    "merge-on-green": Rule(merge_on_green.merge_on_green, job=merge_on_green.merge_job, when=When.MERGE,
                           comment="Comment that auto-merge is being armed"),
    "disarm": Rule(board_jobs=merge_on_green.disarm_jobs, when=When.STOP, comment="Say in its comment why"),
    "mirror": Rule(board_jobs=mirror.mirror_jobs, when=When.TIDY),
    # Its jobs go by the name `abandoned`, as the last step of a reap.
    "left-over-heartbeat": Rule(board_jobs=abandoned.heartbeat_deletions, when=When.TIDY),
    # These rest on the plan or the page, so plan/ and sweep/ make their jobs.
    "outage": Rule(title="The fleet is silent", rank=10, when=When.RECORD, told_by="outage"),
    "withdrawn": Rule(when=When.RECORD, comment="Withdraw the reap comment"),
    "refused": Rule(comment="Comment that the merge was refused"),
    "dashboard": Rule(comment="Update the dashboard comment"),
}  # fmt: skip

FINDING_KINDS = [name for name, rule in RULES.items() if rule.title]
