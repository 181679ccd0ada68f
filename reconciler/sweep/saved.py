"""Saved snapshots, and deciding again from one."""

import os
from datetime import timedelta
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from reconciler import limits
from reconciler.config.settings import Settings
from reconciler.errors import BadUsage
from reconciler.evidence.board import REFS, BoardEvidence
from reconciler.evidence.spent import merged_heads_of
from reconciler.model.base import Value
from reconciler.model.cards import Placement
from reconciler.model.issues import FoldersAt, Issue, Labelled, Readiness
from reconciler.model.plan import RunRequest
from reconciler.model.pulls import BaseChecks, MergedPulls, OpenPulls, Threads
from reconciler.model.refs import Refs
from reconciler.model.report import Mode, Report
from reconciler.model.snapshot import Answers, Need, Snapshot
from reconciler.model.texts import IssueText
from reconciler.model.told import NTFY
from reconciler.sweep.reading import Offline
from reconciler.sweep.run import Result, Sweep

VERSION = 2


class Saved(Value, frozen=True):
    """The file that `--save-snapshot` writes. `after` is the board as the run's writes left it."""

    flow_board_snapshot: int
    settings: Settings
    settings_source: str
    orders: RunRequest
    before: Snapshot
    after: Snapshot | None = None


class _Header(Value, frozen=True):
    flow_board_snapshot: int


class _FirstOrders(Value, frozen=True):
    can_page: bool = False


class _FirstVersion(Value, frozen=True):
    orders: _FirstOrders


def check_writable(path: Path) -> None:
    """Asked before the sweep, so that a wrong path stops it while nothing is written."""
    if path.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
        raise BadUsage(f"A snapshot cannot be saved as {path}.", "Name a file in a folder that exists and is writable.")


def save(path: Path, board: BoardEvidence, settings_source: str, result: Result) -> None:
    saved = Saved(VERSION, board.settings, settings_source, board.request, result.before, result.after)
    path.write_bytes(msgspec.json.encode(saved))


def load(path: Path) -> Saved:
    try:
        if path.stat().st_size > limits.SNAPSHOT_BYTES:
            raise BadUsage(f"{path} is over {limits.SNAPSHOT_BYTES >> 20} MiB, the limit for a snapshot.")
        content = path.read_bytes()
        if (version := msgspec.json.decode(content, type=_Header).flow_board_snapshot) > VERSION:
            raise BadUsage(f"{path} is a version {version} snapshot.", "Upgrade flow-board to open it.")
        saved = msgspec.json.decode(content, type=Saved)
        had_ntfy = version == 1 and msgspec.json.decode(content, type=_FirstVersion).orders.can_page
    except OSError as error:
        raise BadUsage(f"{path} cannot be read: {error.strerror}.") from None
    except msgspec.MsgspecError as error:
        raise BadUsage(f"{path} is not a whole snapshot as --save-snapshot writes one: {error}.") from None
    if version == 1:
        return replace(
            saved,
            settings=replace(saved.settings, notify=("outage", "orphaned")),
            orders=replace(saved.orders, channels=(NTFY,) if had_ntfy else ()),
            before=_upgraded(saved.before, saved.settings),
            after=saved.after and _upgraded(saved.after, saved.settings),
        )
    return saved


def _upgraded(snapshot: Snapshot, settings: Settings) -> Snapshot:
    """Adds the facts that version 1 never read, with the values that its rules took for granted."""
    snapshot = snapshot.with_facts(_absent_cards(BoardEvidence(snapshot, settings)))
    snapshot = snapshot.with_facts(_no_older_merges(snapshot)).with_facts(_no_held_threads(snapshot))
    snapshot = snapshot.with_facts({Need(IssueText, number): IssueText("") for number in snapshot.cards()})
    if (refs := snapshot.known(REFS)) is None:
        return snapshot
    needs: list[Need[Any]] = [Need(Readiness, number) for number in snapshot.cards()]
    needs += [Need(BaseChecks), *merged_heads_of(refs.branches)]
    needs += [Need(FoldersAt, argument=f"{branch.sha}:openspec/changes") for branch in refs.branches]
    return snapshot.with_facts({need: need.kind() for need in snapshot.unread(needs)})


def _absent_cards(board: BoardEvidence) -> Answers:
    """Version 1 looked up only claimed issues, and took the board's list at its word for all others."""
    snapshot = board.snapshot
    refs, labelled = snapshot.known(REFS) or Refs(), snapshot.known(Need(Labelled)) or Labelled()
    numbers = {*(issue.number for issue in labelled.issues), *refs.branches_by_issue, *board.worktrees_by_issue}
    needs = snapshot.unread(Need(Placement, number) for number in numbers - snapshot.cards().keys())
    return dict.fromkeys(needs, Placement(None))


def _no_held_threads(snapshot: Snapshot) -> Answers:
    """Version 1 did not look for holds in review threads."""
    linked = (pull for fact in snapshot.facts.values() if isinstance(fact, Issue) for pull in fact.closing_pulls)
    pulls = [*linked, *(snapshot.known(Need(OpenPulls)) or OpenPulls()).pulls]
    needs = snapshot.unread(Need(Threads, p.number, "" if p.repo == snapshot.repo else p.repo) for p in pulls)
    return dict.fromkeys(needs, Threads())


def _no_older_merges(snapshot: Snapshot) -> Answers:
    """Version 1 read every page that a reap could rest on, and its other rules went by those."""
    pages = (fact for fact in snapshot.facts.values() if isinstance(fact, MergedPulls))
    needs = snapshot.unread(Need(MergedPulls, argument=page.older) for page in pages if page.older)
    return dict.fromkeys(needs, MergedPulls())


def replay(saved: Saved, settings: Settings, later: timedelta = timedelta(0), mode: Mode = "replay") -> Report:
    """With nothing changed it also shows the board as that run left it; otherwise it is a dry run."""
    is_as_saved = not later and settings == saved.settings
    sweep = Sweep(Offline(), saved.settings_source if settings == saved.settings else "the snapshot, with changes")
    snapshot = replace(saved.before, now=saved.before.now + later)
    report = sweep.dry_run(BoardEvidence(snapshot, settings, saved.orders), mode).report
    return sweep.as_left(report, BoardEvidence(saved.after, settings))[0] if saved.after and is_as_saved else report
