"""The fake as tests see it: a world, its builders, its faults, a server and a log."""

import threading
import traceback
from contextlib import contextmanager
from dataclasses import replace
from email.utils import format_datetime
from functools import partial

from tests.fake import git_http, graph, rest
from tests.fake.build.access import AccessBuilders
from tests.fake.build.boards import BoardBuilders
from tests.fake.build.issues import IssueBuilders
from tests.fake.build.pulls import PullBuilders
from tests.fake.build.refs import RefBuilders
from tests.fake.faults import Faults, matches
from tests.fake.ntfy import Ntfy
from tests.fake.picture import picture
from tests.fake.server import Server
from tests.fake.wire import API_ROOT, HOOK_ROOT, NTFY_ROOT, Reply
from tests.fake.world import World


class FakeGitHub(AccessBuilders, BoardBuilders, IssueBuilders, PullBuilders, RefBuilders, Faults, World):
    """Starts with an empty repository and its board. Its git repositories go in `folder`."""

    def __init__(self, folder, *, repo="acme/app", owner_kind="Organization", tls=None):
        World.__init__(self, folder)
        Faults.__init__(self)
        self.requests = []
        self.latency = 0.0  # seconds a request
        self.seconds_a_part = 0.0  # of simulated time, for each top-level field of a query
        self.max_parts = None  # a wider query times out in validation
        self.ntfy = Ntfy()
        self.api_lock, self._log_lock = threading.RLock(), threading.Lock()
        self._memo = None
        owner = self.account(repo.split("/")[0], owner_kind)
        self.repo = self.repository(repo)
        self.board = self.add_board(f"{owner.login}/1")
        self.workflow_token = self.token("workflow")
        self.project_token = self.token("classic")
        self._server = Server(self._answer, tls)
        self.url = self._server.url
        self.api_url, self.graphql_url = self.url + API_ROOT, f"{self.url}/api/graphql"
        self.ntfy_url = f"{self.url}{NTFY_ROOT}/fleet-pages"
        self.hook_url = f"{self.url.replace('http', 'json')}{HOOK_ROOT}hook-secret"  # an Apprise address
        self.hooked = []  # what Apprise has posted
        self.is_subscribed = self.has_hook = False

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self._server.stop()
        self.heal()

    def env(self, **changes):
        """The variables of a sweep with two tokens. A change to None removes one."""
        variables = {
            "GITHUB_TOKEN": self.workflow_token,
            "FLOW_BOARD_PROJECT_TOKEN": self.project_token,
            "FLOW_BOARD_PROJECT": self.board.address,
            "GITHUB_REPOSITORY": self.repo.name_with_owner,
            "GITHUB_API_URL": self.api_url,
            "GITHUB_GRAPHQL_URL": self.graphql_url,
            "GITHUB_SERVER_URL": self.url,
            "FLOW_BOARD_NTFY_URL": self.ntfy_url if self.is_subscribed else None,
            "FLOW_BOARD_NOTIFY_URL": self.hook_url if self.has_hook else None,
        }
        return {name: str(value) for name, value in (variables | changes).items() if value is not None}

    def subscribe(self, *, hook=False):
        """Later commands are given the ntfy topic, and with `hook` the Apprise address too."""
        self.is_subscribed, self.has_hook = True, hook
        return self

    @property
    def git_path(self):
        """The bare repository, which works as a plain remote."""
        return self.repo.git.path

    @property
    def git_url(self):
        return f"{self.url}/{self.repo.name_with_owner}.git"

    @property
    def pages(self):
        assert self.is_subscribed or self.ntfy.pages, "no message could have been sent: call subscribe() first"
        return self.ntfy.pages

    @property
    def writes(self):
        """Every write that was attempted, pages and pushes included."""
        return self.sent("write")

    @property
    def api_requests(self):
        return self.sent(lambda request: request.kind in ("graphql", "rest"))

    @property
    def points(self):
        return sum(request.points for request in self.requests)

    def sent(self, when):
        """The logged requests that match, chosen as faults choose theirs."""
        return [request for request in list(self.requests) if matches(when, request)]

    def state(self):
        return picture(self)

    @contextmanager
    def memoised(self):
        """Repeat replies to reads, until a request writes. Do not use the builders inside."""
        self._memo = {}
        try:
            yield
        finally:
            self._memo = None

    def _answer(self, request):
        try:
            reply = self._through_faults(request)
        except Exception:
            self.violations.append(f"the fake, or a hook, crashed on {request.summary}:\n{traceback.format_exc()}")
            reply = Reply.message(500, "The fake crashed")
        if reply:
            request.reply = replace(reply, headers={"Date": format_datetime(self.now, usegmt=True)} | reply.headers)
        return request.reply

    def _through_faults(self, request):
        proceed = partial(self._recall, request)
        with self._log_lock:
            self.requests.append(request)
            rest.note_forbidden_calls(self, request)
            for fault in reversed(self.faults):
                if fault.takes(request):
                    proceed = partial(fault.act, request, proceed)
        if self.latency:
            self._server.stopping.wait(self.latency)
        return proceed()

    def _recall(self, request):
        memo = self._memo
        if memo is None:
            return self._route(request)
        if request.is_write:
            reply = self._route(request)
            memo.clear()
            return reply
        key = (request.method, request.target, request.token, request.body, request.headers.get("git-protocol"))
        if key not in memo:
            memo[key] = self._route(request)
        return memo[key]

    def _route(self, request):
        # git does its own locking, and races between pushes must be real.
        if request.kind == "git":
            return git_http.answer(self, request)
        with self.api_lock:
            if request.kind == "ntfy":
                return self.ntfy.answer(self, request)
            if request.kind == "hook":
                self.hooked.append(request.json)
                return Reply.of({"ok": True})
            if not (token := self.tokens.get(request.token)):
                return Reply.message(401, "Bad credentials" if request.token else "Requires authentication")
            bucket = token.graphql if request.kind == "graphql" else token.rest
            bucket.refill(self.now)
            reply = (graph if request.kind == "graphql" else rest).answer(self, token, request)
            scopes = {"X-OAuth-Scopes": ", ".join(token.scopes)} if token.is_classic else {}
            return replace(reply, headers=bucket.headers() | scopes | reply.headers)
