"""Tables of named cases, and short ways to look into a report."""

import pytest


def cases(table):
    """Runs a test on each row. A row is a function that builds a world, alone or with what is expected."""
    rows = list(table.values())
    return pytest.mark.parametrize("build, expected" if isinstance(rows[0], tuple) else "build", rows, ids=list(table))


def kinds(report, n=7):
    return {finding.kind for finding in report.findings if finding.issue == n}


def finding(report, kind):
    (found,) = (each for each in report.findings if each.kind == kind)
    return found


def item(report, n=7):
    return next(each for each in report.items if each.issue == n)


def writes(report):
    """Each write as its kind and issue, then its outcome unless it went through."""
    return [
        " ".join(str(part) for part in (w.kind, w.issue, w.outcome) if part not in (None, "done", "planned"))
        for w in report.writes
    ]


def verdict(hub, rule, n=7):
    return next(each for each in hub.explain(n).verdicts if each.rule == rule)
