"""What people wrote on an issue and its pull request. A sweep reads an issue's only to show its question."""

from datetime import datetime
from typing import Literal

from reconciler.model.base import Fact, Value

# A `person` may write to the repository, and the `fleet` is the App that the worker runs as. A `question` is a run's.
Voice = Literal["person", "fleet", "question", "bot", "stranger"]


class Remark(Value, frozen=True):
    """A comment, or a review's summary. A stranger's keeps neither its author nor its text."""

    at: datetime
    voice: Voice
    author: str = ""
    body: str = ""
    requests_changes: bool = False


class IssueText(Fact, frozen=True, tag="issue-text"):
    """An issue's words. Title, body and `stranger_edited_at` are from one reply, so no edit can fall between them.

    `had_hidden_text` is set when HTML comments were taken out of a stranger's body.
    """

    title: str
    body: str = ""
    stranger_edited_at: datetime | None = None
    had_hidden_text: bool = False
    remarks: tuple[Remark, ...] = ()


class PullText(Fact, frozen=True, tag="pull-text"):
    """A pull request's base, and its newest comments and reviews in order. `is_cut` means that there are older ones."""

    base: str
    remarks: tuple[Remark, ...] = ()
    is_cut: bool = False


class ThreadText(Value, frozen=True):
    """An unresolved review thread. If it `is_outdated`, `line` is in the version of the file that was reviewed."""

    path: str
    line: int | None
    remarks: tuple[Remark, ...]
    is_outdated: bool = False
    is_cut: bool = False


class ThreadTexts(Fact, frozen=True, tag="thread-texts"):
    """A pull request's unresolved review threads."""

    threads: tuple[ThreadText, ...] = ()
