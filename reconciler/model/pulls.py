"""Pull requests, and what is read about them on demand."""

from datetime import datetime
from typing import Literal

from reconciler.model.base import Fact, Value


class Pull(Value, frozen=True):
    """`closes` holds the issues of the swept repository that it closes, by reference or by keyword."""

    id: str
    repo: str
    number: int
    title: str
    head: str
    head_sha: str
    created_at: datetime
    is_open: bool = True
    merged_at: datetime | None = None
    is_draft: bool = False
    is_fork: bool = False
    to_default_branch: bool = True
    author: str | None = None
    author_is_trusted: bool = True
    closes: tuple[int, ...] = ()


class OpenPulls(Fact, frozen=True, tag="open-pulls"):
    pulls: tuple[Pull, ...] = ()


class MergedPulls(Fact, frozen=True, tag="merged-pulls"):
    """One page, newest first. Those on the page that `older` names merged no later than `reaches`."""

    pulls: tuple[Pull, ...] = ()
    older: str | None = None
    reaches: datetime | None = None


class Event(Value, frozen=True):
    """`order` is that of a trusted review's text."""

    what: str
    at: datetime
    bot: str | None = None
    order: Literal["hold", "go"] | None = None


class Activity(Fact, frozen=True, tag="activity"):
    head_sha: str
    committed_at: datetime | None
    labels: tuple[str, ...] = ()
    events: tuple[Event, ...] = ()
    reviews: tuple[Event, ...] = ()
    has_comments: bool = False
    has_threads: bool = False
    is_armed: bool = False
    is_conflicting: bool = False
    has_merge_queue: bool = False
    review: Literal["approved", "changes-requested", "required"] | None = None
    merge_state: Literal["clean", "blocked", "other"] = "other"


class Threads(Fact, frozen=True, tag="threads"):
    """Review comments: those that open a thread, and the replies."""

    openers: tuple[Event, ...] = ()
    replies: tuple[Event, ...] = ()


class Check(Value, frozen=True):
    """One run. `source` tells apart checks of the same name in different workflows."""

    name: str
    result: Literal["passed", "pending", "failed"]
    started_at: datetime | None
    source: str = ""
    is_required: bool = False


class Checks(Fact, frozen=True, tag="checks"):
    head_sha: str
    runs: tuple[Check, ...] = ()
    first_suite_at: datetime | None = None
    awaits_approval: bool = False


class RequiredChecks(Fact, frozen=True, tag="required-checks"):
    """What branch protection and rulesets require on the default branch."""

    names: tuple[str, ...] = ()
