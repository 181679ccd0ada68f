"""Telling the owner, once, that the board cannot be reached.

The token that has failed may be the one that writes the record. So the workflow's own token is tried too, and this
machine keeps a copy.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from urllib.parse import quote

from platformdirs import user_state_path

from reconciler.config.environment import channels, on_a_runner, variable, workflow_token
from reconciler.errors import Fault, Unreachable, outcome
from reconciler.model.plan import Job, Notification, Remember, Step
from reconciler.model.report import WriteRecord
from reconciler.model.told import UNREACHABLE, Delivery, Told
from reconciler.plan.telling import Entry, Place, jobs_for
from reconciler.refs.remote import Remote
from reconciler.report.writes import bare_record
from reconciler.session.connection import Connection
from reconciler.session.notify import deliver
from reconciler.session.told_ref import ToldRef
from reconciler.sweep.apply import failed_step


def tell_unreachable(connection: Connection, error: Unreachable, *, dry_run: bool) -> tuple[WriteRecord, ...]:
    if not channels() or UNREACHABLE.kind not in connection.settings.notify:
        return ()
    refs, kept, url = _refs(connection), _kept_here(connection), _where_to_look(connection)
    told = read if isinstance(read := _with_any(refs, ToldRef.read), Told) else Told()
    entries = {UNREACHABLE: Entry("No sweep can run.", f"{error.cause} {error.fix}", url)}
    place, known = Place(connection.target.repo, url), told.adding(kept.deliveries)
    jobs = jobs_for(channels(), known, UNREACHABLE.kind, entries, lambda _: error.title, place)
    steps = [Step(job, job.writes[0], "planned") if dry_run else _send(job) for job in jobs]
    arrived = [step.write for step in steps if step.outcome == "done" and isinstance(step.write, Notification)]
    if arrived:
        change = Remember(told, tuple(Delivery.of(UNREACHABLE, message.channel, None) for message in arrived))
        is_kept = _keep_here(connection, change.applied_to(kept))
        # A hosted runner's disk is gone after the job.
        if (fault := _with_any(refs, lambda ref: ref.write(change))) and (on_a_runner() or not is_kept):
            steps.append(failed_step(Job("told", None, (change,)), change, fault))
    return tuple(map(bare_record, steps))


def forget_unreachable(connection: Connection) -> None:
    """The sweep clears the ref itself."""
    with suppress(OSError):
        _file(connection).unlink()


def _send(job: Job) -> Step:
    (message,) = job.writes
    assert isinstance(message, Notification)
    try:
        deliver(message)
    except Exception as error:
        return failed_step(job, message, error)
    return Step(job, message, "done")


def _refs(connection: Connection) -> list[ToldRef]:
    """The same ref, by each token that may reach it."""
    remotes = [connection.remote]
    if own := workflow_token(connection.target.repo):
        remotes.append(Remote.with_token(connection.host.server, connection.target.repo, own))
    return [ToldRef(remote) for remote in dict.fromkeys(remotes)]


def _with_any[T](refs: list[ToldRef], use: Callable[[ToldRef], T]) -> T | Fault:
    for ref in refs:
        if not isinstance(result := outcome(partial(use, ref)), Fault):
            break
    return result


def _where_to_look(connection: Connection) -> str:
    server, run = connection.host.server, variable("GITHUB_RUN_ID")
    if on_a_runner() and run and run.isdecimal():
        return f"{server}/{variable('GITHUB_REPOSITORY')}/actions/runs/{run}"
    return f"{server}/{connection.target.repo}"


def _file(connection: Connection) -> Path:
    name = quote(f"{connection.host.server}/{connection.target.repo}".lower(), safe="")
    return user_state_path("flow-board") / "unreachable" / name


def _kept_here(connection: Connection) -> Told:
    with suppress(OSError):
        return Told.parse(None, _file(connection).read_text(encoding="utf-8", errors="replace"))
    return Told()


def _keep_here(connection: Connection, told: Told) -> bool:
    with suppress(OSError):
        (file := _file(connection)).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(told.message, encoding="utf-8")
        return True
    return False
