"""How a worker's git signs in as an App, and which credentials its agent is handed."""

import json
import os
import re
import shlex
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Lock, Thread
from urllib.parse import urlsplit

from reconciler.config.app import ID_VARIABLE, KEY_VARIABLE, TOKEN_FILE_VARIABLE, has_app
from reconciler.config.environment import Host, variable
from reconciler.errors import BadUsage, Fault
from reconciler.refs.checkout import Checkout
from reconciler.refs.git import GitConfig
from reconciler.refs.remote import TokenLogin
from reconciler.session.app_token import AppToken, app_token

_WITHHELD = (
    ID_VARIABLE, KEY_VARIABLE, "FLOW_BOARD_NOTIFY_URL", "FLOW_BOARD_NTFY_URL", "FLOW_BOARD_NTFY_TOKEN",
    "FLOW_BOARD_WORKFLOW_TOKEN", "CQLITE_NOTIFY_WEBHOOK", "CODEX_NOTIFY_WEBHOOK",
)  # fmt: skip
# Under an App these would take the place of its token, or reach further than it does.
_OTHER_LOGINS = (
    "GITHUB_TOKEN", "GH_TOKEN", "GITHUB_ENTERPRISE_TOKEN", "GH_ENTERPRISE_TOKEN", "FLOW_BOARD_PROJECT_TOKEN",
    "FLOW_BOARD_ACCOUNT",
)  # fmt: skip
_SECONDS_BETWEEN_LOOKS = 1


def signed_in(checkout: Checkout, remote: str) -> Checkout:
    """git reaches the remote with the App's current token, in place of the checkout's own credentials."""
    host, repo = Host.from_environment(), _repo_of(checkout, remote)
    login, rewrites = TokenLogin(host.server, app_token(host, repo)), _over_http(checkout, remote, host, repo)
    return replace(checkout, login=lambda: (*rewrites, *login()))


@contextmanager
def agent_environment(checkout: Checkout, remote: str) -> Iterator[dict[str, str]]:
    """The variables of one run, with no App key and no notification address. May raise a `Fault` on entry.

    Given an App, git and gh find a token for this one repository in files that are kept current until the run ends.
    """
    environment = {name: value for name, value in os.environ.items() if name not in _WITHHELD}
    if not has_app():
        yield environment
        return
    host, repo = Host.from_environment(), _repo_of(checkout, remote)
    with TemporaryDirectory(prefix="flow-board-token-", ignore_cleanup_errors=True) as folder:
        files = _TokenFiles(Path(folder), app_token(host, repo, is_confined=True), urlsplit(host.server).netloc)
        config = (*_over_http(checkout, remote, host, repo), *_from_file(f"{host.server}/{repo}", files.token))
        own = {
            TOKEN_FILE_VARIABLE: str(files.token),
            "GH_CONFIG_DIR": folder,
            "GH_HOST": urlsplit(host.server).netloc,
            # One variable, where GIT_CONFIG_KEY_0 is dropped by agents that withhold whatever is called a key.
            "GIT_CONFIG_PARAMETERS": f"{environment.get('GIT_CONFIG_PARAMETERS', '')} {_parameters(config)}".strip(),
        }
        with files.kept_current():
            yield {name: value for name, value in environment.items() if name not in _OTHER_LOGINS} | own


class _TokenFiles:
    """A private folder with a token in it, alone and as gh's configuration. gh reads that anew at each call."""

    def __init__(self, folder: Path, source: AppToken, hostname: str) -> None:
        self._folder, self._source, self._hostname = folder, source, hostname
        self.token, self._written = folder / "token", ""
        self._ended, self._writing = Event(), Lock()

    @contextmanager
    def kept_current(self) -> Iterator[None]:
        # With no version, gh would ask GitHub who the user is in order to upgrade the files.
        self._write("config.yml", json.dumps({"version": "1"}))
        self._refresh()
        Thread(target=self._follow, daemon=True).start()
        try:
            yield
        finally:
            # The thread is not waited for: it may be in a request, and a cancelled job has seconds left.
            with self._writing:
                self._ended.set()

    def _follow(self) -> None:
        pause = _SECONDS_BETWEEN_LOOKS
        while not self._ended.wait(pause):
            pause = 15 * _SECONDS_BETWEEN_LOOKS
            with suppress(Fault, OSError):
                self._refresh()
                pause = _SECONDS_BETWEEN_LOOKS

    def _refresh(self) -> None:
        token, user = self._source.value, "x-access-token"
        login = {"oauth_token": token, "user": user, "users": {user: {"oauth_token": token}}, "git_protocol": "https"}
        with self._writing:
            if token != self._written and not self._ended.is_set():
                self._write("hosts.yml", json.dumps({self._hostname: login}))
                self._write(self.token.name, token)
                self._written = token

    def _write(self, name: str, text: str) -> None:
        """A reader sees the old file or the new one."""
        (draft := self._folder / "draft").touch(mode=0o600)
        draft.write_text(text)
        draft.replace(self._folder / name)


def _repo_of(checkout: Checkout, remote: str) -> str:
    if repo := checkout.repo(remote) or variable("GITHUB_REPOSITORY"):
        return repo
    raise BadUsage("The remote's address names no repository for the App to sign in to.", "Set GITHUB_REPOSITORY.")


def _over_http(checkout: Checkout, remote: str, host: Host, repo: str) -> GitConfig:
    """An App has no SSH key, so an SSH remote is reached at the server's web address."""
    ssh = re.fullmatch(rf"((?:ssh://[^/]+/|[^/]+:/?){re.escape(repo)})(?:\.git)?/?", checkout.url(remote) or remote)
    return ((f"url.{host.server}/{repo}.insteadOf", ssh[1]),) if ssh else ()


def _from_file(address: str, token: Path) -> GitConfig:
    """For this repository alone. The empty values drop the user's own header and helpers."""
    answer = f'echo username=x-access-token; echo "password=$(cat {shlex.quote(str(token))})"'
    helper = f'!f() {{ if [ "$1" = get ]; then {answer}; fi; }}; f'
    pairs = (("http.{}.extraheader", ""), ("credential.{}.helper", ""), ("credential.{}.helper", helper))
    return tuple((key.format(url), value) for url in (address, f"{address}.git") for key, value in pairs)


def _parameters(config: GitConfig) -> str:
    """As `git -c` hands them on."""
    return " ".join("=".join("'" + word.replace("'", r"'\''") + "'" for word in pair) for pair in config)
