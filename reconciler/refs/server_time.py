"""The server's time, for a remote whose transport does not tell it."""

import re
from datetime import datetime
from urllib.parse import quote, urlsplit

from reconciler.config.environment import Host, variable

_TIMEOUT_SECONDS = 3
_SERVER_VARIABLES = ("GITHUB_SERVER_URL", "GITHUB_API_URL", "GITHUB_GRAPHQL_URL")


def web_address(url: str) -> str | None:
    """The repository on the server that the environment names, else on the remote's host. None for a local path."""
    if "://" in url:
        host = urlsplit(url).hostname
    else:
        host = found[1] if (found := re.match(r"(?:[^/@]*@)?([^/:]+):", url)) else None
    if not host:
        return None
    repo = quote("/".join(re.split("[:/]", url.rstrip("/").rpartition("@")[2])[-2:]))
    if any(map(variable, _SERVER_VARIABLES)):
        return f"{Host.from_environment().server}/{repo}"
    return f"https://{'github.com' if host == 'ssh.github.com' else host}/{repo}"


def time_at(address: str) -> datetime | None:
    """The `Date` of any reply to one request, which carries no credential. None if there is no reply."""
    from email.utils import parsedate_to_datetime
    from http.client import HTTPException
    from urllib.error import HTTPError
    from urllib.request import Request, urlopen

    # git's own first request, which no cache answers. A refusal has a date too.
    request = Request(f"{address}/info/refs?service=git-upload-pack", headers={"Git-Protocol": "version=2"})
    try:
        try:
            reply = urlopen(request, timeout=_TIMEOUT_SECONDS)
        except HTTPError as refusal:
            reply = refusal
        with reply:
            at = parsedate_to_datetime(reply.headers.get("Date", ""))
    except OSError, HTTPException, ValueError:
        return None
    return at if at.tzinfo else None
