"""Machines with checkouts, on which the commands run."""

import os
import signal
import subprocess
import time
from base64 import b64encode
from contextlib import suppress
from itertools import count

from reconciler.model import runs
from tests.fake.forked import FORKS, PATIENCE_SECONDS, Run

NO_BOARD = {"FLOW_BOARD_PROJECT": None, "FLOW_BOARD_PROJECT_TOKEN": None, "GITHUB_TOKEN": None}


def eventually(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS / 4
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value


def is_running(pid):
    """A zombie is not: in a container, nothing may be there to collect an orphan."""
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout.strip()
    return bool(state) and not state.startswith("Z")


class Agent:
    """A command that writes down what it was given, then runs until it is told to end."""

    def __init__(self, folder, first=":"):
        self.folder = folder
        folder.mkdir()
        report = 'echo "$$ $FLOW_BOARD_ISSUE $FLOW_BOARD_BRANCH $FLOW_BOARD_BRANCH_EXISTS" > "$0/started"'
        wait = 'until [ -e "$0/end" ]; do sleep 0.05; done'
        self.command = ["--", "sh", "-c", f"{first}; {report}; {wait}", folder]

    @property
    def has_started(self):
        return (self.folder / "started").exists()

    @property
    def pid(self):
        return int(self._report()[0])

    @property
    def given(self):
        return self._report()[1:]

    def end(self):
        (self.folder / "end").touch()

    def kill(self):
        with suppress(ProcessLookupError):
            os.killpg(self.pid, signal.SIGKILL)
        eventually(lambda: not is_running(self.pid))

    def _report(self):
        return eventually(lambda: self.has_started and (self.folder / "started").read_text().split())


class Machine:
    def __init__(self, fleet, name, folder):
        self.fleet, self.name, self.folder = fleet, name, folder

    def __call__(self, *arguments, **options):
        return self.start(*arguments, **options).wait()

    def start(self, *arguments, env=None, cwd=None, gate=None):
        log = self.fleet.new_path("log")
        run = Run(arguments, self.environment(**(env or {})), cwd or self.folder, log, gate)
        self.fleet.runs.append(run)
        return run

    def environment(self, **changes):
        own = {"CLAIM_MACHINE": self.name, "XDG_STATE_HOME": self.fleet.root / f"state-{self.name}"}
        return self.fleet.flow_board.environment(**own | changes)

    def git(self, *arguments, input=""):
        command = ["git", "-c", "user.name=worker", "-c", "user.email=worker@example.invalid", *map(str, arguments)]
        done = subprocess.run(
            command, cwd=self.folder, env=self.environment(), input=input, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()


class Fleet:
    def __init__(self, github, flow_board):
        self.github, self.flow_board, self.root = github, flow_board, flow_board.root
        self.runs, self._agents, self._numbers = [], [], count()

    def machine(self, name, *, url=None, token=None):
        """An empty checkout. Over HTTP, as by default, the machine learns the fake's time."""
        machine = Machine(self, name, self.new_path("checkout"))
        machine.folder.mkdir()
        machine.git("init", "--quiet", "--template=")
        with (machine.folder / ".git" / "config").open("a") as config:
            config.write(f'[remote "origin"]\nurl = {url or self.github.git_url}\n')
            config.write("fetch = +refs/heads/*:refs/remotes/origin/*\n")
            if url is None:
                config.write(f"[http]\nextraheader = {self.header(token)}\n")
        return machine

    def header(self, token=None):
        secret = f"x-access-token:{token or self.github.project_token}"
        return f"Authorization: Basic {b64encode(secret.encode()).decode()}"

    def agent(self, first=":"):
        self._agents.append(agent := Agent(self.new_path("agent"), first))
        return agent

    def gate(self, runners):
        return FORKS.Barrier(runners)

    def new_path(self, kind):
        return self.root / f"{kind}-{next(self._numbers)}"

    def stop(self):
        for agent in self._agents:
            agent.end()
        for run in self.runs:
            run.kill()


def records(github, issue=""):
    """The runs in the refs, oldest first."""
    refs = github.refs(f"{runs.RUNS}{issue}/" if issue else runs.RUNS)
    return sorted((runs.parse_record(runs.Run, ref, github.message(ref)) for ref in refs), key=lambda run: run.start)


def presence(github, machine="box-1"):
    ref = f"{runs.WORKERS}{machine}+flow"
    return github.message(ref) and runs.parse_record(runs.Presence, ref, github.message(ref))


def assignees(github, issue):
    return [account.login for account in github.find(issue).assignees]


def has_ended(github, issue):
    return " ended=" in (github.message(f"refs/claims/issue-{issue}") or "")


def commit(github, name="work"):
    """A shell line that commits a file, dated by the fake's clock."""
    who = "-c user.name=a -c user.email=a@example.invalid"
    return f"echo $$ >> {name}; git add {name}; GIT_COMMITTER_DATE={github.now:%FT%TZ} git {who} commit -qm {name}"


PUSH_BRANCH = "git push -q origin HEAD:refs/heads/$FLOW_BOARD_BRANCH"
