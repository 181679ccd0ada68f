"""Answers the rules' needs from the repository, with the repository's token."""

import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from reconciler.errors import Denied, Fault
from reconciler.github import parse_activity, parse_issues, parse_pulls, parse_texts
from reconciler.github.api import Api, Unresolved
from reconciler.github.batch import Ask, Batcher, Pages, Reading, parsed, under
from reconciler.github.documents import repo_variables
from reconciler.github.parse_nodes import Reader
from reconciler.github.trust import Trust
from reconciler.model.base import Fact
from reconciler.model.cards import STATUS_LABELS
from reconciler.model.issues import (
    Ahead,
    ChangeFolders,
    Comments,
    FoldersAt,
    Issue,
    Labelled,
    MergedHeads,
    Readiness,
    Spec,
)
from reconciler.model.pulls import (
    Activity,
    BaseChecks,
    Checks,
    CurrentPull,
    MergedPulls,
    MergeTimes,
    OpenPulls,
    RequiredChecks,
    Threads,
    UpdatedPulls,
)
from reconciler.model.report import LabelledRow, Link
from reconciler.model.snapshot import AnyFact, Gone, Need
from reconciler.model.texts import IssueText, PullText, ThreadTexts

_RECENT_MERGES = 30
# After any push to the base, the first read of a pull request only starts working out whether it can merge.
_MERGEABILITY_PAUSES = (0.1, 1, 3)
_OVERVIEW = Need(ChangeFolders)
_UP_FRONT: tuple[Need[Any], ...] = (Need(OpenPulls), Need(MergedPulls), Need(RequiredChecks))
_THREADS = under("pullRequest", "reviewThreads")
_PERMISSIONS: dict[type[Fact], str] = {
    Checks: "read access to checks, statuses and actions (a fine-grained token cannot have it)",
    Activity: "read access to pull requests",
    OpenPulls: "read access to pull requests",
    MergedPulls: "read access to pull requests",
    MergedHeads: "read access to pull requests",
    Issue: "read access to issues",
}

_READINGS: dict[type[Fact], tuple[Reading, Callable[[Pages, Reader], AnyFact]]] = {
    ChangeFolders: (Reading("repository"), parse_issues.change_folders),
    Issue: (Reading("issue"), parse_issues.issue),
    Readiness: (Reading("readiness"), parse_issues.readiness),
    FoldersAt: (Reading("folders_at"), parse_issues.folders_at),
    Spec: (Reading("spec", per_request=25), parse_issues.spec),
    Ahead: (Reading("ahead", per_request=25), parse_issues.ahead),
    Labelled: (Reading("labelled", paged=under("issues")), parse_issues.labelled),
    MergedHeads: (Reading("merged_heads", paged=under("pullRequests")), parse_issues.merged_heads),
    OpenPulls: (Reading("open_pulls", paged=under("pullRequests")), parse_pulls.open_pulls),
    MergedPulls: (Reading("merged_pulls"), parse_pulls.merged_pulls),
    MergeTimes: (Reading("merge_times"), parse_pulls.merge_times),
    UpdatedPulls: (Reading("updated_pulls", page_size=50), parse_pulls.updated_pulls),
    CurrentPull: (Reading("current_pull"), parse_pulls.current_pull),
    Checks: (Reading("checks", is_slow=True, paged=parse_pulls.check_runs), parse_pulls.checks),
    BaseChecks: (Reading("base_checks", is_slow=True), parse_pulls.base_checks),
    RequiredChecks: (Reading("required_checks", paged=parse_pulls.branch_rules), parse_pulls.required_checks),
    Activity: (Reading("activity", is_slow=True, paged=under("pullRequest", "reviews")), parse_activity.activity),
    Threads: (Reading("threads", per_request=25, page_size=20, paged=_THREADS), parse_activity.threads),
    Comments: (Reading("comments", paged=under("issueOrPullRequest", "comments")), parse_activity.comments),
    IssueText: (Reading("issue_text", paged=under("issue", "comments")), parse_texts.issue_text),
    PullText: (Reading("pull_text"), parse_texts.pull_text),
    ThreadTexts: (Reading("thread_texts", page_size=20, paged=_THREADS), parse_texts.thread_texts),
}


@dataclass(frozen=True)
class Overview:
    """The first request's answer. `settings` holds the files that exist, by path; None is one that is not text."""

    settings: dict[str, str | None]
    facts: dict[Need[Any], AnyFact]


class Repository:
    """One repository, as its token reads it."""

    def __init__(self, api: Api, name: str) -> None:
        self.api, self.name = api, name
        self.trust = Trust(api)
        self._batcher = Batcher(api)

    def overview(self, settings_paths: tuple[str, str]) -> Overview:
        """Also learns the repository's current name, since a write to an old one is redirected."""
        paths = dict(zip(("settings", "respelled"), settings_paths, strict=True))
        asks = {_OVERVIEW: self._ask(_OVERVIEW, {alias: f"HEAD:{path}" for alias, path in paths.items()})}
        answers = self._batcher.read(asks | {need: self._ask(need) for need in _UP_FRONT})
        self.name, files = parsed(
            answers[_OVERVIEW],
            lambda pages: (pages[0]["nameWithOwner"], {path: pages[0][alias] for alias, path in paths.items()}),
        )
        settings = {path: None if file.get("isTruncated") else file.get("text") for path, file in files.items() if file}
        return Overview(settings, self._facts(answers))

    def read(self, needs: Iterable[Need[Any]]) -> dict[Need[Any], AnyFact]:
        facts = self._read_once(needs)
        for pause in _MERGEABILITY_PAUSES:
            if not (waiting := [need for need, fact in facts.items() if _is_being_computed(fact)]):
                break
            time.sleep(pause)
            facts |= self._read_once(waiting)
        return facts

    def _read_once(self, needs: Iterable[Need[Any]]) -> dict[Need[Any], AnyFact]:
        return self._facts(self._batcher.read({need: self._ask(need) for need in needs}))

    def labelled_rows(self) -> tuple[LabelledRow, ...]:
        """The open issues by `status:*` label, to show when the board cannot be read."""
        listed = self.read([Need(Labelled)])[Need(Labelled)]
        return tuple(
            LabelledRow(
                Link(each.number, f"#{each.number}", f"{self.api.host.server}/{self.name}/issues/{each.number}"),
                each.title,
                label,
            )
            for label in STATUS_LABELS.values()
            for each in (listed.issues if isinstance(listed, Labelled) else ())
            if each.is_open and label in each.labels
        )

    def _ask(self, need: Need[Any], extra: Mapping[str, object] | None = None) -> Ask:
        where = repo_variables(need.repo or self.name)
        variables = {**where, "number": need.number, "argument": need.argument, **(extra or {})}
        if need.kind is MergedPulls:
            variables |= {"after": need.argument} if need.argument else {"size": _RECENT_MERGES}
        return Ask(_READINGS[need.kind][0], variables)

    def _facts(self, answers: Mapping[Need[Any], Pages | Fault]) -> dict[Need[Any], AnyFact]:
        return {need: self._fact(need, answer) for need, answer in answers.items()}

    def _fact(self, need: Need[Any], answer: Pages | Fault) -> AnyFact:
        reader = Reader(self.name, self.api.login, partial(self.trust.extends_to, repo=self.name))
        try:
            return parsed(answer, lambda pages: _READINGS[need.kind][1](pages, reader))
        except Unresolved as fault:
            return Gone() if need.kind is Issue and fault.path == ("issueOrPullRequest",) else need.failed(fault)
        except Denied as fault:
            permission = _PERMISSIONS.get(need.kind)
            return need.failed(f"{fault}; give {self.api.token.source} {permission}" if permission else fault)
        except Fault as fault:
            return need.failed(fault)


def _is_being_computed(fact: AnyFact) -> bool:
    return isinstance(fact, Activity) and fact.merge_state == "unknown" and fact.is_open and not fact.is_draft
