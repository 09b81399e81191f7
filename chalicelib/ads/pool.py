"""An ad's pool: an allowance of rewarded taps. No mint exists until a player is paid."""

from chalicelib.ads import rules
from chalicelib.ads.models import Ad, PoolShard
from chalicelib.core import chance, tasks
from chalicelib.core.items import SHARDS, Key
from chalicelib.core.work import Work

_RECOUNT_EVERY_TAPS = 8


class RecountAdPool(tasks.Task):
    ad_id: str


def add(work: Work, ad: Ad, taps: int) -> None:
    for key, share in zip(_keys(ad), rules.spread(taps, SHARDS), strict=True):
        work.count(key, taps=share)
    ad.taps_left += taps


def replace(work: Work, ad: Ad, taps: int) -> None:
    """Start afresh, letting what was left expire."""
    for key, share in zip(_keys(ad), rules.spread(taps, SHARDS), strict=True):
        work.overwrite(key.new(taps=share))
    ad.taps_left = taps


def take_one(work: Work, ad: Ad) -> bool:
    """Whether any shard had a tap to give."""
    shard = work.get(chance.dice().choice(_keys(ad)))
    if shard is None or shard.taps == 0:
        stocked = [other for other in work.get_all(_keys(ad)) if other.taps]
        if not stocked:
            return False
        shard = chance.dice().choice(stocked)
    shard.taps -= 1
    work.save(shard)
    # Zero is a multiple too, so the last tap of all always takes the ad off the billboards.
    if shard.taps % _RECOUNT_EVERY_TAPS == 0:
        tasks.later(work, RecountAdPool(ad_id=ad.id))
    return True


def left(work: Work, ad: Ad) -> int:
    return sum(shard.taps for shard in work.get_all(_keys(ad)))


def _keys(ad: Ad) -> list[Key[PoolShard]]:
    return [PoolShard.key(ad.id, shard) for shard in range(SHARDS)]
