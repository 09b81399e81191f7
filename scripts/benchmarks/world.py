"""The real app over an in-memory cloud, with a clock that the benchmark moves."""

import gc
import json
import os
import random
import time
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qs, urlsplit

from chalicelib.core import chance, clock
from chalicelib.local.cloud import LocalCloud
from chalicelib.local.cloud.disk import RawItem
from chalicelib.local.cloud.meter import Reading
from chalicelib.local.events import HttpReply, Lambdas
from chalicelib.rounds import timers

Json = dict[str, Any]

# 12:00 UTC on Friday 25 December 2026.
START = 1_798_200_000


@dataclass(frozen=True)
class Person:
    id: str
    cookie: str


@dataclass
class Effort:
    """What a stretch of work asked of AWS, and the processor time of the app alone."""

    reading: Reading
    seconds: float = 0


class World:
    """Limits and cache headers are as on AWS: this is not the testing mode."""

    def __init__(self, items: Iterable[RawItem] = (), now: int = START) -> None:
        self.now = now
        self.cloud = LocalCloud(None)
        self.cloud.database.fill(items)
        self.enter()
        self.lambdas = Lambdas()

    def enter(self) -> None:
        """Point the app at this world. It forgets what it had kept, as a new process would."""
        self.cloud.install()
        clock.use(lambda: self.now)
        clock.elapsed = lambda: self.now

    def warm_up(self) -> None:
        """Do what a process does once in five minutes, or once in a round."""
        self.ask(None, "GET", "/api/health")
        timers.ensure_open(clock.round_at(self.now))

    @contextmanager
    def effort(self) -> Iterator[Effort]:
        with self.cloud.meter.reading() as reading:
            effort, began = Effort(reading), time.thread_time()
            yield effort
            effort.seconds = time.thread_time() - began - reading.cloud_seconds

    def send(
        self, who: Person | None, method: str, url: str, body: Json | None = None
    ) -> HttpReply:
        """One request, with the headers that the client gives it."""
        headers = {"cookie": who.cookie} if who else {}
        if method != "GET":
            headers["idempotency-key"] = uuid.uuid4().hex
        parts, raw = urlsplit(url), b"" if body is None else json.dumps(body).encode()
        return self.lambdas.http(method, parts.path, parse_qs(parts.query), headers, raw)

    def ask(self, who: Person | None, method: str, url: str, body: Json | None = None) -> Json:
        return accepted(self.send(who, method, url, body))

    def open_socket(self, who: Person) -> None:
        """A socket whose pushes nobody reads."""
        if not self.lambdas.connect(who.id, {"cookie": who.cookie}):
            raise RuntimeError("A socket was refused")
        self.cloud.sockets.attach(who.id, lambda message: None)

    def drop_messages(self) -> None:
        self.cloud.queue.take_due(float("inf"))


def accepted(reply: HttpReply) -> Json:
    """A refusal is cheap, so one that slipped into a measure would flatter it."""
    if reply.status >= 300:
        raise RuntimeError(f"A request failed with {reply.status}: {reply.body.decode()}")
    return dict(json.loads(reply.body))


@contextmanager
def seeded(seed: int = 1) -> Iterator[None]:
    """Make counts repeatable, and give the process its own clock and dice back afterwards."""
    os.environ.pop("NEWTOWN_TESTING", None)
    chance.use(random.Random(seed))
    try:
        yield
    finally:
        chance.use(random.SystemRandom())
        clock.use(time.time)
        clock.elapsed = time.monotonic
        gc.unfreeze()
