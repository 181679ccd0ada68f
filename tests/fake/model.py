"""What the fake remembers. An attribute named like a GraphQL field, in snake case, serves that field."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import datetime

from tests.fake.gitstore import GitStore

# Records point at each other, so they compare by identity and have no recursive repr.
record = dataclass(eq=False, repr=False, kw_only=True)


@record
class Node:
    id: str = ""
    database_id: int = 0

    @property
    def typename(self):
        return type(self).__name__

    @property
    def full_database_id(self):
        return str(self.database_id)


@record
class Account(Node):
    login: str
    kind: str = "User"
    association: str = "MEMBER"
    is_private_member: bool = False  # to an installation's token, such a member looks like an outsider

    @property
    def typename(self):
        return self.kind

    @property
    def rest_login(self):
        return f"{self.login}[bot]" if self.kind == "Bot" else self.login


@record
class Label(Node):
    name: str


@record
class Milestone(Node):
    number: int
    title: str
    closed: bool = False

    @property
    def state(self):
        return "CLOSED" if self.closed else "OPEN"


@record
class Workflow(Node):
    name: str
    path: str = ""
    state: str = "active"


@record
class Protection:
    checks: list[str] = field(default_factory=list)
    approvals: int = 0
    has_queue: bool = False
    is_linear: bool = False
    methods: list[str] | None = None  # None is any

    def allows(self, method):
        return method in (self.methods or [method]) and not (self.is_linear and method == "MERGE")


@record
class Repository(Node):
    owner: Account
    name: str
    git: GitStore
    default_branch: str = "main"
    is_private: bool = True
    is_archived: bool = False
    auto_merge_allowed: bool = True
    squash_merge_allowed: bool = True
    merge_commit_allowed: bool = True
    rebase_merge_allowed: bool = True
    has_rulesets: bool = True  # The Free plan has none for private repositories
    recent_merges: int = 0  # each stands for a push to the base
    delete_branch_on_merge: bool = False
    former_names: list[str] = field(default_factory=list)
    issues: dict[int, Issue] = field(default_factory=dict)
    pulls: dict[int, PullRequest] = field(default_factory=dict)
    departed: dict[int, Issue | None] = field(default_factory=dict)  # transferred issues, and None for deleted ones
    labels: dict[str, Label] = field(default_factory=dict)
    milestones: dict[str, Milestone] = field(default_factory=dict)
    checks: dict[str, list[Check]] = field(default_factory=dict)  # by commit
    protections: dict[str, Protection] = field(default_factory=dict)  # by branch
    rulesets: dict[str, list[Protection]] = field(default_factory=dict)  # by branch
    workflows: list[Workflow] = field(default_factory=list)

    @property
    def name_with_owner(self):
        return f"{self.owner.login}/{self.name}"

    def numbered(self, number):
        return self.issues.get(number) or self.pulls.get(number)


@record
class Event(Node):
    kind: str
    created_at: datetime
    actor: Account | None = None
    assignee: Account | None = None
    label: Label | None = None
    project: Board | None = None
    status: str = ""
    previous_status: str = ""
    reason: str | None = None

    @property
    def typename(self):
        return self.kind


@record
class Authored(Node):
    author: Account | None
    body: str = ""
    created_at: datetime
    last_edited_at: datetime | None = None
    editor: Account | None = None
    is_minimized: bool = False

    @property
    def updated_at(self):
        return self.last_edited_at or self.created_at


@record
class IssueComment(Authored):
    subject: Subject


@record
class Subject(Authored):
    """What issues and pull requests share."""

    repository: Repository
    number: int
    title: str
    state: str = "OPEN"
    closed_at: datetime | None = None
    locked: bool = False
    milestone: Milestone | None = None
    assignees: list[Account] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)
    comments: list[IssueComment] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    cards: list[Card] = field(default_factory=list)

    @property
    def closed(self):
        return self.state != "OPEN"

    @property
    def updated_at(self):
        return max(super().updated_at, self.created_at, *(entry.created_at for entry in (*self.comments, *self.events)))

    @property
    def logins(self):
        return [account.rest_login for account in self.assignees]

    @property
    def label_names(self):
        return [label.name for label in self.labels]


@record
class Issue(Subject):
    state_reason: str | None = None
    blocked_by: list[Issue] = field(default_factory=list)
    sub_issues: list[Issue] = field(default_factory=list)
    user_content_edits: list[dict] = field(default_factory=list)  # newest first


@record
class PullRequestReview(Authored):
    subject: PullRequest
    state: str
    comments: list[PullRequestReviewComment] = field(default_factory=list)

    @property
    def submitted_at(self):
        return None if self.state == "PENDING" else self.created_at


@record
class PullRequestReviewComment(Authored):
    subject: PullRequest
    reply_to: PullRequestReviewComment | None = None
    state: str = "SUBMITTED"


@record
class PullRequestReviewThread(Node):
    comments: list[PullRequestReviewComment] = field(default_factory=list)
    is_resolved: bool = False
    is_outdated: bool = False
    path: str = "src/app.py"
    original_line: int | None = 12  # None is a comment on the whole file

    @property
    def line(self):
        return None if self.is_outdated else self.original_line


@record
class PullRequest(Subject):
    head_ref_name: str
    base_ref_name: str
    last_head: str  # outlives the branch
    head_repository: Repository | None
    is_cross_repository: bool = False
    is_draft: bool = False
    is_behind: bool = False
    is_in_merge_queue: bool = False
    mergeable: str = "MERGEABLE"  # once computed
    computed_for: tuple | None = None
    computing: tuple | None = None
    merge_method: str | None = None
    additions: int = 12
    deletions: int = 3
    review_requests: list[Account] = field(default_factory=list)
    merged_at: datetime | None = None
    auto_merge_request: dict | None = None
    linked: list[Issue] = field(default_factory=list)  # by hand, in the side bar
    reviews: list[PullRequestReview] = field(default_factory=list)
    review_threads: list[PullRequestReviewThread] = field(default_factory=list)

    @property
    def merged(self):
        return self.state == "MERGED"

    @property
    def head_ref_oid(self):
        """An open pull request follows its branch, so a real push moves it."""
        if self.state == "OPEN" and not self.is_cross_repository:
            self.last_head = self.repository.git.ref(f"refs/heads/{self.head_ref_name}") or self.last_head
        return self.last_head

    @property
    def checks(self):
        return self.repository.checks.get(self.head_ref_oid, [])


@record
class Check(Node):
    """A check run, or with `is_status` a commit status. `result` is a conclusion, or a state before one."""

    repository: Repository
    name: str
    result: str
    created_at: datetime
    is_status: bool = False
    workflow: str = "CI"
    event: str = "pull_request"
    app: str | None = None  # other than Actions

    @property
    def suite_key(self):
        return self.app or f"{self.workflow} on {self.event}"

    @property
    def typename(self):
        return "StatusContext" if self.is_status else "CheckRun"

    @property
    def is_pending(self):
        return self.result in ("PENDING", "QUEUED", "IN_PROGRESS", "WAITING", "REQUESTED", "EXPECTED")

    @property
    def has_passed(self):
        return self.result in ("SUCCESS", "NEUTRAL", "SKIPPED")


@record
class DraftIssue(Node):
    title: str
    body: str = ""


@record
class Option:
    id: str
    name: str


@record
class Field(Node):
    name: str
    data_type: str = "SINGLE_SELECT"
    options: list[Option] = field(default_factory=list)

    @property
    def typename(self):
        return "ProjectV2SingleSelectField" if self.data_type == "SINGLE_SELECT" else "ProjectV2Field"

    def option(self, name):
        for option in self.options:
            if option.name == name:
                return option
        raise KeyError(f"{self.name} has no option {name!r}, only {[option.name for option in self.options]}")


@record
class Value:
    typename = "ProjectV2ItemFieldSingleSelectValue"
    field: Field
    option: Option
    updated_at: datetime


@record
class Card(Node):
    typename = "ProjectV2Item"
    project: Board
    content: Subject | DraftIssue | None
    type: str
    created_at: datetime
    is_archived: bool = False
    is_null: bool = False  # listed as a null node
    values: dict[str, Value] = field(default_factory=dict)  # by field name

    @property
    def updated_at(self):
        return max((value.updated_at for value in self.values.values()), default=self.created_at)

    @property
    def status(self):
        value = self.values.get(self.project.status_field)
        return value and value.option.name


@record
class Board(Node):
    typename = "ProjectV2"
    owner: Account
    number: int
    title: str
    created_at: datetime
    status_field: str = "Status"
    closed: bool = False
    public: bool = False
    fields: list[Field] = field(default_factory=list)
    cards: list[Card] = field(default_factory=list)
    repositories: list[Repository] = field(default_factory=list)
    index: list[Card] | None = None  # the copies that item lists go by while they lag
    stale_values: bool = True

    @property
    def address(self):
        return f"{self.owner.login}/{self.number}"

    def field_named(self, name):
        return next((each for each in self.fields if each.name.casefold() == name.casefold()), None)
