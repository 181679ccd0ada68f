"""When a card goes to Done."""

from tests.checks import cases, finding, item, kinds, writes
from tests.fake.memory.hub import BACKLOG, DONE, IN_PROGRESS, IN_REVIEW, READY


def merged(hub):
    return hub.issue(IN_REVIEW, moved="6h").assign("6h").pull("6h", merged="1h")


@cases(
    {
        "closed in Ready": lambda h: h.ready(is_open=False).branch("9h"),
        "closed In Progress, with a dead claim": lambda h: h.dead(is_open=False),
        "closed In Review, with an open pull request": lambda h: h.orphan(is_open=False),
        "a card that is a closed pull request": lambda h: h.issue(IN_REVIEW, is_pull=True, is_open=False),
        "its closing pull request merged": merged,
        "the same, In Progress": lambda h: merged(h).move(IN_PROGRESS, "6h"),
        "moved in the merge's second": lambda h: merged(h).move(IN_REVIEW, "1h"),
        "claimed before the merge": lambda h: merged(h).claim("9h").beat("9h"),
        "reopened, then merged again": lambda h: merged(h).pull(number=90, merged="3h").edit(7, reopened_at=h.at("2h")),
    }
)
def test_only_status_is_written(hub, build):
    refs = dict(build(hub).refs)
    report = hub.sweep()
    assert (writes(report), hub.cards[7].column, hub.refs) == (["status 7"], DONE, refs)
    assert kinds(report) - {"leaked-ref"} == {"finished"}
    assert item(report).status == DONE
    assert writes(hub.sweep()) == []


@cases(
    {
        "closed in Backlog": lambda h: h.issue(BACKLOG, is_open=False),
        "closed and exempt": lambda h: h.ready(is_open=False).label("flow-board:ignore"),
        "a card that is an open pull request": lambda h: h.issue(IN_REVIEW, is_pull=True),
        "merged, in Ready": lambda h: merged(h).move(READY, "6h"),
        "a slice": lambda h: merged(h).pull_is(closes=()),
        "merged into a side branch": lambda h: merged(h).pull_is(to_default_branch=False),
        "closed unmerged": lambda h: merged(h).pull_is(merged_at=None),
        "another is open": lambda h: merged(h).pull("1h", number=90),
        "reopened since": lambda h: merged(h).edit(7, reopened_at=h.at("30m")),
        "perhaps reopened since": lambda h: merged(h).edit(7, unseen_until=h.at("30m")),
        "moved since": lambda h: merged(h).move(IN_PROGRESS, "30m"),
        "claimed since": lambda h: merged(h).claim("30m"),
        "perhaps claimed since": lambda h: merged(h).claim("?"),
        "reopened meanwhile": lambda h: h.ready(is_open=False).set(meanwhile=lambda h: h.edit(7, is_open=True)),
    }
)
def test_not_finished(hub, build):
    assert build(hub).swept().sent == []


def test_the_finding_links_the_merge_and_the_counts_follow(hub):
    report = merged(hub).issue(DONE, 8).issue(DONE, 9).claim("9h", 9).ready(10).sweep()
    assert finding(report, "finished").summary == "Its closing pull request merged 1h ago."
    assert [link.number for link in finding(report, "finished").links] == [107]
    assert [column.count for column in report.columns] == [0, 1, 0, 0, 3]
    assert [each.issue for each in report.items] == [7, 10]
