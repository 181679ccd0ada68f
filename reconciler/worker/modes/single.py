"""`work N` and `work --next`: one run, whose output is ours."""

from contextlib import nullcontext, suppress
from functools import partial

from reconciler.model.runs import Hindrance
from reconciler.worker import decisions, lines
from reconciler.worker.failures import FAILURES
from reconciler.worker.lines import say
from reconciler.worker.modes.polling import Poller
from reconciler.worker.run.starting import Started
from reconciler.worker.run.supervisor import Setup, Supervisor
from reconciler.worker.signals import PUSH_BY


def work_on(poller: Poller, setup: Setup, issue: int, *, has_board: bool) -> int:
    with poller.reading(issue) if has_board else nullcontext() as board:
        if board is None:
            poller.signals.wait_for(partial(poller.finish_left_runs, issue))
        started = poller.signals.wait_for(partial(poller.start, board, issue, is_named=True), until=PUSH_BY)
        return Supervisor(poller.worker, setup, poller.signals, started).see_through()


def work_on_next(poller: Poller, setup: Setup) -> int:
    signals = poller.signals

    def show(why: Hindrance | None, started: Started | None = None) -> None:
        presence = decisions.presence(poller.taker, poller.worker.now(), why, is_busy=started is not None)
        with suppress(*FAILURES):
            signals.wait_for(partial(poller.show, presence, board))

    with poller.reading() as board:
        choice = signals.wait_for(partial(poller.choose, board))
        signals.wait_for(partial(poller.release_finished, board))
        starts = poller.starts(board, choice)
        started = signals.wait_for(lambda: next(starts, None), until=PUSH_BY)
        show(choice.why, started)
        if started is None:
            return say(
                lines.paused(choice.why, choice.until) if choice.why else lines.nothing_to_take(len(choice.offers))
            )
        return Supervisor(poller.worker, setup, signals, started).see_through()
