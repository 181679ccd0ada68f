"""A GitHub App's token that renews itself, shared by everything in the process that needs it."""

import time
from threading import Lock
from typing import TYPE_CHECKING

from reconciler.config.app import SOURCE, App
from reconciler.config.environment import Host
from reconciler.errors import BadUsage, Denied, Fault

if TYPE_CHECKING:
    from reconciler.github.installation import Grant

# With a token in hand, a renewal gets one short try this often, so that a slow API never holds up a push.
_SECONDS_BETWEEN_TRIES = 30
_PATIENCE_WITH_A_TOKEN, _PATIENCE_WITHOUT_A_TOKEN = 4, 30
_tokens: dict[tuple[Host, str, bool], AppToken] = {}


class AppToken:
    """An installation's token, renewed when half its life has gone. Reading `value` may raise a `Fault`."""

    source = SOURCE

    def __init__(self, host: Host, repo: str, *, is_confined: bool) -> None:
        # Wrong variables are told at once, and not as a failed request.
        App.from_environment()
        self._host, self._repo, self._is_confined = host, repo, is_confined
        self._lock = Lock()
        self._grant: Grant | None = None
        # By the wall clock, since the monotonic one stands still through a suspend.
        self._renew_at = self._expires_at = 0.0

    @property
    def value(self) -> str:
        return self.grant.token.value

    @property
    def grant(self) -> Grant:
        with self._lock:
            if self._grant is None or time.time() >= self._expires_at:
                return self._renewed(_PATIENCE_WITHOUT_A_TOKEN)
            if time.time() >= self._renew_at:
                try:
                    return self._renewed(_PATIENCE_WITH_A_TOKEN)
                except Fault:
                    self._renew_at = time.time() + _SECONDS_BETWEEN_TRIES
            return self._grant

    def doubt(self) -> None:
        """The next use reads the key again and asks for a new token. If that fails, this one is kept."""
        self._renew_at = 0

    def _renewed(self, seconds: float) -> Grant:
        from reconciler.github.installation import grant

        try:
            app = App.from_environment()
        except BadUsage as error:
            raise Denied(error.cause.rstrip(".")) from None
        asked_at = time.time()
        self._grant = granted = grant(self._host, app, self._repo, seconds, is_confined=self._is_confined)
        self._renew_at, self._expires_at = asked_at + granted.seconds / 2, asked_at + granted.seconds
        return granted


def app_token(host: Host, repo: str, *, is_confined: bool = False) -> AppToken:
    """Nothing is sent until it is used. A confined one reaches `repo` alone, and not the board."""
    key = (host, repo.lower(), is_confined)
    return _tokens.get(key) or _tokens.setdefault(key, AppToken(host, repo, is_confined=is_confined))


def doubt_app_tokens() -> None:
    for token in list(_tokens.values()):
        token.doubt()
