"""Ads as the public, their advertisers and operators see them."""

from typing import Self

from chalicelib.ads import counts, pictures, pool
from chalicelib.ads.counts import AdNumbers
from chalicelib.ads.models import Ad, AdOrder, AdStatus, OrderState
from chalicelib.ads.rules import Quote
from chalicelib.core import clock
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work

_CHART_DAYS = 56
_SHOWN_ORDERS = 100


class AdFace(Schema):
    id: str
    brand: str
    headline: str
    link: str | None
    picture_url: str | None
    reward: int

    @classmethod
    def of(cls, ad: Ad, **more: object) -> Self:
        is_public = ad.picture and ad.paid_orders
        picture_url = f"/{pictures.public_key(ad.picture)}" if is_public else None
        face = {"id": ad.id, "picture_url": picture_url, "reward": ad.reward}
        return cls.model_validate(face | ad.wording.model_dump() | more)


class AdSummary(AdFace):
    status: AdStatus
    hold_reason: str | None
    ends_at: int | None


class AdOrderView(Schema):
    id: str
    state: OrderState
    quote: Quote
    provider: str
    payment_id: str | None
    paid_at: int | None
    taken: str | None
    reversal: str | None


class AdDay(Schema):
    at: int
    numbers: AdNumbers


class AdDashboard(Schema):
    ad: AdSummary
    now: int
    taps_bought: int
    taps_left: int
    weeks_waiting: int
    totals: AdNumbers
    days: list[AdDay]
    orders: list[AdOrderView]


def summary(work: Work, ad: Ad) -> AdSummary:
    status = ad.status(work.now)
    return AdSummary.of(ad, status=status, hold_reason=ad.hold_reason, ends_at=ad.ends_at)


def order_view(order: AdOrder) -> AdOrderView:
    return AdOrderView.model_validate(order, from_attributes=True)


def paid_orders(work: Work, ad: Ad) -> list[AdOrderView]:
    newest = reversed(ad.paid_orders[-_SHOWN_ORDERS:])
    return [order_view(order) for order in work.get_all(map(AdOrder.key, newest))]


def every_day(work: Work, ad: Ad) -> list[AdDay]:
    """From the ad's first day to its last or today, quiet days included."""
    if ad.starts_at is None:
        return []
    counted = counts.by_day(ad)
    last = max([clock.day_at(min(work.now, ad.ends_at)), *counted])
    return [
        AdDay(at=day * clock.DAY, numbers=counted.get(day, AdNumbers()))
        for day in range(clock.day_at(ad.starts_at), last + 1)
    ]


def dashboard(work: Work, ad: Ad) -> AdDashboard:
    days = every_day(work, ad)
    return AdDashboard(
        ad=summary(work, ad),
        now=work.now,
        taps_bought=ad.taps_bought,
        taps_left=0 if ad.has_ended(work.now) else pool.left(work, ad),
        weeks_waiting=ad.weeks_waiting,
        totals=counts.total(day.numbers for day in days),
        days=days[-_CHART_DAYS:],
        orders=paid_orders(work, ad),
    )
