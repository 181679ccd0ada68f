"""init and doctor."""

import sys
from collections.abc import Sequence

import click

from reconciler.cli import options as shared
from reconciler.cli.output import show_checkup
from reconciler.config.environment import Options
from reconciler.errors import BadUsage, Exit
from reconciler.model.cards import Column
from reconciler.onboarding import workflow
from reconciler.onboarding.doctor import checkup
from reconciler.onboarding.init import Dialogue, Init, InitFlags
from reconciler.render.streams import spinner
from reconciler.session.connection import Connection
from reconciler.session.target import Target
from reconciler.worker.checkup import worker_checks

_COLUMNS = [column for column in Column if column is not Column.OTHER]


@click.command()
@shared.project_option
@shared.repo_option
@shared.threshold_option
@click.option("--column", "columns", multiple=True, metavar="COLUMN=NAME", help=f"For {', '.join(_COLUMNS)}.")
@click.option("--branch", "branches", multiple=True, metavar="PATTERN", help="A further pattern, as fix/{number}-*.")
@click.option("--action", metavar="OWNER/NAME@REF", help="This action's address [where it was installed from].")
@click.option("--force", is_flag=True, help="Replace files that exist. Other settings keep their values.")
@click.option("--yes", "-y", is_flag=True, help="Take the proposals without asking. Any other flag implies it.")
def init(
    project: str | None,
    repo: str | None,
    threshold: str | None,
    columns: Sequence[str],
    branches: tuple[str, ...],
    action: str | None,
    force: bool,
    yes: bool,
) -> int:
    """Find the board, and write the settings and the workflow."""
    if action is not None and not workflow.ACTION.fullmatch(action):
        raise BadUsage(f"{action!r} is not an action's address.", "Give OWNER/NAME@REF.")
    flags = InitFlags(_named_columns(columns), branches, action, force)
    has_flags = any((project, repo, threshold, columns, branches, action, force, yes))
    with Connection(Target.of(Options(project, repo, threshold=threshold))) as connection:
        Init(connection, flags, Dialogue(can_ask=sys.stdin.isatty() and not has_flags)).run()
    return Exit.DONE


@click.command()
@click.option("--notify", is_flag=True, help="Also send a test message to each channel.")
@click.option("--worker", is_flag=True, help="Also check that this machine and checkout can run agents.")
@shared.common_options
def doctor(options: Options, format: str, notify: bool, worker: bool) -> int:
    """Check tokens, board, refs and schedule. Nothing is written."""
    with spinner(), Connection(Target.of(options)) as connection:
        result = checkup(connection, notify=notify, more=worker_checks if worker else None)
    show_checkup(result, format)
    return Exit.INCOMPLETE if result.failures else Exit.DONE


def _named_columns(pairs: Sequence[str]) -> dict[Column, tuple[str, ...]]:
    named: dict[Column, tuple[str, ...]] = {}
    for pair in pairs:
        key, _, name = pair.partition("=")
        if key not in _COLUMNS or not name:
            raise BadUsage(f"--column {pair!r} should be COLUMN=NAME, with one of {', '.join(_COLUMNS)}.")
        named[Column(key)] = (*named.get(Column(key), ()), name)
    return named
