"""A machine that polls, as `work --loop` or as `work --next` from cron, and what can befall it."""

from reconciler.model.runs import record_message
from reconciler.rules.queue import Offer
from reconciler.worker import decisions
from reconciler.worker.decisions import Choice, Taker
from tests.simulation.runs.job import Job, about, decide
from tests.simulation.runs.timeline import HOUR, MINUTE

POLL = 10 * MINUTE


class Worker:
    """`on_disk` are its runs whose end has not been pushed, and `running` those that have a process."""

    def __init__(self, world, host, login):
        self.world, self.host, self.time = world, host, world.time
        self.taker = Taker(host.name, "work", login, host.is_loop)
        self.on_disk, self.running = [], []
        self.requests, self.accidents, self._is_polling = 0, {}, False
        self._choice, self._read_at, self._reads_again_at = Choice(), None, 0

    @property
    def is_cut_off(self):
        return self.time.now < self.host.cut_off_until

    def boot(self):
        self.host.is_up, self.host.boots, self._read_at = True, self.host.boots + 1, None
        self._is_polling = False
        self.host.troubled_at = self.time.now if self.host.boots > 1 else -1
        self.world.note(self.host.name, "starts")
        # Machines that poll within seconds of each other race for the same issue.
        if self.host in self.world.hosts:
            self.time.start(self._polls(), self.host, after=self.world.dice.choice([1, 1, 2, 200]))

    def request(self):
        """The seconds that a request takes, after which an accident may be due."""
        self.requests += 1
        if accident := self.accidents.pop(self.requests, None):
            accident(self)
        return 1

    def die(self):
        host, dice = self.host, self.world.dice
        if not host.is_up:
            return
        host.is_up = False
        for job in self.running:
            job.attempt.is_alive, job.attempt.fault = False, "death"
        self.running, self.on_disk = [], self.on_disk if host.keeps_its_disk else []
        self.world.note(host.name, "dies")
        self.world.judge.counts["deaths"] += 1
        if not host.is_gone and dice.random() < 0.5:
            self.time.start(self._reboot(host.boots), after=dice.choice([MINUTE, HOUR, 6 * HOUR]))

    def _reboot(self, boots):
        if self.host.boots == boots:
            self.boot()
        yield from ()

    def work_on(self, number):
        """`work N`, as the page tells the owner to run it."""

        def job_for(issue):
            offer = decisions.named_offer(issue, self.taker)
            return isinstance(offer, Offer) and Job(self, offer, is_named=True)

        return (job := about(self.world, number, job_for)) and self._start(job)

    def _polls(self):
        while True:
            yield from self._poll()
            yield POLL

    def _poll(self):
        if not (self.is_cut_off or self._is_polling):
            self._is_polling = True
            yield from self._poll_once()
            self._is_polling = False

    def _poll_once(self):
        world = self.world
        for job in [job for job in self.on_disk if job not in self.running]:
            if not job.is_beyond_ending:
                yield from job.finish(is_late=job.run.end is not None)
            if job.is_beyond_ending or job.attempt.is_recorded:
                self.on_disk.remove(job)
        if not world.is_api_up:
            self._choice, self._read_at = Choice(why="board-unreachable"), None
        elif len(self.running) < self.host.jobs and (self._read_at != world.changes or self._is_time_to_read):
            yield from self._take()
        poll = POLL if self.host.is_loop else None
        said = decisions.presence(self.taker, world.now, self._choice.why, is_busy=bool(self.running), poll=poll)
        if not self.is_cut_off:
            world.push(said.ref, record_message(said))

    @property
    def _is_time_to_read(self):
        return self.time.now >= self._reads_again_at

    def _take(self):
        """A board that has not changed is read less and less often, as most polls would find nothing."""
        world, is_unchanged = self.world, self._read_at == self.world.changes
        self._choice, jobs, left_over = decide(world, self._plan)
        for claim in left_over:
            del world.refs[claim.ref]
        wait = world.seconds_until(self._choice.until) if self._choice.until else HOUR if is_unchanged else 2 * POLL
        self._read_at, self._reads_again_at = world.changes, self.time.now + wait
        room = 1 if self._choice.is_trial else self.host.jobs - len(self.running)
        for job in jobs:
            if room:
                yield self.request()
                room -= self._start(job)

    def _plan(self, board):
        choice = decisions.choose(board, self.taker)
        return choice, [Job(self, offer) for offer in choice.offers], decisions.claims_to_release(board)

    def _start(self, job):
        if not job.claim():
            return False
        self.on_disk.append(job)
        self.running.append(job)
        self.time.start(self._work(job), self.host)
        return True

    def _work(self, job):
        yield from job.work()
        self.running.remove(job)
        if job.attempt.is_recorded:
            self.on_disk.remove(job)
        if self.host.is_loop:
            yield from self._poll()
