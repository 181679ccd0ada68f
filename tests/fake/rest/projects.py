"""Boards through REST, which spends the other quota."""

import html
from urllib.parse import urlencode

from tests.fake.clock import iso
from tests.fake.filters import listed_cards
from tests.fake.graph.projects import is_redacted
from tests.fake.graph.resolving import Refusal, page
from tests.fake.issue_fields import IssueField, issue_fields
from tests.fake.rest import shapes
from tests.fake.rest.routing import Refused, route
from tests.fake.wire import API_ROOT, Reply

_CONTENT_TYPES = {"PULL_REQUEST": "PullRequest", "DRAFT_ISSUE": "DraftIssue"}


def _both(below=""):
    return [f"{owner}/projectsV2/{{project_number}}{below}" for owner in ("/orgs/{org}", "/users/{username}")]


def _board(call, login, number):
    board = call.world.boards.get(f"{login}/{number}".casefold())
    is_org_route = call.request.path.startswith(f"{API_ROOT}/orgs/")
    if not board or call.world.old_server or is_org_route != (board.owner.kind == "Organization"):
        raise Refused(404, "Not Found")
    call.need_sso(board.owner)
    if not call.token.sees_board(board):
        raise Refused(404, "Not Found") if call.token.is_classic else Refused(403, call.token.refusal)
    return board


def _card(board, item_id):
    if card := next((each for each in board.cards if each.database_id == int(item_id)), None):
        return card
    raise Refused(404, "Not Found")


def _url(call, board):
    kind = "orgs" if board.owner.kind == "Organization" else "users"
    return f"{call.api}/{kind}/{board.owner.login}/projectsV2/{board.number}"


def _paged(call, entries, shape):
    request = call.request
    size, before = min(100, int(request.parameter("per_page", 30))), request.parameter("before")
    try:
        found = page(entries, None if before else size, size if before else None, request.parameter("after"), before)
    except Refusal as refusal:
        raise Refused(400, str(refusal)) from None
    info, kept = found["page_info"], {k: v for k, v in request.parameters.items() if k not in ("after", "before")}
    neighbours = {
        "next": info["has_next_page"] and {"after": info["end_cursor"]},
        "prev": info["has_previous_page"] and {"before": info["start_cursor"]},
    }
    links = [
        f'<{call.world.url}{request.path}?{urlencode(kept | cursor, doseq=True)}>; rel="{relation}"'
        for relation, cursor in neighbours.items()
        if cursor
    ]
    return Reply.of([shape(entry) for entry in found["nodes"]], headers={"Link": ", ".join(links)} if links else None)


def _text(raw):
    return {"raw": raw, "html": html.escape(raw)}


def _option(option):
    return {"id": option.id, "name": _text(option.name), "description": _text(""), "color": "GRAY"}


def _field(field):
    return {"id": field.database_id, "name": field.name, "data_type": field.data_type.lower()}


def _content(call, content):
    if content is None:
        return None
    if content.typename == "DraftIssue":
        return shapes.identity(content) | {"title": content.title, "body": content.body}
    return (shapes.issue if content.typename == "Issue" else shapes.pull)(call, content)


def _issue_field_values(board, issue):
    return [
        {
            "issue_field_id": field.database_id,
            "node_id": field.id,
            "data_type": "single_select",
            "value": choice["name"],
        }
        | {"single_select_option": {"id": choice["id"], "name": choice["name"], "color": "gray"}}
        for field in issue_fields(board)
        if (choice := field.choice_of(issue))
    ]


def _item(call, card, fields):
    content = None if is_redacted(card, call.token) else card.content
    values = {name: _option(value.option) for name, value in card.values.items()}
    values["Title"] = content and _text(content.title)
    chosen = _issue_field_values(card.project, content)
    return {
        **shapes.identity(card),
        **shapes.times(card),
        "project_url": _url(call, card.project),
        "item_url": f"{_url(call, card.project)}/items/{card.database_id}",
        "archived_at": iso(card.updated_at) if card.is_archived else None,
        "content_type": _CONTENT_TYPES.get(card.type, "Issue"),
        "content": _content(call, content) | {"issue_field_values": chosen} if chosen else _content(call, content),
        "fields": [_field(field) | {"value": values.get(field.name)} for field in fields],
    }


def _chosen_fields(call, board):
    """Only the title, unless fields are asked for by number."""
    ids = [*call.request.parameters.get("fields[]", ()), *filter(None, call.request.parameter("fields", "").split(","))]
    return [field for field in board.fields if str(field.database_id) in ids] if ids else board.fields[:1]


@route("GET", *_both())
def project(call, *address):
    board = _board(call, *address)
    unset = dict.fromkeys(("description", "short_description", "closed_at", "deleted_at", "deleted_by"))
    people = {"owner": shapes.user(call, board.owner), "creator": shapes.user(call, call.world.account("owner"))}
    facts = {"number": board.number, "title": board.title, "public": board.public}
    return Reply.of(shapes.identity(board) | shapes.times(board) | unset | people | facts)


@route("GET", *_both("/fields"))
def fields(call, *address):
    board = _board(call, *address)

    def shape(field):
        options = {"options": [_option(each) for each in field.options]} if field.options else {}
        options |= {"issue_field_id": field.database_id} if isinstance(field, IssueField) else {}
        return _field(field) | shapes.times(board) | {"node_id": field.id, "project_url": _url(call, board)} | options

    return _paged(call, board.fields, shape)


@route("GET", "/orgs/{org}/issue-fields")
def organisation_fields(call, login):
    boards = [board for board in call.world.boards.values() if board.owner.login == login]
    fields = [field for board in boards for field in issue_fields(board)]
    return Reply.of([_field(field) | {"node_id": field.id, "options": field.listed_choices()} for field in fields])


@route("GET", *_both("/items"))
def items(call, *address):
    board = _board(call, *address)
    cards, chosen = listed_cards(call.world, board, call.request.parameter("q")), _chosen_fields(call, board)
    return _paged(call, cards, lambda card: _item(call, card, chosen))


@route("GET", *_both("/items/{item_id}"))
def item(call, login, number, item_id):
    board = _board(call, login, number)
    return Reply.of(_item(call, _card(board, item_id), _chosen_fields(call, board)))


@route("PATCH", *_both("/items/{item_id}"))
def update_item(call, login, number, item_id):
    board = _board(call, login, number)
    card = _card(board, item_id)
    if not (call.token.may("write", "projects") and call.token.push_access):
        raise Refused(403, call.token.refusal)
    choices = {(field.database_id, option.id): (field, option) for field in board.fields for option in field.options}
    changes = [choices.get((change.get("id"), change.get("value"))) for change in call.body("fields", list)]
    if card.is_archived or not changes or not all(changes):
        raise Refused(422, "Validation Failed")
    for field, option in changes:
        call.world.set_value(card, field, option, call.world.now)
    return Reply.of(_item(call, card, board.fields))
