"""The shared cache that makes one more watcher cost nothing, as CloudFront's does."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from chalicelib.local.events import HttpReply

Headers = dict[str, str]
AskApp = Callable[[Headers], Awaitable[HttpReply]]


@dataclass(frozen=True)
class _Entry:
    reply: HttpReply
    asked_at: float
    fresh_seconds: int


class SharedCache:
    """Keeps public replies for as long as their Cache-Control allows.

    Only a reply to a request without cookies is ever shared. CloudFront is told which paths are
    public; this cache learns it from the first reply, and strips cookies from then on.
    """

    def __init__(self, capacity: int = 512, clock: Callable[[], float] = time.monotonic) -> None:
        self._capacity = capacity
        self._clock = clock
        # None marks an address that is known to be public but has no reply to share yet.
        self._entries: OrderedDict[str, _Entry | None] = OrderedDict()
        self._fetching: dict[str, asyncio.Task[_Entry]] = {}

    async def get(self, address: str, headers: Headers, ask_app: AskApp) -> HttpReply:
        if "cookie" in headers and address not in self._entries:
            reply = await ask_app(headers)
            if _fresh_seconds(reply):
                self._remember(address, None)
            return reply

        entry = self._entries.get(address)
        if entry and self._age(entry) < entry.fresh_seconds:
            self._entries.move_to_end(address)
            return self._with_age(entry)

        # Requests that miss together wait for one call to the app.
        is_first = address not in self._fetching
        if is_first:
            anonymous = {name: value for name, value in headers.items() if name != "cookie"}
            self._fetching[address] = asyncio.create_task(self._fetch(address, anonymous, ask_app))
        entry = await asyncio.shield(self._fetching[address])
        if entry.fresh_seconds:
            return self._with_age(entry)
        if is_first and "cookie" not in headers:
            return entry.reply
        return await ask_app(headers)

    async def _fetch(self, address: str, headers: Headers, ask_app: AskApp) -> _Entry:
        asked_at = self._clock()
        try:
            reply = await ask_app(headers)
        finally:
            del self._fetching[address]
        entry = _Entry(reply, asked_at, _fresh_seconds(reply))
        if entry.fresh_seconds:
            self._remember(address, entry)
        else:
            self._entries.pop(address, None)
        return entry

    def _remember(self, address: str, entry: _Entry | None) -> None:
        self._entries[address] = entry
        self._entries.move_to_end(address)
        if len(self._entries) > self._capacity:
            self._entries.popitem(last=False)

    def _age(self, entry: _Entry) -> float:
        return self._clock() - entry.asked_at

    def _with_age(self, entry: _Entry) -> HttpReply:
        age = ("Age", str(int(self._age(entry))))
        return HttpReply(entry.reply.status, [*entry.reply.headers, age], entry.reply.body)


def _fresh_seconds(reply: HttpReply) -> int:
    """How long a reply may be shared: 0 unless it says that it is public."""
    headers = {name.lower(): value for name, value in reply.headers}
    parts = (part.strip().partition("=") for part in headers.get("cache-control", "").split(","))
    directives = {name.lower(): value for name, _, value in parts}
    if reply.status != 200 or "set-cookie" in headers or "public" not in directives:
        return 0
    if directives.keys() & {"private", "no-store", "no-cache"}:
        return 0
    seconds = directives.get("s-maxage", directives.get("max-age", ""))
    return int(seconds) if seconds.isdecimal() else 0
