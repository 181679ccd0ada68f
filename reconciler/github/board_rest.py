"""The board through REST, for when the board token's GraphQL quota is spent."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property, partial
from urllib.parse import parse_qs, urlsplit

from reconciler import limits
from reconciler.config.settings import Project, Settings
from reconciler.errors import Fault, NotFound, outcome
from reconciler.github.api import Api, Json, RestReply
from reconciler.github.board_access import Entry, Listing, ranked, refuse_if_too_many
from reconciler.github.columns import Field, Layout, Option, resolve
from reconciler.github.parse_nodes import when
from reconciler.model.cards import Card, Priority


class RestBoard:
    def __init__(self, api: Api, project: Project, settings: Settings) -> None:
        self._api, self._project, self._settings = api, project, settings

    def list_active(self) -> Listing:
        entries = []
        for item in self._each("items", q=self._layout.filters(self._settings).active, fields=self._field_ids):
            entries.append(self._entry(item))
            refuse_if_too_many(len(entries))
        owner_kind, title = self._home
        unranked = self._issue_options if isinstance(self._issue_options, Fault) else None
        return Listing(title, owner_kind, self._layout, entries, totals={}, unranked=unranked)

    def doubt_about_empty(self, repo: str, listing: Listing) -> str | None:
        """REST has only lists. One that shows any card at all shows that the index answers."""
        is_answering = bool(self._request("GET", "items", per_page=1).body)
        return None if is_answering else "that cannot be checked while the board token's GraphQL quota is spent"

    def reread(self, cards: Sequence[Card]) -> dict[int, Entry | Fault | None]:
        return {card.number: outcome(partial(self._reread, card)) for card in cards}

    def _reread(self, card: Card) -> Entry | None:
        fields = self._field_ids
        try:
            return self._entry(self._request("GET", f"items/{card.rest_id}", fields=fields).body)
        except NotFound:
            return None

    def locate(self, repo: str, numbers: Iterable[int]) -> dict[int, Entry | None]:
        """REST cannot find a card by its issue, so the list has the last word."""
        return dict.fromkeys(numbers)

    def set_statuses(self, moves: Mapping[Card, str]) -> dict[Card, Fault | None]:
        return {card: outcome(partial(self._set_status, card, option)) for card, option in moves.items()}

    def _set_status(self, card: Card, option_id: str) -> None:
        change = {"fields": [{"id": int(self._layout.status.id), "value": option_id}]}
        if self._request("PATCH", f"items/{card.rest_id}", change).body["id"] != card.rest_id:
            raise Fault("GitHub's reply is not the card that was written")

    @cached_property
    def _home(self) -> tuple[str, str]:
        """Whether the board is under `orgs` or `users`, and its title."""
        with suppress(NotFound):
            return "orgs", self._api.rest("GET", self._path("orgs")).body["title"]
        return "users", self._api.rest("GET", self._path("users")).body["title"]

    @cached_property
    def _fields(self) -> dict[str, Json]:
        return {str(field["id"]): field for field in self._each("fields") if field["data_type"] == "single_select"}

    @cached_property
    def _layout(self) -> Layout:
        fields = [
            Field(key, field["name"], tuple(Option(o["id"], o["name"]["raw"]) for o in field.get("options") or ()))
            for key, field in self._fields.items()
        ]
        return resolve(fields, self._settings)

    @property
    def _issue_field_id(self) -> int | None:
        """Set when the priority is one of the organisation's issue fields."""
        return self._fields[self._layout.priority.id].get("issue_field_id") if self._layout.priority else None

    @cached_property
    def _issue_options(self) -> list[Json] | Fault:
        if self._issue_field_id is None:
            return []
        path = f"orgs/{self._project.owner}/issue-fields"
        reply = outcome(lambda: self._api.rest("GET", path))
        if isinstance(reply, Fault):
            return reply
        return [option for field in reply.body if field["id"] == self._issue_field_id for option in field["options"]]

    def _issue_priority(self, content: Json) -> Priority | None:
        values = (content or {}).get("issue_field_values") or ()
        chosen: Json = next((each for each in values if each["issue_field_id"] == self._issue_field_id), {})
        option, options = chosen.get("single_select_option"), self._issue_options
        return ranked(option["name"], options) if option and not isinstance(options, Fault) else None

    @property
    def _field_ids(self) -> str:
        return ",".join(field.id for field in (self._layout.status, self._layout.priority) if field)

    def _path(self, kind: str) -> str:
        return f"{kind}/{self._project.owner}/projectsV2/{self._project.number}"

    def _request(self, method: str, path: str, body: Json = None, **query: str | int | None) -> RestReply:
        return self._api.rest(method, f"{self._path(self._home[0])}/{path}", body, **query)

    def _each(self, path: str, **query: str) -> Iterator[Json]:
        cursor = None
        for _ in range(limits.PAGES_OF_ONE_LIST):
            reply = self._request("GET", path, None, per_page=100, after=cursor, **query)
            yield from reply.body
            if not reply.next_url:
                return
            # Only the cursor is taken, so that the token goes nowhere but to the configured server.
            cursor = parse_qs(urlsplit(reply.next_url).query)["after"][0]
        raise Fault(f"the board's {path} go on after {limits.PAGES_OF_ONE_LIST} pages")

    def _entry(self, item: Json) -> Entry | None:
        is_draft = item is not None and item["content_type"] == "DraftIssue"
        if not item or not (is_draft or item.get("content")):
            return None
        chosen = {str(field["id"]): field["value"].get("id") for field in item["fields"] if field.get("value")}
        return Entry(
            id=item["node_id"],
            rest_id=int(item["id"]),
            is_archived=item["archived_at"] is not None,
            repo=None if is_draft else "/".join(item["content"]["html_url"].split("/")[-4:-2]),
            number=0 if is_draft else item["content"]["number"],
            status_option=chosen.get(self._layout.status.id),
            # REST has no time for one field. Any change to the card stands in.
            moved_at=when(item["updated_at"]),
            is_move_exact=False,
            priority_option=chosen.get(self._layout.priority.id) if self._layout.priority else None,
            issue_priority=self._issue_priority(item.get("content")),
        )
