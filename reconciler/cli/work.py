"""work: an agent's command, run under a claim."""

import shutil
from contextlib import ExitStack
from typing import TYPE_CHECKING

import click

from reconciler.cli.options import ISSUE, config_option, project_option, repo_option, threshold_option
from reconciler.cli.worker import actor_option
from reconciler.clock import duration, parse_duration
from reconciler.config.environment import Options
from reconciler.config.settings import Settings
from reconciler.errors import BadUsage, Fault, Unreachable
from reconciler.worker import lines
from reconciler.worker.configured import settings_of, target_of
from reconciler.worker.context import Worker
from reconciler.worker.signals import Signals
from reconciler.worker.supervisor import Supervisor

if TYPE_CHECKING:
    from reconciler.worker.work_board import WorkBoard

_USUAL_SECONDS = 300


class _Wrapper(click.Command):
    """All that follows the first `--` is the agent's. click would take its first word for a missing ISSUE."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        end = args.index("--") if "--" in args else len(args)
        rest = super().parse_args(ctx, args[:end])
        ctx.params["command"] = args[end + 1 :]
        return rest

    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        return [*super().collect_usage_pieces(ctx), "-- COMMAND..."]


@click.command(cls=_Wrapper)
@click.argument("issue", type=ISSUE, required=False)
@click.option("--next", "takes_next", is_flag=True, help="Take the best issue to adopt, else the best to pick.")
@click.option("--every", metavar="5m", help="The time between beats, at most half the threshold.")
@actor_option
@project_option
@repo_option
@config_option
@threshold_option
def work(
    issue: int | None, takes_next: bool, every: str | None, actor: str | None, command: list[str], **common: str | None
) -> int:
    """Claim an issue, run an agent, and beat while it lives.

    The command gets FLOW_BOARD_ISSUE and FLOW_BOARD_BRANCH, and its exit code is passed on. Exit 2 if there is nothing
    to take, or if the claim is lost, which stops the command.
    """
    if takes_next == (issue is not None) or not command:
        raise BadUsage("Give an issue or --next, then -- and a command, as in: flow-board work 7 -- my-agent")
    if shutil.which(command[0]) is None:
        raise BadUsage(f"{command[0]!r} is not a program that can be run. For a shell line, use: -- sh -c '...'")
    options = Options(**common)
    with ExitStack() as resources:
        try:
            worker = Worker.here(actor)
            settings = settings_of(worker, options)
            seconds = _seconds_between_beats(every, settings)
            board = _board(worker, options, settings, resources, is_required=takes_next or bool(options.project))
            signals = resources.enter_context(Signals(are_passed_on=True).handled())
            supervisor = Supervisor(worker, settings, command, seconds, board, signals)
            return supervisor.work_on(issue) if issue else supervisor.work_on_next()
        except (Fault, Unreachable, OSError) as fault:
            return lines.say(lines.error(fault))


def _seconds_between_beats(every: str | None, settings: Settings) -> int:
    longest = settings.stale_after / 2
    if every is None:
        return max(1, min(_USUAL_SECONDS, int(longest.total_seconds())))
    try:
        span = parse_duration(every)
    except ValueError as error:
        raise BadUsage(f"--every: {error}.") from None
    if span.total_seconds() < 1 or span > longest:
        half = duration(longest)
        raise BadUsage(f"--every must be from 1s to half the threshold ({half}), so that a beat can be missed.")
    return int(span.total_seconds())


def _board(
    worker: Worker, options: Options, settings: Settings, resources: ExitStack, *, is_required: bool
) -> WorkBoard | None:
    if settings.project is None and not is_required:
        return None
    from reconciler.worker.work_board import WorkBoard, has_token

    if not is_required and not has_token():
        lines.say(lines.warning("there is no token, so the card is neither checked nor moved; Ready is never reaped"))
        return None
    target = target_of(worker, options, settings)
    # A missing project is told before any request is made.
    target.project(settings)
    return WorkBoard(worker, target, resources)
