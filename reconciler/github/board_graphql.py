"""The board through GraphQL."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import Future
from copy import copy
from functools import partial
from itertools import batched

from reconciler.config.settings import Project, Settings
from reconciler.errors import Fault, NotFound, outcome
from reconciler.github.api import Api, Error, Json, Unresolved
from reconciler.github.batch import Ask, Batcher, Pages, Reading, next_cursor, parsed
from reconciler.github.board_access import Entry, Listing, ranked, refuse_if_too_many
from reconciler.github.columns import Field, Filters, Option, guessed_filters, resolve
from reconciler.github.documents import Part, repo_variables
from reconciler.github.parse_nodes import when_if
from reconciler.model.cards import ACTIVE, Card, Column, Priority

_CARD = Reading("card", per_request=50)
_LOCATE = Reading("locate", per_request=50)
# GitHub runs a request's mutations one after another, and ends it after ten seconds.
_SET_STATUS = Reading("set_status", per_request=25)
_ISSUE_PRIORITIES = Reading("issue_priorities", per_request=1)
type FirstPage = tuple[Filters, Json]


class GraphqlBoard:
    """The usual `BoardAccess`. `early` is a first page that was asked for before the settings were certain."""

    def __init__(self, api: Api, project: Project, settings: Settings, early: Future[FirstPage] | None = None) -> None:
        self._api, self._project, self._settings, self._early = api, project, settings, early
        self._batcher = Batcher(api)
        self._filters = guessed_filters(settings)
        self._project_id = self._status_id = ""
        self._active_options: set[str] = set()
        self._issue_priorities: dict[str, Priority | None] = {}

    def through(self, api: Api) -> GraphqlBoard:
        """The same board, with all that has been learnt of it, on another connection."""
        other = copy(self)
        other._api, other._batcher = api, Batcher(api)
        return other

    def first_page(self) -> FirstPage:
        return self._filters, self._page(None)

    def list_active(self) -> Listing:
        early, self._early = self._early, None
        self._filters, owner = early.result() if early else self.first_page()
        layout = resolve(fields_of(owner["projectV2"]), self._settings)
        if self._filters != layout.filters(self._settings):
            self._filters = layout.filters(self._settings)
            owner = self._page(None)
        board = owner["projectV2"]
        self._project_id, self._status_id = board["id"], layout.status.id
        self._active_options = {option.id for column in ACTIVE for option in layout.columns.get(column, ())}
        refuse_if_too_many(board["items"]["totalCount"])
        pages = [board["items"]]
        while cursor := next_cursor(pages[-1], len(pages)):
            pages.append(self._page(cursor)["projectV2"]["items"])
        nodes = [node for page in pages for node in page["nodes"]]
        unranked = self._read_issue_priorities(nodes)
        return Listing(
            title=board["title"],
            owner_kind="orgs" if owner["__typename"] == "Organization" else "users",
            layout=layout,
            entries=[self._entry(node) for node in nodes],
            totals={Column.BACKLOG: board["backlog"]["totalCount"], Column.DONE: board["done"]["totalCount"]},
            # Cards may leave between pages, but a count of 0 after the first is the index failing.
            expected=min(filter(None, (page["totalCount"] for page in pages)), default=0),
            unranked=unranked,
        )

    def doubt_about_empty(self, repo: str, listing: Listing) -> str | None:
        """Looks for a card that the list denies, from the side of the issues, which needs no index."""
        variables = repo_variables(repo) | {"field": self._filters.status_field}
        issues = self._api.ask("recent_cards", **variables)["issues"]["nodes"]
        empty = [*ACTIVE, *(column for column, count in listing.totals.items() if not count)]
        denied = dict(option for column in empty for option in listing.layout.columns.get(column, ()))
        for issue in filter(None, issues):
            status = (self._on_this_board(issue) or {}).get("status") or {}
            if name := denied.get(status.get("optionId", "")):
                return f"issue {issue['number']} is in {name}"
        return None

    def reread(self, cards: Sequence[Card]) -> dict[int, Entry | Fault | None]:
        asks = {card.number: Ask(_CARD, {"id": card.id, **self._field_names()}) for card in cards}
        found = self._each(asks, lambda pages: self._entry(pages[0]))
        return {n: None if isinstance(each, Unresolved) and each.path == () else each for n, each in found.items()}

    def locate(self, repo: str, numbers: Iterable[int]) -> dict[int, Entry | Fault | None]:
        variables = repo_variables(repo) | self._field_names()
        asks = {number: Ask(_LOCATE, {"number": number, **variables}) for number in numbers}
        return self._each(asks, self._located)

    def set_statuses(self, moves: Mapping[Card, str]) -> dict[Card, Fault | None]:
        where = {"project": self._project_id, "field": self._status_id}
        asks = {card: Ask(_SET_STATUS, {**where, "item": card.id, "option": option}) for card, option in moves.items()}
        answers = self._each(asks, lambda pages: pages[0]["projectV2Item"]["id"])
        return {card: answer if isinstance(answer, Fault) else None for card, answer in answers.items()}

    def _field_names(self) -> dict[str, str]:
        return {"statusField": self._filters.status_field, "priorityField": self._filters.priority_field}

    def _each[K, V](self, asks: Mapping[K, Ask], parse: Callable[[Pages], V]) -> dict[K, V | Fault]:
        return {key: outcome(partial(parsed, answer, parse)) for key, answer in self._batcher.read(asks).items()}

    def _located(self, pages: Pages) -> Entry | None:
        node = self._on_this_board(pages[0]["issue"])
        is_active = node and (node["status"] or {}).get("optionId") in self._active_options
        if is_active and (unranked := self._read_issue_priorities([node])):
            raise unranked
        return self._entry(node)

    def _on_this_board(self, issue: Json) -> Json:
        nodes = filter(None, issue["projectItems"]["nodes"])
        return next((node for node in nodes if node["project"]["id"] == self._project_id), None)

    def _read_issue_priorities(self, nodes: Sequence[Json]) -> Fault | None:
        """A query of its own, sent only once a card has such a value, since older servers lack its types."""
        ids = [node["id"] for node in nodes if self._lacks_priority(node)]
        field = self._filters.priority_field
        asks = {some: Ask(_ISSUE_PRIORITIES, {"ids": some, "field": field}) for some in batched(ids, 100, strict=False)}
        try:
            for answer in self._batcher.read(asks).values():
                self._issue_priorities |= parsed(answer, _issue_priorities)
        except Fault as fault:
            return fault
        return None

    def _lacks_priority(self, node: Json) -> bool:
        kind = node and (node["priority"] or {}).get("__typename")
        return bool(kind == "ProjectV2ItemIssueFieldValue" and node["id"] not in self._issue_priorities)

    def _entry(self, node: Json) -> Entry | None:
        if not node or (not node["content"] and node["type"] != "DRAFT_ISSUE"):
            return None
        content, status = node["content"] or {}, node["status"] or {}
        return Entry(
            id=node["id"],
            rest_id=int(node["fullDatabaseId"] or 0),
            is_archived=node["isArchived"],
            repo=content.get("repository", {}).get("nameWithOwner"),
            number=content.get("number", 0),
            status_option=status.get("optionId"),
            moved_at=when_if(status.get("updatedAt")),
            priority_option=(node["priority"] or {}).get("optionId"),
            issue_priority=self._issue_priorities.get(node["id"]),
        )

    def _page(self, cursor: str | None) -> Json:
        return self._batcher.shrinking(partial(self._request_page, cursor))

    def _request_page(self, cursor: str | None) -> Json:
        paging = {"after": cursor, "size": self._batcher.scaled(100)}
        variables = self._project._asdict() | self._filters._asdict() | self._field_names() | paging
        reply = self._api.graphql({"board": Part("board", variables)})
        if error := next((error for error in reply.errors_under("board") if not _hides_one_card(error)), None):
            raise error.fault()
        owner = (reply.data or {})["board"]
        if not owner or not owner.get("projectV2"):
            raise NotFound(f"no board {self._project}")
        return owner


def fields_of(board: Json) -> list[Field]:
    return [
        Field(node["id"], node["name"], tuple(Option(option["id"], option["name"]) for option in node["options"]))
        for node in board["fields"]["nodes"]
        if node
    ]


def _hides_one_card(error: Error) -> bool:
    """The card or its content, which are counted as hidden. A card with no Status would vanish uncounted."""
    path = error.path or []
    return error.is_hidden and path[2:4] == ["items", "nodes"] and path[5:6] in ([], ["content"])


def _issue_priorities(pages: Pages) -> dict[str, Priority | None]:
    chosen = {node["id"]: (node["fieldValueByName"] or {}).get("issueFieldValue") for node in pages[0]}
    return {card: ranked(value["name"], value["field"]["options"]) if value else None for card, value in chosen.items()}
