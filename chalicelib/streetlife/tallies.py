"""Play statistics, in shards so that no item is written by every life."""

from collections import Counter

from chalicelib.accounts.models import digest
from chalicelib.core import chance
from chalicelib.core.work import Work
from chalicelib.streetlife import rules
from chalicelib.streetlife.models import StreetMark, StreetTally

ALL_TIME = "all"
# A life takes minutes to play, so a few shards go a long way, and keep a month's chart cheap.
_SHARDS = 4
LENGTH_BANDS = (1, 7, 30, 90, 180, 365, 730)


class _Shard:
    """The one shard that a unit of work counts in."""

    def __init__(self) -> None:
        self.number = chance.dice().randrange(_SHARDS)


def count(work: Work, *names: str) -> None:
    shard = work.part(_Shard).number
    keys = [StreetTally.key(period, shard) for period in (ALL_TIME, rules.day_at(work.now))]
    work.want(*keys)
    for key in keys:
        tally = work.get_or_new(key)
        tally.counts = Counter(tally.counts) + Counter(names)
        work.save(tally)


def read(work: Work, *periods: int | str) -> list[Counter[str]]:
    keys = [[StreetTally.key(period, shard) for shard in range(_SHARDS)] for period in periods]
    work.want(*(key for shards in keys for key in shards))
    return [
        sum((Counter(one.counts) for one in work.get_all(shards)), Counter()) for shards in keys
    ]


def under(counts: Counter[str], prefix: str) -> dict[str, int]:
    return {name.removeprefix(prefix): n for name, n in counts.items() if name.startswith(prefix)}


def length_band(days: int) -> int:
    return max(band for band in LENGTH_BANDS if band <= days)


def is_first(work: Work, *what: object, kept_seconds: int | None = None) -> bool:
    """True once for each `what`."""
    key = StreetMark.key(digest("/".join(map(str, what))))
    if work.get(key):
        return False
    work.save(key.new(expires_at=work.now + kept_seconds if kept_seconds else None))
    return True
