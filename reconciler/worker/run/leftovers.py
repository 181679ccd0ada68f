"""The worktrees that runs have left behind, once their issues are off the board."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from reconciler.errors import Fault
from reconciler.evidence.board import UNKNOWN, BoardEvidence, is_closed
from reconciler.model.issues import Issue
from reconciler.model.snapshot import Need
from reconciler.worker import lines
from reconciler.worker.run.worktrees import Worktrees


@dataclass(frozen=True)
class Leftover:
    """An issue that has a worktree and no active card. `once_pushed` are its commits that have been on the remote."""

    issue: int
    is_closed: bool
    branch: str | None
    once_pushed: Sequence[str]


class Leftovers:
    """Sees to each when its card leaves and when its issue is closed, and after a failure at the next poll."""

    def __init__(self, worktrees: Worktrees) -> None:
        self._worktrees = worktrees
        # Whether the issue was closed when it was last seen to.
        self._seen: dict[int, bool] = {}

    def due(self, board: BoardEvidence) -> list[Leftover]:
        left = [number for number in self._worktrees.issues() if number not in board.cards]
        self._seen = {number: self._seen[number] for number in left if number in self._seen}
        found = [board.attempt(_leftover, board, number) for number in left if not self._seen.get(number)]
        return [each for each in found if each is not UNKNOWN and self._seen.get(each.issue) != each.is_closed]

    def clear(self, due: Sequence[Leftover]) -> None:
        for each in due:
            with suppress(Fault, OSError), self._worktrees.in_use(each.issue, waits=False):
                self._worktrees.remove_if_pushed(each.issue, each.branch, once_pushed=each.once_pushed)
                for kept in self._worktrees.put_away(each.issue, each.branch) if each.is_closed else ():
                    lines.say(lines.work_kept(each.issue, kept.branch, kept.path))
                self._seen[each.issue] = each.is_closed


def _leftover(board: BoardEvidence, number: int) -> Leftover:
    closed, runs = is_closed(board, number), board.refs.runs_by_issue.get(number, [])
    issue = board.attempt(board.snapshot.get, Need(Issue, number))
    heads = [pull.head_sha for pull in issue.closing_pulls] if issue else []
    tips = [tip for run in runs for tip in (run.tip, run.end and run.end.tip) if tip]
    return Leftover(number, closed, runs[-1].branch if runs else None, [*heads, *tips])
