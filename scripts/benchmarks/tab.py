"""What an open, visible tab asks for by itself: `frontend/src/shell/live`, without the screen.

tests/browser/test_traffic.py holds this and `screens.py` against the real client.
"""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from benchmarks import pace, virtual_time
from benchmarks.edge import Edge
from benchmarks.world import Json, Person

Spawn = Callable[[Coroutine[Any, Any, None]], object]

_FACES_SECONDS = 30
_REFRESHING_PUSHES = ("me", "quest")
# Pushes this close together arrive while one read is under way.
_BURST_SECONDS = 0.05


class Tab:
    def __init__(self, edge: Edge, who: Person | None, spawn: Spawn) -> None:
        self.edge = edge
        self.who = who
        self.spawn = spawn
        self.town: Json = {}
        self.me: Json = {}
        self.duel: Json = {}
        self.is_in_dialog = False
        self.is_open = True
        self._kept: set[str] = set()
        self._lights: dict[str, Json] = {}
        self._faces: set[str] = set()
        self._faces_due_at = self._heard_at = 0.0
        self._reads_wanted = 0

    async def ask(self, method: str, url: str, body: Json | None = None) -> Json:
        return await self.edge.ask(
            self.who, method, url, {} if method != "GET" and not body else body
        )

    async def get(self, url: str) -> Json:
        return await self.ask("GET", url)

    async def get_once(self, url: str) -> None:
        if url not in self._kept:
            self._kept.add(url)
            await self.get(url)

    async def open(self) -> None:
        await self.get("/api/site")
        await self.refresh_town()
        self.spawn(self._poll_town())
        self.spawn(self._watch_billboards())
        if self.who:
            await self._sign_in(self.who)

    def close(self) -> None:
        self.is_open = False
        if self.who:
            self.edge.disconnect(self.who)

    def apply_me(self, me: Json) -> None:
        self.me, self._heard_at = me, virtual_time.seconds()

    def apply_duel(self, duel: Json) -> None:
        before, self.duel, self._heard_at = self.duel, duel, virtual_time.seconds()
        if before.get("id") != duel["id"] or _is_live(before) != _is_live(duel):
            self.spawn(self.refresh_town())
            if not _is_live(duel):
                self.refresh_me()

    def refresh_me(self) -> None:
        """As the client's `coalesce`: a burst of callers costs two reads."""
        self._reads_wanted += 1
        if self._reads_wanted == 1:
            self.spawn(self._read_me())

    async def refresh_town(self) -> None:
        held, arrived = self.town, None
        if held.get("phase") == "hunt" and held["ghost_count"] > pace.constant("FEW_GHOSTS"):
            arrived = await self.get("/api/public/town-changes")
        if arrived is None or arrived["round"] != held["round"]:
            arrived = await self.get("/api/town")
            self._lights = {}
        self.town = arrived
        self._lights |= {light["id"]: light for light in arrived["ghosts"]}
        for gone in arrived.get("gone", []):
            self._lights.pop(gone, None)
        is_due = virtual_time.seconds() >= self._faces_due_at
        if is_due and not self._faces.issuperset(self._lights):
            self._faces_due_at = virtual_time.seconds() + _FACES_SECONDS
            self._faces.update((await self.get("/api/public/ghost-faces"))["avatars"])
        if self.me and held["phase"] != arrived["phase"]:
            self.refresh_me()
        if self.me and held["round"] != arrived["round"]:
            await self._greet_town()

    async def show_faces(self, player_ids: list[str]) -> None:
        if unseen := sorted(set(player_ids) - self._faces):
            self._faces.update(unseen)
            await self.get(f"/api/public/avatars?ids={'.'.join(unseen)}")

    async def _sign_in(self, who: Person) -> None:
        self.apply_me(await self.get("/api/me"))
        await self.show_faces([who.id])
        await self.ask("POST", "/api/friends/arrivals")
        self.edge.connect(who, self._hear)
        # The first town and the socket's coming up each ask again.
        self.refresh_me()
        self.refresh_me()
        await self._greet_town()
        for loop in (self._poll_me(), self._ping(who)):
            self.spawn(loop)

    async def _greet_town(self) -> None:
        await self.ask("POST", "/api/friends/arrivals")
        await self.get("/api/chat")

    def _hear(self, kind: str, data: Json) -> None:
        if kind == "duel":
            self.apply_duel(data)
        elif kind in _REFRESHING_PUSHES:
            self.refresh_me()

    async def _read_me(self) -> None:
        await asyncio.sleep(_BURST_SECONDS)
        reads, self._reads_wanted = min(self._reads_wanted, 2), 0
        for _ in range(reads):
            self.apply_me(await self.get("/api/me"))

    def _wait_seconds(self, what: str) -> int:
        play = self.me.get("play", {})
        is_ghost = play.get("role") == "ghost"
        phase_ends_at = self.town["hunt_at" if self.town["phase"] == "join" else "ends_at"]
        return pace.poll_seconds(
            what,
            socketUp=self.who is not None,
            inDuel=_is_live(self.duel),
            haunting=is_ghost and play["state"] in ("free", "duel"),
            lit=self.me.get("id") in self._lights,
            crowded=self.town["ghost_count"] > pace.constant("FEW_GHOSTS"),
            occupied=is_ghost or self.is_in_dialog or _is_live(self.duel),
            phaseOver=self.edge.world.now >= phase_ends_at,
        )

    async def _poll_town(self) -> None:
        while self.is_open:
            began = virtual_time.seconds()
            while virtual_time.seconds() - began < self._wait_seconds("town") - 0.01:
                await asyncio.sleep(1)
            await self.refresh_town()

    async def _poll_me(self) -> None:
        while self.is_open:
            if virtual_time.seconds() - self._heard_at >= self._wait_seconds("me"):
                self.refresh_me()
            await asyncio.sleep(1)

    async def _ping(self, who: Person) -> None:
        while await self._stays_open(pace.constant("PING_SECONDS")):
            self.edge.ping(who)

    async def _watch_billboards(self) -> None:
        renew_seconds = pace.constant("RENEW_SECONDS")
        ads = (await self.get("/api/billboards"))["ads"]
        while await self._stays_open(renew_seconds):
            if ads and self.who:
                showings = -(-renew_seconds // pace.constant("SHOW_SECONDS") // len(ads))
                seen = {ad["id"]: showings for ad in ads}
                await self.ask("POST", "/api/ad-views", {"viewer": self.who.id, "seen": seen})
            ads = (await self.get("/api/billboards"))["ads"]

    async def _stays_open(self, seconds: float) -> bool:
        await asyncio.sleep(seconds)
        return self.is_open


def _is_live(duel: Json) -> bool:
    return duel.get("state") in ("waiting", "playing")
