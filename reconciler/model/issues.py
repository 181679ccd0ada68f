"""Issues, and what is read about them on demand."""

from datetime import datetime

from reconciler.model.base import Fact, Value
from reconciler.model.marker import Marker
from reconciler.model.pulls import Event, Order, Pull


class LabelChange(Value, frozen=True):
    """The last time that a label was added or removed."""

    label: str
    at: datetime


class Unassignment(Value, frozen=True):
    login: str
    at: datetime


class Issue(Fact, frozen=True, tag="issue"):
    """A card's content, which may itself be a pull request.

    `unseen_until` is set when the history was cut short: what was not seen is no newer than that.
    `is_dropped` means closed as not planned, or as a duplicate.
    """

    title: str
    created_at: datetime
    is_open: bool = True
    is_pull: bool = False
    locked: bool = False
    labels: tuple[str, ...] = ()
    assignees: tuple[str, ...] = ()
    bots: tuple[str, ...] = ()
    milestone: str | None = None
    milestone_is_open: bool = False
    closing_pulls: tuple[Pull, ...] = ()
    assigned_at: datetime | None = None
    reopened_at: datetime | None = None
    label_changes: tuple[LabelChange, ...] = ()
    unseen_until: datetime | None = None
    label_removals: tuple[LabelChange, ...] = ()
    unassignments: tuple[Unassignment, ...] = ()
    is_dropped: bool = False


class Readiness(Fact, frozen=True, tag="brief"):
    """What is read only to start work on an issue. Blockers are the open ones, as `owner/name#number`.

    `may_be_held` is set when it has comments, or a body that may give an order.
    """

    body: str = ""
    blockers: tuple[str, ...] = ()
    open_sub_issues: int = 0
    may_be_held: bool = False
    stranger_edited_at: datetime | None = None


class MergedHeads(Fact, frozen=True, tag="merged-heads"):
    """The heads of every pull request that has merged from a branch of one name."""

    shas: tuple[str, ...] = ()


class Comment(Value, frozen=True):
    """A comment. Only a trusted one has a marker or an order, and only a marked one keeps its body."""

    id: int
    at: datetime
    bot: str | None = None
    order: Order | None = None
    marker: Marker | None = None
    body: str = ""
    edited_at: datetime | None = None


class Comments(Fact, frozen=True, tag="comments"):
    """An issue's or pull request's comments. `description` is set when the issue's text holds its pull request."""

    comments: tuple[Comment, ...] = ()
    description: Event | None = None


class Spec(Fact, frozen=True, tag="spec"):
    """A file on a branch, such as a spec's proposal. `text` is None when no proposal is committed."""

    text: str | None
    is_cut: bool = False


class FoldersAt(Fact, frozen=True, tag="folders-at"):
    """The folders of `openspec/changes` at one commit."""

    names: tuple[str, ...] = ()


class Ahead(Fact, frozen=True, tag="ahead"):
    """How far a branch is ahead of the default one. `commits` is None when they share no history."""

    commits: int | None


class LabelledIssue(Value, frozen=True):
    number: int
    title: str
    is_open: bool
    labels: tuple[str, ...]


class Labelled(Fact, frozen=True, tag="labelled"):
    """Every issue that carries one of the mirror's three labels."""

    issues: tuple[LabelledIssue, ...] = ()


class ChangeFolders(Fact, frozen=True, tag="change-folders"):
    """The folders of `openspec/changes` on the default branch; None without `openspec/`."""

    names: tuple[str, ...] | None = None
