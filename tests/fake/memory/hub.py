"""Builds worlds. Each method returns the hub, and is about issue 7 unless it is told otherwise.

An age is a duration such as "9h"; "-1h" is in the future, and "?" cannot be read.
"""

from datetime import timedelta

from msgspec.structs import replace

from reconciler.clock import parse_duration, timestamp
from reconciler.model.cards import Card, Column, Priority
from reconciler.model.issues import Comment, Issue, LabelChange, Readiness, Spec
from reconciler.model.pulls import Activity, Check, Checks, Event, Pull, Threads
from reconciler.model.ref_format import ended_claim_record
from reconciler.model.refs import Worktree
from reconciler.model.runs import Ending, Presence, Run, Sighting, Task, record_message
from tests.fake.memory.store import REPO, Store

BACKLOG, READY, IN_PROGRESS, IN_REVIEW, DONE, OTHER = Column


class Hub(Store):
    def at(self, age):
        if age == "0s":
            return self.now
        return self.now + parse_duration(age[1:]) if age.startswith("-") else self.now - parse_duration(age)

    def wait(self, span):
        self.now += span if isinstance(span, timedelta) else parse_duration(span)
        return self

    def set(self, **attributes):
        assert attributes.keys() <= vars(self).keys()
        vars(self).update(attributes)
        return self

    def lag(self):
        """From now on, the board's list shows the cards as they are at this moment."""
        return self.set(listed=dict(self.cards))

    def swept(self, *reap):
        self.sweep(*reap)
        return self

    def issue(self, column, n=7, *, moved="20d", opened="50d", priority=None, body="", blockers=(), **fields):
        self.issues[n] = replace(Issue(f"Task {n}", self.at(opened)), **fields)
        self.readiness[n] = Readiness(body, blockers)
        ranked = None if priority is None else Priority(priority, f"P{priority}")
        self.cards[n] = Card(f"card-{n}", n, n, column, "", self.now, ranked)
        return self.move(column, moved, n)

    def ready(self, n=7, **fields):
        return self.issue(READY, n, **fields)

    def off_board(self, n=7):
        del self.cards[n]
        return self

    def move(self, column, age="0s", n=7):
        return self.place(n, column, self.at(age))

    def assign(self, age="0s", n=7, login="worker"):
        return self.edit(n, assignees=(login,), assigned_at=self.at(age))

    def label(self, name, age="9h", n=7):
        return self._relabel(n, name, age, (*self.issues[n].labels, name))

    def unlabel(self, name, age="0s", n=7):
        self.edit(n, label_removals=(*self.issues[n].label_removals, LabelChange(name, self.at(age))))
        return self._relabel(n, name, age, tuple(label for label in self.issues[n].labels if label != name))

    def _relabel(self, n, name, age, labels):
        others = (change for change in self.issues[n].label_changes if change.label != name)
        return self.edit(n, labels=labels, label_changes=(*others, LabelChange(name, self.at(age))))

    def comment(self, age, on=7, **fields):
        self.comments[on].append(Comment(self.serial(), self.at(age), **fields))
        return self

    def claim(self, age, n=7, machine="box-7"):
        return self.push(f"refs/claims/issue-{n}", f"claim issue={n} machine={machine} ts={self._ts(age)}")

    def beat(self, age, n=7, machine="box-7"):
        return self.push(f"refs/heartbeats/{machine}", f"heartbeat issue={n} ts={self._ts(age)}")

    def lane(self, age, n=7, machine="box-7", every=""):
        return self.push(f"refs/lane-claims/{machine}/{n}", f"claim ts={self._ts(age)} every={every}")

    def branch(self, age, name="issue-7-fix"):
        return self.push(f"refs/heads/{name}", committed="" if age == "?" else str(int(self.at(age).timestamp())))

    def outage(self, **ages):
        times = " ".join(f"{key}={self._ts(age)}" for key, age in ages.items())
        return self.push("refs/flow-board/outage", f"outage v=1 {times}")

    def drop(self, ref):
        del self.refs[f"refs/{ref}"]
        return self

    def sha(self, ref="claims/issue-7"):
        return self.refs[f"refs/{ref}"].sha

    def _ts(self, age):
        return "yesterday" if age == "?" else timestamp(self.at(age))

    def proposal(self, text="# Why", n=7, slug="fix", is_cut=False):
        self.branch("9h", f"issue-{n}-{slug}")
        self.specs[f"{self.sha(f'heads/issue-{n}-{slug}')}:openspec/changes/{slug}/proposal.md"] = Spec(text, is_cut)
        return self

    def worktree(self, path, branch):
        return self.set(worktrees=(*(self.worktrees or ()), Worktree(path, branch)))

    def pull(self, age="9h", n=7, *, number=None, ci="failed", merged=None, **fields):
        """Pull request 100 + n, from the issue's branch and closing it. `ci` is the result of the check `test`."""
        number, at, head = number or 100 + n, self.at(age), f"{self.serial():040x}"
        pull = Pull(f"pull-{number}", REPO, number, "A change", f"issue-{n}-fix", head, at, author="worker")
        state = {"is_open": not merged, "merged_at": merged and self.at(merged), "closes": (n,)}
        self.pulls[number] = replace(pull, **state | fields)
        self.activity[number] = Activity(head, at, merge_state="clean" if ci == "passed" else "blocked")
        self.pull_is(number, additions=12, deletions=3)
        self.checks[number] = Checks(head, (Check("test", ci, at),) if ci else (), at)
        return self

    def pull_is(self, number=107, **fields):
        """Changes whichever of the pull request's records has each field."""
        for name, value in fields.items():
            records = next(r for r in (self.pulls, self.activity, self.checks) if hasattr(r[number], name))
            records[number] = replace(records[number], **{name: value})
            if name == "is_armed":
                self.activity[number] = replace(self.activity[number], is_armed=value)
        return self

    def event(self, what, age, bot=None, number=107, order=None):
        field = "reviews" if what == "reviewed" else "events"
        event = Event(what, self.at(age), bot, order)
        return self.pull_is(number, **{field: (*getattr(self.activity[number], field), event)})

    def thread(self, opened, *replied, number=107):
        opener, *replies = (Event("discussed in review", self.at(age)) for age in (opened, *replied))
        self.threads[number] = Threads((opener,), tuple(replies))
        return self

    def dead(self, n=7, *, age="9h", machine=None, column=IN_PROGRESS, **fields):
        """Assigned, claimed, moved and last beaten `age` ago, on the machine box-<n>."""
        machine = machine or f"box-{n}"
        return self.issue(column, n, moved=age, **fields).assign(age, n).claim(age, n, machine).beat(age, n, machine)

    def live(self, n=7, **fields):
        return self.dead(n, age="5m", **fields)

    def orphan(self, n=7, **fields):
        return self.dead(n, column=IN_REVIEW, **fields).pull("9h", n)

    def green(self, n=7, **fields):
        return self.live(n, column=IN_REVIEW, **fields).pull("5m", n, ci="passed")

    def reaped(self, n=7, **fields):
        """Reaped by a real sweep, an hour ago."""
        return self.dead(n, **fields).swept().wait("1h")

    def failing(self, n=7, times=3):
        for _ in range(times):
            self.wait("9h").reaped(n)
        return self

    def running(self, age="5m", n=7, machine="box-7", task="new", **fields):
        """A run that began `age` ago, with its claim and a beat of then. The card is left as it is."""
        self.claim(age, n, machine).lane(age, n, machine, every=300)
        pull = self.pulls.get(100 + n)
        known = {"pull": pull.number, "head": pull.head_sha, "tip": pull.head_sha} if pull and pull.is_open else {}
        names = {"id": f"run-{self.serial()}", "machine": machine, "actor": "flow", "branch": f"issue-{n}-fix"}
        claim = self.sha(f"claims/issue-{n}")
        run = Run(v=1, issue=n, claim=claim, task=Task(task), start=self.at(age), login="worker", **names)
        self.newest_run = replace(run, **known | fields)
        return self.push(run.ref, record_message(self.newest_run))

    def ends(self, age="0s", exit=1, saw="no-pull", *, is_kept=False, **fields):
        """Ends the newest run, and its claim unless that is kept. The card is left as it is."""
        fields = {"tip": self.newest_run.tip, "saw": saw and Sighting(saw)} | fields
        run = replace(self.newest_run, end=Ending(at=self.at(age), exit=exit, **fields))
        self.push(run.ref, record_message(run)).drop(f"lane-claims/{run.machine}/{run.issue}")
        return self if is_kept else self.push(f"refs/claims/issue-{run.issue}", ended_claim_record(run, 1, run.id))

    def given_back(self, n=7, machine="box-7", **fields):
        """A run of a minute that has just failed, having pushed something unless `tip` is None."""
        (self if n in self.issues else self.ready(n)).wait("2m").running("1m", n, machine).move(READY, "0s", n)
        return self.ends(**{"tip": f"{self.serial():040x}"} | fields)

    def handed_over(self, n=7, ci="passed", **fields):
        """A run opened a pull request and exited 0, an hour ago."""
        self.issue(IN_REVIEW, n, moved="1h").assign("2h", n).running("2h", n).pull("1h", n, ci=ci, **fields)
        return self.ends("1h", 0, "open-pull", tip=self.pulls[100 + n].head_sha)

    def polls(self, age="1m", machine="box-1", state="idle", poll=300):
        seen = Presence(v=1, machine=machine, actor="flow", at=self.at(age), state=state, poll=poll)
        return self.push(seen.ref, record_message(seen))
