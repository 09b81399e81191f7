"""Runs many strands of work on one thread and on made-up time, in an order that a seed fixes."""

import heapq
import itertools
from collections.abc import Callable
from functools import partial

from greenlet import getcurrent, greenlet

Job = Callable[[], object]


class Scheduler:
    def __init__(self, start: float) -> None:
        self.now = start
        self._hub = getcurrent()
        self._order = itertools.count()
        self._waiting: list[tuple[float, int, greenlet]] = []

    def run(self, main: Job) -> None:
        """Return when `main` does. An exception in any strand is raised here."""
        strand = self._strand(main, 0)
        while not strand.dead:
            self.now, _, due = heapq.heappop(self._waiting)
            due.switch()

    def spawn(self, job: Job, after: float = 0) -> None:
        self._strand(job, after)

    def sleep(self, seconds: float) -> None:
        self._wake(getcurrent(), seconds)
        self._hub.switch()

    def sleep_until(self, moment: float) -> None:
        self.sleep(moment - self.now)

    def together(self, *jobs: Job) -> None:
        """Start all of these at once, and wait for the last to end."""
        waiter, running = getcurrent(), len(jobs)

        def run(job: Job) -> None:
            nonlocal running
            job()
            running -= 1
            if not running:
                self._wake(waiter, 0)

        for job in jobs:
            self.spawn(partial(run, job))
        if jobs:
            self._hub.switch()

    def _strand(self, job: Job, after: float) -> greenlet:
        strand = greenlet(job, parent=self._hub)
        self._wake(strand, after)
        return strand

    def _wake(self, strand: greenlet, after: float) -> None:
        heapq.heappush(self._waiting, (self.now + max(after, 0), next(self._order), strand))
