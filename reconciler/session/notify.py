"""Sending a message to its channel. An address is a secret, so no error repeats any part of one but its scheme."""

import logging
import warnings
from functools import partial
from typing import TYPE_CHECKING

import requests

from reconciler import limits
from reconciler.config.channels import channels
from reconciler.config.environment import NOTIFY_URL, notify_addresses
from reconciler.errors import Fault
from reconciler.model.plan import Notification
from reconciler.model.told import NTFY
from reconciler.network import within
from reconciler.session.ntfy import Ntfy

if TYPE_CHECKING:
    from apprise import NotifyBase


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
