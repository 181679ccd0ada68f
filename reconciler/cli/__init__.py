"""The command line. A command's module is loaded only when it runs, so each pays for just its own imports."""

from importlib import import_module

import click

from reconciler.errors import Exit

_MODULES = {
    **dict.fromkeys(("board", "reconcile", "next", "explain", "collisions"), "sweep"),
    **dict.fromkeys(("replay", "demo"), "offline"),
    **dict.fromkeys(("init", "doctor"), "setup"),
    **dict.fromkeys(("claim", "verify", "adopt", "release", "status", "beat"), "worker"),
    "work": "work",
    "report": "report",
    "action": "action",
}
_COMMON_OPTIONS = ("--project", "--repo", "--config", "--threshold", "--format")
_INTERRUPTED = 130


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        defined = vars(import_module(f"{__name__}.{_MODULES[cmd_name]}")).values()
        return next(each for each in defined if isinstance(each, click.Command) and each.name == cmd_name)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """The common options may come before the command, and with no command it is `board`."""
        start = 0
        while start < len(args) and args[start].partition("=")[0] in _COMMON_OPTIONS:
            start += 1 if "=" in args[start] else 2
        name, *rest = args[start:] or ["board"]
        return super().parse_args(ctx, [name, *args[:start], *rest])


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 120})
@click.version_option(package_name="flow-board")
def _flow_board() -> None:
    """Keep a GitHub Projects board true while a fleet of coding agents works from it.

    With no command, show the board. `demo` needs no token.
    """


def run() -> int:
    try:
        return int(_flow_board.main(prog_name="flow-board", standalone_mode=False) or Exit.DONE)
    except click.ClickException as error:
        error.show()
        return Exit.USAGE
    except click.Abort:
        return _INTERRUPTED
    except Exception as error:
        from reconciler.cli.stops import log_error

        return log_error(error)
