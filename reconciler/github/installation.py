"""Trading a GitHub App's key for a token of its installation."""

from contextlib import closing
from datetime import UTC, datetime
from typing import NamedTuple

from github import Auth

from reconciler.config.app import ID_VARIABLE, KEY_VARIABLE, SOURCE, App
from reconciler.config.environment import Host, Token
from reconciler.errors import Denied, NotFound
from reconciler.github.api import Api
from reconciler.github.batch import expecting_shape
from reconciler.github.parse_nodes import when
from reconciler.retry import RetryBudget


class Grant(NamedTuple):
    """An installation's token, the seconds for which it lasts, and its permissions, such as `contents: write`."""

    token: Token
    seconds: float
    permissions: dict[str, str]


def grant(host: Host, app: App, repo: str, patience: float, *, is_confined: bool) -> Grant:
    """A confined token reaches `repo` alone, and not the board. `patience` is the seconds that failures may cost."""
    with closing(Api(host, _signed(app), RetryBudget(patience))) as api, expecting_shape():
        try:
            installation = api.rest("GET", f"repos/{repo}/installation").body
        except NotFound:
            raise Denied(f"{SOURCE} is not installed on {repo}") from None
        except Denied as fault:
            raise Denied(f"{fault}; check {ID_VARIABLE}, {KEY_VARIABLE} and this machine's clock") from None
        own = {name: level for name, level in installation["permissions"].items() if "organization_" not in name}
        limits = {"repositories": [repo.partition("/")[2]], "permissions": own} if is_confined else {}
        granted = api.rest("POST", f"app/installations/{installation['id']}/access_tokens", limits).body
        # By the server's clock, which may not be ours.
        lasts = when(granted["expires_at"]) - (api.first_date or datetime.now(UTC))
        return Grant(Token(SOURCE, granted["token"], expires=True), lasts.total_seconds(), granted["permissions"])


def _signed(app: App) -> Token:
    try:
        return Token(KEY_VARIABLE, Auth.AppAuth(app.id, app.key).token, expires=True)
    # PyGithub passes on whatever its libraries raise, and their messages may quote the key.
    except Exception:
        raise Denied(f"the key in {KEY_VARIABLE} is damaged; generate another in the App's settings") from None
