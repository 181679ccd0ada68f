import os

import pytest


@pytest.fixture
def aimed(github, flow_board, monkeypatch):
    """Aims this process at the fake, as `flow_board` aims a command. Call it with variables to change."""

    def aim(**changes):
        environment = flow_board.environment(**changes)
        for name in os.environ.keys() - environment.keys():
            monkeypatch.delenv(name)
        for name, value in environment.items():
            monkeypatch.setenv(name, value)

    aim()
    monkeypatch.chdir(flow_board.folder)
    return aim
