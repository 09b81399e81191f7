"""Everything between browsers and the app: CloudFront, the gateways and the timers, counted."""

import asyncio
import gzip
import json
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from benchmarks import virtual_time
from benchmarks.usage import Tally, Usage
from benchmarks.world import Effort, Json, Person, World, accepted
from chalicelib.core import clock, table
from chalicelib.core.headers import SECURITY_HEADERS
from chalicelib.core.routing import ROUTES, Route
from chalicelib.core.tasks import PendingTask
from chalicelib.local.events import HttpReply
from chalicelib.local.gateway.cache import Headers, SharedCache

T = TypeVar("T")

TICK = "minute tick"
FEEDS = ("/api/town", "/api/public/town-changes")

# Ours in full, as if HTTP/2 compressed none, and room for those that AWS adds.
_HEADER_BYTES = sum(len(name + text) for name, text in dict(SECURITY_HEADERS).items()) + 400
# CloudFront leaves a smaller reply uncompressed.
_LEAST_COMPRESSED_BYTES = 1000


class Edge:
    def __init__(self, world: World, *, feed_reused_seconds: int = 1) -> None:
        """A feed built in the same stretch of seconds is served again, and charged again."""
        self.world = world
        self.tally = Tally()
        self._cache = SharedCache(capacity=100_000, clock=virtual_time.seconds)
        self._feed_reused_seconds = feed_reused_seconds
        self._feeds: dict[tuple[str, int], tuple[HttpReply, Effort]] = {}

    async def ask(self, who: Person | None, method: str, url: str, body: Json | None) -> Json:
        route = route_of(method, url)
        name = f"{method} {route.path}"

        async def ask_app(_: Headers) -> HttpReply:
            reply, effort = self._call_api(None if route.cache_seconds else who, method, url, body)
            self.tally.note_call(name, effort, Usage(api_requests=1))
            return reply

        reply = await (self._cache.get(url, {}, ask_app) if route.cache_seconds else ask_app({}))
        if route.cache_seconds and (url == route.path or route.path_names == ["round"]):
            self.tally.shared_seconds[name] = route.cache_seconds
        size, content = _opened(reply.status, reply.body, is_compressed=route.cache_seconds > 0)
        self.tally.note_request(name, _HEADER_BYTES + size, is_cached=route.cache_seconds > 0)
        return content

    def connect(self, who: Person, hear: Callable[[str, Json], None]) -> None:
        def receive(message: bytes) -> None:
            self.tally.at_edge.setdefault("pushes", Usage()).edge_bytes += len(message)
            push = json.loads(message)
            hear(push["type"], push["data"])

        headers = {"cookie": who.cookie}
        self.tally.note_request("socket connect", _HEADER_BYTES)
        if not self._call("socket connect", lambda: self.world.lambdas.connect(who.id, headers)):
            raise RuntimeError("A socket was refused")
        self.world.cloud.sockets.attach(who.id, receive)

    def ping(self, who: Person) -> None:
        self._call("socket ping", lambda: self.world.lambdas.message(who.id, "ping"), messages=1)

    def disconnect(self, who: Person) -> None:
        self.world.cloud.sockets.detach(who.id)
        self._call("socket disconnect", lambda: self.world.lambdas.disconnect(who.id))

    async def keep_time(self) -> None:
        """Each queue message is a Lambda call of its own, as if SQS never made a batch."""
        while True:
            due = self.world.cloud.queue.take_due(self.world.now)
            if self.world.now % clock.MINUTE == 30:
                self._call(TICK, self.world.lambdas.minute)
            for message in due:
                self._deliver(message)
            await asyncio.sleep(1)

    def _deliver(self, message: str) -> None:
        row = table.get(PendingTask.at(*json.loads(message)))
        name = f"task {row.name if row else 'done already'}"
        self._call(name, lambda: self.world.lambdas.deliver([message]))
        if self.world.lambdas.failed_messages:
            raise RuntimeError(f"The {name} failed")

    def _call(self, name: str, handler: Callable[[], T], messages: int = 0) -> T:
        with self.world.effort() as effort:
            result = handler()
        self.tally.note_call(name, effort, Usage(socket_messages=messages))
        return result

    def _call_api(
        self, who: Person | None, method: str, url: str, body: Json | None
    ) -> tuple[HttpReply, Effort]:
        stretch = (url, self.world.now // self._feed_reused_seconds)
        if stretch in self._feeds:
            return self._feeds[stretch]
        with self.world.effort() as effort:
            reply = self.world.send(who, method, url, body)
        if url in FEEDS:
            self._feeds[stretch] = reply, effort
        return reply, effort


@lru_cache(maxsize=1000)
def route_of(method: str, url: str) -> Route:
    segments = url.partition("?")[0].split("/")
    matches = [
        each for each in ROUTES if each.method == method and each.match(segments) is not None
    ]
    return min(matches, key=lambda route: len(route.path_names))


@lru_cache(maxsize=16)
def _opened(status: int, body: bytes, *, is_compressed: bool) -> tuple[int, Json]:
    """A reply's size on the wire, and its content."""
    is_worth_it = is_compressed and len(body) >= _LEAST_COMPRESSED_BYTES
    size = len(gzip.compress(body, compresslevel=6) if is_worth_it else body)
    return size, accepted(HttpReply(status, [], body))
