from types import SimpleNamespace

import pytest

from tests.safety import small_world
from tests.safety.harness import Sweeper, fresh_world, points_of


@pytest.fixture
def sweep(flow_board):
    return Sweeper(flow_board)


@pytest.fixture(scope="session")
def undisturbed(tmp_path_factory):
    """One sweep of the small busy world, with nothing in its way."""
    with fresh_world(tmp_path_factory, small_world.subscribed) as (github, sweep):
        before, result = github.state(), sweep()
        return SimpleNamespace(
            before=before, after=github.state(), result=result, points=points_of(github.requests), pages=github.pages
        )
