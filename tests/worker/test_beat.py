"""beat gives a sign of life for our own claim, and for no other."""

import re
import subprocess
import sys

import pytest

from tests.worker.test_claims import PUSH, REF

HEARTBEAT, LANE = "refs/heartbeats/box-1", "refs/lane-claims/box-1/7"


def test_a_beat_stamps_the_machine_and_the_lane_in_one_silent_push(github, box):
    sha = github.claim(7, "box-1", age="9h")
    github.beat("box-1", 8, age="1h")

    beaten = box("beat", 7)

    assert (beaten.code, beaten.stdout, len(github.sent(PUSH)), github.refs()[REF]) == (0, "", 1, sha)
    assert re.fullmatch(rf"heartbeat issue=7 machine=box-1 ts={github.now:%FT%R}:\d\dZ", github.message(HEARTBEAT))
    assert re.fullmatch(rf"claim issue=7 machine=box-1 pid=\d+ ts={github.now:%FT%R}:\d\dZ", github.message(LANE))


@pytest.mark.parametrize("when", ["before", "between the check and the push"])
def test_a_lost_claim_gets_no_beat(github, box, when):
    github.claim(7, "box-2" if when == "before" else "box-1")
    github.before("service=git-receive-pack", lambda: github.claim(7, "box-2"))

    beaten = box("beat", 7)

    assert (beaten.code, beaten.stdout[:27]) == (2, "CLAIM: VERIFY-FAIL issue=7 ")
    assert github.message(HEARTBEAT) is github.message(LANE) is None


def test_an_adoption_during_the_push_itself_fails_the_beat(github, box):
    github.claim(7, "box-1", age="9h")
    github.lane("box-1", 7, age="9h")
    github.before(PUSH, lambda: (github.claim(7, "box-2"), github.delete_ref(LANE)))

    assert box("beat", 7).code == 2
    assert github.message(HEARTBEAT) is github.message(LANE) is None


def test_a_sibling_who_keeps_winning_the_machines_ref_does_not_block_the_lane(github, box):
    github.claim(7, "box-1")
    siblings = iter(range(100, 200))
    github.before(PUSH, lambda: github.beat("box-1", next(siblings)), times=None)

    assert box("beat", 7).code == 0
    assert github.message(LANE).startswith("claim issue=7 ")


def test_a_beat_by_hand_does_not_renew_the_promise_of_a_timer_that_has_ended(github, box):
    github.claim(7, "box-1", age="1h")
    github.lane("box-1", 7, age="1m", every=300)

    assert box("beat", 7).code == 0
    assert "every=" not in github.message(LANE)


@pytest.mark.parametrize(("name", "spelled"), [("box+1", "box+1"), ("box 1", "box-1")])
def test_the_heartbeat_keeps_the_machines_own_spelling_where_git_allows_it(github, box, name, spelled):
    github.claim(7, "box-1")

    assert box("beat", 7, env={"CLAIM_MACHINE": name}).code == 0
    assert list(github.refs("refs/heartbeats/")) == [f"refs/heartbeats/{spelled}"]


def test_a_name_that_no_ref_can_hold_is_wrong_usage(box):
    assert box("beat", 7, env={"CLAIM_MACHINE": "box:1"}).code == 64


@pytest.mark.parametrize("command", ["beat", "verify"])
def test_no_api_client_is_loaded(github, box, command):
    github.claim(7, "box-1")
    program = (
        "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr));"
        "from reconciler.__main__ import main; sys.exit(main())"
    )

    done = subprocess.run(
        [sys.executable, "-c", program, command, "7"],
        cwd=box.folder,
        env=box.environment(),
        capture_output=True,
        text=True,
    )

    loaded = set(done.stderr.split())
    assert (done.returncode, "reconciler.worker.protocol.beats" in loaded, github.api_requests) == (0, True, [])
    assert not loaded & {
        "reconciler.github",
        "requests",
        "urllib3",
        "http.client",
        "tenacity",
        "rich",
        "yaml",
        "psutil",
    }
