"""The step of action.yml. Its inputs are strings, and an empty one was not given."""

import re

import click

from reconciler.cli.stops import or_stop
from reconciler.cli.sweep import sweep
from reconciler.config.environment import Options, variable
from reconciler.errors import BadUsage
from reconciler.model.base import LARGEST_NUMBER


@click.command(hidden=True)
def action() -> int:
    return or_stop("dry-run" if _dry_run_input().lower() == "true" else "sweep", "text", _run)


def _run() -> int:
    options = Options(variable("INPUT_PROJECT"), variable("INPUT_REPOSITORY"), variable("INPUT_CONFIG"))
    return sweep(options, "text", dry_run=_dry_run(), reap=_reap())


def _dry_run_input() -> str:
    return variable("INPUT_DRY_RUN") or "false"


def _dry_run() -> bool:
    typed = _dry_run_input()
    if typed.lower() not in ("true", "false"):
        raise BadUsage(f"The dry-run input is {typed!r}, so nothing was done.", "Give true or false.")
    return typed.lower() == "true"


def _reap() -> list[int]:
    words = re.findall(r"[^\s,\[\]]+", variable("INPUT_REAP") or "")
    for word in words:
        if not re.fullmatch(r"#?[0-9]{1,10}", word) or not 0 < int(word.lstrip("#")) <= LARGEST_NUMBER:
            raise BadUsage(f"The reap input has {word!r} in it.", "Give issue numbers, such as 12, 15.")
    return [int(word.lstrip("#")) for word in words]
