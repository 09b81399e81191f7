"""Booking an ad and paying for it, with no account."""

from chalicelib.accounts import robots
from chalicelib.accounts.forms import Email, RobotToken
from chalicelib.accounts.rules import email_address
from chalicelib.ads import (
    audience,
    funding,
    money,
    orders,
    payments,
    pictures,
    rules,
    service,
    views,
    wording,
)
from chalicelib.ads.models import Ad, AdOrder
from chalicelib.ads.orders import AdBudget
from chalicelib.ads.rules import AdForecast, AdRules
from chalicelib.ads.views import AdOrderView, AdSummary
from chalicelib.ads.wording import Wording
from chalicelib.core import chance, clock, parameters
from chalicelib.core.calls import Call
from chalicelib.core.limits import Limit
from chalicelib.core.routing import route
from chalicelib.core.schema import Empty, Id, Schema
from chalicelib.core.switches import Switches
from chalicelib.core.work import Work

_BOOKINGS = Limit("ad_booking", 30, clock.HOUR)
_ORDER_CHECKS = Limit("ad_order", 120, 10 * clock.MINUTE)
_WEBHOOK_BYTES = 512 * 1024


class AdOffer(Schema):
    # None while bookings are closed.
    provider: str | None
    test_checkout: bool
    currency: str
    symbol: str
    decimals: int
    mint_price: int
    tap_reward: int
    least_weekly: int
    most_an_order: int
    most_weeks: int
    review_first: bool
    forecast: AdForecast


class NewAd(Wording, AdBudget):
    email: Email
    picture: pictures.Upload
    robot_token: RobotToken


class AdCheckout(Schema):
    id: str
    checkout_url: str


class AdOrderProgress(Schema):
    order: AdOrderView
    ad: AdSummary
    # Shown in full, so that a payer whose receipt does not come can see why.
    email: str


@route("GET", "/api/public/ad-offer", cache_seconds=30)
def read_offer(work: Work) -> AdOffer:
    """Today's prices and limits, and what a new ad could expect."""
    ad_rules = AdRules.current()
    provider = payments.for_new_orders(ad_rules) if Switches.current().ads else None
    return AdOffer(
        provider=provider.name if provider else None,
        test_checkout=provider is payments.PROVIDERS["stripe"]
        and parameters.get("stripe_api_base") == parameters.need("site_url"),
        currency=ad_rules.currency,
        symbol=money.symbol(ad_rules.currency),
        decimals=money.decimals(ad_rules.currency),
        mint_price=ad_rules.mint_price,
        tap_reward=ad_rules.tap_reward,
        least_weekly=ad_rules.least_weekly,
        most_an_order=payments.largest_order(provider, ad_rules) if provider else 0,
        most_weeks=ad_rules.most_weeks,
        review_first=ad_rules.ad_review_first,
        forecast=rules.forecast(audience.recent(work), len(service.showing(work.now)), ad_rules),
    )


@route("POST", "/api/ads", status=201, limit=_BOOKINGS, body_bytes=pictures.REQUEST_BYTES)
def book(work: Work, call: Call, body: NewAd) -> AdCheckout:
    """Book an ad. It stays out of sight until its checkout is paid."""
    reward = AdRules.current().tap_reward
    words, email = wording.tidied(body), email_address(body.email)
    quote = orders.quote(body, reward)
    picture = call.once("picture", lambda: pictures.prepare(body.picture))
    robots.require_person(call, body.robot_token)
    name = call.once("picture name", lambda: pictures.keep_pending(picture))
    ad_id = chance.new_id()
    ad = Ad.key(ad_id).new(id=ad_id, email=email, wording=words, picture=name, reward=reward)
    work.save(ad)
    return AdCheckout(id=ad.id, checkout_url=orders.place(work, call, ad, quote))


@route("POST", "/api/ad-orders/{id}/checks", limit=_ORDER_CHECKS, stores_nothing=True)
def check_order(work: Work, id: Id) -> AdOrderProgress:
    """For the page that a payer returns to: ask the provider now, in case no webhook comes."""
    order = work.need(AdOrder.key(id), "order")
    funding.reconcile(work, order)
    ad = work.need(Ad.key(order.ad_id), "ad")
    return AdOrderProgress(
        order=views.order_view(order), ad=views.summary(work, ad), email=ad.email
    )


@route("POST", "/api/webhooks/stripe", body_bytes=_WEBHOOK_BYTES, stores_nothing=True)
def hear_stripe(work: Work, call: Call) -> Empty:
    """An event signed in `Stripe-Signature`."""
    return _hear(work, call, "stripe")


@route("POST", "/api/webhooks/paystack", body_bytes=_WEBHOOK_BYTES, stores_nothing=True)
def hear_paystack(work: Work, call: Call) -> Empty:
    """An event signed in `x-paystack-signature`."""
    return _hear(work, call, "paystack")


def _hear(work: Work, call: Call, provider: str) -> Empty:
    funding.hear(work, provider, payments.PROVIDERS[provider].read_webhook(call))
    return Empty()
