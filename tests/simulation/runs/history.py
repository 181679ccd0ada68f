"""A few issues, from Ready until the last is closed."""

from random import Random

from tests.fake.memory.hub import DONE, IN_REVIEW
from tests.simulation.runs.github import World
from tests.simulation.runs.judge import Judge
from tests.simulation.runs.owner import Owner
from tests.simulation.runs.timeline import HOUR, MINUTE
from tests.simulation.runs.troubles import TROUBLES
from tests.simulation.runs.truth import Act, Host, Task
from tests.simulation.runs.worker import Worker

SWEEP = 30 * MINUTE
HORIZON = 10 * 24 * HOUR
MISHAPS = [act for act in Act if act not in (Act.SUCCEED, Act.HIT_LIMIT, Act.PUSH_AND_HIT_LIMIT)]
DOOMS = [act for act in Act if act not in (Act.SUCCEED, Act.DRAFT)]


def _at_once(trouble, worker):
    trouble(worker)
    yield from ()


class History:
    def __init__(self, seed, log=None):
        self.dice = dice = Random(seed)
        self.world = world = World(dice)
        self.time, world.log, world.reads_ahead = world.time, log, dice.random() < 0.97
        self.judge = world.judge = Judge(world)
        self.is_over = False
        login = dice.choice(["owner", "worker", None])
        for index in range(dice.choice([1, 2, 2, 3])):
            is_loop = dice.random() < 0.8
            jobs = dice.randint(1, 2) if is_loop else 1
            world.hosts.append(Host(f"box-{index}", jobs, is_loop, keeps_its_disk=dice.random() < 0.7))
        self.workers = [Worker(world, host, login) for host in world.hosts]
        self.owner = Owner(world, self.workers)
        if dice.random() < 0.1:
            world.columns.remove(IN_REVIEW)
        self.troubles = dice.choices(TROUBLES, k=dice.choice([0, 1, 1, 2, 3, 4]))
        for number in range(1, dice.choice([1, 2, 2, 3, 3, 4, 5]) + 1):
            self._file(number)
        if dice.random() < 0.15:
            world.configure(merge_on_green={"issues": [n for n, task in world.tasks.items() if not task.doom]})

    def _file(self, number):
        dice, kind = self.dice, self.dice.random()
        mishaps = dice.choices(MISHAPS, k=dice.choice([1, 1, 1, 2, 2, 4])) if 0.5 < kind < 0.88 else []
        doom = dice.choice(DOOMS) if kind >= 0.88 else None
        self.world.tasks[number] = Task(number, mishaps, doom, wants_changes=0.45 < kind < 0.55)
        self.world.ready(number)

    def run(self):
        for trouble in self.troubles:
            worker = self.dice.choice(self.workers)
            if self.dice.random() < 0.4:
                worker.accidents[self.dice.randint(1, 24)] = trouble
            else:
                self.time.start(_at_once(trouble, worker), after=self.dice.choice([0, self.dice.randint(1, 2 * HOUR)]))
        for worker in self.workers:
            worker.boot()
        self.time.start(self._sweeps(), after=SWEEP + self.dice.choice([0, 3, 100]))
        while not (self.is_over or self.judge.violations) and self.time.now < HORIZON:
            self.time.step()
        if not self.judge.violations:
            is_troubled = self.troubles or self.judge.counts["deaths"] or any(t.doom for t in self.world.tasks.values())
            self.judge.at_the_end(is_calm=not is_troubled)
        self.judge.counts["hours"] += self.time.now // HOUR
        return self

    def _sweeps(self):
        """Every half hour, but while the board is unchanged only every other hour, and before the owner looks."""
        world, seen, swept_at, visit = self.world, None, 0, self._next_visit()
        while True:
            now = self.time.now
            if world.is_api_up and (seen != world.changes or now >= min(visit, swept_at + 2 * HOUR)):
                report, seen, swept_at = self._sweep(), world.changes, now
                if now >= visit:
                    yield 1
                    self.owner.obey(report)
                    visit = self._next_visit()
            yield SWEEP - (self.time.now - now)

    def _sweep(self):
        world = self.world
        self.judge.after_a_sweep(report := world.sweep())
        if world.log is not None:
            turns = " ".join(f"#{item.issue}={item.turn}" for item in report.items)
            world.log.append(f"{world.now:%d %H:%M:%S} page: {turns} | {report.next and report.next.summary}")
        self.is_over = all(card.column is DONE for card in world.cards.values())
        return report

    def _next_visit(self):
        return self.time.now + self.dice.choice([1, 2, 2, 4, 9]) * HOUR - 10 * MINUTE
