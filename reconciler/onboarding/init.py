"""`init`: the settings and the workflow for the board that is there, and what is left to do."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import click
from msgspec.structs import replace

from reconciler.config.settings import Project, Settings, Statuses, parse_project
from reconciler.config.settings_file import settings_text
from reconciler.errors import BadUsage, Denied, NotFound, Unreachable
from reconciler.github import setup
from reconciler.github.columns import Field, find, resolve
from reconciler.github.setup import BoardSetup
from reconciler.model.cards import Column
from reconciler.onboarding import proposals, workflow
from reconciler.onboarding.access import missing_patterns, reach
from reconciler.render.streams import write
from reconciler.session.connection import Connection
from reconciler.session.target import SETTINGS_PATHS, changed, overridden, pushed_settings
from reconciler.text.escape import log_line

_NEEDED = (Column.READY, Column.IN_PROGRESS, Column.DONE)
_SEE_BOARDS = "Run gh auth refresh --scopes project, or set FLOW_BOARD_PROJECT_TOKEN to a token that sees the board."


@dataclass(frozen=True)
class InitFlags:
    columns: Mapping[Column, tuple[str, ...]]
    branches: tuple[str, ...]
    action: str | None
    force: bool


@dataclass(frozen=True)
class Init:
    connection: Connection
    flags: InitFlags
    user: Dialogue

    def run(self) -> None:
        """Everything is decided before the first file is written."""
        target, overview = self.connection.target, reach(self.connection)
        stored, _ = target.local or pushed_settings(overview.settings) or (None, "")
        settings = overridden(stored or Settings(), target.options)
        project, board = self._board(settings)
        self.user.say(f"Board: {board.title} ({project}), for {self.connection.repository.name}")
        settings = self._with_branches(self._with_columns(replace(settings, project=str(project)), board.fields))
        action = self.flags.action or workflow.installed_action()

        self.user.say("")
        self._write_settings(settings, stored)
        server, repo = self.connection.board_api.host.server, self.connection.repository.name
        text = workflow.workflow(action or workflow.UNKNOWN_ACTION, server)
        is_written = self._write(self._root / workflow.PATH, text)
        self.user.say("", *next_steps(server, repo, project, board, lacks_action=is_written and action is None))

    def _board(self, settings: Settings) -> tuple[Project, setup.BoardSetup]:
        api = self.connection.board_api
        try:
            project = parse_project(settings.project) if settings.project else self._find_board()
            return project, setup.board_setup(api, project)
        except (Denied, NotFound) as fault:
            cause = f"The token in {api.token.source} cannot see {settings.project or 'any board'}: {fault}."
            raise Unreachable(cause, f"Check the board's owner and number. {_SEE_BOARDS}") from None

    def _find_board(self) -> Project:
        api, repo = self.connection.board_api, self.connection.repository.name
        boards = setup.linked_boards(api, repo) or setup.owned_boards(api, repo.partition("/")[0])
        if not boards:
            cause = f"The token in {api.token.source} sees no open board of {repo} or of its owner."
            raise Unreachable(cause, f"If there is one, give --project OWNER/NUMBER. {_SEE_BOARDS}")
        choices = [f"{project} ({title})" for project, title in boards.items()]
        return list(boards)[self.user.choose("Which board?", choices, "--project") if len(boards) > 1 else 0]

    def _with_columns(self, settings: Settings, fields: list[Field]) -> Settings:
        status = find(settings.status_field, fields)
        options = [option.name for option in status.options] if status else []
        usual, proposed = proposals.usual_columns(options), proposals.columns(options)
        statuses = settings.statuses
        for column in proposed if status else ():
            key = column.replace("-", "_")
            if column in self.flags.columns:
                names = self.flags.columns[column]
            elif getattr(statuses, key) != getattr(Statuses(), key):
                continue
            elif not (names := proposed[column]) and column in _NEEDED:
                question = f"Which option means {column}?"
                names = (options[self.user.choose(question, options, f"--column {column}=NAME")],)
            statuses = replace(statuses, **{key: getattr(Statuses(), key) if names == usual[column] else names})
        settings = replace(settings, statuses=statuses)
        self._show_columns(resolve(fields, settings).names(), options)
        if not self.user.agrees("Is that right?", default=True):
            raise BadUsage("Nothing was written.", 'Name the options, as in: flow-board init --column "ready=Up next"')
        return settings

    def _show_columns(self, columns: Mapping[Column, tuple[str, ...]], options: list[str]) -> None:
        self.user.say("Columns:", *(f"  {column:<12} {', '.join(names)}" for column, names in columns.items()))
        if others := [name for name in options if not any(name in names for names in columns.values())]:
            self.user.say(f"  {'left alone':<12} {', '.join(others)}")

    def _with_branches(self, settings: Settings) -> Settings:
        settings = changed(settings, branches=tuple(dict.fromkeys(settings.branches + self.flags.branches)))
        found = [
            pattern
            for pattern, example in missing_patterns(self.connection, settings).items()
            if self.user.agrees(f"Do branches such as {example} name their issue?", default=True)
        ]
        settings = changed(settings, branches=(*settings.branches, *found))
        self.user.say(f"Branches: {', '.join(settings.branches)}")
        return settings

    @property
    def _root(self) -> Path:
        checkout = self.connection.target.checkout
        return checkout.root if checkout else Path.cwd()

    def _write_settings(self, settings: Settings, stored: Settings | None) -> None:
        paths = [self._root / path for path in SETTINGS_PATHS]
        if settings == stored:
            self.user.say("The settings are already right.")
        else:
            self._write(next((path for path in paths if path.exists()), paths[0]), settings_text(settings))

    def _write(self, path: Path, text: str) -> bool:
        name = path.relative_to(self._root)
        if path.is_file() and path.read_bytes() == text.encode():
            self.user.say(f"{name} is already right.")
            return True
        is_taken = path.exists() or path.is_symlink()
        if is_taken and not (self.flags.force or self.user.agrees(f"Replace {name}?", default=False)):
            self.user.say(f"Kept {name}. With --force, it would become:", *(f"    {row}" for row in text.splitlines()))
            return False
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        self.user.say(f"Wrote {name}")
        return True


def next_steps(server: str, repo: str, project: Project, board: BoardSetup, *, lacks_action: bool) -> Iterator[str]:
    steps = [
        _fine_grained_token(server, repo, project) if board.is_of_organisation else _classic_token(server),
        ["Store it:", f"gh secret set FLOW_BOARD_PROJECT_TOKEN --repo {repo}"],
        [
            "With it in FLOW_BOARD_PROJECT_TOKEN, check:",
            "flow-board doctor",
            "flow-board reconcile --dry-run",
        ],
        ["Commit the files and push them to the default branch. The sweep then runs every 30 minutes."],
    ]
    if lacks_action:
        steps.insert(0, [f"In {workflow.PATH}, replace {workflow.UNKNOWN_ACTION} with this action's address."])
    yield "Next:"
    for number, (first, *rest) in enumerate(steps, 1):
        yield f"{number}. {first}"
        yield from (f"     {line}" for line in rest)


def _classic_token(server: str) -> list[str]:
    return [
        "Create a classic token with the project and repo scopes. No other kind can reach a user's board.",
        f"{server}/settings/tokens/new?scopes=project,repo&description=flow-board",
    ]


def _fine_grained_token(server: str, repo: str, project: Project) -> list[str]:
    return [
        "Create a fine-grained token. A GitHub App's token with the same permissions works too.",
        f"{server}/settings/personal-access-tokens/new",
        f"Resource owner: {project.owner}",
        f"Repository access: {repo}",
        "Repository permissions: Issues and Pull requests, read-only",
        "Organization permissions: Projects, read and write",
    ]


@dataclass(frozen=True)
class Dialogue:
    """Tells the user things, and asks if there is someone to answer."""

    can_ask: bool

    def say(self, *lines: str) -> None:
        write(sys.stdout, "".join(f"{log_line(line)}\n" for line in lines))

    def choose(self, question: str, choices: Sequence[str], flag: str) -> int:
        """The position of the choice. `flag` is how to answer without a prompt."""
        if not self.can_ask:
            raise BadUsage(question, f"Give {flag}, one of: {'; '.join(choices)}.")
        self.say(question, *(f"  {number}. {choice}" for number, choice in enumerate(choices, 1)))
        return int(click.prompt("Number", type=click.IntRange(1, len(choices)))) - 1

    def agrees(self, question: str, *, default: bool) -> bool:
        return click.confirm(log_line(question), default=default) if self.can_ask else default
