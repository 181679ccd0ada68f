"""GitHub's state in memory, as the `Source` and the `Sender` of a real sweep."""

from collections import defaultdict
from datetime import UTC, datetime
from functools import partial
from itertools import count

import msgspec
from msgspec.structs import replace

from reconciler.config.settings import Settings
from reconciler.errors import Declined, Fault, outcome
from reconciler.evidence.board import BoardEvidence
from reconciler.model import plan
from reconciler.model.cards import ACTIVE, STATUS_LABELS, Board, Column, Listed, Placement
from reconciler.model.issues import (
    Ahead,
    ChangeFolders,
    Comment,
    Comments,
    FoldersAt,
    Issue,
    LabelChange,
    Labelled,
    LabelledIssue,
    MergedHeads,
    Readiness,
    Spec,
    Unassignment,
)
from reconciler.model.marker import parse_marker
from reconciler.model.pulls import (
    Activity,
    BaseChecks,
    Checks,
    CurrentPull,
    MergedPulls,
    MergeTimes,
    OpenPulls,
    RequiredChecks,
    Switch,
    Threads,
    UpdatedPulls,
)
from reconciler.model.ref_format import TOLD, RawRef, parse_refs
from reconciler.model.refs import Refs
from reconciler.model.snapshot import Gone, Need, Snapshot
from reconciler.model.texts import IssueText
from reconciler.report.explain import explain
from reconciler.report.scan import scan
from reconciler.sweep.reading import read_and_decide
from reconciler.sweep.run import Sweep

START = datetime(2026, 3, 2, 12, tzinfo=UTC)
SERVER, REPO = "https://github.test", "acme/app"
BOARD_URL = f"{SERVER}/orgs/acme/projects/1"
MERGED_ON_A_PAGE = 3
# Tests of the other messages ask for them.
URGENT = ("outage", "orphaned")

_NAMES = {column: column.replace("-", " ").title() for column in Column}
_READ_WITH_THE_BOARD = [Need(kind) for kind in (Listed, OpenPulls, MergedPulls, RequiredChecks, ChangeFolders)]


class Store:
    """Pull requests, and what hangs on them, are keyed by number: give those of other repositories their own."""

    def __init__(self):
        self.now, self.settings, self.settings_source = START, Settings(notify=URGENT), "defaults"
        self.channels = ("ntfy",)
        self.columns = [column for column in Column if column is not Column.OTHER]
        self.cards, self.issues, self.readiness, self.refs, self.specs, self.ahead = {}, {}, {}, {}, {}, {}
        self.pulls, self.activity, self.checks, self.threads = {}, {}, {}, {}
        self.comments, self.remarks = defaultdict(list), {}
        self.required, self.folders, self.worktrees, self.board_fields = ("test",), None, None, {}
        self.keyword_only = set()  # pull requests whose `closes` GitHub has no reference for
        self.failing_on_base = ()
        self.listed = None  # the cards as a lagging list has them
        self.unreadable, self.refused = set(), set()  # kinds of fact, or single needs; kinds of write
        self.meanwhile = None  # what happens between the plan and the first write
        self.reads, self.sent = [], []
        self._serial = count(1)

    def configure(self, **settings):
        spelled = {name.replace("_", "-"): value for name, value in settings.items()}
        self.settings = msgspec.convert(msgspec.to_builtins(self.settings) | spelled, Settings)
        return self

    def sweep(self, *reap, can_notify=True):
        self.sent = []
        return Sweep(self, self.settings_source).run(self.board(reap, can_notify), self._sender).report

    def dry_run(self, *reap):
        return Sweep(self, self.settings_source).dry_run(self.board(reap)).report

    def survey(self):
        return Sweep(self, self.settings_source).survey(self.board())

    def explain(self, number):
        return Sweep(self, "").decide(self.board(), partial(explain, number=number))[0]

    def scan(self, number=None):
        return read_and_decide(self, self.board(), partial(scan, only=number))[0]

    def board(self, reap=(), can_notify=True):
        listed = self.cards if self.listed is None else self.listed
        cards = tuple(card for card in listed.values() if card.column in ACTIVE)
        totals = {c: sum(card.column is c for card in listed.values()) for c in (Column.BACKLOG, Column.DONE)}
        statuses = {column: (_NAMES[column],) for column in self.columns}
        board = replace(Board("Fleet", BOARD_URL, "Status", statuses, cards, totals), **self.board_fields)
        snapshot = Snapshot(self.now, SERVER, REPO, board, worktrees=self.worktrees)
        snapshot = snapshot.with_facts(self.read(snapshot, _READ_WITH_THE_BOARD))
        return BoardEvidence(snapshot, self.settings, plan.RunRequest(tuple(reap), self.channels if can_notify else ()))

    def read(self, snapshot, needs):
        self.reads.append(list(needs))
        return {need: need.failed("it broke") if self.fails(need) else self._answer(need) for need in needs}

    def fails(self, need):
        kind = OpenPulls if need.kind in (UpdatedPulls, CurrentPull) else need.kind
        return kind in self.unreadable or need in self.unreadable

    def _answer(self, need):
        number, argument = need.number, need.argument
        return {
            Listed: Listed,
            Placement: lambda: Placement(self.cards.get(number)),
            Issue: lambda: self._issue(number),
            Readiness: lambda: self.readiness.get(number, Readiness()),
            Refs: lambda: parse_refs(self.refs.values(), self.settings.branch_patterns),
            Comments: lambda: Comments(tuple(self.comments[number])),
            OpenPulls: lambda: OpenPulls(tuple(p for p in self.pulls.values() if p.is_open and p.repo == REPO)),
            UpdatedPulls: lambda: UpdatedPulls(tuple(p for p in self.pulls.values() if p.repo == REPO)),
            CurrentPull: lambda: CurrentPull(self.pulls[number]),
            MergedPulls: lambda: self._merged(int(argument or 0)),
            MergedHeads: lambda: MergedHeads(tuple(p.head_sha for p in self._merged_from(argument))),
            Activity: lambda: self._activity(need),
            Checks: lambda: self.checks[number],
            Threads: lambda: self.threads[number],
            RequiredChecks: lambda: RequiredChecks(self.required),
            ChangeFolders: lambda: ChangeFolders(self.folders),
            Spec: lambda: self.specs.get(argument, Spec(None)),
            FoldersAt: lambda: FoldersAt(tuple(path.split("/")[2] for path in self.specs if path.startswith(argument))),
            BaseChecks: lambda: BaseChecks(self.failing_on_base),
            Ahead: lambda: Ahead(self.ahead.get(argument, 2)),
            Labelled: self._labelled,
            IssueText: lambda: IssueText(self.issues[number].title, remarks=self.remarks.get(number, ())),
            MergeTimes: lambda: MergeTimes(tuple(p.merged_at for p in self.pulls.values() if p.merged_at)),
        }[need.kind]()

    def _issue(self, number):
        if number not in self.issues:
            return Gone()
        # GitHub records no closing reference for a pull request aimed at a side branch.
        closing = (pull for pull in self.pulls.values() if number in pull.closes and pull.to_default_branch)
        listed = (replace(pull, is_armed=False) for pull in closing if pull.number not in self.keyword_only)
        return replace(self.issues[number], closing_pulls=tuple(listed))

    def _activity(self, need):
        assert (need.repo or REPO) == self.pulls[need.number].repo
        has = {"has_comments": bool(self.comments[need.number]), "has_threads": need.number in self.threads}
        return replace(self.activity[need.number], **has)

    def _merged(self, start):
        merged = [pull for pull in self.pulls.values() if pull.merged_at and pull.repo == REPO]
        merged.sort(key=lambda pull: pull.merged_at, reverse=True)
        end = start + MERGED_ON_A_PAGE
        page = tuple(merged[start:end])
        return MergedPulls(page, str(end), page[-1].merged_at) if merged[end:] else MergedPulls(page)

    def _merged_from(self, branch):
        return [pull for pull in self.pulls.values() if pull.merged_at and (pull.repo, pull.head) == (REPO, branch)]

    def _labelled(self):
        every = (LabelledIssue(n, issue.title, issue.is_open, issue.labels) for n, issue in self.issues.items())
        return Labelled(tuple(each for each in every if set(map(str.lower, each.labels)) & {*STATUS_LABELS.values()}))

    def _sender(self):
        happening, self.meanwhile = self.meanwhile, None
        if happening:
            happening(self)
        return self

    def short_of_quota(self):
        return None

    def send(self, write):
        if write.kind in self.refused:
            raise Fault("it broke")
        comment_id = self.land(write)
        self.sent += [] if isinstance(write, plan.Remember) else [write]
        return comment_id

    def send_together(self, writes):
        outcomes = [outcome(partial(self.send, write)) for write in writes]
        return [each if isinstance(each, Fault) else None for each in outcomes]

    def land(self, write):
        match write:
            case plan.PostComment():
                return self._post(write)
            case plan.EditComment():
                edit = {"marker": parse_marker(write.body), "body": write.body, "edited_at": self.now}
                were = self.comments[write.number]
                self.comments[write.number] = [replace(c, **edit) if c.id == write.comment_id else c for c in were]
                return write.comment_id
            case plan.Unassign():
                left = (login for login in self.issues[write.number].assignees if login not in write.logins)
                gone = (
                    *self.issues[write.number].unassignments,
                    *(Unassignment(each, self.now) for each in write.logins),
                )
                self.edit(write.number, assignees=tuple(left), unassignments=gone)
            case plan.Assign():
                self.edit(
                    write.number, assignees=(*self.issues[write.number].assignees, *write.logins), assigned_at=self.now
                )
            case plan.SetStatus():
                self.place(write.card.number, write.column, self.now)
            case plan.SwapRef():
                self._swap(write)
            case plan.Remember():
                self.push(TOLD, write.applied_to(self._answer(Need(Refs)).told).message)
            case plan.Relabel():
                self._put_labels(write)
            case plan.Arm() | plan.Disarm():
                self._switch(write.pull.number, is_on=write.kind == "arm")
            case plan.Merge():
                self.pulls[write.pull.number] = replace(write.pull, is_open=False, merged_at=self.now)
        return None

    def _put_labels(self, write):
        was = self.issues[write.number]
        kept = (label for label in was.labels if label not in write.remove)
        changes = [change for change in was.label_changes if change.label not in write.add]
        changes += [LabelChange(label, self.now) for label in write.add]
        self.edit(write.number, labels=(*kept, *write.add), label_changes=tuple(changes))

    def _switch(self, number, is_on):
        was = self.activity[number]
        switches = (*was.switches, Switch("on" if is_on else "off", self.now))
        is_queued = is_on and was.has_merge_queue and was.merge_state == "clean"
        self.activity[number] = replace(was, is_armed=is_on, is_queued=is_queued, switches=switches)
        self.pulls[number] = replace(self.pulls[number], is_armed=is_on)

    def _post(self, write):
        if write.number in self.issues and self.issues[write.number].locked:
            raise Declined("it is locked")
        comment = Comment(self.serial(), self.now, marker=parse_marker(write.body), body=write.body)
        self.comments[write.number].append(comment)
        return comment.id

    def _swap(self, write):
        if (self.refs[write.ref].sha if write.ref in self.refs else None) != write.expected:
            raise Declined("the ref has moved")
        if write.message:
            self.push(write.ref, write.message)
        else:
            del self.refs[write.ref]

    def serial(self):
        return next(self._serial)

    def push(self, ref, message="", committed=""):
        self.refs[ref] = RawRef(ref, f"{self.serial():040x}", message, committed)
        return self

    def edit(self, number, **fields):
        self.issues[number] = replace(self.issues[number], **fields)
        return self

    def place(self, number, column, at):
        self.cards[number] = replace(self.cards[number], column=column, status=_NAMES[column], moved_at=at)
        return self
