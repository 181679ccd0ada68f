"""What every HTTP request has in common: a deadline, and the certificates that are trusted."""

import ssl
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from threading import Thread

import requests
import truststore

# The system's authorities, such as a company's own, in every library that makes a request.
truststore.inject_into_ssl()

UNTRUSTED = "its certificate is not trusted; for a private authority, set SSL_CERT_FILE to that authority's certificate"


@dataclass(frozen=True)
class Bearer(requests.auth.AuthBase):
    """A token as `auth`, since a .netrc file would replace a plain header."""

    token: str = field(repr=False)

    def __call__(self, request: requests.PreparedRequest) -> requests.PreparedRequest:
        request.headers["Authorization"] = f"Bearer {self.token}"
        return request


def within[T](seconds: float, request: Callable[[], T]) -> T:
    """Raises `requests.Timeout` at the deadline. A socket's own timeout starts again with every byte."""
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(request())
        except Exception as error:
            outcome.set_exception(error)

    # A daemon, so that a request that was given up does not keep the process alive.
    Thread(target=run, daemon=True).start()
    try:
        return outcome.result(seconds)
    except TimeoutError:
        raise requests.Timeout from None


def caused_by(error: BaseException | None, kind: type[BaseException]) -> bool:
    """Each library wraps the errors of the one below it."""
    return error is not None and (isinstance(error, kind) or caused_by(error.__cause__ or error.__context__, kind))


def is_untrusted(error: BaseException) -> bool:
    return caused_by(error, ssl.SSLCertVerificationError)
