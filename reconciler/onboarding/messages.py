"""`doctor`'s check of each channel."""

from collections.abc import Callable, Iterator
from functools import partial

from reconciler.config.environment import NOTIFY_URL, NTFY_URL, channels
from reconciler.errors import Fault
from reconciler.model.plan import Notification
from reconciler.model.results import CheckResult, failure, ok
from reconciler.model.told import NTFY
from reconciler.session.notify import Ntfy, apprise_service, deliver

_TO_BE_SURE = "To send a test message, add --notify."


def channel_checks(repo: str, url: str, *, sends: bool) -> dict[str, Callable[[], Iterator[CheckResult]]]:
    """By name. `url` is what a test message links to."""
    text = f"{repo}\nflow-board can reach you here.\n{url}"
    tests = {name: Notification(name, "test message", text, url) for name in channels()}
    checks = {name: partial(_check, test, sends=sends) for name, test in tests.items()}
    return {**checks} or {NTFY: partial(_no_channel, sends=sends)}


def _no_channel(*, sends: bool) -> Iterator[CheckResult]:
    fix = f"Set {NTFY_URL} or {NOTIFY_URL} here, as the workflow has it."
    yield (
        failure("There is no channel to test.", fix) if sends else ok("No channel is set here, so no message is sent.")
    )


def _check(test: Notification, *, sends: bool) -> Iterator[CheckResult]:
    try:
        if sends:
            deliver(test)
            yield ok("It accepted a test message. Check that it arrived.")
        elif test.channel == NTFY:
            ntfy = Ntfy.from_environment()
            ntfy.request("GET", f"{ntfy.topic}/auth")
            yield ok(f"The server lets the topic be read. {_TO_BE_SURE}")
        else:
            yield ok(f"Apprise reads it as an address of {apprise_service(test.channel).service_name}. {_TO_BE_SURE}")
    except Fault as fault:
        names = f"{NTFY_URL} and FLOW_BOARD_NTFY_TOKEN" if test.channel == NTFY else NOTIFY_URL
        yield failure(f"Messages would not arrive: {fault}.", f"Check {names}.")
