"""A running local city: the real app, the stand-in cloud under it, and its timers."""

import asyncio
import logging
import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar, TypeVarTuple

from chalicelib.core import clock
from chalicelib.local.cloud import LocalCloud
from chalicelib.local.data_folder import open_cloud
from chalicelib.local.events import Lambdas
from chalicelib.local.mode import Mode

CONCURRENT_CALLS = 16
TIMER_SECONDS = 0.1

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

log = logging.getLogger(__name__)


class City:
    """Lets the gateway's event loop call blocking handlers, and plays EventBridge and SQS."""

    def __init__(self, cloud: LocalCloud, threads: ThreadPoolExecutor, address: str) -> None:
        self.cloud = cloud
        self.address = address
        self.lambdas = Lambdas()
        self._threads = threads
        self._delivering = asyncio.Lock()
        self._ticked_at: int | None = None

    async def call(self, handler: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        return await asyncio.get_running_loop().run_in_executor(self._threads, handler, *arguments)

    async def deliver_due(self) -> None:
        """Return once every message that is due has been handled, by this call or another."""
        async with self._delivering:
            due_at = self.cloud.queue.next_due()
            if due_at is not None and due_at <= clock.now():
                await self.call(self.lambdas.run_due, self.cloud)

    async def tick(self) -> None:
        """Run everything that is due, once, however far the clock has moved."""
        is_new_hour, is_new_day = self._is_new(clock.HOUR), self._is_new(clock.DAY)
        self._ticked_at = clock.now()
        await self.deliver_due()
        await self.call(self.lambdas.minute)
        # A laptop is seldom awake at midnight, so the first tick runs the daily job too.
        if is_new_day:
            await self.call(self.lambdas.daily)
        await self.deliver_due()
        if is_new_hour:
            await self.call(self.cloud.database.expire, clock.now())

    async def keep_time(self, *, schedules: bool) -> None:
        while True:
            try:
                if schedules and self._is_new(clock.MINUTE):
                    await self.tick()
                await self.deliver_due()
            except Exception:
                # As on AWS, a failed run is logged and the next tick picks up its work.
                log.exception("A timer failed")
            await asyncio.sleep(TIMER_SECONDS)

    def _is_new(self, period_seconds: int) -> bool:
        """Whether a minute, hour or day has begun since the last tick."""
        if self._ticked_at is None:
            return True
        return self._ticked_at // period_seconds != clock.now() // period_seconds


@contextmanager
def open_city(folder: Path, address: str, mode: Mode) -> Iterator[City]:
    for variable, wanted in (("NEWTOWN_TESTING", Mode.TESTING), ("NEWTOWN_DEMO", Mode.DEMO)):
        if mode is wanted:
            os.environ[variable] = "1"
        else:
            os.environ.pop(variable, None)

    # Leaving the pool waits for calls in flight, so the table closes after its last write.
    with open_cloud(folder) as cloud, ThreadPoolExecutor(CONCURRENT_CALLS) as threads:
        cloud.parameters["site_url"] = address
        yield City(cloud, threads, address)
