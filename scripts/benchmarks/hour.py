"""One hour in a town of a thousand, of whom a sample are played out request by request."""

import asyncio
from dataclasses import dataclass
from functools import cache, partial
from random import Random

from benchmarks import crowd, expert, screens, virtual_time
from benchmarks.edge import TICK, Edge
from benchmarks.scenery import Scenery
from benchmarks.screens import Expert
from benchmarks.tab import Spawn, Tab
from benchmarks.usage import Tally, Usage
from chalicelib.core.clock import HOUR, MINUTE
from chalicelib.duels import rules as duels
from chalicelib.duels.rules import THROWS, Turn
from chalicelib.games import catalog
from chalicelib.rounds.rules import Role, RoundRules

DUELS, GAMES, PLACES = 4, 3, 5
CITY_MESSAGES, PLACE_MESSAGES, PRIVATE_MESSAGES = 4, 3, 3

_HUNT_AT = 2 * MINUTE
_DUEL_SLOT_SECONDS = 14 * MINUTE
_STAY_SECONDS = 3 * MINUTE
_CHAT_SECONDS = MINUTE
_FEED_REUSED_SECONDS = 30
# Who wins each of a ghost's four duels: one goes golden, one out, and one lasts the hour.
_FATES = ("ghgg", "ghhh", "ghgh")
# The page, its scripts, fonts and pictures, fetched with an empty cache once in the hour.
_PAGE_LOAD = Usage(edge_requests=60, edge_bytes=500_000)


@dataclass(frozen=True)
class Hour:
    tally: Tally
    played: int
    online: int

    @property
    def usage(self) -> dict[str, Usage]:
        """What everyone online would have used."""
        scale = self.online / self.played
        whole = {name: usage * scale for name, usage in self.tally.at_edge.items()}
        for name, usage in self.tally.behind.items():
            times = 1.0 if name == TICK else scale
            if seconds := self.tally.shared_seconds.get(name):
                # However many ask, a shared reply is built once in its lifetime.
                times = max(min(scale, HOUR / seconds / usage.lambda_calls), 1)
            whole[name] = whole.get(name, Usage()) + usage * times
        return whole | {"page load": _PAGE_LOAD * self.online}

    @property
    def total(self) -> Usage:
        return sum(self.usage.values(), Usage())


@cache
def play(played: int, online: int) -> Hour:
    """Half of the players are ghosts, which is what four duels each comes to."""
    extras = crowd.of_ghosts((online - played) // 2)
    world = extras.world()
    edge = Edge(world, feed_reused_seconds=_FEED_REUSED_SECONDS)
    scenery = Scenery(world, extras.ghosts, played / online)
    with expert.running() as playing:
        virtual_time.run(world, _Story(edge, scenery, playing, played).tell())
    return Hour(edge.tally, played, online)


class _Story:
    def __init__(self, edge: Edge, scenery: Scenery, playing: Expert, played: int) -> None:
        self._edge, self._scenery, self._expert = edge, scenery, playing
        self._round = edge.world.now // HOUR
        self._dice = Random(1)
        self._people = [crowd.enrol() for _ in range(played)]
        self._tabs: list[Tab] = []
        self._games = [game.id for game in catalog.all_games() if game.kind == "score"]

    async def tell(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            timers = tasks.create_task(self._edge.keep_time())
            spawn: Spawn = tasks.create_task
            self._tabs = [Tab(self._edge, who, spawn) for who in self._people]
            ghosts, hunters = self._tabs[::2], self._tabs[1::2]
            scripts = [self._live(tab, is_ghost=tab in ghosts) for tab in self._tabs]
            scripts += [self._hunt(tab, place, ghosts) for place, tab in enumerate(hunters)]
            await asyncio.gather(*scripts, self._scenery.go_home())
            await asyncio.sleep(10)
            timers.cancel()

    async def _live(self, tab: Tab, *, is_ghost: bool) -> None:
        dice = self._dice
        await asyncio.sleep(dice.uniform(1, 30))
        await tab.open()
        if is_ghost:
            await asyncio.sleep(dice.uniform(5, 60))
            await screens.stake(tab)
        errands = [partial(self._visit, tab, chats=n < PLACE_MESSAGES) for n in range(PLACES)]
        errands += [partial(self._play, tab)]
        errands += [partial(screens.say_in_city, tab, _CHAT_SECONDS)] * CITY_MESSAGES
        errands += [partial(self._write, tab)] * PRIVATE_MESSAGES
        dice.shuffle(errands)
        for number, errand in enumerate(errands):
            await virtual_time.until(_HUNT_AT + 10 + (number + dice.random()) * 230)
            await errand()
        if virtual_time.seconds() >= HOUR:
            raise RuntimeError("A player's errands did not fit in the hour")
        await virtual_time.until(HOUR + dice.uniform(1, 4))
        await screens.read_results(tab, self._round)
        await asyncio.sleep(10)
        tab.close()

    async def _visit(self, tab: Tab, *, chats: bool) -> None:
        async with screens.inside(tab, self._dice.choice(self._scenery.places())):
            await asyncio.sleep(_STAY_SECONDS / 2)
            if chats:
                await screens.say_in_place(tab)
            await asyncio.sleep(_STAY_SECONDS / 2)

    async def _play(self, tab: Tab) -> None:
        await screens.browse_games(tab)
        for game in self._dice.sample(self._games, GAMES):
            await screens.play(tab, game, self._expert)

    async def _write(self, tab: Tab) -> None:
        others = [other for other in self._tabs if other is not tab]
        await screens.say_in_private(tab, self._dice.choice(others))

    async def _hunt(self, hunter: Tab, place: int, ghosts: list[Tab]) -> None:
        for number in range(DUELS):
            into_slot = self._dice.uniform(10, _DUEL_SLOT_SECONDS - 2 * MINUTE)
            await virtual_time.until(_HUNT_AT + number * _DUEL_SLOT_SECONDS + into_slot)
            seat = (place + number) % len(ghosts)
            winner: Role = "ghost" if _FATES[seat % len(_FATES)][number] == "g" else "hunter"
            turns = random_turns(self._dice, winner)
            think = partial(self._dice.uniform, 1, 4)
            self._scenery.stir()
            await screens.duel(hunter, ghosts[seat], turns, think)
            self._scenery.stir()


def random_turns(dice: Random, winner: Role) -> tuple[Turn, ...]:
    """A duel of random throws, ties and all, that ends this way well inside its minute."""
    while True:
        turns: tuple[Turn, ...] = ()
        while (won := duels.winner_on_points(turns, RoundRules.current())) is None:
            turns += (duels.judge(dice.choice(THROWS), dice.choice(THROWS)),)
        if won == winner and len(turns) <= 7:
            return turns
