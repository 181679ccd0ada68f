#!/usr/bin/env python3
"""Runs an agent on the brief, reports its cost, and exits 75 at a usage limit.

    flow-board work --loop -- run-agent.py claude|codex|gemini [FLAGS FOR THE AGENT]

The agent may run any command without asking. Only its own structured events are believed, never the model's words.
"""

import json
import os
import re
import signal
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from threading import Thread

TRY_LATER, USAGE, NOT_FOUND = 75, 64, 127
COMMANDS = {
    "claude": "claude --print --dangerously-skip-permissions --output-format stream-json --verbose",
    "codex": "codex exec --dangerously-bypass-approvals-and-sandbox --json",
    "gemini": "gemini --approval-mode yolo --skip-trust --output-format stream-json",
}
# Codex has no code for these, only the start of its own error message.
CODEX_LIMIT = re.compile(
    r"You.ve hit your usage limit|You hit your spend cap|Your workspace is out of credits|Quota exceeded"
    r"|exceeded retry limit, last status: 429"
)


class Seen:
    """What the agent's events have shown so far."""

    at_limit = has_failed = False


def is_at_limit(event: object, was: bool) -> bool:
    """Whether the agent is at a usage limit after this event."""
    match event:
        case {"type": "rate_limit_event", "rate_limit_info": {"status": status}}:
            return bool(status == "rejected")
        case {"type": "assistant", "error": "rate_limit" | "billing_error"}:
            return True
        case {"type": "turn.failed", "error": {"message": str(message)}}:
            return bool(CODEX_LIMIT.match(message))
        case {"type": "result", "error": {"type": "TerminalQuotaError" | "RetryableQuotaError"}}:
            return True
    return was


def is_failure(event: object) -> bool:
    match event:
        case {"type": "result", "is_error": True} | {"type": "result", "status": "error"} | {"type": "turn.failed"}:
            return True
    return False


def report_cost(event: object) -> None:
    """At once, since a run that is being stopped has only seconds. Of the three, only Claude Code tells a price."""
    match event:
        case {"type": "result", "total_cost_usd": int(cost) | float(cost)}:
            subprocess.run(["flow-board", "report", "--cost", f"{cost:f}"], stdin=subprocess.DEVNULL, check=False)


def event_in(line: bytes) -> object:
    try:
        return json.loads(line)
    except ValueError:
        return None


def follow(output: Iterable[bytes], seen: Seen) -> None:
    for line in output:
        sys.stdout.buffer.write(line)
        sys.stdout.buffer.flush()
        event = event_in(line)
        seen.at_limit, seen.has_failed = is_at_limit(event, seen.at_limit), seen.has_failed or is_failure(event)
        report_cost(event)


def run(command: list[str], brief: Path) -> int:
    with brief.open("rb") as prompt:
        agent, seen = subprocess.Popen(command, stdin=prompt, stdout=subprocess.PIPE), Seen()
    # `work` signals the agent itself. This process stays, to read what the agent says last.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: None)
    (reader := Thread(target=follow, args=(agent.stdout, seen), daemon=True)).start()
    code = agent.wait()
    # Something that the agent left running may hold its output open for ever.
    reader.join(10)
    code = 128 - code if code < 0 else code or int(seen.has_failed)
    return TRY_LATER if code and seen.at_limit else code


def main() -> int:
    name, *flags = sys.argv[1:] or [""]
    if name not in COMMANDS or "FLOW_BOARD_BRIEF" not in os.environ:
        print(__doc__, file=sys.stderr)
        return USAGE
    try:
        return run([*COMMANDS[name].split(), *flags], Path(os.environ["FLOW_BOARD_BRIEF"]))
    except FileNotFoundError as error:
        print(f"{error.filename} was not found. Check PATH.", file=sys.stderr)
        return NOT_FOUND


if __name__ == "__main__":
    sys.exit(main())
