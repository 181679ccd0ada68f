"""What happens at each limit. Those that are slow to reach are lowered for the run."""

from pathlib import Path

import pytest

from reconciler import limits
from tests.safety.harness import found, reaped, unknown, writes


@pytest.fixture(autouse=True)
def dead_claim(github):
    github.dead_claim(1)


def test_settings_are_refused_from_one_byte_over(github, sweep):
    sweep.settings("#" * (limits.SETTINGS_BYTES + 1))
    result = sweep()
    assert (result.code, github.writes, "64 KiB" in result.summary) == (64, [], True)
    sweep.settings("#" * limits.SETTINGS_BYTES)
    assert reaped(sweep()) == [1]


def test_a_snapshot_over_the_limit_is_refused_unread(sweep, tmp_path):
    with (tmp_path / "huge.json").open("wb") as sparse:
        sparse.truncate(limits.SNAPSHOT_BYTES + 1)
    result = sweep.run("replay", tmp_path / "huge.json")
    assert (result.code, "256 MiB" in result.stderr) == (64, True)


@pytest.mark.parametrize("through", ["graphql", "rest"])
def test_too_many_active_cards_stop_the_sweep(github, sweep, through):
    sweep.patch("limits", "ACTIVE_CARDS", 2)
    if through == "rest":
        github.exhaust(github.project_token)
    github.issue(2, status="Ready")
    assert sweep("--dry-run").code == 0
    github.issue(3, status="Ready")
    result = sweep()
    assert (result.code, github.writes, "more than 2 cards" in result.summary) == (1, [], True)


def test_too_many_refs_are_unknown(github, sweep):
    sweep.patch("limits", "REFS", 2)
    github.branch("issue-1", age="9h")
    result = sweep()
    assert (result.code, unknown(result), github.writes) == (1, {"claim refs and branches"}, [])


def test_a_ref_with_too_long_a_message_protects_its_issue(github, sweep):
    padding = "x" * limits.REF_MESSAGE_CHARACTERS
    github.ref("refs/claims/issue-1", f"{github.message('refs/claims/issue-1')} note={padding}")
    result = sweep()
    assert (result.code, found(result, "unreadable-ref"), github.writes) == (0, [1], [])


def test_a_long_spec_is_cut_and_marked(github, sweep):
    github.issue(2, status="In Progress", assignees=["worker"], labels=["status:spec-review"])
    github.branch("issue-2-cache", files={"openspec/changes/cache/proposal.md": "word " * limits.SPEC_CHARACTERS})
    proposal = sweep("--dry-run").json["next"]["proposal"]
    assert (len(proposal["text"]), proposal["is_cut"]) == (limits.SPEC_CHARACTERS, True)


def test_a_list_that_goes_on_too_long_is_unknown(github, sweep):
    sweep.patch("limits", "PAGES_OF_ONE_LIST", 3)
    for _ in range(301):
        github.comment(1, "Any news?")
    result = sweep()
    assert (result.code, unknown(result), github.writes) == (1, {"comments"}, [])


def test_a_sweep_that_is_out_of_time_starts_nothing_more(github, sweep):
    sweep.patch("limits", "WRITING_SECONDS", -1)
    result = sweep()
    assert (result.code, github.writes, "ran out of time" in result.summary) == (0, [], True)


def test_many_writes_are_paced(github, sweep):
    for number in range(2, 22):
        github.issue(number, status="Ready")
    sweep.settings("mirror-labels: true")
    assert (len(writes(sweep())), sweep.pauses) == (25, [1, 1, 1, 1])


def test_the_docs_name_every_limit():
    page = (Path(__file__).parents[2] / "docs" / "safety.md").read_text()
    assert [name for name in vars(limits) if name.isupper() and f"`{name}`" not in page] == []
