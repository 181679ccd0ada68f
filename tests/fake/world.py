"""The state of the fake, and the changes that both its API and its builders make."""

import hashlib
import itertools
from datetime import datetime

from tests.fake import clock
from tests.fake.gitstore import GitStore
from tests.fake.model import Account, Event, IssueComment, Label, Repository, Value
from tests.fake.tokens import Tokens

_ID_PREFIXES = {"Issue": "I", "PullRequest": "PR", "IssueComment": "IC", "ProjectV2": "PVT", "ProjectV2Item": "PVTI"}


class World:
    def __init__(self, folder):
        self.folder = folder
        self.url = ""
        self.now = clock.START
        self.nodes = {}
        self.accounts = {}
        self.repositories = {}
        self.boards = {}
        self.tokens = Tokens(self)
        self.github_app = None
        self.repo = None  # where builders put things unless told otherwise
        self.board = None
        self.violations = []  # what no client may ever do; the fixture fails the test on any
        self.old_server = False  # True: `items` takes no `query`
        self.max_rollups = None  # a query that could return more check rollups times out
        self.broken_fields = {}
        # Comment ids on GitHub have outgrown GraphQL's Int.
        self._ids, self._comment_ids = itertools.count(1001), itertools.count(4_000_000_001)

    def advance(self, age):
        self.now += clock.duration(age)

    def ago(self, age):
        return age if isinstance(age, datetime) else self.now - clock.duration(age)

    def register(self, node):
        node.database_id = next(self._comment_ids if isinstance(node, IssueComment) else self._ids)
        digest = hashlib.sha1(b"%d" % node.database_id).hexdigest()[:14]
        node.id = f"{_ID_PREFIXES.get(node.typename, 'N')}_{digest}"
        self.nodes[node.id] = node
        return node

    def account(self, login, kind="User", association=None):
        """Find or make an account. "name[bot]" is a bot, "stranger..." an outsider, and None a deleted one."""
        if login is None or isinstance(login, Account):
            return login
        key = login.casefold()
        if key not in self.accounts:
            kind = "Bot" if login.endswith("[bot]") else kind
            usual = "NONE" if kind == "Bot" or login.startswith("stranger") else "MEMBER"
            self.accounts[key] = self.register(Account(login=login.removesuffix("[bot]"), kind=kind, association=usual))
        if association:
            self.accounts[key].association = association
        return self.accounts[key]

    def repository(self, name=None):
        """Find or make a repository; by default, the main one."""
        if name is None or isinstance(name, Repository):
            return name or self.repo
        if found := self.find_repository(name):
            return found
        owner, short_name = name.split("/")
        git = GitStore(self.folder / owner / f"{short_name}.git")
        git.set_ref("refs/heads/main", git.commit("Start", self.ago("400d"), files={"README.md": f"# {short_name}\n"}))
        repository = Repository(owner=self.account(owner, "Organization"), name=short_name, git=git)
        self.repositories[name.casefold()] = self.register(repository)
        return repository

    def find_repository(self, name):
        key = name.casefold()
        renamed = (each for each in list(self.repositories.values()) if key in each.former_names)
        return self.repositories.get(key) or next(renamed, None)

    def address(self, subject):
        kind = "pull" if subject.typename == "PullRequest" else "issues"
        return f"{self.url}/{subject.repository.name_with_owner}/{kind}/{subject.number}"

    def record(self, subject, kind, at, **details):
        subject.events.append(self.register(Event(kind=kind, created_at=at, **details)))

    def add_comment(self, subject, author, body, at):
        comment = self.register(IssueComment(subject=subject, author=author, body=body, created_at=at))
        subject.comments = sorted([*subject.comments, comment], key=lambda each: each.created_at)
        return comment

    def set_assigned(self, subject, account, assigned, at):
        if (account in subject.assignees) != assigned:
            (subject.assignees.append if assigned else subject.assignees.remove)(account)
            self.record(subject, "AssignedEvent" if assigned else "UnassignedEvent", at, assignee=account)

    def set_labelled(self, subject, name, labelled, at):
        known = subject.repository.labels
        if name.casefold() not in known:
            known[name.casefold()] = self.register(Label(name=name))
        label = known[name.casefold()]
        if (label in subject.labels) != labelled:
            (subject.labels.append if labelled else subject.labels.remove)(label)
            self.record(subject, "LabeledEvent" if labelled else "UnlabeledEvent", at, label=label)

    def set_value(self, card, field, option, at):
        before = card.status
        others = {name: value for name, value in card.values.items() if name != field.name}
        # A new dict each time: the copies in a lagging index keep the old one.
        card.values = others | ({field.name: Value(field=field, option=option, updated_at=at)} if option else {})
        if card.status != before and hasattr(card.content, "events"):
            change = {"project": card.project, "status": card.status or "", "previous_status": before or ""}
            self.record(card.content, "ProjectV2ItemStatusChangedEvent", at, **change)

    def set_closed(self, subject, at, reason="COMPLETED"):
        subject.state, subject.closed_at, subject.state_reason = "CLOSED", at, reason
        self.record(subject, "ClosedEvent", at)
