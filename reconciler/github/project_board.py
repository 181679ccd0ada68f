"""The board, with the board's token: through GraphQL while its quota lasts, and then through REST."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from contextlib import suppress
from copy import copy
from typing import Any

from reconciler.config.environment import on_a_runner, project_token
from reconciler.config.settings import Project, Settings
from reconciler.errors import Denied, Exhausted, Fault, NotFound, Unreachable
from reconciler.github.api import Api
from reconciler.github.batch import expecting_shape
from reconciler.github.board_access import BoardAccess, Entry, Listing
from reconciler.github.board_graphql import FirstPage, GraphqlBoard
from reconciler.github.board_rest import RestBoard
from reconciler.github.columns import Layout
from reconciler.github.documents import repo_variables
from reconciler.model.cards import ACTIVE, FOREIGN, Board, Card, Column, Listed, Placement, Priority
from reconciler.model.snapshot import AnyFact, Need

_TOKENS = (
    "a classic token with the project and repo scopes (for an organisation's board, a fine-grained or App token with "
    "the Projects permission and access to the repository also works)"
)


class ProjectBoard:
    _layout: Layout
    _is_whole = False

    def __init__(
        self, api: Api, project: Project, settings: Settings, repo: str, early: Future[FirstPage] | None
    ) -> None:
        self.api, self._project, self._repo = api, project, repo
        self._settings, self._priority_field = settings, settings.priority_field
        self._rest = RestBoard(api, project, settings)
        self._access: BoardAccess = GraphqlBoard(api, project, settings, early)

    def through(self, api: Api) -> ProjectBoard:
        """The same board on another connection, ready to read and move single cards with no list."""
        other = copy(self)
        other.api, other._rest = api, RestBoard(api, self._project, self._settings)
        other._access = self._access.through(api) if isinstance(self._access, GraphqlBoard) else other._rest
        return other

    def read(self) -> tuple[Board, AnyFact]:
        """The active cards, and whether that list is whole."""
        try:
            listing = self._call(lambda access: access.list_active())
            if not listing.entries or listing.seen < listing.expected:
                # The list comes from a search index, which now and then answers with nothing.
                listing = self._call(lambda access: access.list_active())
        except Fault as fault:
            raise self._unreachable(fault) from None
        except Unreachable as unreachable:
            unreachable.login = self._login()
            raise
        self._layout = listing.layout
        board = self._board(listing)
        doubt = self._doubt(listing, board)
        self._is_whole = doubt is None
        if not doubt and listing.unranked:
            doubt = f"their {self._priority_field} is an issue field, and reading it failed: {listing.unranked}"
        return board, Need(Listed).failed(doubt) if doubt else Listed()

    def placements(self, numbers: Sequence[int], known: Mapping[int, Card]) -> dict[Need[Any], AnyFact]:
        """Reads known cards by id, and looks up the others by issue."""
        entries = self._each([n for n in numbers if n in known], lambda by, some: by.reread([known[n] for n in some]))
        entries |= self._each([n for n in numbers if n not in known], self._locate)
        return {Need(Placement, number): self._placement(entry) for number, entry in entries.items()}

    def set_status(self, card: Card, column: Column) -> None:
        if fault := self.set_statuses({card: column})[card]:
            raise fault

    def set_statuses(self, moves: Mapping[Card, Column]) -> dict[Card, Fault | None]:
        """In as few requests as GitHub bears. Each card's outcome is its own."""
        options = {card: self._layout.columns[column][0].id for card, column in moves.items()}
        return self._each(list(moves), lambda by, some: by.set_statuses({card: options[card] for card in some}))

    @property
    def has_batches(self) -> bool:
        """Through REST, each card takes a request of its own."""
        return self._access is not self._rest

    def _locate(self, access: BoardAccess, numbers: Sequence[int]) -> Mapping[int, Entry | Fault | None]:
        if access is self._rest and not self._is_whole:
            raise Fault("the board's list is not whole, and without GraphQL quota no card can be looked up")
        return access.locate(self._repo, numbers)

    def _each[K, V](
        self, keys: Sequence[K], use: Callable[[BoardAccess, Sequence[K]], Mapping[K, V | Fault]]
    ) -> dict[K, V | Fault]:
        """An outcome for every key. Those that met a spent GraphQL quota go through REST."""
        try:
            outcomes = dict(self._call(lambda access: use(access, keys))) if keys else {}
        except (Fault, Unreachable) as fault:
            return dict.fromkeys(keys, fault if isinstance(fault, Fault) else Fault(fault))
        spent = [key for key, each in outcomes.items() if isinstance(each, Exhausted)]
        if spent and self._access is not self._rest:
            self._access = self._rest
            outcomes |= self._each(spent, use)
        return outcomes

    def _call[T](self, use: Callable[[BoardAccess], T]) -> T:
        try:
            with expecting_shape():
                return use(self._access)
        except Exhausted:
            if self._access is self._rest:
                raise
            self._access = self._rest
            return self._call(use)

    def _placement(self, entry: Entry | Fault | None) -> AnyFact:
        return Need(Placement).failed(entry) if isinstance(entry, Fault) else Placement(self._card(entry))

    def _card(self, entry: Entry | None) -> Card | None:
        if entry is None or entry.is_archived or entry.repo != self._repo:
            return None
        layout, option = self._layout, entry.status_option
        if option is None or entry.moved_at is None:
            return None
        column = next((column for column, options in layout.columns.items() if option in dict(options)), Column.OTHER)
        ranks = enumerate(layout.priority.options if layout.priority else ())
        priority = next((Priority(rank, each.name) for rank, each in ranks if each.id == entry.priority_option), None)
        status = dict(layout.status.options).get(option, "a new option")
        priority = entry.issue_priority or priority
        return Card(
            entry.id, entry.rest_id, entry.number, column, status, entry.moved_at, priority, entry.is_move_exact
        )

    def _board(self, listing: Listing) -> Board:
        entries = {entry.id: entry for entry in listing.entries if entry}.values()
        cards = (card for entry in entries if (card := self._card(entry)) and card.column in ACTIVE)
        hidden = listing.entries.count(None)
        left_out = Counter(reason for entry in entries if (reason := self._why_left_out(entry)))
        return Board(
            title=listing.title,
            url=f"{self.api.host.server}/{listing.owner_kind}/{self._project.owner}/projects/{self._project.number}",
            status_field=listing.layout.status.name,
            statuses=listing.layout.names(),
            cards=tuple(cards),
            totals={column: count for column, count in listing.totals.items() if column in listing.layout.columns},
            left_out=dict(left_out + Counter({"hidden from the board's token": hidden})),
            hidden=hidden,
        )

    def _why_left_out(self, entry: Entry) -> str | None:
        if entry.repo is None:
            return "drafts"
        return "archived" if entry.is_archived else FOREIGN if entry.repo != self._repo else None

    def _doubt(self, listing: Listing, board: Board) -> str | None:
        """Why the list may lack cards."""
        if listing.seen < listing.expected:
            return f"the board counts {listing.expected} active cards but listed {listing.seen}"
        if board.hidden and not board.cards and not self._sees_issues():
            return f"{self.api.token.source} sees the board but no issue of {self._repo}; give it that access"
        if listing.entries:
            return None
        try:
            doubt = self._call(lambda access: access.doubt_about_empty(self._repo, listing))
        except (Fault, Unreachable) as fault:
            doubt = f"checking that failed: {fault}"
        return doubt and f"the board's list came back empty twice, but {doubt}"

    def _sees_issues(self) -> bool:
        """If it does, the hidden cards are other repositories', and this one is just idle."""
        variables = repo_variables(self._repo)
        with suppress(Fault):
            return bool(self.api.ask("labelled", size=1, **variables))
        return False

    def _unreachable(self, fault: Fault) -> Unreachable:
        project, source = self._project, self.api.token.source
        give = f"Pass as {'the project-token input' if on_a_runner() else 'FLOW_BOARD_PROJECT_TOKEN'} {_TOKENS}."
        if source == "gh auth token":
            give = "Run gh auth refresh --scopes project, or set FLOW_BOARD_ACCOUNT to an account that sees the board."
        if isinstance(fault, NotFound | Denied) and on_a_runner() and project_token() is None:
            cause = (
                f"project-token is empty, as it is when its secret is missing or misspelled, and the token in {source} "
                f"cannot see the board {project}; a workflow's own token never can."
            )
            fix = give
        elif isinstance(fault, NotFound):
            cause = (
                f"GitHub shows no board {project}. Either the owner {project.owner} or the number {project.number} is "
                f"wrong, or the token in {source} cannot see it; a workflow's own token never can."
            )
            fix = f"Check both against the board's URL. {give}"
        elif isinstance(fault, Denied):
            cause, fix = f"The token in {source} may not read the board {project}: {fault}.", give
        elif "argument 'query'" in str(fault):
            cause = "This GitHub server is too old to filter a board's items, and the whole board is never read."
            fix = "Upgrade GitHub Enterprise Server to a release after 3.19 that has ProjectV2.items(query:)."
        else:
            cause, fix = f"The board {project} could not be read: {fault}.", "The next sweep tries again."
        return Unreachable(cause, fix, login=self._login() if isinstance(fault, Denied) else self.api.identity)

    def _login(self) -> str:
        with suppress(Fault):
            if self.api.login is None:
                self.api.budget.once(lambda: self.api.graphql({}))
        return self.api.identity
