"""Sending a message to its channel. An address is a secret, so no error repeats any part of one but its scheme."""

import logging
import re
import warnings
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

import requests

from reconciler import limits
from reconciler.config.environment import NOTIFY_URL, NTFY_URL, certificate_file, channels, notify_addresses, variable
from reconciler.errors import Fault
from reconciler.model.plan import Notification
from reconciler.model.told import NTFY
from reconciler.network import UNTRUSTED, Bearer, is_untrusted, within

if TYPE_CHECKING:
    from apprise import NotifyBase

_TOPIC_URL = re.compile(r"(https?://[^/?#\s]+(?:/[^?#\s]*)?)/([\w-]{1,64})/?(\?[^#\s]*)?", re.ASCII)


def deliver(message: Notification) -> None:
    """One try, since a repeat after a lost reply would arrive twice. Raises a `Fault` unless it was accepted."""
    if message.channel == NTFY:
        Ntfy.from_environment().send(message)
        return
    import apprise

    send = partial(
        apprise.Apprise(apprise_service(message.channel)).notify,
        message.message,
        message.title,
        notify_type=apprise.NotifyType.FAILURE if message.is_urgent else apprise.NotifyType.INFO,
        body_format=apprise.NotifyFormat.TEXT,
    )
    try:
        # urllib3's warnings name the host.
        with warnings.catch_warnings(action="ignore"):
            is_accepted = bool(within(limits.MESSAGE_SECONDS, send))
    except requests.Timeout:
        raise Fault(f"the channel {message.channel} did not answer in {limits.MESSAGE_SECONDS} seconds") from None
    if not is_accepted:
        hint = "to see why, run apprise -vv -b test ADDRESS"
        raise Fault(f"the channel {message.channel} could not be reached, or refused the message; {hint}")


def apprise_service(channel: str) -> NotifyBase:
    import apprise

    # Its log lines quote addresses and replies.
    logging.getLogger("apprise").propagate = False
    address = channels()[channel]
    # With a timeout of its own, Apprise sends from a thread that keeps the process alive until the server is done.
    service = apprise.Apprise.instantiate(address, apprise.AppriseAsset(async_mode=False, service_timeout=0))
    if service is None:
        place = notify_addresses().index(address) + 1
        raise Fault(f"address {place} in {NOTIFY_URL} is not one that Apprise can use; check it for a missing part")
    # A service that refuses a long message would refuse it at every sweep.
    if service.overflow_mode is apprise.OverflowMode.UPSTREAM:
        service.overflow_mode = apprise.OverflowMode.TRUNCATE
    return service


@dataclass(frozen=True)
class Ntfy:
    """A topic on an ntfy server. Every part of its URL is a secret."""

    root: str = field(repr=False)
    topic: str = field(repr=False)
    query: str = field(repr=False)
    token: str | None = field(repr=False)

    @classmethod
    def from_environment(cls) -> Ntfy:
        named = _TOPIC_URL.fullmatch(variable(NTFY_URL) or "")
        if not named:
            raise Fault("the ntfy URL is not a topic's: it should read https://SERVER/TOPIC")
        return cls(named[1], named[2], named[3] or "", variable("FLOW_BOARD_NTFY_TOKEN"))

    def send(self, notification: Notification) -> None:
        body = {
            "topic": self.topic,
            "title": notification.title,
            "message": notification.message,
            "priority": 5 if notification.is_urgent else 3,
            "tags": ["rotating_light"] if notification.is_urgent else [],
            "click": notification.click,
        }
        self.request("POST", "", body)

    def request(self, method: str, path: str, body: object = None) -> None:
        url, auth = f"{self.root}/{path}{self.query}", Bearer(self.token) if self.token else None
        send = partial(requests.request, method, url, json=body, auth=auth, allow_redirects=False)
        seconds = limits.MESSAGE_SECONDS
        try:
            reply = within(seconds, lambda: send(timeout=seconds, verify=certificate_file() or True))
        except (requests.RequestException, ValueError) as error:
            if is_untrusted(error):
                raise Fault(f"the ntfy server was not asked, as {UNTRUSTED}") from None
            raise Fault(f"the ntfy server did not answer ({type(error).__name__})") from None
        if reply.status_code >= 300:
            hint = "; check the ntfy token" if reply.status_code in (401, 403) else ""
            raise Fault(f"the ntfy server answered {reply.status_code}{hint}")
