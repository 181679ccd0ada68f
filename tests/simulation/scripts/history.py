"""About thirty seeded hours in the life of a fleet."""

from datetime import timedelta
from random import Random

from tests.fake.memory.store import Store
from tests.simulation.scripts.fleet import Owner, Worker
from tests.simulation.scripts.github import FlakyGitHub, Killed
from tests.simulation.scripts.judge import NO_STORE, STEADY, Judge

TICKS = 40
MINUTES_OF_A_TICK = (30, 60)
ON_GITHUB = ["now", "settings", "cards", "issues", "readiness", "refs", "pulls", "activity", "checks", "comments"]


class History:
    def __init__(self, seed):
        self.dice = dice = Random(seed)
        self.github = github = FlakyGitHub(dice)
        self.judge = github.judge = Judge(github)
        self.counts, self.owner = self.judge.counts, Owner(github)
        self.workers = [
            Worker(github, f"box-{machine}", has_timer=dice.random() < 0.5)
            for machine in range(dice.randint(1, 4))
            for _ in range(dice.randint(1, 2))
        ]
        github.configure(
            max_reaps=dice.choice([1, 5]),
            mirror_labels=dice.random() < 0.2,
            merge_on_green={"issues": dice.choice([[], [1, 3, 5, 7]])},
        )
        self.outage_ends = github.now
        self.offers, self.earlier_cards = {}, {}

    def run(self):
        for _ in range(6):
            self.owner.file()
        for _ in range(TICKS):
            self.earlier_cards = dict(self.github.cards)
            self._maybe_start_an_outage()
            self._everyone_acts()
            self.github.wait(timedelta(minutes=self.dice.randint(*MINUTES_OF_A_TICK)))
            # The other sweeps are dropped, which makes the next one late.
            if self.dice.random() < 0.35:
                self.dice.choice([self._healthy_sweep, self._troubled_sweep])()
                self.github.wait(timedelta(minutes=1))
        return self

    def _maybe_start_an_outage(self):
        if self.github.now > self.outage_ends and self.dice.random() < 0.025:
            self.outage_ends = self.github.now + timedelta(hours=self.dice.randint(2, 10))
            self.counts["outages"] += 1

    def _everyone_acts(self):
        self.owner.step()
        for worker in self.workers if self.github.now >= self.outage_ends else []:
            worker.step(self.offers)

    def _race(self):
        """The worst moment for a worker to come back is while a sweep is writing."""
        for worker in self.workers:
            worker.is_dead &= self.dice.random() < 0.7
        self._everyone_acts()

    def _sweep(self):
        self.counts["sweeps"] += 1
        report = self.github.sweep()
        commands = {each.issue: each.command for each in report.remaining if each.kind in ("adoptable", "orphaned")}
        self.offers = {number: command.split()[-1] for number, command in commands.items()}
        return report

    def _healthy_sweep(self):
        planned = self._newcomer().dry_run() if self.dice.random() < 0.1 else None
        report = self._sweep()
        self.judge.after_any_sweep(report)
        self.judge.after_a_healthy_sweep(report)
        kinds = {write.kind for write in self.github.sent}
        # A merge changes the world: GitHub may close the issue.
        if planned and "merge" not in kinds:
            told = [[(w.kind, w.issue, w.summary, w.text) for w in each.writes] for each in (planned, report)]
            self.judge.expect(NO_STORE, told[0] == told[1], told)
        if kinds and "merge" not in kinds and not any("waits its turn" in each.remedy for each in report.findings):
            self._sweep()
            self.judge.expect(STEADY, not self.github.sent, self.github.sent)

    def _newcomer(self):
        """Has what is on GitHub, and has seen no earlier sweep."""
        store = Store()
        vars(store).update({name: getattr(self.github, name) for name in ON_GITHUB})
        return store

    def _troubled_sweep(self):
        """Each trouble comes or not, on its own."""
        choice = self.dice.choice
        trouble = {
            "listed": choice([None, self.earlier_cards]),
            "read_faults": choice([0, 0, 0.03, 0.2]),
            "write_faults": choice([0, 0.3]),
            "race": choice([None, None, self._race]),
        }
        self.github.set(**trouble)
        try:
            report = self._sweep()
            if not trouble["race"] and not trouble["write_faults"]:
                self.judge.after_any_sweep(report)
        except Killed:
            self.counts["sweeps killed"] += 1
        self.github.set(listed=None, read_faults=0, write_faults=0, race=None)
