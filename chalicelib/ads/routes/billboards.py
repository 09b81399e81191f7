"""What players and watchers do with ads."""

import math
from typing import Annotated

from pydantic import Field

from chalicelib.accounts.sessions import MaybeSignedIn, SignedIn
from chalicelib.ads import counts, service, taps
from chalicelib.ads.models import Ad
from chalicelib.ads.rules import AdRules
from chalicelib.ads.taps import TapOutcome
from chalicelib.ads.views import AdFace
from chalicelib.core import chance, clock, switches
from chalicelib.core.limits import Limit
from chalicelib.core.routing import route
from chalicelib.core.schema import Empty, Id, Schema
from chalicelib.core.switches import Switches
from chalicelib.core.work import Work

_MOST_LISTED = 50
# A board changes every 8 seconds and a batch covers 10 minutes.
_MOST_SIGHTINGS = 75
_TAPS = Limit("ad_tap", 120, 10 * clock.MINUTE)
_VIEWS = Limit("ad_views", 120, 10 * clock.MINUTE)


class BillboardAd(AdFace):
    picture_url: str
    weight: int


class Billboards(Schema):
    ads: list[BillboardAd]


class AdViews(Schema):
    """One batch from one browser."""

    # A random id that the browser keeps. A player is known by their account instead.
    viewer: Id
    seen: Annotated[
        dict[Id, Annotated[int, Field(ge=1, le=_MOST_SIGHTINGS)]], Field(max_length=_MOST_LISTED)
    ] = {}
    opened: Id | None = None


class AdTap(Schema):
    reward: int
    outcome: TapOutcome


class AdRewardsToday(Schema):
    ad_ids: list[str]
    limit: int
    resets_at: int


@route("GET", "/api/billboards", cache_seconds=30)
def read_billboards(work: Work) -> Billboards:
    """The ads that are showing. Each viewer shuffles them, favouring the greater `weight`."""
    ads = service.showing(work.now) if Switches.current().ads else []
    if len(ads) > _MOST_LISTED:
        ads = chance.dice().sample(ads, _MOST_LISTED)
    # The square root: a hundred times the budget comes up ten times as often, drowning nobody.
    return Billboards(ads=[BillboardAd.of(ad, weight=math.isqrt(ad.taps_left)) for ad in ads])


@route("POST", "/api/ad-views", limit=_VIEWS)
def count_views(work: Work, player: MaybeSignedIn, body: AdViews) -> Empty:
    """Count sightings and an opening. Neither costs the advertiser anything."""
    named = {*body.seen, body.opened} if body.opened else set(body.seen)
    for ad in work.get_all(map(Ad.key, named)):
        if ad.starts_at is None:
            continue
        if ad.id in body.seen:
            counts.add(work, ad, seen=body.seen[ad.id])
        if ad.id == body.opened:
            counts.add_opening(work, ad, f"player/{player.id}" if player else body.viewer)
    return Empty()


@route("POST", "/api/ads/{id}/taps", limit=_TAPS)
def tap_ad(work: Work, player: MaybeSignedIn, id: Id, body: Empty) -> AdTap:
    """Tap an ad's button. A tap that earns nothing is still counted, as a free one."""
    switches.require(Switches.current().ads, "Ads")
    ad = service.paid_ad(work, id)
    outcome = taps.tap(work, ad, player)
    return AdTap(reward=ad.reward if outcome is TapOutcome.PAID else 0, outcome=outcome)


@route("GET", "/api/ad-rewards")
def read_rewards(work: Work, player: SignedIn) -> AdRewardsToday:
    """Which ads have paid the player today."""
    return AdRewardsToday(
        ad_ids=taps.rewarded_today(work, player).ad_ids,
        limit=AdRules.current().rewards_a_day,
        resets_at=(work.day + 1) * clock.DAY,
    )
