"""Simulated time. A process is a generator that yields the seconds until its next step, so idle time costs nothing."""

import heapq
from datetime import timedelta
from itertools import count

from tests.fake.memory.store import START

MINUTE, HOUR = 60, 3600


class Timeline:
    def __init__(self, github):
        self.github, self.now = github, 0
        self._due, self._order = [], count()

    def start(self, process, host=None, after=0):
        """One that runs on a host waits while that sleeps, and ends when it dies."""
        heapq.heappush(self._due, (self.now + after, next(self._order), process, host, host and host.boots))

    def step(self):
        self.now, _, process, host, boots = heapq.heappop(self._due)
        self.github.now = START + timedelta(seconds=self.now)
        if host and (not host.is_up or host.boots != boots):
            return
        wait = host.wakes_at - self.now if host and host.wakes_at > self.now else next(process, None)
        if wait is not None:
            self.start(process, host, wait)
