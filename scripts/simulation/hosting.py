"""Lambda, SQS and EventBridge on a bad day.

Each invocation waits before each of its AWS calls, so any other can run between any two of them.
That is also where it may crash.
"""

import logging
import random
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from functools import partial
from typing import Any, TypeVar
from unittest.mock import patch

from chalicelib.core import aws, chance, clock, memo, retry
from chalicelib.core.errors import Refusal
from chalicelib.core.telemetry import logger
from chalicelib.local.cloud import LocalCloud
from chalicelib.local.cloud.faults import Faults
from chalicelib.local.cloud.wire import Request
from chalicelib.local.events import Lambdas
from simulation.scheduler import Scheduler
from simulation.sdk import JSON_SERVICES, DirectClient
from simulation.violation import Law, Violation

T = TypeVar("T")

# The share of chances at which each fault strikes.
CLOUD_FAULTS = {
    "conflicts": 0.04,
    "throttles": 0.02,
    "lost_replies": 0.02,
    "torn_reads": 0.05,
    "lost_messages": 0.05,
    "doubled_messages": 0.05,
}
FAULTS = {
    "crashes": 0.008,
    "stalls": 0.01,
    "cold_starts": 0.005,
    "skewed_clocks": 0.3,
    "late_messages": 0.04,
    "missing_ticks": 0.6,
    "doubled_ticks": 0.1,
    "lost_responses": 0.03,
    "doubled_requests": 0.05,
}
INDEX_LAG_WRITES = 30
MOST_SKEW_SECONDS = 6
# Around the hour mark, clocks are further out than settling a round takes.
HOUR_MARK_SECONDS = 40
MOST_STALL_SECONDS = 8
MOST_LATE_SECONDS = 600

# How far this invocation's clock is out. None outside one.
_skew: ContextVar[float | None] = ContextVar("skew", default=None)


class Crash(BaseException):
    """The process is gone, so nothing in the app may catch this."""


class Hosting:
    def __init__(self, scheduler: Scheduler, dice: random.Random) -> None:
        self.cloud = LocalCloud(None)
        self.cloud.parameters["signing_secret"] = dice.randbytes(32).hex()
        self.cloud.install()
        self.lambdas = Lambdas()
        self.struck: Counter[str] = Counter()
        self.invocations = 0
        self.is_stormy = False
        self._scheduler = scheduler
        self._dice = dice
        self._timers_back_at = 0.0

    @contextmanager
    def running(self) -> Iterator[None]:
        """Put the app on the scheduler's time and the seed's dice."""
        real_client = aws.client
        direct = {service: DirectClient(self.cloud, service) for service in JSON_SERVICES}

        def client(service: str, endpoint: str | None = None) -> Any:
            return direct.get(service) or real_client(service, endpoint)

        clock.use(lambda: self._scheduler.now + (_skew.get() or 0))
        chance.use(random.Random(self._dice.random()))
        # Retries take their jitter from here.
        random.seed(self._dice.random())
        logger.addFilter(_forbid_errors)
        self.cloud.faults.watchers.append(self._before_call)
        with ExitStack() as patches:
            patches.enter_context(patch.object(aws, "client", client))
            patches.enter_context(patch.object(clock, "elapsed", lambda: self._scheduler.now))
            patches.enter_context(patch.object(retry, "pause", self._scheduler.sleep))
            self._scheduler.spawn(self._deliver_messages)
            self._scheduler.spawn(self._tick)
            yield

    def set_stormy(self, is_stormy: bool) -> None:
        self.is_stormy = is_stormy
        faults: Faults = self.cloud.faults
        faults.dice.seed(self._dice.random())
        faults.index_lag = INDEX_LAG_WRITES if is_stormy else 0
        for name, share in CLOUD_FAULTS.items():
            setattr(faults, name, share if is_stormy else 0)

    def strikes(self, fault: str) -> bool:
        is_struck = self.is_stormy and self._dice.random() < FAULTS[fault]
        self.struck[fault] += is_struck
        return is_struck

    def invoke(self, handler: Callable[[], T]) -> T | None:
        """Run a handler on some server. None means that it crashed."""
        self.invocations += 1
        if self.strikes("cold_starts"):
            memo.forget_all()
        outside = _skew.set(self._draw_skew() if self.strikes("skewed_clocks") else 0)
        try:
            return handler()
        except Crash:
            return None
        finally:
            _skew.reset(outside)

    def stop_timers_until(self, moment: float) -> None:
        self.struck["outages"] += 1
        self._timers_back_at = moment

    def wait_with_timers_up(self, seconds: float) -> None:
        self._scheduler.sleep(seconds)
        if self._scheduler.now < self._timers_back_at:
            self._scheduler.sleep_until(self._timers_back_at)

    def _draw_skew(self) -> float:
        if (self._scheduler.now + HOUR_MARK_SECONDS) % clock.HOUR < 2 * HOUR_MARK_SECONDS:
            return self._dice.choice((-1, -1, 1)) * self._dice.uniform(0.5, 1) * HOUR_MARK_SECONDS
        return self._dice.uniform(-1, 1) * MOST_SKEW_SECONDS

    def _before_call(self, _request: Request) -> None:
        if _skew.get() is None:
            return
        longest = MOST_STALL_SECONDS if self.strikes("stalls") else 0.1
        self._scheduler.sleep(self._dice.uniform(0, longest))
        if self.strikes("crashes"):
            raise Crash

    def _deliver_messages(self) -> None:
        while True:
            for body in self.cloud.queue.take_due(self._scheduler.now):
                is_late = self.strikes("late_messages")
                deliver = partial(self.invoke, partial(self.lambdas.deliver, [body]))
                self._scheduler.spawn(deliver, self._dice.uniform(0, MOST_LATE_SECONDS) * is_late)
            self.wait_with_timers_up(0.5)

    def _tick(self) -> None:
        first_day = day = clock.day_at(clock.now())
        while True:
            self.wait_with_timers_up(clock.MINUTE - self._scheduler.now % clock.MINUTE)
            if self.strikes("missing_ticks"):
                continue
            jobs = [self.lambdas.minute]
            if day < (day := clock.day_at(clock.now())):
                self.cloud.database.expire(clock.now())
                # It audits the whole table, so it runs on days 1, 2, 4, 8… and is missed between.
                if (day - first_day).bit_count() == 1:
                    jobs.append(self.lambdas.daily)
            for job in jobs * (2 if self.strikes("doubled_ticks") else 1):
                self._scheduler.spawn(partial(self._run_schedule, job))

    def _run_schedule(self, job: Callable[[], None]) -> None:
        # Each of the failures in it has been logged, and judged there.
        with suppress(ExceptionGroup, Refusal):
            self.invoke(job)


def _forbid_errors(record: logging.LogRecord) -> bool:
    """Giving up as busy is right in a storm. Any other error, or a false alarm, is a bug."""
    error = record.exc_info[1] if record.exc_info else None
    is_busy = isinstance(error, Refusal) and error.code == "busy"
    if record.levelno >= logging.ERROR and not is_busy:
        raise Violation(Law.NO_ERROR, f"{record.getMessage()}: {error!r}") from error
    return False
