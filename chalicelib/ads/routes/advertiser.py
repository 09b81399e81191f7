"""An advertiser's own ads."""

from chalicelib.ads import advertisers, letters, orders, pictures, service, views, wording
from chalicelib.ads.advertisers import SignedInAdvertiser
from chalicelib.ads.counts import AdNumbers
from chalicelib.ads.models import Ad, AdListing, AdOrder, Advertiser
from chalicelib.ads.orders import AdBudget
from chalicelib.ads.routes.booking import AdCheckout
from chalicelib.ads.views import AdDashboard, AdSummary
from chalicelib.ads.wording import Wording
from chalicelib.core import clock, errors, sheets, table
from chalicelib.core.calls import Call, Document
from chalicelib.core.limits import Limit
from chalicelib.core.routing import route
from chalicelib.core.schema import Id, Schema
from chalicelib.core.work import Work

# Each edit emails the operator, and each top-up opens a checkout.
_CHANGES = Limit("ad_change", 30, clock.HOUR)


class AdvertiserAds(Schema):
    email: str
    ads: list[AdSummary]


class AdEdit(Wording):
    picture: pictures.Upload | None = None


class AdPause(Schema):
    paused: bool


@route("GET", "/api/advertiser/ads")
def list_own_ads(work: Work, advertiser: SignedInAdvertiser) -> AdvertiserAds:
    """The newest hundred."""
    listed = table.page(AdListing, AdListing.of_advertiser(advertiser.id), backwards=True)
    ads = work.get_all(Ad.key(listing.listed_id) for listing in listed.items)
    email = advertisers.email_of(work, advertiser)
    return AdvertiserAds(email=email, ads=[views.summary(work, ad) for ad in ads])


@route("GET", "/api/advertiser/ads/{id}")
def read_dashboard(work: Work, advertiser: SignedInAdvertiser, id: Id) -> AdDashboard:
    """One ad's live numbers, days and payments."""
    return views.dashboard(work, _own_ad(work, advertiser, id))


@route("PUT", "/api/advertiser/ads/{id}", limit=_CHANGES, body_bytes=pictures.REQUEST_BYTES)
def edit_ad(
    work: Work, call: Call, advertiser: SignedInAdvertiser, id: Id, body: AdEdit
) -> AdSummary:
    """Change the words, the link and, if one is sent, the picture."""
    ad, words, name = _own_ad(work, advertiser, id), wording.tidied(body), None
    if (upload := body.picture) is not None:
        name = call.once("picture", lambda: pictures.keep_public(pictures.prepare(upload)))
    service.edit(work, ad, words, name)
    return views.summary(work, ad)


@route("PUT", "/api/advertiser/ads/{id}/pause")
def pause_ad(work: Work, advertiser: SignedInAdvertiser, id: Id, body: AdPause) -> AdSummary:
    """Pause or resume. The ad's weeks run on meanwhile."""
    ad = _own_ad(work, advertiser, id)
    service.set_paused(work, ad, body.paused)
    return views.summary(work, ad)


@route("POST", "/api/advertiser/ads/{id}/top-ups", status=201, limit=_CHANGES)
def top_up(
    work: Work, call: Call, advertiser: SignedInAdvertiser, id: Id, body: AdBudget
) -> AdCheckout:
    """Order more weeks and more taps."""
    ad = _own_ad(work, advertiser, id)
    service.require_not_held(ad)
    checkout_url = orders.place(work, call, ad, orders.quote(body, ad.reward))
    return AdCheckout(id=ad.id, checkout_url=checkout_url)


@route("GET", "/api/advertiser/ads/{id}/csv")
def export_days(work: Work, advertiser: SignedInAdvertiser, id: Id) -> Document:
    """Every day's numbers, as a spreadsheet."""
    ad = _own_ad(work, advertiser, id)
    heading = ["date_utc", "brand", *AdNumbers.model_fields]
    rows = [
        [clock.date_at(day.at).isoformat(), ad.wording.brand, *day.numbers.model_dump().values()]
        for day in views.every_day(work, ad)
    ]
    return sheets.sheet(f"newtown-ad-{ad.id}.csv", heading, rows)


@route("GET", "/api/advertiser/receipts/{id}")
def read_receipt(work: Work, advertiser: SignedInAdvertiser, id: Id) -> Document:
    """The receipt for one order."""
    order = work.need(AdOrder.key(id), "receipt")
    ad = work.need(Ad.key(order.ad_id), "receipt")
    if ad.advertiser_id != advertiser.id or order.id not in ad.paid_orders:
        raise errors.not_found("receipt")
    text = letters.receipt_text(ad, order) + "\n"
    return Document(text, "text/plain; charset=utf-8", f"newtown-receipt-{order.id}.txt")


def _own_ad(work: Work, advertiser: Advertiser, ad_id: str) -> Ad:
    ad = service.paid_ad(work, ad_id)
    if ad.advertiser_id != advertiser.id:
        raise errors.not_found("ad")
    return ad
