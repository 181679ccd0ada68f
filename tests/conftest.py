import pytest
from hypothesis import HealthCheck, settings

from tests.fake import FakeGitHub
from tests.fake.command import Command
from tests.fake.memory.hub import Hub

# Seeded, so that a failure repeats. For a longer search, pass --hypothesis-profile=thorough.
settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=50,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile("thorough", settings.get_profile("quick"), derandomize=False, max_examples=5000)
settings.load_profile("quick")


@pytest.fixture
def github(tmp_path_factory):
    """The repository acme/app and the board acme/1, both empty."""
    with FakeGitHub(tmp_path_factory.mktemp("github")) as fake:
        yield fake
    assert not fake.violations, "\n".join(fake.violations)


@pytest.fixture
def flow_board(github, tmp_path_factory):
    """`flow_board("reconcile", "--dry-run")` runs the installed command against `github`."""
    return Command(github, tmp_path_factory.mktemp("run"))


@pytest.fixture
def hub():
    return Hub()
