"""claim, verify, adopt, release, status and beat. Imports wait until needed, as `beat` and `verify` run often."""

import re
from collections.abc import Callable
from functools import wraps

import click

from reconciler.cli.options import ISSUE, config_option, threshold_option
from reconciler.config.environment import Options
from reconciler.errors import BadUsage, Exit, Fault
from reconciler.model.ref_format import clean_name
from reconciler.refs.scratch import ABSENT
from reconciler.worker import lines
from reconciler.worker.context import Worker
from reconciler.worker.lines import Reply
from reconciler.worker.protocol import beats, claims

actor_option = click.option("--actor", metavar="NAME", help="The holder's name on this machine [CLAIM_ACTOR, or flow].")

# What gets typed when a usage line is run as it stands.
_NO_REASON = re.compile(r"<.*>|\W*(why|reason|none|todo|tbd|unspecified|x*)\W*", re.IGNORECASE | re.DOTALL)


def _replying[**P](command: Callable[P, Reply | list[Reply] | None]) -> Callable[P, int]:
    @wraps(command)
    def run(*arguments: P.args, **options: P.kwargs) -> int:
        try:
            said = command(*arguments, **options) or []
        except (Fault, OSError) as fault:
            said = lines.error(fault)
        replies = said if isinstance(said, list) else [said]
        for reply in replies:
            click.echo(reply.line)
        return max((reply.code for reply in replies), default=Exit.DONE)

    return run


@click.command()
@click.argument("issue", type=ISSUE)
@actor_option
@config_option
@_replying
def claim(issue: int, actor: str | None, config: str | None) -> Reply:
    """Take an issue's claim. Exit 2 if someone else has it."""
    from reconciler.config.settings import Settings
    from reconciler.worker.configured import settings_of

    worker = Worker.here(actor)
    # Only the branch patterns matter here, and listing the branches costs less than fetching the settings.
    needs_settings = config or worker.may_have_branch(issue)
    return claims.claim(worker, issue, settings_of(worker, Options(config=config)) if needs_settings else Settings())


@click.command()
@click.argument("issue", type=ISSUE)
@actor_option
@_replying
def verify(issue: int, actor: str | None) -> Reply:
    """Check that a claim is still ours. Exit 2 if it is not."""
    return claims.verify(Worker.here(actor), issue)


@click.command()
@click.argument("issue", type=ISSUE)
@click.option("--expect", required=True, metavar="SHA", help="The claim's full SHA; for an unclaimed branch, 'none'.")
@click.option("--reason", metavar="WHY", help="Recorded in the claim. Needed with --force, and where no claim exists.")
@click.option("--force", is_flag=True, help="Adopt even though there is a fresh sign of life.")
@actor_option
@config_option
@threshold_option
@_replying
def adopt(
    issue: int,
    expect: str,
    reason: str | None,
    force: bool,
    actor: str | None,
    config: str | None,
    threshold: str | None,
) -> Reply:
    """Take over a silent claim. Exit 2 if it has changed or shows life."""
    from reconciler.worker.configured import settings_of

    if expect != "none" and not re.fullmatch(r"[0-9a-fA-F]{40}", expect):
        raise BadUsage(f"--expect needs the claim's full SHA, 40 hex digits: `flow-board status {issue}` shows it.")
    expected = ABSENT if expect in ("none", "0" * 40) else expect.lower()
    word = None if reason is None else _recorded(reason)
    if word is None and (force or not expected):
        what = "--force" if force else "Adopting an issue that has no claim"
        raise BadUsage(f"{what} needs --reason: say how you know that nobody is working on it.")
    worker = Worker.here(actor)
    settings = settings_of(worker, Options(config=config, threshold=threshold))
    return claims.adopt(worker, claims.Adoption(issue, expected, word, force), settings)


def _recorded(reason: str) -> str:
    word = clean_name(reason)
    if _NO_REASON.fullmatch(reason.strip()) or _NO_REASON.fullmatch(word):
        raise BadUsage(f"{reason!r} is no reason that can be recorded: say what happened, in ASCII words.")
    return word


@click.command()
@click.argument("issue", type=ISSUE, required=False)
@click.option("--force", is_flag=True, help="Release whoever holds it, even with a pull request open.")
@click.option("--finished", is_flag=True, help="In place of ISSUE: every silent or ended claim of a closed issue.")
@click.option("--repo", metavar="OWNER/NAME", help="Where to look for pull requests [the remote's repository].")
@actor_option
@config_option
@_replying
def release(
    issue: int | None, force: bool, finished: bool, repo: str | None, actor: str | None, config: str | None
) -> Reply | list[Reply]:
    """Give up our claim. Exit 2 while a pull request is open."""
    if finished == (issue is not None) or (finished and force):
        raise BadUsage("Give an issue, or --finished without --force.")
    worker = Worker.here(actor)
    if issue is None:
        from reconciler.worker.protocol.pulls import finished_claims

        return claims.release_all(worker, finished_claims(worker, Options(repo=repo, config=config)))

    def open_pulls() -> list[str]:
        from reconciler.worker.protocol.pulls import open_pulls_of

        return open_pulls_of(worker, issue, Options(repo=repo, config=config))

    return claims.release(worker, issue, open_pulls, is_forced=force)


@click.command()
@click.argument("issue", type=ISSUE, required=False)
@_replying
def status(issue: int | None) -> list[Reply]:
    """List the claims, or one issue's."""
    return claims.status(Worker.here(), issue)


@click.command()
@click.argument("issue", type=ISSUE)
@actor_option
@_replying
def beat(issue: int, actor: str | None) -> Reply | None:
    """Send a heartbeat for our claim. Exit 2 if it is no longer ours."""
    return beats.beat(Worker.here(actor), issue)
