"""The one way to reach a repository and, where it is wanted, its board."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import cached_property
from typing import TYPE_CHECKING, Any

from reconciler.config.app import Credential, has_app, token_of_the_run
from reconciler.config.environment import Host, project_token, repository_token
from reconciler.errors import Denied, Fault, NotFound, Unreachable
from reconciler.model.cards import Listed, Placement
from reconciler.model.refs import Refs
from reconciler.model.report import Cost
from reconciler.model.snapshot import Answers, AnyFact, Need, Snapshot
from reconciler.refs.remote import Remote
from reconciler.retry import RetryBudget
from reconciler.session.app_token import app_token
from reconciler.session.target import Target, settings_paths

if TYPE_CHECKING:
    from reconciler.github.api import Api
    from reconciler.github.project_board import ProjectBoard
    from reconciler.github.repository import Overview, Repository
    from reconciler.session.dispatch import Dispatcher

_REFS = Need(Refs)
_LONGEST_HEAD_START = 0.2


class Connection(ExitStack):
    """One pass's hold on GitHub. Nothing is loaded or sent until it is used.

    A loop opens one for each poll, which gives it a fresh snapshot and waiting budget, and the current `token`.
    """

    def __init__(self, target: Target, token: Credential | None = None) -> None:
        super().__init__()
        self.target, self.host, self._budget = target, Host.from_environment(), RetryBudget()
        self._repo = target.repo
        self._token = token or own_token(self.host, target.repo)
        self._beside = self.enter_context(ThreadPoolExecutor()).submit

    @cached_property
    def repository(self) -> Repository:
        from reconciler.github.repository import Repository

        return Repository(self._api(self._token), self._repo)

    @cached_property
    def board_api(self) -> Api:
        token = project_token()
        is_another = token and (has_app() or token.value != self._token.value)
        return self._api(token) if token and is_another else self.repository.api

    @cached_property
    def overview(self) -> Overview:
        overview = self.repository.overview(settings_paths(self.target.options))
        self._repo = self.repository.name
        return overview

    @property
    def remote(self) -> Remote:
        return Remote.with_token(self.host.server, self._repo, self._token)

    def read_board(self, meanwhile: Callable[[], object] = lambda: None) -> Connection:
        """Sets `settings`, `board` and `snapshot`. Raises `BadUsage` or `Unreachable` when there can be no sweep.

        git and the board start on the settings known so far, and `meanwhile` runs while the first replies are awaited.
        """
        assumed = self.settings = self.target.provisional_settings()
        self._early_refs: Future[AnyFact] | None = self._fetch_refs()

        from reconciler.github.board_graphql import GraphqlBoard

        early = None
        if assumed.project and self.board_api is not self.repository.api:
            early = self._beside(GraphqlBoard(self.board_api, self.target.project(assumed), assumed).first_page)
        # Started any sooner, it would compete for the interpreter with the first request.
        has_asked = self.repository.api.has_asked
        self._beside(lambda: has_asked.wait(_LONGEST_HEAD_START) and meanwhile())
        try:
            overview = self.overview
            if (now := self.repository.api.first_date) is None:
                raise Fault("its reply has no Date header, and no other clock is trusted")
        except Fault as fault:
            raise self._repository_unreachable(fault) from None
        self.settings, self.settings_source = self.target.settings(overview.settings)
        self.repository.trust.apps = self.settings.trusted_apps
        if self.settings.branches != assumed.branches:
            self._early_refs = self._fetch_refs()
        from reconciler.github.project_board import ProjectBoard

        project = self.target.project(self.settings)
        self.board: ProjectBoard = ProjectBoard(self.board_api, project, self.settings, self._repo, early)
        try:
            board, wholeness = self.board.read()
        except Unreachable as unreachable:
            unreachable.labelled = self.repository.labelled_rows()
            raise
        snapshot = Snapshot(now, self.host.server, self._repo, board, worktrees=self.target.worktrees())
        self.snapshot = snapshot.with_facts({Need(Listed): wholeness} | overview.facts)
        return self

    def following(self, earlier: Connection) -> Connection:
        """In place of `read_board`, for single cards of a board that an earlier connection has read."""
        self._repo, self.settings, self._early_refs = earlier._repo, earlier.settings, None
        self.repository.trust.apps = self.settings.trusted_apps
        self.board = earlier.board.through(self.board_api)
        return self

    def read(self, snapshot: Snapshot, needs: Sequence[Need[Any]]) -> Answers:
        """Every need gets an answer, if only `Failed`. git and each token work side by side, one request each."""
        fetching = None
        if _REFS in needs:
            fetching, self._early_refs = self._early_refs or self._fetch_refs(), None
        numbers = [need.number for need in needs if need.kind is Placement]
        placing = self._beside(self.board.placements, numbers, cards := snapshot.cards())
        # A second look takes its card first, so that what could stop the write is the last thing read.
        if self.board_api is self.repository.api or cards.keys() & numbers:
            placing.result()
        answers = self.repository.read(need for need in needs if need.kind not in (Refs, Placement))
        return placing.result() | answers | ({_REFS: fetching.result()} if fetching else {})

    def writer(self) -> Dispatcher:
        from reconciler.github.writer import Writer
        from reconciler.session.dispatch import Dispatcher

        return Dispatcher(Writer(self.repository, self.board), self.remote, self._budget)

    def user(self) -> str:
        """The login of the first token that is a person's."""
        for api in (self.repository.api, self.board_api):
            if not (login := api.login or api.rest.login()).endswith("[bot]"):
                return login
        raise Denied("the token is an app's, and only a user can be assigned")

    def cost(self) -> Cost:
        apis = dict.fromkeys([self.repository.api, self.board_api])
        quotas = tuple(quota for api in apis for quota in api.quotas.values())
        return Cost(sum(api.requests for api in apis), sum(api.points for api in apis), quotas)

    def _api(self, token: Credential) -> Api:
        from reconciler.github.api import Api

        return self.enter_context(closing(Api(self.host, token, self._budget)))

    def _fetch_refs(self) -> Future[AnyFact]:
        remote, patterns = self.remote, self.settings.branch_patterns

        def fetch() -> AnyFact:
            try:
                return self._budget.retry(lambda: remote.read(patterns, self._budget.timeout()))
            except Fault as fault:
                return _REFS.failed(fault)

        return self._beside(fetch)

    def _repository_unreachable(self, fault: Fault) -> Unreachable:
        source, fix = self._token.source, "The next sweep tries again."
        if isinstance(fault, NotFound | Denied):
            fix = f"Check the repository's name, and that the token in {source} is current and may read it."
        login = self.repository.api.identity
        return Unreachable(f"The repository {self._repo} could not be read: {fault}.", fix, login=login)


def own_token(host: Host, repo: str) -> Credential:
    """The App's, else the one of the run that this process is in, else a variable's or gh's."""
    return app_token(host, repo) if has_app() else token_of_the_run() or repository_token(host)
