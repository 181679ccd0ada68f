from typing import get_args

import pytest
from msgspec.structs import replace

from reconciler.model.cards import Column
from reconciler.model.report import ColumnSummary, Machine, NextKind, Report, Tally
from reconciler.render.summary import dashboard, page
from reconciler.rules.table import FINDING_KINDS
from tests.render import gfm
from tests.render import reports as r


def read(report):
    return gfm.seen(gfm.parse(page(report))).strip()


def headings(markdown):
    return [gfm.seen(node) for node in gfm.parse(markdown) if node.tag in ("h2", "h3", "h4")]


def test_sections_come_in_the_order_of_their_urgency():
    text = read(r.troubled())
    marks = [
        "Could not read pull requests: GraphQL quota is spent",
        "Refused to reap #3: Its claim is fresh.",
        "1 write failed on #8: GitHub answered 502.",
        "The cards were read through REST.",
        "Needs you: Approve the spec",
        "Refund part of an order.",
        "Answer #4",
        "Branch with no claim: #16",
        "Issues: 2 yours, 3 with agents.",
        "Paused: box-4, as the agent asked to try later.",
        "Why and how",
        "What this sweep",
        "The board",
        "The fleet",
        "The last 7 days",
        "COLLISION-WINDOW",
        "Spent 4 API requests and 6 GraphQL points",
    ]
    assert sorted(marks, key=text.index) == marks


def test_all_but_the_owners_turns_and_the_counts_is_folded():
    markdown = page(r.troubled())
    assert [gfm.seen(fold[0]) for fold in gfm.parse(markdown).findall("details")] == [
        "Why and how: 1 other thing to settle",
        "What this sweep would change: 6 writes",
        "The board: 3 active cards",
        "The fleet: 4 machines, 1 paused, 1 silent",
        "The last 7 days: 9 merged, $2.50",
        "Details: findings by kind, settings",
    ]
    assert not {"table", "pre"} & set(gfm.tags(gfm.opening(markdown)))
    assert "collision" not in gfm.seen(gfm.opening(markdown)).lower()


def test_a_merge_has_enough_to_decide_its_link_and_its_command():
    facts = {"pull_title": "Pay as a guest", "additions": 1200, "deletions": 3, "runs": 2, "cost": 3.1, "note": "Done."}
    top = gfm.section(page(r.busy(next=replace(r.busy().next, since=r.ago(2), **facts))), "👉 Needs you: Merge")
    assert [gfm.seen(each) for each in top.findall("p")[:4]] == [
        "#12 Task 12\nPull request: Pay as a guest\n+1,200 -3 lines, waiting 2h, 2 runs, $3.10",
        'It waits.\nThe agent\'s note: "Done."',
        "Open pull request #40 to merge it",
        "gh pr merge 40 --auto --squash --delete-branch",
    ]
    assert gfm.links(top)["Open pull request #40 to merge it"] == f"{r.REPO}/pull/40"


def test_a_long_proposal_is_folded_and_its_link_is_not():
    opening = gfm.seen(gfm.opening(page(r.quiet(next=r.spec("Refunds.\n" * 50)))))
    assert ("Refunds" in opening, "The proposal" in opening, "to approve it" in opening) == (False, True, True)


def test_each_other_turn_is_a_line_and_none_is_lost():
    waiting = tuple(r.thing("merge", number, since=r.ago(1), command=f"merge {number}") for number in range(1, 14))
    markdown = page(r.busy(waiting=waiting))
    lines = [gfm.seen(each) for each in gfm.section(markdown, "Also waiting").iter("li")]
    assert (lines[0], lines[10:]) == ("Merge #1 Task 1 (1h)", ["And 3 more, folded below."])
    commands = [gfm.seen(code) for code in gfm.section(markdown, "Why and how").iter("code")]
    assert commands == [each.command for each in waiting]


def test_what_changed_is_one_sentence():
    writes = (*r.reap(8), *r.reap(9), *r.reap(6, "done", "done", "failed"), r.write("status", 5, rule="finished"))
    assert "This sweep reaped #8, #9; finished #5." in read(r.quiet(writes=writes))
    assert "This sweep would reap #8." in read(r.quiet(writes=r.reap(8, "planned", "planned", "planned")))


def test_the_week_has_its_figures_and_its_chart():
    days = {r.ago(24).date(): Tally(runs=70, failed=1), r.NOW.date(): Tally(runs=10, failed=9, cost=1)}
    week = gfm.section(page(r.quiet(week=replace(r.WEEK, days=days, is_merged_exact=False))), "The last 7 days")
    assert gfm.seen(week.findall("p")[1]).splitlines() == [
        "Merged: at least 9 pull requests; not all were counted.",
        "Claim to merge: 1h30m, the median of 8.",
        "Runs: 4, of which 1 failed.",
        "Reported cost: $2.50, from 3 runs.",
    ]
    assert gfm.rows(week) == [
        ["Mon", "🟦🟦🟦🟦🟦🟥 70 (1 failed)", ""],
        ["Tue", "🟦🟥 10 (9 failed)", "$1.00"],
        ["box-1", "4 (1 failed)", "$2.50"],
    ]


@pytest.mark.parametrize("kind", get_args(NextKind))
def test_the_first_line_says_whether_the_owner_is_needed(kind):
    first = headings(page(r.quiet(next=r.thing(kind))))[0]
    assert ("Needs you" in first) == (kind not in ("pick", "nothing"))


def test_without_a_next_thing_the_page_does_not_look_calm():
    text = read(r.quiet(next=None, unknown=(r.UNKNOWN,)))
    assert "No next thing can be named" in text
    assert "Nothing needs you" not in text


@pytest.mark.parametrize(
    "trouble",
    [
        {"unknown": (r.UNKNOWN,)},
        {"turns": {"unknown": 1}},
        {"context": replace(r.CONTEXT, hidden=1)},
        r.looking_at(r.collision(16)),
        {"writes": r.reap(8, "done", "done", "failed")},
        {"next": r.thing("pick", 15)},
    ],
)
def test_the_page_reassures_only_when_nothing_is_the_owners_or_unknown(trouble):
    calm = r.quiet(next=r.thing("nothing"))
    assert headings(page(calm))[0] == "✅ Nothing needs you"
    assert "Nothing needs you" not in page(replace(calm, **trouble))


def test_the_pick_list_keeps_its_order_and_sets_tooling_apart():
    tool = r.item(17, is_tooling=True, is_offered=True, offer="It cites a false PASS.")
    markdown = page(r.quiet(items=(*r.quiet().items, tool), picks=(15, 14, 17), queue=(15, 14, 17)))
    assert list(gfm.links(gfm.section(markdown, "Product"))) == ["#15", "#14"]
    assert "#17 Task 17\nIt cites a false PASS." in gfm.seen(gfm.section(markdown, "Tooling"))
    assert list(gfm.links(gfm.section(markdown, "Ready: product"))) == ["#15", "#14"]
    assert list(gfm.links(gfm.section(markdown, "Ready: tooling"))) == ["#17"]


def test_a_stop_opens_the_page_and_offers_nothing():
    text = read(Report(mode="sweep", stop=r.STOP))
    assert text.splitlines()[:4] == [
        "⛔ board unreachable",
        "Login: acme-bot",
        f"Cause: {r.STOP.cause}",
        f"Fix: {r.STOP.fix}",
    ]
    assert text.index("This is not a queue.") < text.index("Export orders")
    assert "Next" not in text


@pytest.mark.parametrize(("mode", "opening"), [("dry-run", "Dry run"), ("replay", "Replay"), ("demo", "Demo")])
def test_a_page_that_is_not_of_a_live_sweep_says_so_first(mode, opening):
    assert read(r.quiet(mode=mode)).startswith(f"⚠️ {opening}")


def test_half_a_reap_says_which_steps_happened_and_links_the_comment():
    changes = gfm.section(page(r.quiet(writes=r.reap(8, "done", "skipped", "failed"))), "What this sweep changed")
    [entry] = changes.iter("li")
    assert [line.split(":")[0] for line in gfm.seen(entry).splitlines()] == ["#8 Task 8", "Done", "Skipped", "Failed"]
    assert f"{r.REPO}/issues/8#issuecomment-1" in gfm.links(entry).values()


def test_a_dry_run_shows_each_text_in_full():
    writes = r.reap(8, "planned", "planned", "planned")
    changes = gfm.section(page(r.quiet(mode="dry-run", writes=writes)), "What this sweep would change")
    assert gfm.seen(changes.find(".//details/pre")) == writes[0].text + "\n"


@pytest.mark.parametrize("kind", FINDING_KINDS)
def test_every_kind_of_finding_has_its_remedy_and_command(kind):
    look = gfm.section(page(r.quiet(**r.looking_at(r.finding(kind, 7, command=r.ADOPT)))), "Needs a look")
    assert "Put it right." in gfm.seen(look)
    assert gfm.seen(look.find(".//li/p/code")) == r.ADOPT


def test_a_row_tells_its_state_in_words():
    markdown = page(r.busy())
    assert ["#16 Task 16", "Not offered: It has a branch."] in gfm.rows(gfm.section(markdown, "Ready: product"))
    assert gfm.rows(gfm.section(markdown, "In Review"))[0] == [
        "#7 Task 7",
        "PR #41, CI failing\nbox-3, beat 9h ago (stale)\nassigned to acme-bot",
    ]


def test_what_was_not_read_does_not_look_empty():
    report = r.quiet(
        items=(r.item(3, Column.IN_PROGRESS, machine="box-1", unknown=True),),
        columns=(ColumnSummary(Column.DONE, "Done", None, r.BOARD),),
        fleet=(Machine("box-1", (3,), None, is_stale=False),),
        unknown=(r.UNKNOWN,),
    )
    text = read(report)
    assert "Not fully read" in text
    assert "Done not counted" in text
    assert "no heartbeat" not in text


def test_worktrees_show_only_on_a_workstation():
    assert "orktree" not in page(r.busy())
    assert "../shop-12" in page(r.busy(context=replace(r.CONTEXT, has_worktrees=True)))


def test_the_fleet_has_the_forecast():
    fleet = gfm.rows(gfm.section(page(r.busy()), "The fleet"))
    assert ["box-2", "#5: Reaped in 40m unless box-2 beats.\nbeat 3h ago"] in fleet
    assert ["box-4\npaused", "The agent asked to try later. It tries again at 12:30 UTC.\nseen 6m ago"] in fleet


def test_every_number_is_a_link():
    assert [piece for piece in gfm.scanned(gfm.parse(page(r.troubled()))) if "#" in piece] == []


def test_the_dashboard_holds_nothing_of_one_run_or_one_workstation():
    report = r.troubled()
    elsewhere = replace(report.context, has_worktrees=False, settings_source="a local file")
    other_run = replace(report, mode="dry-run", dry_run=True, writes=(), refusals=(), cost=None, context=elsewhere)
    assert dashboard(report) == dashboard(other_run)
    assert "as of 2027-01-05 12:00 UTC" in dashboard(report)
    assert "**Could not read** pull requests" in dashboard(report)
