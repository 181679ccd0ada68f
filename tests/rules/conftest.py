import pytest

from tests.rules.hub import Hub


@pytest.fixture
def hub():
    return Hub()
