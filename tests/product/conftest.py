import pytest

from tests.product.runner import Runner


@pytest.fixture(scope="session")
def uv_cache(tmp_path_factory):
    return tmp_path_factory.mktemp("uv-cache")


@pytest.fixture
def action(flow_board, uv_cache):
    return Runner(flow_board, uv_cache)
