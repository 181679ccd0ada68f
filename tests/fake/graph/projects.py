"""Boards, their fields and their cards."""

from tests.fake.filters import listed_cards
from tests.fake.graph.resolving import Refusal, resolves
from tests.fake.issue_fields import IssueField, value_on


@resolves("User.projectV2", "Organization.projectV2")
def project(owner, call, number):
    call.need_sso(owner)
    board = call.world.boards.get(f"{owner.login}/{number}".casefold())
    if not board or not call.token.sees_board(board):
        raise Refusal("NOT_FOUND", f"Could not resolve to a ProjectV2 with the number {number}.")
    return board


@resolves("User.projectsV2", "Organization.projectsV2", "Repository.projectsV2")
def projects(holder, call):
    boards = [board for board in call.world.boards.values() if holder is board.owner or holder in board.repositories]
    return sorted(filter(call.token.sees_board, boards), key=lambda board: -board.number)


@resolves("ProjectV2.url")
def project_url(board, call):
    kind = "orgs" if board.owner.kind == "Organization" else "users"
    return f"{call.world.url}/{kind}/{board.owner.login}/projects/{board.number}"


@resolves("ProjectV2.viewerCanUpdate")
def viewer_can_update(_board, call):
    """For a classic token this is the account's role, whatever the token's scopes."""
    return call.token.push_access if call.token.is_classic else call.token.may("write", "projects")


@resolves("ProjectV2.field")
def field(board, _call, name):
    if found := board.field_named(name):
        return found
    raise Refusal("NOT_FOUND", f"Could not resolve to a Unions::ProjectV2FieldConfiguration with the name {name}")


@resolves("ProjectV2.items")
def items(board, call, query, archived_states):
    cards = listed_cards(call.world, board, query, archived=[state == "ARCHIVED" for state in archived_states])
    return [None if card.is_null else card for card in cards]


@resolves("Issue.projectItems", "PullRequest.projectItems")
def project_items(subject, call, include_archived):
    cards = [card for card in subject.cards if call.token.sees_board(card.project)]
    return [card for card in cards if include_archived or not card.is_archived]


def is_redacted(card, token):
    return hasattr(card.content, "repository") and not token.sees(card.content.repository)


@resolves("ProjectV2Item.type")
def card_type(card, call):
    return "REDACTED" if is_redacted(card, call.token) else card.type


@resolves("ProjectV2Item.content")
def content(card, call):
    if is_redacted(card, call.token):
        return None
    if card.type in ("ISSUE", "PULL_REQUEST"):
        call.need("read", "issues" if card.type == "ISSUE" else "pull_requests")
    return card.content


@resolves("ProjectV2Item.fieldValueByName")
def value_by_name(card, _call, name):
    found = card.project.field_named(name)
    return value_on(card, found) if isinstance(found, IssueField) else found and card.values.get(found.name)


@resolves("ProjectV2Item.fieldValues")
def values(card, _call):
    return list(card.values.values())


@resolves("ProjectV2ItemFieldSingleSelectValue.name")
def option_name(value, _call):
    return value.option.name


@resolves("ProjectV2ItemFieldSingleSelectValue.optionId")
def option_id(value, _call):
    return value.option.id


@resolves("ProjectV2ItemStatusChangedEvent.project")
def event_project(event, call):
    return event.project if call.token.sees_board(event.project) else None
