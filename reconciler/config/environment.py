"""What the flags and the environment say: a run's aim, where GitHub is, the secrets and the channels."""

import os
import re
import subprocess
from base64 import b64encode
from collections import Counter, deque
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from reconciler import limits
from reconciler.errors import BadUsage
from reconciler.model.told import NTFY

NTFY_URL, NOTIFY_URL = "FLOW_BOARD_NTFY_URL", "FLOW_BOARD_NOTIFY_URL"
_SECRET_VARIABLES = (
    "GITHUB_TOKEN",
    "GH_TOKEN",
    "FLOW_BOARD_PROJECT_TOKEN",
    "FLOW_BOARD_WORKFLOW_TOKEN",
    NTFY_URL,
    "FLOW_BOARD_NTFY_TOKEN",
)
# Masking anything shorter would garble ordinary text, and no real secret is that short.
_SHORTEST_SECRET = 16
_GH_TIMEOUT_SECONDS = 10
_CLOUD = r"(github\.com|[\w-]+\.ghe\.com)"
# A token from gh is in no variable, and git carries each token in base64.
_secrets_in_use: list[str] = []
# A loop gets new ones for months, and an old one is of no use to anyone.
_expiring_secrets: deque[str] = deque(maxlen=256)
_SCHEME = re.compile(r"[a-z][a-z0-9]{0,15}(?=://)")


def variable(name: str) -> str | None:
    """An empty variable is unset, since that is how a workflow passes a missing input."""
    return os.environ.get(name, "").strip() or None


def on_a_runner() -> bool:
    return variable("GITHUB_ACTIONS") == "true"


def certificate_file() -> str | None:
    """The authorities in SSL_CERT_FILE. Like OpenSSL, this ignores a file that is not there."""
    path = variable("SSL_CERT_FILE")
    return str(Path(path).absolute()) if path and Path(path).is_file() else None


def git_credential(token: str) -> str:
    """A token as git sends it, and so as it has to be masked."""
    return b64encode(f"x-access-token:{token}".encode()).decode()


def notify_addresses() -> list[str]:
    """One a line, or several to a line. An address may itself hold commas and spaces, as a list of recipients does."""
    parts = re.split(r"""[\r\n]+|[\s,;](?=["']?[a-z0-9]+://)""", variable(NOTIFY_URL) or "", flags=re.IGNORECASE)
    return list(dict.fromkeys(filter(None, (part.strip(" \t,;\"'\u201c\u201d\ufeff") for part in parts))))


def mask(*secrets: str, expire: bool = False) -> None:
    """Has them masked in all later output."""
    known = _expiring_secrets if expire else _secrets_in_use
    known.extend([secret for secret in secrets if secret not in known.copy()])


def without_secrets(text: str) -> str:
    for secret in (
        *map(variable, _SECRET_VARIABLES),
        *sorted(notify_addresses(), key=len, reverse=True),
        *_secrets_in_use,
        *_expiring_secrets.copy(),
    ):
        if secret and len(secret) >= _SHORTEST_SECRET:
            text = text.replace(secret, "***")
    return text


@dataclass(frozen=True)
class Host:
    """The addresses of a GitHub server: its web and git, its REST API and its GraphQL API."""

    server: str
    rest: str
    graphql: str

    @classmethod
    def from_environment(cls) -> Host:
        """Each address follows from another that is set, so that one server's token never goes to a different one."""
        server, rest, graphql = map(_address, ("GITHUB_SERVER_URL", "GITHUB_API_URL", "GITHUB_GRAPHQL_URL"))
        server = server or _server_of(rest or graphql or "https://api.github.com")
        is_cloud = re.fullmatch(f"https://{_CLOUD}", server, re.IGNORECASE)
        rest = rest or (server.replace("://", "://api.") if is_cloud else f"{server}/api/v3")
        return cls(server, rest, graphql or f"{rest.removesuffix('/v3')}/graphql")


@dataclass(frozen=True)
class Token:
    """A token, and the name of where it came from. Making one has it masked in all later output."""

    source: str = field(compare=False)
    value: str = field(repr=False)
    expires: bool = False

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[!-~]+", self.value):
            raise BadUsage(f"The token from {self.source} has spaces or odd characters in it.", "Paste it again.")
        mask(self.value, git_credential(self.value), expire=self.expires)


def repository_token(host: Host) -> Token:
    return _token_in("GITHUB_TOKEN") or _token_in("GH_TOKEN") or _token_of_gh(host)


def project_token() -> Token | None:
    return _token_in("FLOW_BOARD_PROJECT_TOKEN")


def workflow_token(repo: str) -> Token | None:
    """The running workflow's own, if that is this repository's."""
    is_own = repo.lower() == (variable("GITHUB_REPOSITORY") or "").lower()
    return _token_in("FLOW_BOARD_WORKFLOW_TOKEN") if is_own else None


def _token_in(name: str) -> Token | None:
    return Token(name, value) if (value := variable(name)) else None


def _token_of_gh(host: Host) -> Token:
    account = variable("FLOW_BOARD_ACCOUNT")
    command = ["gh", "auth", "token", f"--hostname={urlsplit(host.server).netloc}"]
    try:
        printed = subprocess.run(
            command + ([f"--user={account}"] if account else []),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=_GH_TIMEOUT_SECONDS,
            check=True,
        )
    except OSError, subprocess.SubprocessError:
        whose = f" for the account {account}" if account else ""
        raise BadUsage(
            f"There is no GitHub token: GITHUB_TOKEN is not set and gh gave none{whose}.",
            "Set GITHUB_TOKEN, or run: gh auth login --scopes project",
        ) from None
    return Token("gh auth token", printed.stdout.strip())


def _server_of(api: str) -> str:
    """Only GitHub's own hosts are known to keep git on another host than the API. No other host is guessed."""
    if cloud := re.fullmatch(rf"https://api\.{_CLOUD}(:443)?(/graphql)?", api, re.IGNORECASE):
        return f"https://{cloud[1].lower()}"
    if own := re.fullmatch(r"(.+)/api/(v3|graphql)", api):
        return own[1]
    raise BadUsage(f"The API's address {api} does not say where git is.", "Set GITHUB_SERVER_URL too.")


def _address(name: str) -> str | None:
    address = variable(name)
    if address and not re.fullmatch(r"https?://[^\s@]+", address):
        raise BadUsage(f"{name} should be an http or https address with no user or password in it.")
    return address and address.rstrip("/")


@dataclass(frozen=True)
class Options:
    """What the command line or the action's inputs say that a run is aimed at."""

    project: str | None = None
    repo: str | None = None
    config: str | None = None
    threshold: str | None = None


def channels() -> dict[str, str]:
    """Addresses by name. A name is public, so it holds only the scheme: even a hash would let a guess be checked."""
    addresses = notify_addresses()
    if len(addresses) > limits.CHANNELS:
        raise BadUsage(f"{NOTIFY_URL} has {len(addresses)} addresses.", f"Give at most {limits.CHANNELS}.")
    named = {NTFY: topic} if (topic := variable(NTFY_URL)) else {}
    counts = Counter([NTFY])
    for address in addresses:
        scheme = found[0] if (found := _SCHEME.match(address.lower())) else "address"
        counts[scheme] += 1
        named[scheme if counts[scheme] == 1 else f"{scheme}-{counts[scheme]}"] = address
    return named
