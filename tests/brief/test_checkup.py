"""doctor --worker."""

import os
from datetime import UTC, datetime

import pytest

from tests.worker.fleet import Fleet

OF_A_WORKER = {"worker", "credentials", "hand-over", "git", "programs", "state", "clock"}


@pytest.fixture
def box(github, flow_board, tmp_path):
    """A machine with all that a worker needs."""
    github.now = datetime.now(UTC).replace(microsecond=0)
    fleet = Fleet(github, flow_board)
    box = fleet.machine("box-1")
    box.git("config", "user.name", "Agent")
    box.git("config", "user.email", "agent@example.invalid")
    (tmp_path / "gh").touch(mode=0o755)
    box.path = f"{tmp_path}{os.pathsep}{box.environment()['PATH']}"
    yield box
    fleet.stop()


def checked(box, **env):
    """What the worker's checks say, and those that are not ok by name."""
    checks = box("doctor", "--worker", "--format", "json", env={"PATH": box.path} | env).json["checks"]
    own = [check for check in checks if check["name"] in OF_A_WORKER]
    assert {check["name"] for check in own} == OF_A_WORKER
    troubles = sorted((check["name"], check["state"]) for check in own if check["state"] != "ok")
    return " ".join(f"{check['detail']} {check['fix']}" for check in own), troubles


def test_a_sound_machine_passes_and_nothing_is_written(github, box):
    github.issue(7, labels=["Needs-Decision"])

    said, troubles = checked(box)

    assert (troubles, github.writes) == ([], [])
    for words in (
        "machine box-1",
        "assigned to owner",
        "get the label needs-decision",
        "Agent <agent@example.invalid>",
    ):
        assert words in said


def test_each_fault_of_a_machine_is_named_beside_the_others(github, box, tmp_path):
    box.git("config", "--unset", "user.email")
    box.git("config", "http.extraheader", box.fleet.header(github.token("read-only")))
    box.git("fetch", "--depth=1", "origin")
    github.columns(("Ready", "In Progress", "Done"))
    github.file(".github/flow-board.yml", "paused: true\nlabels: {question: []}")
    github.advance("3h30m")

    said, troubles = checked(box, XDG_STATE_HOME=tmp_path / "gh" / "state")

    assert troubles == [
        ("clock", "warning"),
        *[("git", "failure")] * 2,
        ("hand-over", "failure"),
        ("hand-over", "warning"),
        ("state", "failure"),
        ("worker", "failure"),
        ("worker", "warning"),
    ]
    for words in ("3h slow", "shallow", "who commits", "is refused", "no column for review", "XDG_STATE_HOME"):
        assert words in said


def test_an_app_is_checked_for_its_permissions_and_for_the_sweep_s_trust(github, box):
    said, troubles = checked(box, **github.install_app(checks=None, issues="read").env())

    assert troubles == [("credentials", "failure"), ("credentials", "warning")]
    for words in ("lacks issues: write, checks: read", "Add board-app to trusted-apps", "with no assignee"):
        assert words in said

    github.file(".github/flow-board.yml", "trusted-apps: [board-app]")
    assert checked(box, **github.install_app().env())[1] == []
