"""The commands that need no token and no network."""

from datetime import timedelta
from pathlib import Path

import click

from reconciler.cli.options import config_option, format_option, threshold_option
from reconciler.cli.output import show, show_night
from reconciler.cli.stops import or_stop
from reconciler.clock import parse_duration
from reconciler.config.settings import Settings
from reconciler.errors import BadUsage
from reconciler.evidence.board import REFS
from reconciler.model.report import Mode, Report
from reconciler.session.target import with_threshold
from reconciler.sweep import saved

DEMO, DEMO_NIGHT = (Path(__file__).parent.with_name(name) for name in ("demo.json", "demo_night.json"))

after_option = click.option("--after", metavar="3h", help="Decide as if this much time had passed in silence.")


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@after_option
@config_option
@threshold_option
@format_option
def replay(file: Path, after: str | None, config: str | None, threshold: str | None, format: str) -> int:
    """Decide again from a saved snapshot, offline."""

    def run() -> int:
        report = _replayed("replay", saved.load(file), after, config, threshold)
        show(report, format)
        return report.exit_code

    return or_stop("replay", format, run)


@click.command()
@click.option("--fleet", is_flag=True, help="Tell a fleet's night, and show the page that the owner wakes to.")
@after_option
@threshold_option
@format_option
def demo(fleet: bool, after: str | None, threshold: str | None, format: str) -> int:
    """Sweep a bundled example board, with no token or network."""

    def run() -> int:
        snapshot = saved.load(DEMO_NIGHT if fleet else DEMO)
        report = _replayed("demo", snapshot, after, None, threshold)
        if fleet and format != "json":
            show_night(snapshot.before.get(REFS).runs, report, format)
        else:
            show(report, format)
        return report.exit_code

    return or_stop("demo", format, run)


def _replayed(
    mode: Mode, snapshot: saved.Saved, after: str | None, config: str | None, threshold: str | None
) -> Report:
    settings = _other_settings(snapshot.settings, Path(config)) if config else snapshot.settings
    try:
        later = parse_duration(after) if after is not None else timedelta(0)
    except ValueError as error:
        raise BadUsage(f"--after: {error}.") from None
    return saved.replay(snapshot, with_threshold(settings, threshold), later, mode)


def _other_settings(at_the_time: Settings, path: Path) -> Settings:
    from reconciler.config.settings_file import read_settings

    settings = read_settings(path)
    for name in ("status_field", "priority_field", "statuses", "branches"):
        if getattr(settings, name) != getattr(at_the_time, name):
            key = name.replace("_", "-")
            raise BadUsage(f"{path} changes {key}, which decides what is read.", "Save a new snapshot with that file.")
    return settings
