"""Running the git program."""

import os
import re
import subprocess
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from reconciler.config.environment import without_secrets
from reconciler.errors import Denied, Fault, TransientError

TIMEOUT_SECONDS = 30
type GitConfig = tuple[tuple[str, str], ...]
# Gives the configuration that signs in now, for a token that is renewed.
type Login = Callable[[], GitConfig]

# A hook that runs us exports these, and they would aim git at the user's repository.
LOCATION_VARIABLES = (
    "GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY",
    "GIT_ALTERNATE_OBJECT_DIRECTORIES", "GIT_NAMESPACE", "GIT_SHALLOW_FILE", "GIT_QUARANTINE_PATH",
)  # fmt: skip
_DENIED = re.compile(
    r"authentication failed|could not read (username|password)|permission.* denied|access denied|not granted"
    r"|error: 40[13]|repository( '.*')? not found",
    re.IGNORECASE,
)


def run_git(
    arguments: Sequence[str],
    *,
    cwd: Path | None = None,
    config: Sequence[tuple[str, str]] = (),
    variables: Mapping[str, str] | None = None,
    stdin: str = "",
    timeout: float = TIMEOUT_SECONDS,
) -> subprocess.CompletedProcess[str]:
    """`config` travels in the environment, so that a token in it stays out of the process list."""
    try:
        return subprocess.run(
            ["git", *arguments],
            cwd=cwd,
            env=_environment(config) | dict(variables or {}),
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=timeout,
        )
    except subprocess.TimeoutExpired:
        raise TransientError(f"git {arguments[0]} took more than {timeout:.0f} seconds") from None
    except OSError as error:
        if cwd and not cwd.is_dir():
            raise Fault(f"the folder {cwd} has been moved or deleted") from None
        raise Fault(f"git cannot be run ({error.strerror}); install git 2.31 or later") from None


def output_of(result: subprocess.CompletedProcess[str]) -> str:
    if result.returncode != 0:
        raise fault_of(result)
    return result.stdout


def fault_of(result: subprocess.CompletedProcess[str]) -> Fault:
    said = re.sub(r"(?<=://)[^/\s]*@", "", " ".join(without_secrets(result.stderr).split()))[:300]
    message = f"git {result.args[1]} failed: {said or f'exit {result.returncode}'}"
    return Denied(message) if _DENIED.search(result.stderr) else TransientError(message)


def _environment(config: Sequence[tuple[str, str]]) -> dict[str, str]:
    environment = {name: value for name, value in os.environ.items() if name not in LOCATION_VARIABLES}
    inherited = int(environment.get("GIT_CONFIG_COUNT") or 0)
    for index, (key, value) in enumerate(config, inherited):
        environment |= {f"GIT_CONFIG_KEY_{index}": key, f"GIT_CONFIG_VALUE_{index}": value}
    return environment | {"GIT_CONFIG_COUNT": str(inherited + len(config)), "GIT_TERMINAL_PROMPT": "0", "LC_ALL": "C"}
