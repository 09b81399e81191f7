"""Runs a demo as a series of scenes: some duels, a quiet spell, then a skip ahead."""

import asyncio
import logging
from collections.abc import Callable
from random import Random

from chalicelib.local.city import City
from chalicelib.local.clocks import SkippingClock
from chalicelib.local.demo.cast import Cast
from chalicelib.local.demo.moments import Moment, is_finale, next_moment
from chalicelib.local.demo.player import ApiClient
from chalicelib.local.demo.views import Town

BEAT_SECONDS = 0.7
# How long the town is left quiet before each thing that the director does by itself.
BEFORE_HUNT_SECONDS = 5
BEFORE_CHALLENGES_SECONDS = 3
BEFORE_SKIP_SECONDS = 6
# A person who is not a ghost needs time to choose one to challenge.
BEFORE_SKIP_FOR_HUNTERS_SECONDS = 15

log = logging.getLogger(__name__)


class Director:
    def __init__(
        self, city: City, clock: SkippingClock, announce: Callable[[str], None], random: Random
    ) -> None:
        self._city = city
        self._clock = clock
        self._announce = announce
        self._cast = Cast(city.lambdas, random)
        self._watcher = ApiClient(city.lambdas, "127.0.2.1")
        self._directing = asyncio.Lock()
        self._round: int | None = None
        self._quiet_since = clock()
        self._has_challenged = False

    async def run(self) -> None:
        while True:
            try:
                await self.beat()
            except Exception:
                log.exception("The demo missed a beat")
            await asyncio.sleep(BEAT_SECONDS)

    async def beat(self) -> None:
        async with self._directing:
            town = await self._look()
            if town.phase == "join":
                await self._direct_join_window(town)
            else:
                await self._direct_hunt(town)

    async def skip(self) -> Moment:
        async with self._directing:
            town = await self._look()
            if await self._city.call(self._cast.is_a_person_duelling, town):
                return Moment(town.now, "Finish the duel first: skipping would end it.")
            return await self._skip(town)

    async def _look(self) -> Town:
        """Read the town, first setting up its game if that is new."""
        town = await self._city.call(self._watcher.town)
        if town.round == self._round:
            return town
        if town.phase == "join":
            self._clock.wait()
        # Last game's stakes must be back in their wallets before anyone is judged broke.
        await self._city.tick()
        await self._city.call(self._cast.join, town)
        self._round = town.round
        self._quiet_since = self._clock()
        return await self._city.call(self._watcher.town)

    async def _direct_join_window(self, town: Town) -> None:
        if not self._is_a_person_a_ghost(town):
            return
        self._clock.run_from(town.now)
        if self._quiet_seconds() >= BEFORE_HUNT_SECONDS:
            self._announce((await self._skip(town)).text)

    async def _direct_hunt(self, town: Town) -> None:
        if any(light.state == "duel" for light in town.ghosts):
            await self._city.call(self._cast.move)
            self._quiet_since = self._clock()
        elif is_finale(town):
            return
        elif not self._has_challenged:
            if self._quiet_seconds() >= BEFORE_CHALLENGES_SECONDS:
                await self._city.call(self._cast.challenge, town)
                self._has_challenged = True
        elif self._quiet_seconds() >= self._patience_seconds(town):
            self._announce((await self._skip(town)).text)

    async def _skip(self, town: Town) -> Moment:
        moment = next_moment(town)
        self._clock.run_from(moment.now)
        self._quiet_since = self._clock()
        self._has_challenged = False
        await self._city.tick()
        return moment

    def _patience_seconds(self, town: Town) -> int:
        is_ghost = self._is_a_person_a_ghost(town)
        return BEFORE_SKIP_SECONDS if is_ghost else BEFORE_SKIP_FOR_HUNTERS_SECONDS

    def _is_a_person_a_ghost(self, town: Town) -> bool:
        return any(self._cast.is_person(light.id) for light in town.ghosts)

    def _quiet_seconds(self) -> float:
        return self._clock() - self._quiet_since
