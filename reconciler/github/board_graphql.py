"""The board through GraphQL."""

from collections.abc import Iterable
from functools import partial

from reconciler.errors import Exhausted, Fault, NotFound
from reconciler.github.api import Api, Error, Json, Unresolved
from reconciler.github.batch import Ask, Batcher, Pages, Reading, next_cursor, parsed
from reconciler.github.board_access import Entry, Listing, refuse_if_too_many
from reconciler.github.columns import Field, Option, guessed_filters, resolve
from reconciler.github.documents import Part, repo_variables
from reconciler.github.parse_nodes import when_if
from reconciler.model.board import Card, Column
from reconciler.settings import Project, Settings


class GraphqlBoard:
    def __init__(self, api: Api, project: Project, settings: Settings) -> None:
        self._api, self._project, self._settings = api, project, settings
        self._batcher = Batcher(api)
        self._filters = guessed_filters(settings)
        self._project_id = self._status_id = ""

    def list_active(self) -> Listing:
        owner = self._page(None)
        layout = resolve(fields_of(owner["projectV2"]), self._settings)
        if self._filters != layout.filters(self._settings):
            self._filters = layout.filters(self._settings)
            owner = self._page(None)
        board = owner["projectV2"]
        self._project_id, self._status_id = board["id"], layout.status.id
        refuse_if_too_many(board["items"]["totalCount"])
        pages = [board["items"]]
        while cursor := next_cursor(pages[-1], len(pages)):
            pages.append(self._page(cursor)["projectV2"]["items"])
        return Listing(
            title=board["title"],
            owner_kind="orgs" if owner["__typename"] == "Organization" else "users",
            layout=layout,
            entries=[_entry(node) for page in pages for node in page["nodes"]],
            totals={Column.BACKLOG: board["backlog"]["totalCount"], Column.DONE: board["done"]["totalCount"]},
            expected=min(page["totalCount"] for page in pages),
        )

    def reread(self, card: Card) -> Entry | None:
        try:
            return _entry(self._api.patience.retry(lambda: self._api.ask("card", id=card.id, **self._field_names())))
        except Unresolved as fault:
            if fault.path == ():
                return None
            raise

    def locate(self, repo: str, numbers: Iterable[int]) -> dict[int, Entry | Fault | None]:
        variables = repo_variables(repo) | self._field_names()
        answers = self._batcher.read({n: Ask(Reading("locate"), {"number": n, **variables}) for n in numbers})
        return {number: self._located(answer) for number, answer in answers.items()}

    def set_status(self, card: Card, option_id: str) -> None:
        variables = {"project": self._project_id, "item": card.id, "field": self._status_id, "option": option_id}
        self._api.patience.retry(lambda: self._api.ask("set_status", **variables))

    def _field_names(self) -> dict[str, str]:
        return {"statusField": self._filters.status_field, "priorityField": self._filters.priority_field}

    def _located(self, answer: Pages | Fault) -> Entry | Fault | None:
        """One issue's fault is its own, but a spent quota sends the whole board to REST."""
        try:
            return parsed(answer, self._entry_on_this_board)
        except Exhausted:
            raise
        except Fault as fault:
            return fault

    def _entry_on_this_board(self, pages: Pages) -> Entry | None:
        nodes = filter(None, pages[0]["issue"]["projectItems"]["nodes"])
        return next((_entry(node) for node in nodes if node["project"]["id"] == self._project_id), None)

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


def _entry(node: Json) -> Entry | None:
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
    )
