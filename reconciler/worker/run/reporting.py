"""`report`: what an agent says about its own run. It goes into the record of the run's end."""

from pathlib import Path

from msgspec.structs import replace

from reconciler.config.app import token_of_the_run
from reconciler.config.environment import Options, variable, without_secrets
from reconciler.errors import BadUsage
from reconciler.model.marker import Marker
from reconciler.text import escape
from reconciler.worker.run.run_folder import FOLDER_VARIABLE, LocalRun, RunFolder

# A note has to fit in a ref's message, with the rest of the record.
LONGEST_NOTE, LONGEST_QUESTION = 1_000, 10_000


def report(note: str | None, cost: float | None, question: str | None) -> LocalRun:
    """A later note or cost takes the place of an earlier one."""
    folder = RunFolder(Path(variable(FOLDER_VARIABLE) or ""))
    if not variable(FOLDER_VARIABLE) or (local := folder.local_run()) is None:
        raise BadUsage("This is no run of `flow-board work`, or the run has ended.", "Only its agent can report.")
    # Reading the run's token has it masked, and what is reported is public.
    token_of_the_run()
    if note is not None:
        folder.save(replace(folder.report(), note=_fit(note, LONGEST_NOTE, "--note", is_one_line=True)))
    if cost is not None:
        folder.save(replace(folder.report(), cost=cost))
    if question is not None:
        _ask(local, _fit(question, LONGEST_QUESTION, "--ask"))
        folder.save(replace(folder.report(), asked=True))
    return local


def _fit(text: str, limit: int, option: str, *, is_one_line: bool = False) -> str:
    safe = without_secrets(text.encode(errors="replace").decode()).strip()
    if not safe:
        raise BadUsage(f"{option} is empty.")
    if len(safe) > limit:
        raise BadUsage(f"{option} has {len(safe):,} characters, and the limit is {limit:,}.", "Say it in fewer.")
    return escape.one_line(safe) if is_one_line else safe


def _ask(local: LocalRun, question: str) -> None:
    """Needs no board, which an agent's token may not see. It may be repeated after any failure."""
    from reconciler.model.issues import Comments
    from reconciler.model.snapshot import Need
    from reconciler.session.connection import Connection
    from reconciler.session.target import Target

    if local.question_label is None or (repo := local.repo or variable("GITHUB_REPOSITORY")) is None:
        raise BadUsage("There is no question label in the settings, or no repository on GitHub, to ask with.")
    number, marker = local.run.issue, Marker("asked", local.run.issue, run=local.run.id)
    body = f"{marker}\n" + "\n".join(escape.lines(question))
    with Connection(Target(Options(), repo, None, None)) as connection:
        repository, need = connection.repository, Need(Comments, number)
        said = repository.read([need])[need]
        if not (isinstance(said, Comments) and any(comment.body == body for comment in said.comments)):
            repository.api.rest.post_comment(repo, number, body)
        repository.api.rest.relabel(repo, number, [local.question_label], [])
