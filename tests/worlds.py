"""The reference board, on which budgets are counted.

900 cards (10 Ready, 12 In Progress, 8 In Review, 170 Backlog, 700 Done), 20 claims on 6 machines, 12 open pull
requests with three checks each, 40 issue branches and 400 merged pull requests. Each machine has a worker that polls
and each claim a run, and 60 of the merged pull requests had 84 runs in the last week. A sweep of it writes nothing.
The busy board adds work for a sweep. The numbers below are the same at every scale.
"""

from reconciler.model.runs import Sighting

READY = range(1, 11)
IN_PROGRESS = range(11, 23)
IN_REVIEW = range(23, 31)
OPEN_PULLS = dict(zip(range(19, 31), range(31, 43), strict=True))  # issue: pull request
GREEN = range(23, 26)  # issues whose pull request can merge

ABANDONED = (51, 52)
ORPHANED, ORPHANED_PULL = 53, 57
COLLISION = 54
FINISHED = (55, 56)
FINISHED_PULL = 58  # merged, and closes the second of FINISHED, which is still open
DEAD_MACHINES = {51: "dead-1", 52: "dead-2", 53: "dead-3"}

_BLOCK = 100  # each further unit of scale repeats the active issues this much higher
_FIRST_INACTIVE = 10_001
_VERBS = ("Cache", "Validate", "Stream", "Retry", "Document", "Paginate", "Compress")
_THINGS = ("search results", "export jobs", "webhook payloads", "audit entries", "session tokens", "invoices")
_BODY = """\
## Why
{title}: callers do this by hand today, each in its own way, and two of them get the empty case wrong.

## Done when
- [ ] The behaviour is behind one function, and the old copies are gone.
- [ ] Empty, very large and malformed input each have a test.
- [ ] The reference page says what changed, with an example.

## Notes
Keep the public interface as it is. If the stored format has to change, split that into an issue of its own.
"""


def reference(github, *, busy=False, scale=1, inactive_scale=None):
    """Fill an empty fake. `scale` multiplies everything; `inactive_scale` overrides it for Backlog and Done."""
    github.require("test")
    github.workflow()
    for block in range(scale):
        _ready(github, block * _BLOCK)
        _claimed(github, block)
    _inactive(github, inactive_scale or scale, left_over_branches=20 * scale)
    _week(github, scale)
    if busy:
        _busy(github)
    return github


def title(number):
    return f"{_VERBS[number % len(_VERBS)]} {_THINGS[number % len(_THINGS)]}"


def branch(number):
    return f"issue-{number}-{title(number).lower().replace(' ', '-')}"


def _issue(github, number, status, **details):
    usual = {
        "body": _BODY.format(title=title(number)),
        "labels": ["enhancement" if number % 3 else "bug"],
        "priority": f"P{number % 4}",
        "milestone": "v1" if number % 2 else None,
        "age": f"{30 + number % 50}d",
    }
    return github.issue(number, title(number), status=status, **usual | details)


def _pull(github, number, issue, **details):
    body = f"Closes #{issue}\n\nMoves the logic behind one function, and tests empty, large and malformed input."
    return github.pull(number, title(issue), head=branch(issue), body=body, **details)


def _work(github, number, age):
    github.branch(branch(number), age=age, commits=2, files={f"src/change_{number}.py": f'"""{title(number)}."""\n'})


def _ready(github, offset):
    for place in READY:
        labels = {"labels": ["tooling"]} if place > 8 else {}
        _issue(github, offset + place, "Ready", moved=f"{place}d", **labels)


def _claimed(github, block):
    for place in (*IN_PROGRESS, *IN_REVIEW):
        number, machine = block * _BLOCK + place, f"box-{block * 6 + place % 6 + 1}"
        in_review, claimed = place in IN_REVIEW, f"{120 + 15 * place}m"
        status, moved = ("In Review", "70m") if in_review else ("In Progress", claimed)
        _issue(github, number, status, assignees=["worker"], moved=moved, assigned=claimed)
        github.claim(number, machine, age=claimed)
        github.beat(machine, number, age=f"{2 + place % 6 * 4}m")
        github.comment(number, f"Claimed on {machine}.", author="worker", age=claimed)
        github.comment(number, "The plan: one function, then the callers, then the page.", author="worker", age="2h")
        _work(github, number, age=f"{50 + place}m")
        if place in OPEN_PULLS:
            _open_pull(github, block * _BLOCK + OPEN_PULLS[place], number, place)
        ended = {"ended": "15m", "cost": 1 + place % 4 * 0.75} if in_review else {}
        github.run(number, machine, began=claimed, branch=branch(number), **ended)
    for place in range(1, 7):
        github.worker(f"box-{block * 6 + place}")


def _open_pull(github, number, issue, place):
    test = "SUCCESS" if place in GREEN else "FAILURE" if place % 4 == 0 else "IN_PROGRESS"
    checks = {"lint": "SUCCESS", "build": "SUCCESS", "test": test}
    _pull(github, number, issue, age=f"{40 + place}m", checks=checks, draft=place in IN_PROGRESS)
    github.comment(number, "Coverage is unchanged.", author="coverage[bot]", age="35m")
    if place in IN_REVIEW and place % 2:
        thread = github.review_comment(number, "What happens when the list is empty?", age="30m")
        github.review_comment(number, "It returns early; a test covers it.", thread=thread, author="worker", age="20m")


def _inactive(github, scale, left_over_branches):
    done, backlog = 700 * scale, 170 * scale
    for place in range(done):
        number, age = _FIRST_INACTIVE + place, f"{24 * 60 + 5 * place}m"
        _issue(github, number, "Done", assignees=["worker"], age="90d", moved=age, closed=age)
        if place < left_over_branches:
            _work(github, number, age)
        if place < 400 * scale:
            # Numbered apart from the issues, and by place alone, so that the newest are the same at every scale.
            _pull(github, 5 * _FIRST_INACTIVE + place, number, age=f"{26 * 60 + 5 * place}m", merged=age)
    for place in range(backlog):
        _issue(github, _FIRST_INACTIVE + done + place, "Backlog")


def _week(github, scale):
    """The runs behind the newest merges. Two in five of these issues had a run fail, some days before."""
    for place in range(60 * scale):
        number, merged, machine = _FIRST_INACTIVE + place, 24 * 60 + 5 * place, f"box-{place % (6 * scale) + 1}"
        if place % 5 < 2:
            began, failure = merged + 300 + place % 60 * 90, {"exit": 1, "saw": Sighting.NO_PULL, "cost": 0.4}
            github.run(number, machine, began=f"{began}m", ended=f"{began - 20}m", **failure)
        github.run(number, machine, began=f"{merged + 170}m", ended=f"{merged + 120}m", cost=1 + place % 7 * 0.3)


def _busy(github):
    for number, machine in DEAD_MACHINES.items():
        status, age = "In Review" if number == ORPHANED else "In Progress", f"{number - 42}h"
        _issue(github, number, status, assignees=["worker"], moved=age)
        github.claim(number, machine, age=f"{number - 41}h")
        github.beat(machine, number, age=age)
        _work(github, number, age)
    checks = {"lint": "SUCCESS", "build": "SUCCESS", "test": "FAILURE"}
    _pull(github, ORPHANED_PULL, ORPHANED, age="11h", checks=checks)
    _issue(github, COLLISION, "Ready", moved="2d")
    _work(github, COLLISION, "20m")
    closed, merged = FINISHED
    _issue(github, closed, "In Progress", assignees=["worker"], moved="6h", closed="1h")
    _issue(github, merged, "In Review", assignees=["worker"], moved="6h")
    _pull(github, FINISHED_PULL, merged, age="6h", merged="1h")
