"""The label mirror."""

from reconciler.model.cards import Listed
from reconciler.model.issues import Issue, Labelled
from tests.checks import cases, writes
from tests.fake.memory.hub import BACKLOG, DONE, IN_PROGRESS, IN_REVIEW

WRONG = ("status:in-review",)


@cases(
    {
        "Ready": (lambda h: h.ready(), ["status:ready"]),
        "In Progress": (lambda h: h.live(labels=("status:ready", *WRONG)), ["status:in-progress"]),
        "In Review": (lambda h: h.live(column=IN_REVIEW, labels=("Status:Ready",)), ["status:in-review"]),
        "right, in another case": (lambda h: h.ready(labels=("Status:Ready",)), ["Status:Ready"]),
        "other labels stay": (lambda h: h.ready(labels=("bug", "status:x")), ["bug", "status:x", "status:ready"]),
        "Backlog": (lambda h: h.issue(BACKLOG, labels=WRONG), []),
        "Backlog, with a claim": (lambda h: h.dead(column=BACKLOG, labels=WRONG), []),
        "closed in Done": (lambda h: h.issue(DONE, labels=WRONG, is_open=False), []),
        "closed, and not moved": (lambda h: h.ready(labels=WRONG, is_open=False).set(refused={"status"}), []),
        "off the board": (lambda h: h.ready(labels=WRONG).off_board(), []),
        "reaped by this sweep": (lambda h: h.dead(labels=("status:in-progress",)), ["status:ready"]),
        "finished by this sweep": (lambda h: h.issue(IN_REVIEW, labels=WRONG).pull(merged="1h"), []),
        "a reap that failed": (lambda h: h.dead().set(refused={"status"}), ["status:in-progress"]),
        "a pull request": (lambda h: h.issue(IN_PROGRESS, is_pull=True), []),
        "exempt": (lambda h: h.ready(labels=("epic", *WRONG)), ["epic", *WRONG]),
        "exempt, in Backlog": (lambda h: h.issue(BACKLOG, labels=("epic", *WRONG)), ["epic", *WRONG]),
        "it may be a hidden card": (lambda h: h.issue(DONE, labels=WRONG).set(board_fields={"hidden": 1}), [*WRONG]),
        "the list is cut short": (lambda h: h.issue(DONE, labels=WRONG).set(unreadable={Listed}), [*WRONG]),
        "the issue cannot be read": (lambda h: h.ready(labels=WRONG).set(unreadable={Issue}), [*WRONG]),
        "labels cannot be listed": (lambda h: h.issue(DONE, labels=WRONG).set(unreadable={Labelled}), [*WRONG]),
        "the mirror is off": (lambda h: h.ready(labels=WRONG).configure(mirror_labels=False), [*WRONG]),
    }
)
def test_labels_follow_the_board(hub, build, expected):
    build(hub.configure(mirror_labels=True)).sweep()
    assert list(hub.issues[7].labels) == expected
    assert hub.swept().sent == []


def test_the_write_is_told(hub):
    report = hub.configure(mirror_labels=True).ready(labels=WRONG).sweep()
    assert (writes(report), report.writes[0].rule) == (["labels 7"], "mirror")
    assert report.writes[0].summary == "Labels: add status:ready, remove status:in-review."
