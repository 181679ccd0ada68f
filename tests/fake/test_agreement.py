"""The fake in memory and the fake on the wire, given the same board, lead to the same sweep and the same result."""

import json
import re

import pytest

from reconciler.model.marker import parse_marker
from reconciler.render.summary import as_json
from tests.fake.memory.hub import BACKLOG, IN_PROGRESS, IN_REVIEW, READY, Hub
from tests.fake.memory.store import URGENT

_RESULTS = {"passed": "SUCCESS", "failed": "FAILURE", "pending": "PENDING"}
_COMPARED = ("findings", "writes", "next", "waiting", "queue", "items", "remaining", "fleet", "unknown", "refusals")


class Twins(Hub):
    """A hub whose builders also build on the wire."""

    def __init__(self, github):
        super().__init__()
        self.github, self.now, self._settings = github, github.now, {}
        github.require(*self.required)

    def configure(self, **settings):
        self._settings |= {name.replace("_", "-"): value for name, value in settings.items()}
        self.github.file(".github/flow-board.yml", json.dumps(self._settings))
        return super().configure(**settings)

    def wait(self, span):
        self.github.advance(span)
        return super().wait(span)

    def issue(self, column, n=7, *, priority=None, **fields):
        closed = None if fields.get("is_open", True) else "1h"
        self.github.issue(n, age="50d", locked=fields.get("locked", False), closed=closed)
        super().issue(column, n, priority=priority, **fields)
        if priority is not None:
            self.github.choose(self.github.card(n), "Priority", f"P{priority}", age="20d")
        return self

    def move(self, column, age="0s", n=7):
        super().move(column, age, n)
        self.github.move(n, self.cards[n].status, age=age)
        return self

    def assign(self, age="0s", n=7, login="worker"):
        self.github.assign(n, login, age=age)
        return super().assign(age, n, login)

    def label(self, name, age="9h", n=7):
        self.github.label(n, name, age=age)
        return super().label(name, age, n)

    def comment(self, age, on=7, order=None):
        self.github.comment(on, f"{order.upper()}: as agreed" if order else "Looking.", age=age)
        return super().comment(age, on, order=order)

    def claim(self, age, n=7, machine="box-7"):
        self.github.claim(n, machine, age=age)
        return super().claim(age, n, machine)

    def beat(self, age, n=7, machine="box-7"):
        self.github.beat(machine, n, age=age)
        return super().beat(age, n, machine)

    def branch(self, age, name="issue-7-fix"):
        self.github.branch(name, age=age)
        return super().branch(age, name)

    def pull(self, age="9h", n=7, *, ci="failed", merged=None, is_draft=False):
        """On the wire an open pull request always has its branch, so the hub gets one too."""
        head, state = f"issue-{n}-fix", {"merged": merged, "draft": is_draft, "checks": {"test": _RESULTS[ci]}}
        self.github.pull(100 + n, "A change", head=head, body=f"Closes #{n}", age=age, **state)
        if not merged:
            super().branch(age, head)
        return super().pull(age, n, ci=ci, merged=merged, is_draft=is_draft)


# Each board is swept, then changed by each further step and swept again.
BOARDS = {
    "reaps": [
        lambda h: h.dead(1).branch("9h", "issue-1-fix").dead(2).dead(3, locked=True).live(4),
        lambda h: h.wait("1h").beat("1m", 2, "box-2"),
    ],
    "orphans": [
        lambda h: h.orphan(1).orphan(2).comment("5m", 102).live(3).pull("1h", 3, ci="pending", is_draft=True),
        lambda h: h.wait("3h").beat("1m", 3, "box-3"),
    ],
    "an outage": [lambda h: h.dead(1).dead(2).orphan(3), lambda h: h.wait("1h").beat("1m", 1, "box-1")],
    "finished work": [
        lambda h: h.live(1, is_open=False).dead(2, column=IN_REVIEW).pull("9h", 2, merged="1h").issue(IN_REVIEW, 3)
    ],
    "merges": [
        lambda h: (
            h.configure(merge_on_green={"issues": [1, 2, 3]})
            .green(1)
            .live(2, column=IN_REVIEW)
            .pull("5m", 2, ci="pending")
            .green(3)
            .comment("1m", 103, order="hold")
            .green(4)
        )
    ],
    "picks and questions": [
        lambda h: h.ready(1).ready(2, priority=1).ready(3).label("tooling", n=3).ready(4).branch("1h", "issue-4-fix"),
        lambda h: h.live(5).label("needs-decision", n=5).issue(IN_PROGRESS, 6),
    ],
    "the mirror": [
        lambda h: (
            h.configure(mirror_labels=True)
            .issue(READY, 1)
            .label("status:in-review", n=1)
            .issue(BACKLOG, 2)
            .label("status:ready", n=2)
            .dead(3)
        )
    ],
}


@pytest.mark.parametrize("steps", BOARDS.values(), ids=BOARDS)
def test_both_fakes_give_the_same_report_and_are_left_the_same(github, flow_board, steps):
    twins = Twins(github.subscribe()).configure(notify=list(URGENT))
    for step in steps:
        step(twins)
        in_memory, on_the_wire = json.loads(as_json(twins.sweep())), flow_board("reconcile", "--format", "json").json
        assert in_memory["findings"] or in_memory["writes"]
        for field in _COMPARED:
            assert _without_identities(on_the_wire[field]) == _without_identities(in_memory[field]), field
        assert _state_on_the_wire(github) == _state_in_memory(twins)


def _without_identities(value):
    """Each fake has its own address, SHAs and comment ids. The hub's branches are always two commits ahead."""
    text = re.sub(r"https?://[\w.:]+|\b[0-9a-f]{40}\b|issuecomment-\d+|\d+ commits? ahead", "*", json.dumps(value))
    return json.loads(text)


def _state_on_the_wire(github):
    state = github.state()
    subjects = state["issues"] | state["pulls"]
    markers = {n: [parse_marker(body) for body in each["comments"]] for n, each in subjects.items()}
    return {
        "cards": state["board"],
        "issues": {n: (each["assignees"], each["labels"]) for n, each in state["issues"].items()},
        "pulls": {n: (each["state"] == "MERGED", each["armed"]) for n, each in state["pulls"].items()},
        "markers": {n: _without_identities(list(map(str, found))) for n, found in markers.items()},
        "refs": state["refs"].keys() - {"refs/heads/main"},
    }


def _state_in_memory(hub):
    markers = {n: [comment.marker for comment in hub.comments[n]] for n in hub.issues | hub.pulls}
    return {
        "cards": {n: card.status for n, card in hub.cards.items()},
        "issues": {n: (sorted(issue.assignees), sorted(issue.labels)) for n, issue in hub.issues.items()},
        "pulls": {n: (bool(pull.merged_at), hub.activity[n].is_armed) for n, pull in hub.pulls.items()},
        "markers": {n: _without_identities(list(map(str, found))) for n, found in markers.items()},
        "refs": set(hub.refs),
    }
