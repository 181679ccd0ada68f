"""What `init` and `doctor` ask of the repository, before anything is known about a board."""

from reconciler.config.settings import Settings
from reconciler.errors import Fault, Unreachable
from reconciler.github.repository import Overview
from reconciler.model.issues import Issue
from reconciler.model.ref_format import BRANCHES
from reconciler.model.snapshot import Need
from reconciler.onboarding.proposals import branch_patterns
from reconciler.session.connection import Connection

_BRANCHES_SAMPLED = 20


def reach(connection: Connection) -> Overview:
    try:
        return connection.overview
    except Fault as fault:
        repo, source = connection.target.repo, connection.repository.api.token.source
        raise Unreachable(
            f"The repository {repo} could not be read with the token in {source}: {fault}.",
            "Check its name, and that the token is current and may read it.",
        ) from None


def accepts_pushes(connection: Connection) -> bool:
    with connection.remote.scratch() as scratch:
        return scratch.is_let_in_to_push()


def missing_patterns(connection: Connection, settings: Settings) -> dict[str, str]:
    """Patterns for the branches that name an issue and that the settings miss, each with an example."""
    tips = sorted(connection.remote.fetch([BRANCHES]), key=lambda ref: ref.committed, reverse=True)
    names = (ref.name.removeprefix(BRANCHES) for ref in tips)
    candidates = branch_patterns(name for name in names if not settings.branch_patterns.match(name))
    samples = {pattern: list(named.items())[:_BRANCHES_SAMPLED] for pattern, named in candidates.items()}
    facts = connection.repository.read(Need(Issue, number) for sample in samples.values() for _, number in sample)
    issues = {need.number for need, fact in facts.items() if isinstance(fact, Issue) and not fact.is_pull}
    examples = {
        pattern: next((name for name, number in sample if number in issues), None)
        for pattern, sample in samples.items()
    }
    return {pattern: example for pattern, example in examples.items() if example}
