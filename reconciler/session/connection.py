"""A run's hold on one repository and its board: the first snapshot, and the reads that add to it."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from typing import TYPE_CHECKING, Any

from reconciler.config.environment import Host, Options, project_token, repository_token
from reconciler.config.settings import Settings
from reconciler.errors import Denied, Fault, NotFound, Unreachable
from reconciler.model.cards import Listed, Placement
from reconciler.model.refs import Refs
from reconciler.model.report import Cost
from reconciler.model.snapshot import Answers, AnyFact, Need, Snapshot
from reconciler.refs.remote import Remote
from reconciler.retry import RetryBudget
from reconciler.session.target import Target

if TYPE_CHECKING:
    from reconciler.session.writer import Writer

_REFS = Need(Refs)


@contextmanager
def connect(options: Options, meanwhile: Callable[[], object] = lambda: None) -> Iterator[Connection]:
    """Reads the settings and the board. Raises `BadUsage` or `Unreachable` when there can be no sweep.

    `meanwhile` runs on another thread while the first request is on its way.
    """
    with ExitStack() as resources:
        yield Connection(Target.of(options), resources, meanwhile)


class Connection:
    def __init__(self, target: Target, resources: ExitStack, meanwhile: Callable[[], object]) -> None:
        host = Host.from_environment()
        self._token, self._server, self._repo = repository_token(host), host.server, target.repo
        self._budget = RetryBudget()
        self._fetcher = resources.enter_context(ThreadPoolExecutor())
        # The fetch is the longest read, so it starts on the settings known so far, before the API client is loaded.
        self.settings = target.provisional_settings()
        self._early_refs: Future[AnyFact] | None = self._fetch_refs()

        from reconciler.github.api import Api
        from reconciler.github.project_board import ProjectBoard
        from reconciler.github.repository import Repository

        api = resources.enter_context(closing(Api(host, self._token, self._budget)))
        self.repository = Repository(api, target.repo)
        self._fetcher.submit(meanwhile)
        try:
            overview = self.repository.overview(target.settings_paths)
        except Fault as fault:
            raise self._repository_unreachable(fault) from None
        self._repo = self.repository.name
        self._adopt_settings(*target.settings(overview.settings))
        token = project_token()
        if token and token.value != self._token.value:
            api = resources.enter_context(closing(Api(host, token, self._budget)))
        self.board = ProjectBoard(api, target.project(self.settings), self.settings, self._repo)
        self.snapshot = self._first_snapshot(target).with_facts(overview.facts)

    @property
    def remote(self) -> Remote:
        return Remote.with_token(self._server, self._repo, self._token.value)

    def read(self, snapshot: Snapshot, needs: Sequence[Need[Any]]) -> Answers:
        """Every need gets an answer, if only `Failed`. The git fetch runs beside the API requests."""
        fetching = None
        if _REFS in needs:
            fetching, self._early_refs = self._early_refs or self._fetch_refs(), None
        numbers = [need.number for need in needs if need.kind is Placement]
        answers = self.board.placements(numbers, snapshot.cards()) if numbers else {}
        answers |= self.repository.read(need for need in needs if need.kind not in (Refs, Placement))
        return answers | ({_REFS: fetching.result()} if fetching else {})

    def writer(self) -> Writer:
        from reconciler.session.writer import Writer

        return Writer(self.repository, self.board, self.remote)

    def cost(self) -> Cost:
        apis = dict.fromkeys([self.repository.api, self.board.api])
        quotas = tuple(quota for api in apis for quota in api.quotas.values())
        return Cost(sum(api.requests for api in apis), sum(api.points for api in apis), quotas)

    def _adopt_settings(self, settings: Settings, source: str) -> None:
        assumed, self.settings, self.settings_source = self.settings, settings, source
        self.repository.trust.apps = settings.trusted_apps
        if settings.branches != assumed.branches:
            self._early_refs = self._fetch_refs()

    def _fetch_refs(self) -> Future[AnyFact]:
        remote, patterns = self.remote, self.settings.branch_patterns

        def fetch() -> AnyFact:
            try:
                return self._budget.retry(lambda: remote.read(patterns, self._budget.timeout()))
            except Fault as fault:
                return _REFS.failed(fault)

        return self._fetcher.submit(fetch)

    def _first_snapshot(self, target: Target) -> Snapshot:
        if (now := self.repository.api.first_date) is None:
            raise self._repository_unreachable(Fault("its reply has no Date header, and no other clock is trusted"))
        try:
            board, wholeness = self.board.read()
        except Unreachable as unreachable:
            unreachable.labelled = self.repository.labelled_rows()
            raise
        snapshot = Snapshot(now, self._server, self._repo, board, worktrees=target.worktrees())
        return snapshot.with_facts({Need(Listed): wholeness})

    def _repository_unreachable(self, fault: Fault) -> Unreachable:
        source, fix = self._token.source, "The next sweep tries again."
        if isinstance(fault, NotFound | Denied):
            fix = f"Check the repository's name, and that the token in {source} is current and may read it."
        login = self.repository.api.identity
        return Unreachable(f"The repository {self._repo} could not be read: {fault}.", fix, login=login)
