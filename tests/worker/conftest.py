import pytest

from tests.worker.fleet import NO_BOARD, Fleet


@pytest.fixture
def fleet(github, flow_board):
    fleet = Fleet(github, flow_board)
    yield fleet
    fleet.stop()


@pytest.fixture
def box(fleet):
    """The machine box-1, with a checkout that reaches the fake over HTTP."""
    return fleet.machine("box-1")


@pytest.fixture
def work(box):
    """Starts `work 7` with git alone, beating every second."""
    return lambda *command, **env: box.start("work", 7, "--every", "1s", *command, env=NO_BOARD | env)
