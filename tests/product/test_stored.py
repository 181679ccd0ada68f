"""What release 0.1.0 stored still opens, and means the same."""

import json
from pathlib import Path

import pytest

from tests.product.stored import scenario
from tests.render import gfm

STORED = Path(scenario.__file__).parent
WRITTEN = json.loads((STORED / "written-0.1.0.json").read_text(encoding="utf-8"))
ROWS = json.loads((STORED / "rows-0.1.0.json").read_text(encoding="utf-8"))
OUTAGE = "refs/flow-board/outage"


def sweep(flow_board):
    run = flow_board("reconcile", "--format", "json")
    assert run.code == 0, run.stdout
    return scenario.meaning(run.json)


@pytest.mark.parametrize(("name", "flags"), [("replay", []), ("replay a day later", ["--after", "1d"])])
def test_its_snapshot_gives_its_verdicts(flow_board, name, flags):
    report = flow_board("replay", STORED / "snapshot-0.1.0.json", "--format", "json", *flags).json
    meaning = scenario.meaning(report)
    # Every issue now has a turn, so its collision waits for the owner too.
    meaning["waiting"].remove(["stuck", 5])
    assert meaning == WRITTEN[name]


@pytest.mark.parametrize("name", ROWS)
def test_every_line_of_its_rows_is_still_shown(flow_board, name):
    run = flow_board("replay", STORED / name)
    rows = dict(gfm.rows(gfm.section(run.summary, "The board")))
    assert (run.code, rows.keys()) == (0, dict(ROWS[name]).keys())
    for issue, state in ROWS[name]:
        assert set(state.splitlines()) <= set(rows[issue].splitlines())


def test_its_comments_are_known_as_ours_and_none_is_posted_again(github, flow_board):
    scenario.dead_work(github)
    for number, (body,) in WRITTEN["comments"].items():
        github.comment(int(number), body, author="github-actions[bot]")
    for number in (1, 2):
        github.unassign(number, "worker")
        github.move(number, "Ready")

    report = sweep(flow_board)

    for finding in (["adoptable", 1], ["claimed-but-ready", 2], ["orphaned", 3]):
        assert finding in report["remaining"]
    assert [github.comments(number) for number in (1, 2, 13)] == [WRITTEN["comments"][key] for key in ("1", "2", "13")]
    assert len(github.comments(99)) == 1


def test_its_outage_still_holds_the_brake_and_is_not_paged_again(github, flow_board):
    scenario.silent_fleet(github.subscribe())
    github.ref(OUTAGE, WRITTEN["outage begun"])
    github.advance("1h")

    report = sweep(flow_board)

    assert (report["waiting"][0], report["writes"], github.pages) == (["outage", None], [], [])


def test_its_ended_outage_still_gives_every_claim_one_threshold(github, flow_board):
    scenario.silent_fleet(github)
    github.ref(OUTAGE, WRITTEN["outage ended"])
    github.advance("5h")
    github.beat("box-1", 1)
    assert sweep(flow_board)["writes"] == []

    github.advance("1s")
    assert [issue for kind, issue in sweep(flow_board)["writes"] if kind == "comment"] == [2, 3]


def test_an_orphan_that_it_announced_is_not_announced_again(github, flow_board):
    scenario.dead_work(github.subscribe())
    github.comment(13, WRITTEN["comments"]["13"][0], author="github-actions[bot]")

    assert ["orphaned", 3] in sweep(flow_board)["remaining"]
    assert [page["title"] for page in github.pages if "/pull/13" in page["message"]] == []
    assert "/pull/14" in github.pages[0]["message"]
