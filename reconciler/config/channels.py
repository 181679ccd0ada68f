"""The channels that messages go to, from the environment."""

import re
from collections import Counter

from reconciler import limits
from reconciler.config.environment import NOTIFY_URL, NTFY_URL, notify_addresses, variable
from reconciler.errors import BadUsage
from reconciler.model.told import NTFY

_SCHEME = re.compile(r"[a-z][a-z0-9]{0,15}(?=://)")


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
