"""What can be asked of the live board."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from reconciler.config.environment import channels
from reconciler.evidence.board import BoardEvidence
from reconciler.model.plan import RunRequest
from reconciler.model.report import Report, Unknown
from reconciler.model.results import Explanation, Scan
from reconciler.report.explain import explain
from reconciler.report.scan import scan
from reconciler.session.connection import Connection
from reconciler.sweep import saved
from reconciler.sweep.reading import read_and_decide
from reconciler.sweep.run import Sweep


class LiveBoard:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._sweep = Sweep(connection, connection.settings_source)

    def survey(self) -> Report:
        return replace(self._sweep.survey(self._board()), cost=self._connection.cost())

    def explain(self, issue: int) -> Explanation:
        return self._sweep.decide(self._board(), partial(explain, number=issue))[0]

    def scan(self, issue: int | None) -> Scan:
        return read_and_decide(self._connection, self._board(), partial(scan, only=issue))[0]

    def sweep(self, *, dry_run: bool, reap: Sequence[int], save_to: Path | None) -> Report:
        board = self._board(reap)
        if save_to:
            saved.check_writable(save_to)
            board = self._sweep.with_future_needs(board)
        result = self._sweep.dry_run(board) if dry_run else self._sweep.run(board, self._connection.writer)
        report = replace(result.report, cost=self._connection.cost())
        try:
            if save_to:
                saved.save(save_to, board, self._sweep.settings_source, result)
        except OSError as error:
            # The writes have landed, so their page must still be shown.
            lost = Unknown("the saved snapshot", f"{save_to} could not be written ({error.strerror})")
            return replace(report, unknown=(*report.unknown, lost))
        return report

    def _board(self, reap: Sequence[int] = ()) -> BoardEvidence:
        request = RunRequest(tuple(dict.fromkeys(reap)), tuple(channels()))
        return BoardEvidence(self._connection.snapshot, self._connection.settings, request)
