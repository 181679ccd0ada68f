"""A small shop's board on the morning after a night's work, with one of most things that a sweep can find."""

from reconciler.model.marker import Marker
from reconciler.model.runs import TRY_LATER, Sighting

PASSED = {"lint": "SUCCESS", "test": "SUCCESS"}
CRASH = {"exit": 1, "saw": Sighting.NO_PULL}
PROPOSAL = """\
## Why
Shoppers abroad see prices in dollars until the last step, and many leave there.

## What changes
- Prices are converted once a day and stored with their rate.
- An order keeps the rate that it was placed at.
"""
# How many issues merged on each of the last seven days, today first.
MERGED = (2, 5, 1, 2, 6, 4, 3)


def fill(github):
    github.board.title = "Shop"
    github.require("test")
    for number in range(101, 125):
        github.issue(number, status="Backlog")
    _week(github)
    _ready(github)
    _the_owners(github)
    _the_fleets(github)
    _for_the_sweep(github)
    github.worker("box-1")
    github.worker("box-2")
    github.worker("box-3", "paused", why="machine")


def _week(github):
    hours = (24 * day + 2 + place for day, count in enumerate(MERGED) for place in range(count))
    for place, ago in enumerate(hours):
        number, machine, merged = 201 + place, f"box-{place % 3 + 1}", 60 * ago
        github.issue(number, status="Done", closed=f"{merged}m")
        github.pull(301 + place, body=f"Closes #{number}", age=f"{merged + 50}m", merged=f"{merged}m")
        if place % 6 == 2 or place == 13:
            github.run(number, machine, began=f"{merged + 200}m", ended=f"{merged + 180}m", cost=0.6, **CRASH)
        began = merged + 80 + place % 5 * 10
        github.run(number, machine, began=f"{began}m", ended=f"{merged + 50}m", cost=1.1 + place % 4 * 0.45)


def _ready(github):
    github.issue(31, "Save a basket for later", status="Ready", priority="P1", milestone="Spring", age="12d")
    github.issue(34, "Filter orders by date", status="Ready", priority="P2", age="6d")
    github.issue(36, "Speed up the test suite", status="Ready", labels=["tooling"], age="20d")


def _the_owners(github):
    branch = _work(github, 12, "Check out as a guest", "guest-checkout", "box-1", "In Review", "50m", priority="P0")
    github.run(12, "box-2", began="3h", ended="170m", branch=branch, cost=0.7, **CRASH)
    note = "Guests get a link by mail."
    github.end_claim(github.run(12, "box-1", began="2h", ended="50m", branch=branch, cost=2.4, note=note))
    pull = github.pull(
        40, "Let a shopper pay without an account", head=branch, body="Closes #12", age="50m", checks=PASSED
    )
    pull.additions, pull.deletions = 214, 38

    branch = _work(github, 21, "Show prices in local currency", "local-prices", "box-2", "In Progress", "2h")
    github.file("openspec/changes/local-prices/proposal.md", PROPOSAL, branch=branch, age="2h")
    github.label(21, "status:spec-review", age="2h")
    github.end_claim(github.run(21, "box-2", began="150m", ended="2h", branch=branch, saw=Sighting.WAITING, cost=0.8))

    branch = _work(github, 24, "Import stock from CSV", "import-stock", "box-3", "In Progress", "3h")
    run = github.run(24, "box-3", began="4h", ended="3h", branch=branch, saw=Sighting.WAITING, asked=True, cost=1.3)
    question = "Should one bad row stop the import, or be skipped and listed?"
    github.comment(24, f"{Marker('asked', 24, run=run.id)}\n\n{question}", author="worker", age="3h")
    github.label(24, "needs-decision", age="3h")
    github.end_claim(run)


def _the_fleets(github):
    branch = _work(github, 18, "Track a parcel", "track-parcel", "box-1", "In Progress", "35m", priority="P1")
    github.run(18, "box-1", began="35m", branch=branch)
    github.beat("box-1", 18, age="3m")

    branch = _work(github, 9, "Refund part of an order", "partial-refund", "box-2", "In Progress", "12m", pushed="40m")
    github.pull(38, head=branch, body="Closes #9", age="40m", checks=PASSED | {"test": "FAILURE"})
    github.run(9, "box-1", began="100m", ended="40m", branch=branch, cost=2.1)
    github.run(9, "box-2", began="12m", branch=branch, task="checks", pull=38)
    github.beat("box-2", 9, age="2m")

    github.issue(33, "Resend a receipt", status="Ready", priority="P2", age="8d", moved="3m")
    limit = {"exit": TRY_LATER, "saw": Sighting.NO_PULL, "pushed": False}
    github.end_claim(github.run(33, "box-3", began="4m", ended="3m", **limit))


def _for_the_sweep(github):
    _work(github, 7, "Search by product code", "search-by-code", "laptop", "In Progress", "11h", pushed="9h")
    github.beat("laptop", 7, age="9h")
    branch = _work(github, 15, "Print a packing slip", "packing-slip", "old-vm", "In Review", "14h", pushed="7h")
    github.pull(37, head=branch, body="Closes #15", age="7h", checks=PASSED | {"test": "FAILURE"})
    github.beat("old-vm", 15, age="7h")
    github.issue(35, "Rate a product", status="Ready", priority="P2", age="8d", moved="1d")
    github.branch("issue-35-ratings", age="25m")
    github.issue(5, "Fix the rounding of tax", status="In Review", assignees=["worker"], moved="5h", closed="1h")


def _work(github, number, title, slug, machine, status, moved, *, pushed=None, **details):
    github.issue(number, title, status=status, assignees=["worker"], assigned=moved, moved=moved, **details)
    github.claim(number, machine, age=moved)
    github.branch(branch := f"issue-{number}-{slug}", age=pushed or moved, commits=3)
    return branch
