"""Messages through ntfy. The topic is a secret, so no error repeats any part of the URL."""

import re
from dataclasses import dataclass, field
from functools import partial

import requests

from reconciler import limits
from reconciler.config.environment import NTFY_URL, certificate_file, variable
from reconciler.errors import Fault
from reconciler.model.plan import Notification
from reconciler.network import UNTRUSTED, Bearer, is_untrusted, within

_TOPIC_URL = re.compile(r"(https?://[^/?#\s]+(?:/[^?#\s]*)?)/([\w-]{1,64})/?(\?[^#\s]*)?", re.ASCII)


@dataclass(frozen=True)
class Ntfy:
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
        self.request(
            "POST",
            "",
            {
                "topic": self.topic,
                "title": notification.title,
                "message": notification.message,
                "priority": 5 if notification.is_urgent else 3,
                "tags": ["rotating_light"] if notification.is_urgent else [],
                "click": notification.click,
            },
        )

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
