"""What really happened, as the agents, machines and owner record it. Nothing here reads a ref or calls a rule."""

from dataclasses import dataclass, field
from enum import Enum, auto

from tests.simulation.runs.timeline import HOUR

THRESHOLD = 4 * HOUR


class Act(Enum):
    """What an agent does with its run."""

    SUCCEED = auto()
    CRASH_AT_ONCE = auto()
    CRASH_LATE = auto()  # having pushed
    CRASH_AFTER_PULL = auto()
    GIVE_UP = auto()  # exits 0, and has done nothing
    HANG = auto()
    ASK = auto()
    RED = auto()
    CONFLICT = auto()
    DRAFT = auto()
    HIT_LIMIT = auto()
    PUSH_AND_HIT_LIMIT = auto()
    KILL_THE_MACHINE = auto()


@dataclass(eq=False)
class Host:
    """A machine. `fault` is what every agent does on it while it is broken."""

    name: str
    jobs: int = 1
    is_loop: bool = True
    keeps_its_disk: bool = True
    fault: Act | None = None
    is_up: bool = True
    boots: int = 0
    wakes_at: int = -HOUR
    cut_off_until: int = 0
    is_gone: bool = False  # for good, once it is down
    worked_at: int = -1  # when an agent last pushed from it or asked
    troubled_at: int = -1  # when it was last dead or broken

    def is_sound_since(self, at):
        return self.is_up and not self.fault and max(self.troubled_at, self.wakes_at, self.cut_off_until - 1) < at


@dataclass(eq=False)
class Attempt:
    """One run, from its claim on.

    `fault` says whose doing it was if it did not end well: the `issue`, a broken `machine`, the `account`, the
    `network`, a `death`, or a `stop` from outside.
    """

    task: Task
    host: Host
    began_at: int
    act: Act | None = None
    is_alive: bool = False  # its agent
    fault: str | None = None
    ended_well: bool = False
    is_recorded: bool = False  # its end has been pushed
    seen_at: int = 0  # its last push
    has_pushed: bool = False
    was_shelved: bool = False  # at its end
    went_silent: bool = False  # for a threshold, which nothing can tell from a death
    order: str | None = None  # a signal that is on its way to it


@dataclass(eq=False)
class Task:
    """An issue. Its runs suffer the `mishaps` in turn, and then succeed; a hopeless one's all go as `doom` says."""

    number: int
    mishaps: list[Act]
    doom: Act | None = None
    wants_changes: bool = False  # the owner will, once
    is_open: bool = True
    is_shelved: bool = False
    is_asking: bool = False
    is_solved: bool = False  # by the head of its pull request
    pull: int | None = None
    attempts: list[Attempt] = field(default_factory=list)
    forgiven: int = 0  # how many of those came before the owner last removed the label
    asked_for_at: int = 0  # when they last moved it to Ready
    stirred_at: int = 0
    owner_acts: list[str] = field(default_factory=list)

    def __post_init__(self):
        self.is_good = not (self.mishaps or self.doom or self.wants_changes)

    def __str__(self):
        runs = (f"{a.host.name} {a.act.name if a.act else '-'} {a.fault or ''}".strip() for a in self.attempts)
        return f"#{self.number} ({', '.join(runs)})"

    @property
    def counted(self):
        return self.attempts[self.forgiven :]

    @property
    def agents(self):
        return [attempt for attempt in self.attempts if attempt.is_alive]
