"""work: an agent's command, run under a claim, once or in a loop."""

import os
import shutil
import sys
from contextlib import suppress
from dataclasses import dataclass, fields
from math import inf
from pathlib import Path
from typing import Any

import click

from reconciler.cli.options import ISSUE, config_option, project_option, repo_option, threshold_option
from reconciler.cli.worker import actor_option
from reconciler.clock import duration, parse_duration
from reconciler.config.environment import Options
from reconciler.config.settings import Settings
from reconciler.errors import BadUsage, Exit, Fault, Unreachable
from reconciler.worker import lines
from reconciler.worker.configured import first_settings, settings_of, target_of
from reconciler.worker.context import Worker, remote_name
from reconciler.worker.failures import Interrupted
from reconciler.worker.modes import single
from reconciler.worker.modes.polling import Poller
from reconciler.worker.run.supervisor import Setup
from reconciler.worker.run.worktrees import Worktrees
from reconciler.worker.signals import Signals

MOST_JOBS = 64
_USAGE = "Give an issue, --next or --loop, then -- and a command: flow-board work 7 -- my-agent"
_LOOP_DEFAULTS = {"poll": "5m", "timeout": "4h", "stall": "1h"}


class _Wrapper(click.Command):
    """All that follows the first `--` is the agent's. click would take its first word for a missing ISSUE."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if "--" not in args and not {*args} & {*ctx.help_option_names}:
            raise BadUsage(_USAGE)
        end = args.index("--") if "--" in args else len(args)
        rest = super().parse_args(ctx, args[:end])
        ctx.params["command"] = args[end + 1 :]
        return rest

    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        return [*super().collect_usage_pieces(ctx), "-- COMMAND..."]


@dataclass(frozen=True)
class _Request:
    """What `work` was asked for, as typed."""

    command: list[str]
    issue: int | None
    takes_next: bool
    loops: bool
    jobs: int | None
    poll: str | None
    drains: bool
    worktree: bool
    timeout: str | None
    stall: str | None
    every: str | None
    actor: str | None

    def __post_init__(self) -> None:
        if [self.issue is not None, self.takes_next, self.loops].count(True) != 1 or not self.command:
            raise BadUsage(_USAGE)
        if not self.loops and (self.jobs or self.poll or self.drains):
            raise BadUsage("--jobs, --poll and --drain are for --loop.")

    def seconds(self, option: str) -> float:
        """Infinite if it is not given and has no default."""
        text = getattr(self, option)
        if text is None and not (text := self.loops and _LOOP_DEFAULTS.get(option)):
            return inf
        try:
            seconds = parse_duration(text).total_seconds()
        except ValueError as error:
            raise BadUsage(f"--{option}: {error}.") from None
        if seconds < 1:
            raise BadUsage(f"--{option} must be at least 1s.")
        return seconds

    def program(self) -> list[str]:
        """Found from the current folder, since a worktree may not have it, or have an agent's version of it."""
        name, *arguments = self.command
        if (found := shutil.which(name)) is None:
            raise BadUsage(f"{name!r} is not a program that can be run. For a shell line, use: -- sh -c '...'")
        return [name if Path(found).is_absolute() else str(Path(found).absolute()), *arguments]


@click.command(cls=_Wrapper)
@click.argument("issue", type=ISSUE, required=False)
@click.option("--next", "takes_next", is_flag=True, help="Take the first issue of the queue.")
@click.option("--loop", "loops", is_flag=True, help="Keep taking issues from the queue.")
@click.option("--jobs", type=click.IntRange(1, MOST_JOBS), metavar="N", help="The loop's agents at one time [1].")
@click.option("--poll", metavar="5m", help="The time between the loop's looks at an empty queue.")
@click.option("--drain", "drains", is_flag=True, help="End the loop once nothing runs and nothing can be taken.")
@click.option("--worktree", is_flag=True, help="Start in a worktree of the issue's branch, as the loop does.")
@click.option("--timeout", metavar="4h", help="Stop a run after this long [only the loop has a default].")
@click.option("--stall", metavar="1h", help="Stop a run that prints and changes nothing for this long [likewise].")
@click.option("--every", metavar="5m", help="The time between beats, at most half the threshold.")
@actor_option
@project_option
@repo_option
@config_option
@threshold_option
def work(**given: Any) -> int:
    """Claim an issue, run an agent, beat while it lives, and record how it ended.

    The command finds its prompt in the file $FLOW_BOARD_BRIEF. A single run passes on its exit code, and exits 2 if
    there is nothing to take, or if the claim is lost, which stops the command.
    """
    options = Options(**{field.name: given.pop(field.name) for field in fields(Options)})
    request = _Request(**given)
    signals = Signals(are_passed_on=not request.loops)
    try:
        code = _work(request, options, signals)
    except lines.Refused as refused:
        code = lines.say(refused.reply)
    except Interrupted:
        code = signals.interruption or Exit.INCOMPLETE
    except (Fault, Unreachable, OSError) as fault:
        code = lines.say(lines.error(fault))
    if signals.interruption:
        # Python would wait at exit for the threads of a request that hangs.
        with suppress(OSError):
            sys.stderr.flush()
        os._exit(code)
    return code


def _work(request: _Request, options: Options, signals: Signals) -> int:
    command, timeout, stall, poll = request.program(), *map(request.seconds, ("timeout", "stall", "poll"))
    worker = Worker.here(request.actor)
    settings = first_settings(worker, options) if request.loops else settings_of(worker, options)
    every = _seconds_between_beats(request, settings)
    has_board = _has_board(worker, options, settings, request)
    worktrees = Worktrees(worker.checkout, remote_name()) if request.loops or request.worktree else None
    setup = Setup(command, timeout, stall, worktrees)
    poller = Poller(worker, options, settings, signals, every, is_loop=request.loops)
    with signals.handled():
        if request.issue:
            return single.work_on(poller, setup, request.issue, has_board=has_board)
        return _loop(request, poller, setup, poll) if request.loops else single.work_on_next(poller, setup)


def _loop(request: _Request, poller: Poller, setup: Setup, poll: float) -> int:
    from reconciler.worker.modes.loop import Loop

    loop = Loop(poller, setup, request.jobs or 1, poll, request.drains)
    if not sys.stderr.isatty():
        return loop.run()
    from reconciler.worker.modes.loop_table import live_table

    with live_table(loop):
        return loop.run()


def _seconds_between_beats(request: _Request, settings: Settings) -> int | None:
    if request.every is None:
        return None
    if (seconds := request.seconds("every")) > (longest := settings.stale_after / 2).total_seconds():
        half = duration(longest)
        raise BadUsage(f"--every must be from 1s to half the threshold ({half}), so that a beat can be missed.")
    return int(seconds)


def _has_board(worker: Worker, options: Options, settings: Settings, request: _Request) -> bool:
    is_required = request.issue is None or bool(options.project)
    if settings.project is None and not is_required:
        return False
    from reconciler.worker.work_board import has_token

    if not is_required and not has_token():
        lines.say(lines.warning("there is no token, so the card is neither checked nor moved; Ready is never reaped"))
        return False
    # A missing project is told before any request is made. The loop may not have seen its settings yet.
    if not request.loops:
        target_of(worker, options, settings).project(settings)
    return True
