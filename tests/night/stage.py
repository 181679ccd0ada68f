"""What each agent is to do, and the night's own record of what each did. None of it comes from flow-board."""

import time
from dataclasses import dataclass, field

import psutil

from tests.fake.clock import iso
from tests.fake.server import Server
from tests.fake.wire import Reply
from tests.night.machines import is_alive

FINISH = "commit push open"
# The first runs of each kind of issue. Any later one finishes it.
SCRIPTS = {
    "good": [],
    "crashes": ["crash"],
    "crashes with a commit": ["commit crash"],
    "fails twice": ["commit push fail", "commit fail"],
    "hangs": ["commit hang"],
    "out of quota": ["commit quota"],
    "asks": ["commit ask"],
    "red": ["break push open"],
    "red twice": ["break push open"] * 2,
    "conflicts": ["commit collide push open"],
    "hopeless": ["commit push commit fail"] * 100,
}
_TWICE = ("crashes", "crashes with a commit", "hangs", "out of quota", "asks", "red", "conflicts")
CAST = [*SCRIPTS, *_TWICE, *["good"] * 12]


@dataclass(eq=False)
class AgentRun:
    """One agent. `beside` are the issue's other agents at its start, each with whether it was suspended."""

    issue: int
    machine: str
    task: str
    brief: str
    processes: list
    steps: list = field(default_factory=list)
    taken: list = field(default_factory=list)
    commits: list = field(default_factory=list)
    beside: list = field(default_factory=list)
    is_held: bool = False
    began: float = field(default_factory=time.monotonic)

    @property
    def is_alive(self):
        return any(map(is_alive, self.processes))


class Stage:
    """Answers the agents. `traps` maps a machine to the count of runs after which one lingers there, for a mishap."""

    def __init__(self, pulls, kinds, traps, is_suspended, successor):
        self.pulls, self.github, self.kinds, self.runs, self.trapped = pulls, pulls.github, kinds, [], {}
        self._traps, self._is_suspended, self._successor = traps, is_suspended, successor
        self._scripts = {issue: list(SCRIPTS[kind]) for issue, kind in kinds.items()}
        self._by_pid = {}
        self.server = Server(self._answer)
        self.port = self.server.url.rpartition(":")[2]

    def runs_of(self, issue):
        return [run for run in self.runs if run.issue == issue]

    def _answer(self, request):
        facts, event = dict(request.json), request.path[1:]
        run = self._by_pid.get(pid := facts.pop("pid"))
        match event:
            case "time":
                return Reply.of(iso(self.github.now))
            case "lingering":
                return Reply.of(run.is_held)
            case "step":
                run.taken.append(facts["step"])
            case "committed":
                run.commits.append(facts["sha"])
            case "spawned":
                run.processes.append(psutil.Process(facts["child"]))
            case "started":
                return Reply.of(self._start(pid, AgentRun(**facts, processes=[psutil.Process(pid)])))
            case "open":
                with self.github.api_lock:
                    self.pulls.open(run.issue, facts["branch"])
            case "collide":
                with self.github.api_lock:
                    self.github.file(f"work-{run.issue}", "another change\n", age=0)
        return Reply.of(None)

    def _start(self, pid, run):
        others = [other for other in self.runs_of(run.issue) if other.is_alive]
        run.beside = [(other, self._is_suspended(other.machine)) for other in others]
        self._by_pid[pid] = run
        self.runs.append(run)
        run.steps = self._script(run).split()
        run.is_held = "linger" in run.steps
        return run.steps

    def _script(self, run):
        if any(other in self.trapped.values() for other, _ in run.beside):
            return self._successor
        if run.task == "conflict":
            return f"merge {FINISH}"
        if script := self._scripts[run.issue]:
            return script.pop(0)
        is_due = sum(each.machine == run.machine for each in self.runs) > self._traps.get(run.machine, len(self.runs))
        if (
            is_due
            and run.machine not in self.trapped
            and all(each.issue != run.issue for each in self.trapped.values())
        ):
            self.trapped[run.machine] = run
            return f"commit linger {FINISH}"
        return FINISH
