"""adopt takes silent claims, and no others."""

import pytest

from tests.worker.test_claims import PUSH, REF

SETTINGS = ".github/flow-board.yml"


def test_adoption_swaps_the_claim_drops_the_old_lane_and_names_the_branch(github, box):
    old = github.dead_claim(7)
    github.lane("box-7", 7, age="9h", every=300)
    github.lane("box-7", 8)
    github.beat("box-7", 8)
    github.branch("issue-7-first-try", age="2d")
    github.branch("issue-7-parser", age="9h")

    adopted = box("adopt", 7, "--expect", old)

    holder = f"sha={github.refs()[REF]} machine=box-1 actor=flow"
    assert adopted.stdout == f"CLAIM: ADOPTED issue=7 ref={REF} {holder} from={old} branch=issue-7-parser\n"
    assert (adopted.code, list(github.refs("refs/lane-claims/"))) == (0, ["refs/lane-claims/box-7/8"])


SIGNS = {
    "a heartbeat from any machine": lambda github: github.beat("box-3", 7, age="3h59m"),
    "a lane": lambda github: github.lane("box-7", 7, age="1h"),
    "the older form of lane": lambda github: github.lane("box-7", 7, age="1h", legacy=True),
    "a commit": lambda github: github.branch("claude/issue-7-x", age="1h"),
    "a time in the future": lambda github: github.beat("box-7", 7, age="-2d"),
    "an unreadable time": lambda github: github.ref("refs/lane-claims/box-7/7", "claim ts=never"),
}


@pytest.mark.parametrize("sign", SIGNS)
def test_any_sign_of_life_refuses_by_the_servers_clock(github, box, sign):
    """The fake's date is long past, so by this machine's own clock every sign is stale."""
    old = github.dead_claim(7)
    SIGNS[sign](github)

    refused = box("adopt", 7, "--expect", old)

    assert (refused.code, github.writes) == (2, [])
    assert refused.stdout.startswith(f"CLAIM: ADOPT-LOST issue=7 ref={REF} expected={old} actual={old} ")
    assert "reason=sign-of-life" in refused.stdout


def test_force_overrules_a_sign_of_life_and_records_why(github, box):
    old = github.claim(7, "box-2")

    assert box("adopt", 7, "--expect", old, "--force", "--reason", "box-2 was wiped\nts=1").code == 0
    assert github.message(REF).endswith(" mode=cas reason=box-2-was-wiped-ts-1")


def test_a_holder_who_beats_during_the_push_keeps_the_claim(github, box):
    old = github.dead_claim(7)
    github.lane("box-7", 7, age="9h", every=300)
    github.before(PUSH, lambda: github.lane("box-7", 7, every=300))

    assert "reason=sign-of-life" in box("adopt", 7, "--expect", old).stdout
    assert github.refs()[REF] == old


def test_even_force_needs_the_right_sha(github, box):
    refused = box("adopt", 7, "--expect", "a" * 40, "--force", "--reason", "wiped")
    assert (refused.code, refused.stdout.split()[-1]) == (2, "actual=<gone>")


def test_an_unclaimed_branch_is_adopted_with_a_reason(github, box):
    github.branch("issue-7", age="9h")

    adopted = box("adopt", 7, "--expect", "none", "--reason", "left over")

    assert adopted.stdout.endswith(" from=none branch=issue-7 reason=left-over\n")
    assert box("status", 7).stdout.endswith(" reason=left-over\n")
    assert github.message(REF).endswith(" mode=empty-lease reason=left-over")


def test_forty_zeros_are_none(github, box):
    assert [box("adopt", 7, "--expect", "0" * 40, *why).code for why in ([], ["--reason", "wiped"])] == [64, 0]


def test_an_adoption_can_be_repeated_but_not_beside_its_agent(github, fleet, box, work):
    adopt = ("adopt", 7, "--expect", github.dead_claim(7))

    first, again = box(*adopt), box(*adopt)

    assert (again.code, again.stdout) == (0, first.stdout.replace("\n", " (re-entrant)\n"))
    work(*(agent := fleet.agent()).command)
    assert agent.pid
    assert box(*adopt).code == 2


def test_a_claim_spelled_with_a_zero_moves_to_the_plain_name(github, box):
    old = github.ref("refs/claims/issue-007", "claim machine=box-2 actor=flow ts=2020-01-01T00:00:00Z")

    assert box("adopt", 7, "--expect", old).code == 0
    assert list(github.refs("refs/claims/")) == [REF]


def test_wrong_usage_reaches_no_server_and_suggests_no_blind_adoption(github, box):
    sha = "a" * 40
    for options in (["abc123"], ["none"], ["none", "--reason", "<why>"], [sha, "--force"], [sha, "--reason", " "]):
        refused = box("adopt", 7, "--expect", *options)
        assert (refused.code, github.requests) == (64, []), options
        assert "--expect none" not in refused.stdout + refused.stderr


@pytest.mark.parametrize(
    ("pushed", "local", "code"), [("12h", None, 2), ("12h", "1h", 2), ("1h", "12h", 0), (None, "12h", 2)]
)
def test_the_default_branchs_threshold_beats_the_working_trees(github, box, pushed, local, code):
    old = github.dead_claim(7)
    if pushed:
        github.file(SETTINGS, f"threshold: {pushed}\n")
    if local:
        (box.folder / ".github").mkdir()
        (box.folder / SETTINGS).write_text(f"threshold: {local}\n")

    assert box("adopt", 7, "--expect", old).code == code


def test_flags_beat_the_default_branch_whose_patterns_still_count(github, box):
    old = github.dead_claim(7)
    github.file(SETTINGS, "branches: ['fix/{number}-*']\n")
    github.branch("fix/7-parser", age="2h")

    assert box("adopt", 7, "--expect", old).code == 2
    assert box("adopt", 7, "--expect", old, "--threshold", "soon").code == 64
    assert box("adopt", 7, "--expect", old, "--threshold", "1h").stdout.endswith(" branch=fix/7-parser\n")
