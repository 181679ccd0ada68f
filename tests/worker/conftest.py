import pytest

from tests.worker.fleet import Fleet


@pytest.fixture
def fleet(github, flow_board):
    fleet = Fleet(github, flow_board)
    yield fleet
    fleet.stop()


@pytest.fixture
def box(fleet):
    """The machine box-1, with a checkout that reaches the fake over HTTP."""
    return fleet.machine("box-1")
