"""A night of three machines: real `work` processes and sweeps, with scripted agents, on the fake's clock."""

from dataclasses import dataclass
from datetime import timedelta

from tests.fake.command import EXECUTABLE
from tests.worker.fleet import PUSH_BRANCH, Fleet, commit, eventually, records

MACHINES = ("box-1", "box-2", "laptop")
HOURS, MINUTES_BETWEEN_SWEEPS = 8, 30


@dataclass(frozen=True)
class Act:
    """What an agent does after so many minutes. `checks` is the result on the pull request that it leaves."""

    minutes: int
    exit: int = 0
    pushes: bool = True
    checks: str | None = None
    report: str = ""
    kills_its_machine: bool = False


def green(minutes, cost):
    return Act(minutes, checks="SUCCESS", report=f"--cost {cost}")


GIVES_UP = Act(18, exit=1, report="--cost 0.9 --note 'The issue names no target to reach.'")
ISSUES = {
    1: ("Check out as a guest", [green(42, 2.4)]),
    2: ("Refund an order", [Act(33, checks="FAILURE", report="--cost 1.9"), green(12, 0.5)]),
    3: ("Search by product code", [Act(25, kills_its_machine=True), green(21, 1.2)]),
    4: ("Import stock from CSV", [Act(9, pushes=False, report="--cost 0.3 --ask 'Should one bad row stop it?'")]),
    5: ("Track a parcel", [Act(4, exit=75, pushes=False), green(37, 2.1)]),
    6: ("Make the shop faster", [GIVES_UP] * 3),
}


def spend(github, flow_board):
    github.board.title = "Shop"
    github.require("test")
    github.advance("10h")
    for number, (title, _) in ISSUES.items():
        github.issue(number, title, status="Ready", age=f"{20 - number}d")
    fleet = Fleet(github, flow_board)
    try:
        _Night(github, fleet).spend()
    finally:
        fleet.stop()


class _Night:
    def __init__(self, github, fleet):
        self.github, self.fleet = github, fleet
        self.machines = {name: fleet.machine(name) for name in MACHINES}
        self.acts = {number: iter(acts) for number, (_, acts) in ISSUES.items()}
        self.busy = {}

    def spend(self):
        for minute in range(HOURS * 60):
            is_sweep = minute % MINUTES_BETWEEN_SWEEPS == 0
            ended = [name for name, (due, *_) in self.busy.items() if due <= self.github.now]
            for name in ended:
                self._finish(name, *self.busy.pop(name)[1:])
            if is_sweep:
                assert self.fleet.flow_board("reconcile").code == 0
            if ended or is_sweep:
                for name in sorted(self.machines.keys() - self.busy.keys()):
                    self._poll(name)
            self.github.advance("1m")

    def _poll(self, name):
        (folder := self.fleet.new_path("agent")).mkdir()
        started = folder / "started"
        line = f"echo $FLOW_BOARD_ISSUE > {started}; {_awaiting(folder / 'act')}; . {folder}/steps"
        run = self.machines[name].start("work", "--next", "--worktree", "--", "sh", "-c", line)
        eventually(lambda: (started.exists() and started.read_text()) or not run.is_running)
        if started.exists():
            number = int(started.read_text())
            act = next(self.acts[number])
            self.busy[name] = (self.github.now + timedelta(minutes=act.minutes), number, act, run, folder)

    def _finish(self, name, number, act, run, folder):
        if act.kills_its_machine:
            run.kill()
            del self.machines[name]
            return
        steps = [commit(self.github), PUSH_BRANCH] if act.pushes else []
        steps += [f"{EXECUTABLE} report {act.report}"] if act.report else []
        steps += [f"touch {folder}/done", _awaiting(folder / "exit"), f"exit {act.exit}"]
        (folder / "steps").write_text("\n".join(steps))
        (folder / "act").touch()
        eventually((folder / "done").exists)
        if act.checks:
            self._pull_request(number, act.checks)
        (folder / "exit").touch()
        assert run.wait().code == act.exit, run.stderr

    def _pull_request(self, number, result):
        if (pull := 20 + number) not in self.github.repo.pulls:
            branch = records(self.github, number)[-1].branch
            self.github.pull(pull, ISSUES[number][0], head=branch, body=f"Closes #{number}", age=0)
        self.github.check(pull, "test", result)


def _awaiting(path):
    return f"until [ -e {path} ]; do sleep 0.02; done"
