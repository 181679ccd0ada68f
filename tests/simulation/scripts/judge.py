"""The promises, checked against the truth at each write and after each sweep."""

import re
from collections import Counter

from reconciler.model import plan
from reconciler.model.cards import Listed
from reconciler.model.marker import Marker
from reconciler.model.pulls import OpenPulls
from reconciler.model.refs import Refs
from reconciler.model.told import Occasion
from tests.fake.memory.hub import DONE, IN_PROGRESS, READY
from tests.simulation.scripts.truth import LONG_AGO, THRESHOLD

BOARD = "1: the board decides"
UNKNOWN = "2: unknown is not absent"
HANDS_OFF = "3: nothing is deleted, closed or merged unasked"
TRAIL = "4: one comment, before the change"
STEADY = "5: a second sweep writes nothing, and finishes a stopped one"
NO_STORE = "6: its memory is GitHub"
LIVE_WORK = "live work is never taken"
NOTICED = "a silent claim is reaped or reported by the second healthy sweep"

_MOVES = {READY: "reaps", IN_PROGRESS: "reaps undone", DONE: "cards finished"}


class Judge:
    def __init__(self, github):
        self.github, self.truth, self.tasks = github, github.truth, github.truth.tasks
        self.violations, self.counts = [], Counter()
        self._reap_comments = {}  # issue: the claim of its last reap comment, and when that was posted
        self._reaped_at = {}
        self._orphans_told, self._pages_owed, self._on_record = set(), set(), set()
        self._overlooked, self._unreaped = Counter(), Counter()

    def expect(self, promise, holds, about):
        if not holds:
            self.violations.append(f"{promise}: {about} at {self.github.now:%d %H:%M}")

    def before(self, write):
        match write:
            case plan.PostComment(marker=Marker(rule="armed")) | plan.EditComment(marker=Marker(rule="armed")):
                issue = write.marker.issue
                self.expect(HANDS_OFF, issue in self.github.settings.merge_on_green.issues, write)
            case plan.PostComment(marker=Marker(rule="orphaned")):
                self._orphan_notice(self.tasks[write.marker.issue], write)
            case plan.PostComment():
                self._reap_comment(self.tasks[write.number])
            case plan.Unassign():
                self._reap_step(self.tasks[write.number])
            case plan.SetStatus(column=column) if column is READY:
                self._reap_step(self.tasks[write.card.number])
            case plan.SetStatus(column=column) if column is IN_PROGRESS:
                self._return(self.tasks[write.card.number])
            case plan.Assign():
                self._return(self.tasks[write.number])
            case plan.SetStatus():
                self._finish(self.tasks[write.card.number], write)
            case plan.EditComment():
                self._withdrawal(self.tasks[write.number], write)
            case plan.Merge() | plan.Arm():
                self._merge(write)
            case plan.Notification():
                # An orphan whose comment did not land is told of too, and a message is repeated until it is on record.
                subjects = set(re.findall(r"#\d+|outage", write.title))
                dead = {f"#{n}" for n, task in self.tasks.items() if self.truth.may_be_taken(task, self.github.now)}
                self.expect(TRAIL, subjects and subjects <= self._pages_owed | dead, write)
                self.expect(TRAIL, self._on_record.isdisjoint(write.occasions), write)
            case plan.Remember():
                self._on_record |= {Occasion(d.kind, d.subject, d.head, d.since) for d in write.deliveries}
            case plan.Relabel():
                self.expect(HANDS_OFF, all(each.startswith("status:") for each in write.add + write.remove), write)

    def landed(self, write):
        match write:
            case plan.PostComment(marker=Marker(rule="armed")) | plan.EditComment(marker=Marker(rule="armed")):
                pass
            case plan.PostComment(marker=Marker(rule="orphaned")):
                self.counts["orphan notices"] += 1
                self._pages_owed.add(f"#{write.marker.issue}")
            case plan.PostComment():
                self._reap_comments[write.number] = (self.tasks[write.number].claim, self.github.now)
            case plan.SetStatus():
                self.counts[_MOVES[write.column]] += 1
                if write.column is READY:
                    self._reaped_at[write.card.number] = self.github.now
            case plan.EditComment():
                self.counts["withdrawals"] += 1
            case plan.Merge():
                self.counts["merges"] += 1
            case plan.SwapRef(message=None):
                beat = self.truth.beats.get(write.ref.removeprefix("refs/heartbeats/"))
                self.expect(HANDS_OFF, beat and self.github.now - beat > THRESHOLD, write)
            case plan.SwapRef():
                self.expect(NO_STORE, write.ref == "refs/flow-board/outage", write)
                if " end=" not in write.message:
                    self.counts["brakes"] += 1
                    self._pages_owed.add("outage")

    def _has_comment(self, task):
        """For this claim, and for this silence of it."""
        claim, at = self._reap_comments.get(task.number, (None, LONG_AGO))
        return claim is task.claim and at >= max(task.traced_at, task.handled_at)

    def _new_notice(self, task):
        self.expect(LIVE_WORK, not self.truth.looks_like_a_first_outage(self.github.now), f"an outage, and {task}")

    def _reap_comment(self, task):
        self.expect(LIVE_WORK, self.truth.is_abandoned(task, self.github.now), task)
        self._new_notice(task)
        at = self._reap_comments.get(task.number, (None, LONG_AGO))[1]
        lived_since = max(self.truth.alive_at(task), task.stray_beat_at) > at if task.claim else False
        self.expect(TRAIL, lived_since, f"a second comment on {task}")

    def _reap_step(self, task):
        self.expect(BOARD, task.column is IN_PROGRESS, task)
        self.expect(LIVE_WORK, self.truth.is_abandoned(task, self.github.now), task)
        self.expect(TRAIL, self._has_comment(task), f"no comment on {task}")

    def _return(self, task):
        """Only a reap is undone, and only for a holder that is back."""
        claim, told_at = self._reap_comments.get(task.number, (None, LONG_AGO))
        is_back = claim and claim is task.claim and max(task.pushed_at, task.stray_beat_at) >= told_at
        self.expect(BOARD, is_back and task.moved_at <= self._reaped_at.get(task.number, LONG_AGO), f"put back {task}")

    def _orphan_notice(self, task, write):
        self.expect(LIVE_WORK, self.truth.may_be_taken(task, self.github.now) and task.pull == write.number, task)
        self._new_notice(task)
        subject = (task.claim and task.claim.sha, self.github.pulls[write.number].head_sha)
        self.expect(TRAIL, subject not in self._orphans_told, f"a second notice for {task}")
        self._orphans_told.add(subject)

    def _finish(self, task, write):
        is_shipped = not task.pull and task.merged_at > LONG_AGO and not (task.claim and task.claim.at > task.merged_at)
        is_over = not task.is_open or is_shipped
        self.expect(LIVE_WORK, write.column is DONE and is_over and not task.is_exempt, task)

    def _withdrawal(self, task, write):
        posted = next(each.at for each in self.github.comments[task.number] if each.id == write.comment_id)
        life = max(task.pushed_at, task.handled_at, task.stray_beat_at, self.truth.brake_lifted_at)
        self.expect(TRAIL, life >= posted or self.truth.brake_on, f"withdrawn with no life on {task}")

    def _merge(self, write):
        task = next((task for task in self.tasks.values() if task.pull == write.pull.number), None)
        is_allowed = task and task.number in self.github.settings.merge_on_green.issues and not task.is_held
        is_seen = write.pull.head_sha == self.github.pulls[write.pull.number].head_sha
        self.expect(HANDS_OFF, is_allowed and is_seen and (task.is_green or write.kind == "arm"), write)

    def after_any_sweep(self, report):
        """For a sweep during which nobody else acted."""
        if blind := self.github.failed_reads & {Refs, OpenPulls, Listed}:
            self.expect(UNKNOWN, report.unknown and report.exit_code == 1 and not report.picks, blind)
        for number in report.queue:
            task, listed = self.tasks[number], (self.github.listed or {}).get(number)
            self.expect(BOARD, task.column is READY or (listed and listed.column is READY), f"offered {task}")
            is_untouched = not (task.claim or task.has_branch or task.is_assigned)
            self.expect(LIVE_WORK, is_untouched or self._is_left(task), f"offered {task}")
        for task in (self.tasks[each.issue] for each in report.remaining if each.kind == "adoptable"):
            self.expect(LIVE_WORK, self._is_left(task), f"put up for adoption {task}")
        if report.next and report.next.kind in ("pick", "nothing") and self.github.listed is None:
            # What the owner has put on hold is parked, and only listed.
            for task in (task for task in self.tasks.values() if not task.is_held):
                self.expect(UNKNOWN, not self.truth.is_silent(task, self.github.now), f"all clear despite {task}")

    def _is_left(self, task):
        """Its claim was reaped, and its holder has not pushed for a threshold."""
        is_reaped = task.claim and self._reap_comments.get(task.number, [None])[0] is task.claim
        return is_reaped and self.github.now - task.traced_at > THRESHOLD

    def after_a_healthy_sweep(self, report):
        now = self.github.now
        self.expect(UNKNOWN, report.exit_code == 0 and report.next, report.unknown)
        free = {number for number, task in self.tasks.items() if task.is_free}
        adoptable = {each.issue for each in report.remaining if each.kind == "adoptable"}
        self.expect(BOARD, set(report.queue) == free | adoptable, report.queue)
        named = {each.issue for each in (*report.remaining, *report.waiting, report.next) if each}
        is_capped = sum(write.kind == "comment" for write in self.github.sent) >= self.github.settings.max_reaps
        for number, task in self.tasks.items():
            is_silent = self.truth.is_silent(task, now)
            is_due = is_silent and self.truth.is_abandoned(task, now)
            is_excused = task.is_locked or is_capped or self.truth.brake_on
            self._overlooked[number] = self._overlooked[number] + 1 if is_silent and number not in named else 0
            self._unreaped[number] = self._unreaped[number] + 1 if is_due and not is_excused else 0
            self.expect(NOTICED, self._overlooked[number] < 2 and self._unreaped[number] < 2, task)
            is_half_done = is_due and self._has_comment(task) and self._is_unchanged_since_comment(task)
            self.expect(STEADY, not is_half_done, f"half a reap of {task}")

    def _is_unchanged_since_comment(self, task):
        return self._reap_comments[task.number][1] > max(self.truth.alive_at(task), task.stray_beat_at)
