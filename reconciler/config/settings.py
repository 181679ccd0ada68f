"""The settings and their defaults."""

import re
from datetime import timedelta
from functools import cached_property
from typing import Annotated, NamedTuple, get_args

from msgspec import Meta, Struct, field

from reconciler.clock import parse_duration
from reconciler.model.base import LARGEST_NUMBER
from reconciler.model.branches import BranchPatterns
from reconciler.model.told import MessageKind

Name = Annotated[str, Meta(min_length=1)]
Names = tuple[Name, ...]
Count = Annotated[int, Meta(ge=0)]
Number = Annotated[int, Meta(ge=1, le=LARGEST_NUMBER)]

_PROJECT = re.compile(r"(?:(?:https?://)?[^/]+/(?:orgs|users)/([\w.-]+)/projects|([\w.-]+))/([0-9]{1,9})(?:[/?#].*)?")


class Project(NamedTuple):
    owner: str
    number: int

    def __str__(self) -> str:
        return f"{self.owner}/{self.number}"


def parse_project(text: str) -> Project:
    named = _PROJECT.fullmatch(text.strip())
    if not named:
        raise ValueError(f"{text!r} names no board: give OWNER/NUMBER, such as acme/1, or the board's URL")
    return Project(named[1] or named[2], int(named[3]))


class Section(Struct, frozen=True, rename="kebab", forbid_unknown_fields=True):
    """A mapping in the settings file: kebab-case keys, and no unknown ones."""


class Statuses(Section, frozen=True):
    """The Status options of each column. Cards are moved to the first. An empty `ready` is Ready, Todo or To do."""

    backlog: Names = ("Backlog",)
    ready: Names = ()
    in_progress: Names = ("In Progress",)
    in_review: Names = ("In Review",)
    done: Names = ("Done",)


class Labels(Section, frozen=True):
    """The labels that carry each meaning, in any case. `priority` lists labels from the most urgent down."""

    spec_review: Names = ("status:spec-review",)
    approved: Names = ("resume-dont-ask", "spec-approved")
    addressing: Names = ("status:addressing",)
    question: Names = ("needs-decision", "coord:needs-attention")
    hold: Names = ("hold", "do-not-merge")
    exempt: Names = ("epic", "flow-board:ignore")
    tooling: Names = ("tooling", "flow-meta")
    blocking: Names = ("blocking", "false-pass")
    priority: Names = ()


class MergeOnGreen(Section, frozen=True):
    """The issues whose pull requests may be merged unattended."""

    issues: tuple[Number, ...] = ()
    milestones: Names = ()
    labels: Names = ()


class Settings(Section, frozen=True, dict=True):
    """The settings of flow-board. Every key is optional."""

    project: Annotated[str | None, Meta(description="OWNER/NUMBER, or the board's URL.")] = None
    threshold: Annotated[str, Meta(description="Silence longer than this is stale, such as 4h or 90m.")] = "4h"
    max_reaps: Annotated[Count, Meta(description="New reaps in one sweep.")] = 5
    outage_machines: Annotated[Count, Meta(description="Silent machines that trip the brake; 0 turns it off.")] = 3
    status_field: Annotated[Name, Meta(description="The board's single-select field of columns.")] = "Status"
    priority_field: Annotated[Name, Meta(description="A single-select field, most urgent option first.")] = "Priority"
    statuses: Statuses = field(default_factory=Statuses)
    branches: Annotated[Names, Meta(description="An issue's branches, with {number} and *.")] = (
        "issue-{number}",
        "issue-{number}-*",
        "claude/issue-{number}-*",
        "copilot/fix-{number}",
    )
    unmilestoned_is_tooling: Annotated[bool, Meta(description="Count issues with no milestone as tooling.")] = False
    blocking_phrases: Annotated[Names, Meta(description="Phrases for which a tooling issue is offered.")] = (
        "false PASS",
        "lane blocked",
        "blocked a lane",
        "blocked over an hour",
        "blocked for over an hour",
        "recurred twice",
    )
    labels: Labels = field(default_factory=Labels)
    adopt_command: Annotated[str, Meta(description="What comments offer, with {issue} and {sha}.")] = (
        "flow-board adopt {issue} --expect {sha}"
    )
    merge_on_green: MergeOnGreen = field(default_factory=MergeOnGreen)
    mirror_labels: Annotated[bool, Meta(description="Keep status:* labels equal to the board.")] = False
    trusted_apps: Annotated[Names, Meta(description="Apps that sweep this board, by their login.")] = ()
    review_bots: Annotated[Names, Meta(description="Bots whose comments a brief quotes, by their login.")] = ()
    dashboard_issue: Annotated[Number | None, Meta(description="The issue that holds a copy of the page.")] = None
    notify: Annotated[tuple[MessageKind, ...], Meta(description="The kinds that send the owner a message.")] = tuple(
        kind for kind in get_args(MessageKind) if kind not in ("adopt", "pick")
    )
    paused: Annotated[bool, Meta(description="Keep work --next and loops from starting anything.")] = False
    max_in_review: Annotated[Count, Meta(description="Waiting merges at which loops start nothing new; 0 is off.")] = 10

    def __post_init__(self) -> None:
        if self.project is not None:
            parse_project(self.project)
        parse_duration(self.threshold)
        BranchPatterns(self.branches)
        if not self.branches:
            raise ValueError("branches is empty, so no commit would count as a sign of life: give a pattern")
        if set(re.findall(r"(?<!\$)\{\w*\}", self.adopt_command)) != {"{issue}", "{sha}"}:
            raise ValueError("adopt-command needs {issue} and {sha}, and takes no other placeholder")

    @cached_property
    def stale_after(self) -> timedelta:
        return parse_duration(self.threshold)

    @cached_property
    def branch_patterns(self) -> BranchPatterns:
        return BranchPatterns(self.branches)

    def adopt(self, issue: int, sha: str) -> str:
        return self.adopt_command.strip().replace("{issue}", str(issue)).replace("{sha}", sha)
