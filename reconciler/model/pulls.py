"""Pull requests, and what is read about them on demand."""

from datetime import datetime
from typing import ClassVar, Literal

from reconciler.model.base import Fact, Value

Order = Literal["hold", "go"]
MergeState = Literal["clean", "blocked", "behind", "unknown", "other"]
MergeMethod = Literal["squash", "merge", "rebase"]
# In order of preference.
MERGE_METHODS: tuple[MergeMethod, ...] = ("squash", "merge", "rebase")


class Pull(Value, frozen=True):
    """A pull request, as lists give it.

    `closes` holds the issues of the swept repository that it names, by GitHub's reference or by a mere keyword.
    `may_close_more` is set when the references were cut short.
    """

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
    may_close_more: bool = False
    is_armed: bool = False


class OpenPulls(Fact, frozen=True, tag="open-pulls"):
    pulls: tuple[Pull, ...] = ()


class MergedPulls(Fact, frozen=True, tag="merged-pulls"):
    """A page of merged pull requests, newest first. Those on the page `older` merged no later than `reaches`."""

    pulls: tuple[Pull, ...] = ()
    older: str | None = None
    reaches: datetime | None = None


class MergeTimes(Fact, frozen=True, tag="merge-times"):
    """When the newest pull requests merged. Any that are left out merged no later than `reaches`."""

    times: tuple[datetime, ...] = ()
    reaches: datetime | None = None


class Event(Value, frozen=True):
    """Something that happened to a pull request. `order` is what its text says, if its author is trusted."""

    # A `what` that snapshots store and a rule goes by, so it is never reworded.
    FORCE_PUSHED: ClassVar = "force-pushed"
    what: str
    at: datetime
    bot: str | None = None
    order: Order | None = None
    edited_at: datetime | None = None


class Switch(Value, frozen=True):
    """Auto-merge or a place in the merge queue was turned on, turned off, or lost to a failure in the queue."""

    to: Literal["on", "off", "thrown-out"]
    at: datetime


class Activity(Fact, frozen=True, tag="activity"):
    """A pull request's state and history.

    `is_armed` covers the merge queue too. `review` is GitHub's sum, which is None unless the branch requires a review;
    `changes_requested_at` is the time of the newest trusted request that stands, on any branch. `description` is set
    when the description holds it. `methods` and `allows_auto_merge` are its repository's settings.
    """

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
    merge_state: MergeState = "other"
    is_open: bool = True
    is_draft: bool = False
    is_queued: bool = False
    changes_requested_at: datetime | None = None
    is_review_requested: bool = False
    additions: int | None = None
    deletions: int | None = None
    description: Event | None = None
    title_holds: bool = False
    switches: tuple[Switch, ...] = ()
    methods: tuple[MergeMethod, ...] = MERGE_METHODS
    allows_auto_merge: bool = True
    # What GitHub said when this very sweep tried to merge or arm it.
    refusal: str | None = None


class Thread(Value, frozen=True):
    """A review thread. `at` is the time of its last comment, and `is_cut` is set when its start was not read."""

    at: datetime
    is_resolved: bool = False
    last_is_trusted: bool = True
    is_cut: bool = False
    has_replies: bool = True


class Threads(Fact, frozen=True, tag="threads"):
    """Review comments: those that open a thread, the replies, and each thread as a whole."""

    openers: tuple[Event, ...] = ()
    replies: tuple[Event, ...] = ()
    threads: tuple[Thread, ...] = ()


class Check(Value, frozen=True):
    """One run of a check. `source` tells apart checks of the same name from different workflows or apps."""

    name: str
    result: Literal["passed", "pending", "failed"]
    started_at: datetime | None
    source: str = ""
    is_required: bool = False
    is_skipped: bool = False
    url: str | None = None


class Checks(Fact, frozen=True, tag="checks"):
    head_sha: str
    runs: tuple[Check, ...] = ()
    first_suite_at: datetime | None = None
    awaits_approval: bool = False


class BaseChecks(Fact, frozen=True, tag="base-checks"):
    """The checks whose newest run failed on the tip of the default branch."""

    failed: tuple[str, ...] = ()


class RequiredChecks(Fact, frozen=True, tag="required-checks"):
    """What branch protection and rulesets require on the default branch, and the merge methods that they leave."""

    names: tuple[str, ...] = ()
    methods: tuple[MergeMethod, ...] = MERGE_METHODS


class UpdatedPulls(Fact, frozen=True, tag="updated-pulls"):
    """The pull requests that changed last, in any state. Those left out changed no later than `reaches`."""

    pulls: tuple[Pull, ...] = ()
    reaches: datetime | None = None


class CurrentPull(Fact, frozen=True, tag="current-pull"):
    """One pull request, read by its number."""

    pull: Pull
