"""Boards and their cards."""

import copy
import hashlib
import itertools

from tests.fake.issue_fields import IssueField
from tests.fake.model import Board, Card, DraftIssue, Field, Option

STATUSES = ("Backlog", "Ready", "In Progress", "In Review", "Done")
PRIORITIES = ("P0", "P1", "P2", "P3")
_CARD_TYPES = {"Issue": "ISSUE", "PullRequest": "PULL_REQUEST", "DraftIssue": "DRAFT_ISSUE"}


class BoardBuilders:
    def add_board(self, address, *, owner_kind="Organization", title="Flow", linked=True, **columns):
        """Add the board "owner/number". Assign it to `board` to make it the one that builders and `env()` use."""
        login, number = address.split("/")
        owner = self.account(login, owner_kind)
        board = Board(owner=owner, number=int(number), title=title, created_at=self.ago("400d"))
        board.repositories = [self.repo] if linked else []
        self.boards[address.casefold()] = self.register(board)
        self.columns(**columns, board=board)
        return board

    def columns(self, statuses=STATUSES, *, priorities=PRIORITIES, status_field="Status", board=None):
        """Replace a board's fields, before it has cards. `priorities=None` leaves that field out."""
        board = board or self.board
        board.status_field = status_field
        board.fields = [self.register(Field(name="Title", data_type="TITLE"))]
        self.add_field(status_field, statuses, board=board)
        if priorities:
            self.add_field("Priority", priorities, board=board)

    def add_field(self, name, options=(), *, data_type="SINGLE_SELECT", board=None):
        field = self.register(Field(name=name, data_type=data_type))
        field.options = [
            Option(id=hashlib.sha1(f"{field.id}{each}".encode()).hexdigest()[:8], name=each) for each in options
        ]
        (board or self.board).fields.append(field)
        return field

    def add_issue_field(self, name, choices):
        """One of the organisation's, shown on the board. Set `chosen[issue]` on what this returns."""
        self.board.fields.append(field := self.register(IssueField(name=name, choices=list(choices))))
        return field

    def card(self, number, *, repo=None, board=None):
        """The card of an issue or pull request, or None."""
        return next((card for card in self.find(number, repo).cards if card.project is (board or self.board)), None)

    def status(self, number, **where):
        card = self.card(number, **where)
        return card and card.status

    def move(self, number, status, *, age=0, repo=None, board=None):
        """Set the Status (None clears it), adding a card if there is none."""
        card = self.card(number, repo=repo, board=board) or self._add_card(self.find(number, repo), age, board)
        self.choose(card, card.project.status_field, status, age=age)
        return card

    def choose(self, card, field_name, option, *, age=0):
        field = card.project.field_named(field_name)
        self.set_value(card, field, option and field.option(option), self.ago(age))

    def remove_card(self, number, **where):
        card = self.card(number, **where)
        card.project.cards.remove(card)
        card.content.cards.remove(card)
        del self.nodes[card.id]

    def odd_card(self, kind, status, *, title="An idea", age="1d", board=None):
        """Add a "draft", a "redacted" card, one with "no-content", or a "null" node."""
        card = self._add_card(self.register(DraftIssue(title=title)) if kind == "draft" else None, age, board)
        card.type = {"draft": "DRAFT_ISSUE", "redacted": "REDACTED", "no-content": "ISSUE", "null": "ISSUE"}[kind]
        card.is_null = kind == "null"
        self.choose(card, card.project.status_field, status, age=age)
        return card

    def lag(self, *, stale_values=True, board=None):
        """Freeze item lists as they are now. Without `stale_values`, only the choice of cards is stale."""
        board = board or self.board
        board.index, board.stale_values = [copy.copy(card) for card in board.cards], stale_values

    def empty_index(self, *, times=1, after=0):
        """Item lists answer with no cards and every count 0, once `after` of them have answered well."""
        lists = itertools.count(1)

        def act(_request, proceed):
            kept, self.board.index = self.board.index, []
            try:
                return proceed()
            finally:
                self.board.index = kept

        def is_list(request):
            return request.path.endswith("/items") or (request.kind == "graphql" and " items(" in request.query)

        return self.inject(lambda request: is_list(request) and next(lists) > after, act, times=times)

    def _add_card(self, content, age, board):
        board = board or self.board
        kind = _CARD_TYPES[content.typename] if content else "ISSUE"
        card = self.register(Card(project=board, content=content, type=kind, created_at=self.ago(age)))
        board.cards.append(card)
        if hasattr(content, "cards"):
            content.cards.append(card)
        return card
