"""How many people have played lately, and how often they tapped: the ground for the forecast."""

from chalicelib.ads import service
from chalicelib.ads.models import AudienceMark, AudienceTally
from chalicelib.ads.rules import AdRules, Audience
from chalicelib.core import chance, clock
from chalicelib.core.activities import Activity, Deed
from chalicelib.core.items import SHARDS
from chalicelib.core.memo import Memo
from chalicelib.core.work import Work

_DAYS = 7

_ads_showing: Memo[int] = Memo(seconds=clock.MINUTE)


def note(work: Work, activity: Activity) -> None:
    if activity.deed is Deed.TAPPED_AD:
        _add(work, taps=1)
    mark = work.get_or_new(AudienceMark.key(activity.player))
    if mark.day >= work.day:
        return
    mark.day, mark.expires_at = work.day, work.now + 2 * clock.DAY
    work.save(mark)
    showing = _ads_showing.get("count", lambda: len(service.showing(work.now)))
    _add(work, players=1, chances=min(showing, AdRules.current().rewards_a_day))


def recent(work: Work) -> Audience:
    """Whole days since the town first had players, or today alone until there is one."""
    days = range(work.day - _DAYS, work.day + 1)
    rows = work.get_all(AudienceTally.key(day, shard) for day in days for shard in range(SHARDS))
    rows = [row for row in rows if int(row.sk) < work.day] or rows
    first_day = min((int(row.sk) for row in rows), default=work.day)
    return Audience(
        days=max(work.day - first_day, 1),
        player_days=sum(row.players for row in rows),
        chances=sum(row.chances for row in rows),
        taps=sum(row.taps for row in rows),
    )


def _add(work: Work, **counts: int) -> None:
    expiry = AudienceTally.expires_at.set(work.now + (_DAYS + 2) * clock.DAY)
    work.count(AudienceTally.key(work.day, chance.dice().randrange(SHARDS)), [expiry], **counts)
