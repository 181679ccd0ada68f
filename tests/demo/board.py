"""A small shop's board, with one of most things that a sweep can find."""

PASSED = {"lint": "SUCCESS", "test": "SUCCESS"}
PROPOSAL = """\
## Why
Shoppers abroad see prices in dollars until the last step, and many leave there.

## What changes
- Prices are converted once a day and stored with their rate.
- An order keeps the rate that it was placed at.
"""


def fill(github):
    github.board.title = "Shop"
    github.require("test")
    for number in range(101, 125):
        github.issue(number, status="Backlog")
    for number in range(201, 259):
        github.issue(number, status="Done", closed="9d")
    _ready(github)
    _healthy(github)
    _troubled(github)


def _ready(github):
    github.issue(31, "Save a basket for later", status="Ready", priority="P1", milestone="Spring", age="12d")
    github.issue(34, "Filter orders by date", status="Ready", priority="P2", age="6d")
    github.issue(36, "Speed up the test suite", status="Ready", labels=["tooling"], age="20d")
    github.issue(33, "Resend a receipt", status="Ready", priority="P2", age="8d")
    github.branch("issue-33-resend-receipt", age="25m")


def _healthy(github):
    _work(github, 12, "Check out as a guest", "guest-checkout", "box-1", "In Review", "6h", pushed="50m", priority="P0")
    github.pull(40, head="issue-12-guest-checkout", body="Closes #12", author="agent", age="50m", checks=PASSED)
    _work(github, 18, "Track a parcel", "track-parcel", "box-1", "In Progress", "2h", pushed="15m", priority="P1")
    github.beat("box-1", 18, age="3m")

    _work(github, 21, "Show prices in local currency", "local-prices", "box-2", "In Progress", "3h", pushed="2h")
    github.file("openspec/changes/local-prices/proposal.md", PROPOSAL, branch="issue-21-local-prices", age="2h")
    github.label(21, "status:spec-review", age="2h")
    github.beat("box-2", 21, age="2h")

    _work(github, 24, "Import stock from CSV", "import-stock", "box-3", "In Progress", "5h", pushed="200m")
    github.beat("box-3", 24, age="200m")


def _troubled(github):
    _work(github, 7, "Search by product code", "search-by-code", "box-4", "In Progress", "11h", pushed="9h")
    github.beat("box-4", 7, age="9h")

    _work(github, 9, "Refund part of an order", "partial-refund", "box-5", "In Review", "14h", pushed="7h")
    checks = PASSED | {"test": "FAILURE"}
    github.pull(38, head="issue-9-partial-refund", body="Closes #9", author="agent", age="7h", checks=checks)
    github.beat("box-5", 9, age="7h")

    github.issue(5, "Fix the rounding of tax", status="In Review", assignees=["agent"], moved="5h", closed="1h")


def _work(github, number, title, slug, machine, status, claimed, *, pushed, **details):
    github.issue(number, title, status=status, assignees=["agent"], assigned=claimed, moved=claimed, **details)
    github.claim(number, machine, age=claimed)
    github.branch(f"issue-{number}-{slug}", age=pushed, commits=3)
