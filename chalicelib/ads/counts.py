"""An ad's numbers. Each day is counted in shards, and folded into one row once it is over."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby

from chalicelib.ads.models import Ad, AdTally, AdViewer
from chalicelib.core import chance, clock, parameters, table
from chalicelib.core.items import SHARDS
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work

_FOLDED = SHARDS
_FOLDED_AT_ONCE = 48
_VIEWER_SECONDS = 365 * clock.DAY


class AdNumbers(Schema):
    seen: int = 0
    opens: int = 0
    # Those who opened the ad for the first time, so days add up to different people.
    people: int = 0
    paid_taps: int = 0
    free_taps: int = 0
    clicks: int = 0


def add(work: Work, ad: Ad, **counts: int) -> None:
    work.count(AdTally.key(ad.id, work.day, chance.dice().randrange(SHARDS)), **counts)


def add_opening(work: Work, ad: Ad, viewer: str) -> None:
    key = AdViewer.at(f"ad_viewer#{parameters.sign('ad_viewer', f'{ad.id}/{viewer}')[:32]}")
    is_new = work.get(key) is None
    if is_new:
        work.save(key.new(expires_at=work.now + _VIEWER_SECONDS))
    add(work, ad, opens=1, people=int(is_new))


def by_day(ad: Ad) -> dict[int, AdNumbers]:
    rows = table.every(AdTally, AdTally.partition(ad.id))
    return {day: total(parts) for day, parts in groupby(rows, lambda row: row.day)}


def total(parts: Iterable[AdTally | AdNumbers]) -> AdNumbers:
    sums: Counter[str] = Counter()
    for part in parts:
        sums.update({name: getattr(part, name) for name in AdNumbers.model_fields})
    return AdNumbers(**sums)


def fold(work: Work, ad: Ad) -> None:
    """Merge the shards of finished days, so that a dashboard reads about a row a day."""
    rows = table.every(AdTally, AdTally.partition(ad.id))
    loose = [
        row
        for row in rows
        if row.day < work.day and row.address != AdTally.key(ad.id, row.day, _FOLDED)
    ]
    for row in loose[:_FOLDED_AT_ONCE]:
        work.delete(row)
        work.count(AdTally.key(ad.id, row.day, _FOLDED), **total([row]).model_dump())
