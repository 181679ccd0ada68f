"""examples/run-agent.py, against stand-ins that print the events which each agent documents. No real agent is run."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

WRAPPER = Path(__file__).parents[2] / "examples" / "run-agent.py"
LIMIT = "You\u2019ve hit your usage limit. Try again at 12:16 PM."
DONE = {"type": "result", "is_error": False, "total_cost_usd": 1.25}
FAILED = DONE | {"is_error": True}


def rate(status):
    return {"type": "rate_limit_event", "rate_limit_info": {"status": status, "overageStatus": "rejected"}}


def gemini_error(kind):
    return {"type": "result", "status": "error", "error": {"type": kind, "message": "quota"}}


@pytest.fixture
def start(tmp_path):
    """Starts the wrapper. The agent notes its arguments and its input, then runs `script`."""

    def start(agent, script, *flags):
        programs = {agent: f'echo "$@" > arguments; cat > prompt; {script}', "flow-board": 'echo "$@" >> reported'}
        for name, text in programs.items():
            (tmp_path / name).write_text(f"#!/bin/sh\n{text}\n")
            (tmp_path / name).chmod(0o755)
        (tmp_path / "brief.md").write_text("# Issue 7\n$(touch ran)\n")
        environment = {"PATH": f"{tmp_path}:{os.defpath}", "FLOW_BOARD_BRIEF": str(tmp_path / "brief.md")}
        command = [sys.executable, "-S", WRAPPER, agent, *flags]
        return subprocess.Popen(command, env=environment, cwd=tmp_path, stdout=subprocess.PIPE, process_group=0)

    return start


@pytest.mark.parametrize(
    ("agent", "events", "exits", "expected"),
    [
        ("claude", [rate("allowed_warning"), DONE], 0, 0),
        ("claude", [rate("rejected"), FAILED], 1, 75),
        ("claude", [rate("rejected"), FAILED], 0, 75),
        ("claude", [{"type": "assistant", "error": "billing_error"}, FAILED], 1, 75),
        ("claude", [rate("rejected"), DONE], 0, 0),
        ("claude", [rate("rejected"), rate("allowed"), FAILED], 1, 1),
        ("claude", [{"type": "user", "message": rate("rejected")}, json.dumps(rate("rejected")), FAILED], 0, 1),
        ("codex", [{"type": "turn.completed"}], 0, 0),
        ("codex", [{"type": "turn.failed", "error": {"message": LIMIT}}], 1, 75),
        ("codex", [{"type": "turn.failed", "error": {"message": f"A test printed: {LIMIT}"}}], 1, 1),
        ("codex", [{"type": "item.completed", "item": {"text": LIMIT}}, [], None], 3, 3),
        ("gemini", [{"type": "result", "status": "success"}], 0, 0),
        ("gemini", [gemini_error("TerminalQuotaError")], 173, 75),
        ("gemini", [gemini_error("FatalTurnLimitedError")], 53, 53),
    ],
)
def test_only_the_agent_s_own_event_makes_a_usage_limit(start, tmp_path, agent, events, exits, expected):
    printed = b"not JSON \xff\n" + "".join(f"{json.dumps(event)}\n" for event in events).encode()
    (tmp_path / "events").write_bytes(printed)

    wrapper = start(agent, f"cat events; exit {exits}", "--model", "best")

    assert (wrapper.communicate()[0], wrapper.returncode) == (printed, expected)
    assert (tmp_path / "prompt").read_text() == (tmp_path / "brief.md").read_text()
    assert (tmp_path / "arguments").read_text().endswith(" --model best\n")
    reports = [file.read_text() for file in tmp_path.glob("reported")]
    assert reports == (["report --cost 1.250000\n"] if agent == "claude" else [])


def test_a_run_that_is_stopped_still_reports_its_cost(start, tmp_path):
    (tmp_path / "events").write_text(f"{json.dumps(DONE)}\n")
    wrapper = start("claude", "trap 'cat events; exit 130' INT; echo ready; while :; do sleep 0.05; done")
    assert wrapper.stdout.readline() == b"ready\n"

    os.killpg(wrapper.pid, signal.SIGINT)

    wrapper.communicate(timeout=30)
    assert (wrapper.returncode, (tmp_path / "reported").read_text()) == (130, "report --cost 1.250000\n")


def test_an_unknown_agent_is_wrong_usage(start):
    wrapper = start("other", "exit 0")
    assert (wrapper.communicate()[0], wrapper.returncode) == (b"", 64)
