"""claim, verify and status."""

import re

import pytest

from tests.fake.clock import iso

REF = "refs/claims/issue-7"
PUSH = "POST /acme/app.git/git-receive-pack"


def test_a_claim_is_a_parentless_record_that_its_holder_can_take_again(github, box):
    taken = box("claim", 7)

    sha = github.refs()[REF]
    line = f"CLAIM: HELD issue=7 ref={REF} sha={sha} machine=box-1 actor=flow"
    assert (taken.code, taken.stdout) == (0, f"{line}\n")
    assert re.fullmatch(
        rf"claim issue=7 machine=box-1 pid=\d+ actor=flow ts={iso(github.now)[:-3]}\d\dZ nonce=\w+", github.message(REF)
    )
    assert github.repo.git.run("log", "--format=%T|%P", sha) == "4b825dc642cb6eb9a060e54bf8d69288fbee4904|\n"
    assert box("claim", 7).stdout == f"{line} (re-entrant)\n"
    assert box("verify", 7).stdout == f"{line.replace('HELD', 'VERIFY-OK')}\n"


@pytest.mark.parametrize(("machine", "actor"), [("box-2", "flow"), ("box-1", "reviewer")])
def test_the_holder_is_machine_and_actor(github, box, machine, actor):
    sha = github.claim(7, machine, actor=actor, age="9d")

    taken, verified = box("claim", 7), box("verify", 7)

    assert taken.stdout == f"CLAIM: LOST issue=7 ref={REF} sha={sha} holder-machine={machine} actor={actor}\n"
    assert verified.stdout.startswith("CLAIM: VERIFY-FAIL issue=7 reason=not-holder")
    assert (taken.code, verified.code, github.writes) == (2, 2, [])


def test_a_branch_with_no_claim_locks_its_own_issue_only(github, box):
    github.branch("issue-71-parser\u2028\u0085x", age="9d")

    refused = box("claim", 71)

    assert refused.code == 2
    assert refused.stdout.startswith("CLAIM: LOST issue=71 reason=legacy-branch-lock branch=issue-71-parser")
    assert len(refused.stdout.splitlines()) == 1
    assert box("claim", 7).code == 0


def test_a_claim_spelled_with_a_zero_is_the_same_lock(github, box):
    github.ref("refs/claims/issue-007", "claim machine=box-2 actor=flow")
    assert box("claim", 7).code == 2


def test_an_unreadable_holder_is_an_error_and_not_someone_else(github, box):
    github.ref(REF, "mine", blob=True)

    taken = box("claim", 7)

    assert (taken.code, taken.stdout[:26]) == (1, "CLAIM: ERROR reason=infra ")


def test_a_hand_made_claim_with_no_machine_is_someone_elses(github, box):
    github.ref(REF, "mine, until Friday")
    taken = box("claim", 7)
    assert (taken.code, "holder-machine=<unreadable>" in taken.stdout) == (2, True)


def test_an_actor_with_nothing_left_after_cleaning_is_wrong_usage(github, box):
    assert (box("claim", 7, "--actor", "***").code, github.requests) == (64, [])


@pytest.mark.parametrize("command", ["claim", "beat"])
def test_one_403_is_tried_again(github, box, command):
    if command == "beat":
        github.claim(7, "box-1")
    refused = github.fail("service=git-receive-pack", 403)
    assert (box(command, 7).code, refused.fired) == (0, 1)


def test_a_push_that_goes_to_another_repository_is_no_claim(fleet, box):
    box.git("init", "--bare", elsewhere := fleet.new_path("elsewhere"))
    box.git("config", "remote.origin.pushurl", elsewhere)
    assert "one repository" in box("claim", 7).stdout


def test_a_push_whose_reply_is_lost_is_settled_by_reading_back(github, box):
    dropped = github.fail(PUSH, after=True)

    taken = box("claim", 7)

    assert (dropped.fired, taken.code) == (1, 0)
    assert taken.stdout.endswith(f"sha={github.refs()[REF]} machine=box-1 actor=flow\n")


def test_a_rival_who_lands_during_the_push_wins(github, box):
    github.before(PUSH, lambda: github.claim(7, "box-2"))

    assert box("claim", 7).code == 2
    assert "machine=box-2" in github.message(REF)


def test_an_outage_is_infra_and_a_missing_permission_is_auth(github, fleet, box):
    token = github.token(push_access=False)
    denied = fleet.machine("box-2", token=token)("claim", 7)
    github.fail("git", times=None)
    down = box("verify", 7)

    assert (denied.code, denied.stdout[:25]) == (1, "CLAIM: ERROR reason=auth ")
    assert (down.code, down.stdout[:26]) == (1, "CLAIM: ERROR reason=infra ")
    assert token not in denied.stdout + denied.stderr


def test_status_lists_claims_in_issue_order(github, box):
    old = github.claim(12, "box-2", age="4h30m")
    odd = github.ref("refs/claims/issue-3", "claim machine=a\x1b[2Jb ts=soon")
    github.ref("refs/claims/smoke-1", "claim issue=1 machine=box-1")

    assert box("status").stdout.splitlines() == [
        f"CLAIM: STATUS issue=3 ref=refs/claims/issue-3 sha={odd} machine=a-2Jb actor=<unreadable> "
        "ts=<unreadable> age=<unreadable>",
        f"CLAIM: STATUS issue=12 ref=refs/claims/issue-12 sha={old} machine=box-2 actor=flow "
        f"ts={iso(github.ago('4h30m'))} age=4h",
    ]
    assert box("status", 1).stdout == "CLAIM: STATUS none issue=1 ref=refs/claims/issue-1\n"
