"""The promises, checked against the truth at each claim, write and sweep."""

import re
from collections import Counter

from reconciler.model import plan
from tests.fake.memory.hub import DONE
from tests.simulation.runs.github import QUESTION
from tests.simulation.runs.timeline import HOUR, MINUTE
from tests.simulation.runs.truth import THRESHOLD, Act

ONE_AGENT = "never two agents on an issue"
A_TURN = "every active issue has a turn, and a true one"
NOT_STUCK = "nothing is stuck while the page asks for nothing"
BOUNDED = "no retry is unbounded"
BLAME = "no healthy issue is blamed for a machine"
NO_PAGE = "no urgent page for a run that ended well"
FINISHED = "every solvable issue reaches Done"
USEFUL = "what the page asks for can be done"
ONLY_THE_MERGE = "with no trouble, a good issue costs only its merge"

# An agent on a machine that wakes runs until `work` has learnt that its claim has gone.
WAKING = MINUTE
# Two strikes, the run that opens the pull request, and ten mends of it.
MOST_FAILURES = 13
# Exit 75 on one machine: five pauses, each of up to five runs before the page tells of it.
MOST_PUT_OFF = 25
# For a machine's runs in a row that could do nothing, besides one for each hour.
MOST_IN_VAIN = 9
LONGEST_WAIT = THRESHOLD + 4 * HOUR


class Judge:
    def __init__(self, world):
        self.world, self.time, self.tasks = world, world.time, world.tasks
        self.violations, self.counts = [], Counter()
        self.troubled_until = 0  # the end of the last sleep, usage limit or failure of pushes
        self._in_vain, self._labelled, self._told_of = {}, [], set()

    def expect(self, promise, holds, about):
        if not holds:
            self.violations.append(f"{promise}: {about} at {self.world.now:%d %H:%M}")

    def is_running(self, attempt):
        awake = [each for each in attempt.task.agents if self.time.now > each.host.wakes_at + WAKING]
        self.expect(ONE_AGENT, len(awake) < 2, attempt.task)

    def claimed(self, attempt):
        self.counts["runs"] += 1
        self._may_be_tried(attempt.task, attempt.host)
        self._may_try(attempt.host)

    def _may_be_tried(self, task, host):
        unasked = [each for each in task.counted if each.began_at >= task.asked_for_at]
        failures = [each for each in unasked if each.fault == "issue" or each.act is Act.KILL_THE_MACHINE]
        put_off = [each.host for each in failures if each.act in (Act.HIT_LIMIT, Act.PUSH_AND_HIT_LIMIT)]
        is_within = len(failures) - len(put_off) < MOST_FAILURES and put_off.count(host) < MOST_PUT_OFF
        self.expect(BOUNDED, is_within or task.number in self._told_of, task)
        self.expect(BOUNDED, sum(map(_is_a_plain_strike, task.counted)) < 3, f"a fourth run of {task}")

    def _may_try(self, host):
        if not host.fault and self.time.now >= self.world.limited_until:
            self._in_vain.pop(host, None)
            return
        began, runs = self._in_vain.get(host, (self.time.now, 0))
        self._in_vain[host] = began, runs + 1
        allowed = MOST_IN_VAIN + host.jobs + (self.time.now - began) / HOUR
        self.expect(BOUNDED, runs < allowed, f"{runs + 1} runs in vain on {host.name}")

    def merged(self, task):
        self.counts["merges"] += 1
        self.expect(USEFUL, task.is_solved and not self._at_work(task), f"a merge of unfinished {task}")

    def told(self, action, did):
        self.counts[f"owner: {action.kind}"] += did not in (None, "waits")
        self.expect(USEFUL, did, f"{action.kind} #{action.issue}: {action.summary} {action.command}")

    def before(self, write):
        match write:
            case plan.Notification(is_urgent=True):
                self.counts["urgent pages"] += 1
                for number in re.findall(r"#(\d+)", write.title):
                    self._paged(self.tasks[int(number)])
            case plan.Relabel() if QUESTION in write.add:
                self._labelled.append(self.tasks[write.number])
            case plan.PostComment() if write.marker.rule == "abandoned":
                self.counts["reaps"] += 1
                self.expect(ONE_AGENT, not self._at_work(task := self.tasks[write.number]), f"a reap of {task}")

    def _paged(self, task):
        """Nothing can tell a run that ended well from one that died, until its end has been pushed."""
        last = task.attempts[-1]
        self.counts["urgent pages, the end of a good run unsent"] += last.ended_well and not last.is_recorded
        self.expect(NO_PAGE, not (last.ended_well and last.is_recorded), task)

    def _at_work(self, task):
        return [each for each in task.agents if self.time.now - each.seen_at < THRESHOLD / 2]

    def after_a_sweep(self, report):
        self.counts["sweeps"] += 1
        self.expect(A_TURN, report.next and report.exit_code == 0, report.unknown)
        asked = [each for each in (report.next, *report.waiting) if each and each.kind != "nothing"]
        items = {item.issue: item for item in report.items}
        for task in self.tasks.values():
            if task.is_open and not task.is_shelved:
                self._has_a_turn(task, items.get(task.number), report, asked)
        while self._labelled:
            self._blamed(task := self._labelled.pop(), next((a.summary for a in asked if a.issue == task.number), ""))
        machines = " ".join(each.summary for each in asked if each.kind == "machine")
        self._told_of = {int(number) for number in re.findall(r"#(\d+)", machines)}

    def _has_a_turn(self, task, item, report, asked):
        turn, now = item and item.turn, self.time.now
        for attempt in task.attempts:
            attempt.went_silent |= not attempt.is_recorded and now - attempt.seen_at > THRESHOLD
        is_true = {
            "owner": lambda: any(each.issue == task.number for each in asked),
            "fleet": lambda: not self._at_work(task) and not task.is_asking,
            "agent": lambda: now - max([task.stirred_at, *(each.seen_at for each in task.attempts)]) < LONGEST_WAIT,
            "assignee": lambda: not all(each.is_recorded for each in task.attempts),
            "github": lambda: task.pull or task.is_solved,
        }.get(turn, bool)
        self.expect(A_TURN, is_true() or (turn == "agent" and self._is_braked()), f"{turn} for {task}")
        self.expect(ONE_AGENT, task.number not in report.queue or not self._at_work(task), f"offered {task}")
        moved_at = max(self.troubled_until, *(each.stirred_at for each in self.tasks.values()))
        self.expect(NOT_STUCK, asked or now - moved_at < LONGEST_WAIT or self._is_braked(), f"{turn} for {task}")

    def _is_braked(self):
        """An outage that has ended gives every claim a new threshold."""
        return "refs/flow-board/outage" in self.world.refs and self.time.now - self.troubled_until < 2 * LONGEST_WAIT

    def _blamed(self, task, summary):
        """It has been labelled as failing. Unless it earned that, the page must point to a machine."""
        self.counts["issues capped"] += 1
        faults = Counter("death" if each.went_silent else each.fault for each in task.counted)
        if faults["issue"] + faults["death"] + faults["stop"] // 3 + task.owner_acts.count("merge") >= 3:
            return
        self.counts["issues capped, owing to a machine"] += 1
        broken = {each.host for each in task.counted if each.fault == "machine"}
        is_healthy = not (faults["issue"] or faults["death"])
        # Once a machine works again, its empty run cannot be told from one that the issue caused.
        began = task.counted[0].began_at
        is_past = broken and not is_healthy and all(not host.fault or host.worked_at > began for host in broken)
        self.expect(BLAME, is_past or any(host.name in summary for host in broken), f"{task}: {summary}")
        self.counts["issues capped, owing to a machine alone"] += is_healthy
        if is_healthy and self.world.limited_until <= began:
            self.expect(BLAME, not any(host.is_sound_since(began) for host in self.world.hosts), task)

    def at_the_end(self, is_calm):
        for task in self.tasks.values():
            self.expect(FINISHED, not task.is_open and self.world.cards[task.number].column is DONE, task)
            self.counts["hopeless issues" if task.doom else "issues solved"] += 1
            if task.is_good:
                kind = "good issues, no trouble" if is_calm else "good issues, trouble"
                others = sum(act != "merge" for act in task.owner_acts)
                self.counts.update({kind: 1, f"{kind}: owner's merges": task.owner_acts.count("merge")})
                self.counts.update({f"{kind}: other actions": others, f"{kind}: with another action": others > 0})
                self.expect(ONLY_THE_MERGE, not is_calm or task.owner_acts in ([], ["merge"]), task.owner_acts)


def _is_a_plain_strike(attempt):
    """It pushed and crashed, and nothing else was wrong."""
    is_crash = attempt.act in (Act.CRASH_LATE, Act.CRASH_AFTER_PULL) and attempt.fault == "issue"
    is_undisturbed = attempt.is_recorded and not attempt.was_shelved and attempt.host.cut_off_until <= attempt.began_at
    return is_crash and attempt.has_pushed and is_undisturbed
