"""The texts of the one comment in which a sweep tells of its arming. The time makes each version a real edit."""

from datetime import datetime

from reconciler.clock import timestamp
from reconciler.model.marker import Marker
from reconciler.render.escape import text


def armed_comment(marker: Marker, now: datetime) -> str:
    return (
        f"{marker}\n\n**Arming auto-merge** on `{marker.head}` ({timestamp(now)}), since #{marker.issue} is "
        "pre-authorised for merge on green.\n\n"
        "To stop it at once, disable auto-merge here: it then stays off for this head. "
        "A `HOLD:` comment stops it at the next sweep."
    )


def disarmed_comment(marker: Marker, now: datetime, because: str) -> str:
    return f"{marker}\n\n**Auto-merge disarmed** ({timestamp(now)}) for #{marker.issue}. {text(because)}"
