"""The night's agent: `agent.py PORT` asks the stage on that port for its steps, and takes them with real git."""

import json
import os
import socket
import subprocess
import sys
import time

ISSUE, BRANCH = os.environ["FLOW_BOARD_ISSUE"], os.environ["FLOW_BOARD_BRANCH"]
_SECONDS_OF_A_SUSPEND = 5


def tell(event, **facts):
    """By hand, since importing an HTTP client would take longer than all the rest."""
    body = json.dumps({"pid": os.getpid(), **facts}).encode()
    with socket.create_connection(("127.0.0.1", int(sys.argv[1]))) as line:
        line.sendall(
            b"POST /%b HTTP/1.1\r\nConnection: close\r\nContent-Length: %d\r\n\r\n%b" % (event, len(body), body)
        )
        return json.loads(line.makefile("rb").read().partition(b"\r\n\r\n")[2])


def git(*arguments, check=True):
    now = tell(b"time")
    who = ("-c", "user.name=agent", "-c", "user.email=agent@example.invalid")
    environment = os.environ | {"GIT_AUTHOR_DATE": now, "GIT_COMMITTER_DATE": now}
    print("git", *arguments, flush=True)
    return subprocess.run(["git", *who, *arguments], env=environment, check=check, stdout=subprocess.PIPE, text=True)


def commit(verdict="sound"):
    """The check fails while the issue's file ends in `broken`."""
    with open(f"work-{ISSUE}", "a") as file:  # noqa: PTH123
        print(os.getpid(), verdict, file=file)
    git("add", "--all")
    git("commit", "--quiet", "--message", f"Work on {ISSUE}")
    tell(b"committed", sha=git("rev-parse", "HEAD").stdout.strip())


def merge(ref="HEAD"):
    git("fetch", "--quiet", "origin", ref)
    git("merge", "--quiet", "--no-edit", "--strategy-option=ours", "FETCH_HEAD")


def try_to_push():
    return git("push", "--quiet", "origin", f"HEAD:refs/heads/{BRANCH}", check=False).returncode == 0


def push():
    if not try_to_push():
        merge(BRANCH)
        if not try_to_push():
            sys.exit(1)


def hang():
    """With a child that has left the process group."""
    tell(b"spawned", child=subprocess.Popen(["sleep", "3600"], start_new_session=True).pid)
    time.sleep(3600)


def linger():
    """Works until the stage says so. After a suspend it does the worst that it can: it pushes at once."""
    last = time.monotonic()
    while tell(b"lingering"):
        if time.monotonic() - last > _SECONDS_OF_A_SUSPEND:
            try_to_push()
        print("thinking", flush=True)
        last = time.monotonic()
        time.sleep(0.1)


STEPS = {
    "commit": commit,
    "break": lambda: commit("broken"),
    "merge": merge,
    "push": push,
    "hang": hang,
    "linger": linger,
    "open": lambda: tell(b"open", branch=BRANCH),
    "collide": lambda: tell(b"collide"),
    "ask": lambda: subprocess.run(["flow-board", "report", "--ask", "Which format?"], check=True),
    "fail": lambda: sys.exit(1),
    "quota": lambda: sys.exit(75),
    "crash": lambda: os.kill(os.getpid(), 9),
}

if __name__ == "__main__":
    with open(os.environ["FLOW_BOARD_BRIEF"]) as brief:  # noqa: PTH123
        given = {"machine": os.environ["CLAIM_MACHINE"], "task": os.environ["FLOW_BOARD_TASK"], "brief": brief.read()}
    for step in tell(b"started", issue=int(ISSUE), **given):
        tell(b"step", step=step)
        STEPS[step]()
