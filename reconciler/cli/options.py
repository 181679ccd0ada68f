"""The options that several commands share."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from reconciler.config.environment import Options
from reconciler.model.base import LARGEST_NUMBER

ISSUE = click.IntRange(1, LARGEST_NUMBER)

Command = Callable[..., int]

project_option = click.option("--project", metavar="OWNER/NUMBER", help="The board, or its URL [FLOW_BOARD_PROJECT].")
repo_option = click.option("--repo", metavar="OWNER/NAME", help="The repository [GITHUB_REPOSITORY, or origin].")
config_option = click.option("--config", metavar="FILE", help="The settings [.github/flow-board.yml].")
threshold_option = click.option("--threshold", metavar="4h", help="Silence longer than this is stale.")
format_option = click.option(
    "--format", type=click.Choice(["text", "markdown", "json"], case_sensitive=False), default="text", help="[text]"
)


def common_options(command: Command) -> Command:
    """The command receives them as `options` and `format`."""

    @project_option
    @repo_option
    @config_option
    @threshold_option
    @format_option
    @wraps(command)
    def run(project: str | None, repo: str | None, config: str | None, threshold: str | None, **own: Any) -> int:
        return command(options=Options(project, repo, config, threshold), **own)

    return run
