"""The commands that read the live board."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

import click

from reconciler.cli.options import ISSUE, common_options
from reconciler.cli.stops import or_stop, stop_of
from reconciler.config.environment import Options, channels
from reconciler.errors import BadUsage, Exit, Fault, Unreachable
from reconciler.model.report import Report
from reconciler.render.streams import log, spinner
from reconciler.session.connection import Connection
from reconciler.session.target import Target

if TYPE_CHECKING:
    from reconciler.sweep.live import LiveBoard


@click.command()
@common_options
def board(options: Options, format: str) -> int:
    """Show the page, and write nothing."""
    return or_stop("read-only", format, partial(_survey, options, format, only_next=False))


@click.command("next")
@common_options
def next_action(options: Options, format: str) -> int:
    """Show just the one next thing, and write nothing."""
    return or_stop("read-only", format, partial(_survey, options, format, only_next=True))


@click.command()
@click.option("--dry-run", is_flag=True, help="Show every write in full, and send none.")
@click.option("--reap", type=ISSUE, multiple=True, metavar="N", help="Reap this claim, unless it shows life.")
@click.option("--save-snapshot", type=click.Path(path_type=Path), metavar="FILE", help="Keep what was seen, to replay.")
@common_options
def reconcile(options: Options, format: str, dry_run: bool, reap: Sequence[int], save_snapshot: Path | None) -> int:
    """Sweep: reap dead claims, surface orphans, finish cards."""
    run = partial(sweep, options, format, dry_run=dry_run, reap=reap, save_to=save_snapshot)
    return or_stop("dry-run" if dry_run else "sweep", format, run)


@click.command()
@click.argument("issue", type=ISSUE)
@common_options
def explain(options: Options, format: str, issue: int) -> int:
    """Show each rule's evidence and verdict for one issue."""

    def run() -> int:
        with _live(options) as live:
            explanation = live.explain(issue)
        from reconciler.cli.output import show_explanation

        show_explanation(explanation, format)
        return Exit.INCOMPLETE if explanation.unknown else Exit.DONE

    return or_stop("read-only", format, run)


@click.command()
@click.option("--issue", type=ISSUE, metavar="N", help="Scan only this issue.")
@click.option("--json", "as_json", is_flag=True, help="The same as --format json.")
@common_options
def collisions(options: Options, format: str, issue: int | None, as_json: bool) -> int:
    """List Ready issues with a branch and no claim. Exit 3 if any, else 1."""
    from reconciler.cli.output import show_scan
    from reconciler.report.scan import unmeasurable

    try:
        with _live(options) as live:
            scan = live.scan(issue)
    except Unreachable as unreachable:
        scan = unmeasurable(unreachable)
    show_scan(scan, "json" if as_json else format)
    return Exit.COLLISIONS if scan.findings else Exit.INCOMPLETE


def sweep(options: Options, format: str, *, dry_run: bool, reap: Sequence[int], save_to: Path | None = None) -> int:
    with _live(options, partial(_telling, dry_run=dry_run), writes=not dry_run) as live:
        report = live.sweep(dry_run=dry_run, reap=reap, save_to=save_to)
    return _show(report, format)


def _survey(options: Options, format: str, *, only_next: bool) -> int:
    with _live(options) as live:
        report = live.survey()
    return _show(report, format, only_next=only_next)


def _show(report: Report, format: str, *, only_next: bool = False) -> int:
    from reconciler.cli.output import show

    show(report, format, only_next=only_next)
    return report.exit_code


@contextmanager
def _telling(connection: Connection, *, dry_run: bool) -> Iterator[None]:
    """Around a sweep's first read."""
    has_channels = bool(channels())
    try:
        yield
    except Unreachable as error:
        from reconciler.sweep.unreachable import tell_unreachable

        error.writes = tell_unreachable(connection, error, dry_run=dry_run)
        raise
    if has_channels and not dry_run:
        from reconciler.sweep.unreachable import forget_unreachable

        forget_unreachable(connection)


@contextmanager
def _failing_on_the_dashboard(connection: Connection) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        from reconciler.sweep.dashboard import say_failed

        try:
            if not isinstance(error, BadUsage):
                say_failed(connection, stop_of(error))
        except Fault as fault:
            log(f"could not say so on the dashboard: {fault}")
        raise


@contextmanager
def _live(
    options: Options,
    watch: Callable[[Connection], AbstractContextManager[object]] = nullcontext,
    *,
    writes: bool = False,
) -> Iterator[LiveBoard]:
    with (
        spinner(),
        Connection(Target.of(options)) as connection,
        _failing_on_the_dashboard(connection) if writes else nullcontext(),
    ):
        with watch(connection):
            connection.read_board(meanwhile=_load_the_rest)
        from reconciler.sweep.live import LiveBoard

        yield LiveBoard(connection)


def _load_the_rest() -> None:
    """The rules, the renderers and the queries of every sweep load while the first requests are on their way."""
    for module in ("reconciler.github.project_board", "reconciler.sweep.live", "reconciler.cli.output"):
        import_module(module)
    from reconciler.github.documents import Joined, Part

    Joined({query: Part(query) for query in ("issue", "activity", "checks", "base_checks", "readiness", "comments")})
