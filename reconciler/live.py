"""What can be asked of the live board."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from reconciler import saved
from reconciler.environment import variable
from reconciler.github.connection import Connection
from reconciler.model.plan import Orders
from reconciler.model.report import Explanation, Report, Unknown
from reconciler.model.scan import Scan
from reconciler.reading import settle
from reconciler.rules.explain import explain
from reconciler.rules.scan import scan
from reconciler.rules.world import World
from reconciler.sweep import Sweep


class Live:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._sweep = Sweep(connection, connection.settings_source)

    def survey(self) -> Report:
        return replace(self._sweep.survey(self._world()), cost=self._connection.cost())

    def explain(self, issue: int) -> Explanation:
        return settle(self._connection, self._sweep.primed(self._world()), partial(explain, number=issue))[0]

    def scan(self, issue: int | None) -> Scan:
        return settle(self._connection, self._world(), partial(scan, issue=issue))[0]

    def sweep(self, *, dry_run: bool, reap: Sequence[int], save_to: Path | None) -> Report:
        world = self._world(reap)
        if save_to:
            saved.check_writable(save_to)
            world = self._sweep.widened(world)
        result = self._sweep.dry_run(world) if dry_run else self._sweep.run(world, self._connection.writer)
        report = replace(result.report, cost=self._connection.cost())
        try:
            if save_to:
                saved.save(save_to, world, self._sweep.settings_source, result)
        except OSError as error:
            # The writes have landed, so their page must still be shown.
            lost = Unknown("the saved snapshot", f"{save_to} could not be written ({error.strerror})")
            return replace(report, unknown=(*report.unknown, lost))
        return report

    def _world(self, reap: Sequence[int] = ()) -> World:
        orders = Orders(tuple(dict.fromkeys(reap)), can_page=variable("FLOW_BOARD_NTFY_URL") is not None)
        return World(self._connection.snapshot, self._connection.settings, orders)
