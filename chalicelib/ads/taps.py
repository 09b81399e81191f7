"""What a tap on an ad's button earns."""

from enum import StrEnum, auto

from chalicelib.accounts.models import Player
from chalicelib.ads import counts, pool
from chalicelib.ads.models import Ad, AdStatus, RewardedAds
from chalicelib.ads.rules import AdRules
from chalicelib.core import activities, clock
from chalicelib.core.activities import Deed
from chalicelib.core.work import Work
from chalicelib.ledger import service as ledger
from chalicelib.ledger.accounts import Reason

AD_REWARD = Reason("ad_reward", received="Tapped an ad by {about}")


class TapOutcome(StrEnum):
    PAID = auto()
    NOT_SIGNED_IN = auto()
    ALREADY_TODAY = auto()
    DAILY_LIMIT = auto()
    AD_STOPPED = auto()


def tap(work: Work, ad: Ad, player: Player | None) -> TapOutcome:
    outcome = _reward(work, ad, player)
    is_paid = outcome is TapOutcome.PAID
    has_link = ad.wording.link is not None
    counts.add(work, ad, paid_taps=int(is_paid), free_taps=int(not is_paid), clicks=int(has_link))
    return outcome


def rewarded_today(work: Work, player: Player) -> RewardedAds:
    rewarded = work.get_or_new(RewardedAds.key(player.id))
    # A request begun just before midnight must not wind the count back to yesterday.
    if rewarded.day < work.day:
        rewarded.day, rewarded.ad_ids = work.day, []
    return rewarded


def _reward(work: Work, ad: Ad, player: Player | None) -> TapOutcome:
    # The ad is read but not guarded, or every tap in town would contend for it. A tap that is
    # already under way when a hold lands is still paid; the pool itself can never be overdrawn.
    if ad.status(work.now) is not AdStatus.LIVE:
        return TapOutcome.AD_STOPPED
    if player is None:
        return TapOutcome.NOT_SIGNED_IN
    rewarded = rewarded_today(work, player)
    if ad.id in rewarded.ad_ids:
        return TapOutcome.ALREADY_TODAY
    if len(rewarded.ad_ids) >= AdRules.current().rewards_a_day:
        return TapOutcome.DAILY_LIMIT
    if not pool.take_one(work, ad):
        return TapOutcome.AD_STOPPED
    rewarded.ad_ids.append(ad.id)
    rewarded.expires_at = work.now + 2 * clock.DAY
    work.save(rewarded)
    cause = f"ad/{ad.id}/{player.id}/{rewarded.day}"
    ledger.reward(work, cause, player.id, ad.reward, AD_REWARD, about=ad.wording.brand)
    activities.record(work, player.id, Deed.TAPPED_AD, subject=ad.id, amount=ad.reward)
    return TapOutcome.PAID
