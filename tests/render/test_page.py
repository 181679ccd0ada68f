from typing import get_args

import pytest
from msgspec.structs import replace

from reconciler.model.cards import Column
from reconciler.model.report import ColumnSummary, Machine, NextKind, Report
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
        "Also waiting: a spec on #9",
        "Refund part of an order.",
        "What this sweep",
        "Collision: #16",
        "The board",
        "The fleet",
        "Spent 4 API requests and 6 GraphQL points",
    ]
    assert sorted(marks, key=text.index) == marks


def test_a_quiet_board_has_no_empty_section_and_one_screen_above_its_tables():
    items = tuple(r.item(number, is_offered=True) for number in range(1, 11))
    report = r.quiet(items=items, picks=(1, 2, 3, 4, 5), fleet=())
    assert headings(page(report)) == ["✅ Nothing needs you. Next: Start new work", "The board", "Ready (10)"]
    assert len(page(report).split("| Issue")[0].splitlines()) <= 20


def test_the_next_thing_has_its_link_its_command_and_why_it_won():
    top = gfm.section(page(r.busy()), "👉 Needs you: Merge the pull request")
    assert gfm.links(top)["Open pull request #40"] == f"{r.REPO}/pull/40"
    assert gfm.seen(top.find("pre")) == "gh pr merge 40 --auto --squash --delete-branch\n"
    assert "Why first: A merge comes before a spec." in gfm.seen(top)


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
    [{"unknown": (r.UNKNOWN,)}, {"remaining": (r.collision(16),)}, {"writes": r.reap(8, "done", "done", "failed")}],
)
def test_a_pick_reassures_only_when_nothing_else_is_wrong(trouble):
    assert headings(page(r.quiet(**trouble)))[0] == "Next: Start new work"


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
    look = gfm.section(page(r.quiet(remaining=(r.finding(kind, 7, command=r.ADOPT),))), "Needs a look")
    assert "Put it right." in gfm.seen(look)
    assert gfm.seen(look.find(".//li/pre")) == r.ADOPT + "\n"


def test_the_next_thing_is_not_told_twice():
    assert page(r.busy(next=r.thing("orphaned", 7, command=r.ADOPT))).count(r.ADOPT) == 1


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
    assert ["box-2\nbeat 3h ago", "#5: Reaped in 40m unless box-2 beats."] in fleet


def test_every_number_is_a_link():
    assert [piece for piece in gfm.scanned(gfm.parse(page(r.troubled()))) if "#" in piece] == []


def test_the_dashboard_holds_nothing_of_one_run_or_one_workstation():
    report = r.troubled()
    elsewhere = replace(report.context, has_worktrees=False, settings_source="a local file")
    other_run = replace(report, mode="dry-run", dry_run=True, writes=(), refusals=(), cost=None, context=elsewhere)
    assert dashboard(report) == dashboard(other_run)
    assert "Ages are as of 2027-01-05 12:00 UTC" in dashboard(report)
    assert "**Could not read** pull requests" in dashboard(report)
