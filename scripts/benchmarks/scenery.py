"""The rest of the town around the players whose hour is played out. None of it is counted."""

from functools import partial

from benchmarks import virtual_time
from benchmarks.world import Person, World
from chalicelib.ads.models import Ad
from chalicelib.ads.wording import Wording
from chalicelib.core import chance, clock
from chalicelib.core.work import Work, transact
from chalicelib.duels import closing
from chalicelib.places.rules import FeeRules
from chalicelib.rounds import lights
from chalicelib.rounds import service as rounds
from chalicelib.rounds.models import Ghost
from chalicelib.town import layout

ADS = 5


class Scenery:
    def __init__(self, world: World, ghosts: list[Person], played_share: float) -> None:
        self._round = clock.round_at(world.now)
        self._ghosts = ghosts
        self._played_share = played_share
        self._places: list[int] = []
        transact(put_up_ads)

    def places(self) -> list[int]:
        """The played players' share of the directory, so rooms are as full as with everyone."""
        if not self._places:
            lots = layout.directory(self._round, lights.census(Work()).tiles)
            tiles = [lot.tile for lot in lots if FeeRules.current().entry_fee(lot.kind) is not None]
            self._places = tiles[:: round(1 / self._played_share)]
        return self._places

    def stir(self) -> None:
        """A played ghost's light has changed: so do others, for the feed to have its true size."""
        others = round(1 / self._played_share) - 1
        transact(partial(self._touch, ghosts=chance.dice().sample(self._ghosts, others)))

    async def go_home(self) -> None:
        """Leave just before the hour, so that only the played players are settled."""
        await virtual_time.until(clock.HOUR - 1)
        for ghost in self._ghosts:
            transact(partial(closing.close_ghost, round_number=self._round, player_id=ghost.id))

    def _touch(self, work: Work, ghosts: list[Person]) -> None:
        for ghost in work.get_all(Ghost.key(self._round, each.id) for each in ghosts):
            rounds.save_ghost(work, ghost)


def put_up_ads(work: Work) -> None:
    for number in range(ADS):
        ad_id = chance.new_id()
        ad = Ad.key(ad_id).new(
            id=ad_id,
            email="shop@example.org",
            wording=Wording(brand=f"Shop {number}", headline="Fresh bread until nine every night"),
            picture=f"media/ads/{chance.new_id(24)}.webp",
            reward=5_00,
            paid_orders=[ad_id],
            taps_left=1000,
            starts_at=work.now,
            ends_at=work.now + 7 * clock.DAY,
            rank_pk=Ad.SHOWING,
            rank_sk=ad_id,
        )
        work.save(ad)
