"""The board on which release 0.1.0 wrote the files beside this one. They are never regenerated.

It swept `dead_work` and saved the snapshot. `meaning` of that report, and the comments that it left once issue 2 had
beaten again, are in written-0.1.0.json. So is its outage ref on `silent_fleet`: at the start, and once box-1 had
beaten an hour later.
"""


def dead_work(github):
    github.file(".github/flow-board.yml", "dashboard-issue: 99\noutage-machines: 0\n")
    github.require("test")
    github.issue(99)
    github.dead_claim(1)
    github.branch("issue-1-fix", age="9h")
    github.dead_claim(2)
    github.dead_claim(3, status="In Review")
    github.pull(13, head="issue-3-fix", body="Closes #3", checks={"test": "FAILURE"})
    github.dead_claim(4, status="In Review", age="5m")
    github.pull(14, head="issue-4-fix", body="Closes #4", checks={"test": "SUCCESS"}, age="1h")
    github.issue(5, status="Ready")
    github.branch("issue-5-a")
    github.branch("issue-5-b")
    github.issue(6, status="Ready")
    github.issue(7, status="Ready", blocked_by=[6])
    github.issue(8, status="Ready", assignees=["worker"])
    github.issue(9, status="In Progress", closed=True)


def silent_fleet(github):
    for number in (1, 2, 3):
        github.dead_claim(number)


def meaning(report):
    """What a report decided, without its wording."""
    return {
        "findings": [[each["kind"], each["issue"]] for each in report["findings"]],
        "remaining": [[each["kind"], each["issue"]] for each in report["remaining"]],
        "writes": sorted([each["kind"], each["issue"] or 0] for each in report["writes"]),
        "waiting": [[each["kind"], each["issue"]] for each in (report["next"], *report["waiting"])],
        "picks": report["picks"],
        "unknown": report["unknown"],
    }
