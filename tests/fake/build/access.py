"""Tokens, quotas, and what the server refuses."""

from tests.fake.model import Workflow
from tests.fake.tokens import KINDS, Bucket, Token


class AccessBuilders:
    def token(self, kind="classic", *, login=None, repos=None, push_access=True, needs_sso=False, **permissions):
        """Make a token and return its secret. Override its kind's powers like `projects=None` or `issues="read"`."""
        prefix, usual_login, usual_permissions, limit = KINDS[kind]
        if unknown := permissions.keys() - usual_permissions.keys():
            raise TypeError(f"no such permission: {unknown}")
        if repos is None and kind == "workflow":
            repos = [self.repo]
        secret = f"{prefix}fake{kind.replace('-', '')}secret{len(self.tokens):04}"
        self.tokens[secret] = Token(
            secret,
            kind,
            self.account(login or usual_login),
            usual_permissions | permissions,
            graphql=Bucket("graphql", limit, self.ago("-1h")),
            rest=Bucket("core", limit, self.ago("-1h")),
            repositories=None if repos is None else [self.repository(name) for name in repos],
            push_access=push_access,
            needs_sso=needs_sso,
        )
        return secret

    def install_app(self, *, lifetime="1h", repos=None, **permissions):
        """Install the App `board-app`. Its `env()` makes a command sign in with its key."""
        from tests.fake.apps import App

        self.github_app = App(KINDS["app"][2] | permissions, lifetime=lifetime, repos=repos)
        return self.github_app

    def exhaust(self, secret, bucket="graphql", *, remaining=0, reset="55m", shape=None):
        """Spend a "graphql" or "rest" quota. `shape` is "RATE_LIMITED" or "RATE_LIMIT"; for REST, 403 or 429."""
        quota = getattr(self.tokens[secret], bucket)
        quota.used, quota.shape = quota.limit - remaining, shape
        quota.reset = self.now + (self.now - self.ago(reset))

    def break_field(self, name, *, kind="FORBIDDEN", message=None, when=lambda _parent: True):
        """Make a field such as "PullRequest.commits" an error within partial data. `kind=None` is untyped."""
        self.broken_fields[name] = (kind, message, when)

    def rename(self, new_name, *, repo=None):
        """Rename a repository. Take `env()` first to get a client that still uses the old name."""
        repository = self.repository(repo)
        repository.former_names.append(old := repository.name_with_owner.casefold())
        owner, repository.name = new_name.split("/")
        repository.owner = self.account(owner, "Organization")
        self.repositories[new_name.casefold()] = self.repositories.pop(old)

    def workflow(self, path=".github/workflows/flow-board.yml", *, name="flow-board", state="active", repo=None):
        workflow = self.register(Workflow(name=name, path=path, state=state))
        self.repository(repo).workflows.append(workflow)
        return workflow
