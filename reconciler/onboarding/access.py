"""The repository and the tokens, before anything is known about a board."""

from dataclasses import dataclass

from reconciler.config.environment import Host, Options, project_token, repository_token
from reconciler.config.settings import Settings
from reconciler.errors import Fault, Unreachable
from reconciler.github.api import Api
from reconciler.github.repository import Overview, Repository
from reconciler.model.issues import Issue
from reconciler.model.ref_format import BRANCHES
from reconciler.model.snapshot import Need
from reconciler.onboarding.proposals import branch_patterns
from reconciler.refs.remote import Remote
from reconciler.retry import RetryBudget
from reconciler.session.target import Target

_BRANCHES_SAMPLED = 20


@dataclass(frozen=True)
class Access:
    target: Target
    repository: Repository
    overview: Overview
    board_api: Api
    remote: Remote

    @classmethod
    def of(cls, options: Options) -> Access:
        target, host, budget = Target.of(options), Host.from_environment(), RetryBudget()
        api = Api(host, repository_token(host), budget)
        repository = Repository(api, target.repo)
        try:
            overview = repository.overview(target.settings_paths)
        except Fault as fault:
            raise Unreachable(
                f"The repository {target.repo} could not be read with the token in {api.token.source}: {fault}.",
                "Check its name, and that the token is current and may read it.",
            ) from None
        board_api = Api(host, token, budget) if (token := project_token()) else api
        remote = Remote.with_token(host.server, repository.name, api.token.value)
        return cls(target, repository, overview, board_api, remote)

    def accepts_pushes(self) -> bool:
        with self.remote.scratch() as scratch:
            return scratch.is_let_in_to_push()

    def missing_patterns(self, settings: Settings) -> dict[str, str]:
        """Patterns for the branches that name an issue and that the settings miss, each with an example."""
        tips = sorted(self.remote.fetch([BRANCHES]), key=lambda ref: ref.committed, reverse=True)
        names = (ref.name.removeprefix(BRANCHES) for ref in tips)
        candidates = branch_patterns(name for name in names if not settings.branch_patterns.match(name))
        samples = {pattern: list(named.items())[:_BRANCHES_SAMPLED] for pattern, named in candidates.items()}
        facts = self.repository.read(Need(Issue, number) for sample in samples.values() for _, number in sample)
        issues = {need.number for need, fact in facts.items() if isinstance(fact, Issue) and not fact.is_pull}
        examples = {
            pattern: next((name for name, number in sample if number in issues), None)
            for pattern, sample in samples.items()
        }
        return {pattern: example for pattern, example in examples.items() if example}
