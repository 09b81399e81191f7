"""What operators do with ads."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from chalicelib.ads import service, views
from chalicelib.ads.models import Ad, AdListing, AdOrder
from chalicelib.ads.views import AdOrderView, AdSummary
from chalicelib.core import table
from chalicelib.core.routing import route
from chalicelib.core.schema import Cursor, Id, Schema
from chalicelib.core.work import Work
from chalicelib.moderation.operators import SignedInOperator, log_action

_PAGE = 20
_LISTS = {"review": AdListing.TO_REVIEW, "all": AdListing.ALL}


class AdListQuery(Schema):
    list: Literal["review", "all"] = "review"
    after: Cursor | None = None


class AdCase(Schema):
    ad: AdSummary
    email: str
    edition: int
    reviewed: bool
    orders: list[AdOrderView]


class AdCases(Schema):
    cases: list[AdCase]
    after: str | None


class AdMismatches(Schema):
    orders: list[AdOrderView]


class AdHold(Schema):
    reason: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=300)]


class AdApproval(Schema):
    edition: Annotated[int, Field(ge=0, le=1_000_000)]


@route("GET", "/api/ops/ads")
def list_ads(work: Work, operator: SignedInOperator, query: AdListQuery) -> AdCases:
    """The review queue, or every paid ad from the newest."""
    page = table.page(AdListing, _LISTS[query.list], after=query.after, limit=_PAGE, backwards=True)
    ads = work.get_all(Ad.key(listing.listed_id) for listing in page.items)
    for ad in ads:
        work.want(service.review_key(ad), *map(AdOrder.key, ad.paid_orders))
    return AdCases(cases=[_case(work, ad) for ad in ads], after=page.after)


@route("GET", "/api/ops/ad-mismatches")
def list_mismatches(work: Work, operator: SignedInOperator) -> AdMismatches:
    """The newest payments that did not match their order, and so funded nothing."""
    page = table.page(AdListing, AdListing.MISMATCHES, limit=_PAGE, backwards=True)
    orders = work.get_all(AdOrder.key(listing.listed_id) for listing in page.items)
    return AdMismatches(orders=[views.order_view(order) for order in orders])


@route("POST", "/api/ops/ads/{id}/hold")
def hold_ad(work: Work, operator: SignedInOperator, id: Id, body: AdHold) -> AdCase:
    """Take an ad down. Its advertiser is told the reason, and cannot put it back."""
    ad = service.paid_ad(work, id)
    service.hold(work, ad, body.reason)
    service.mark_reviewed(work, ad)
    log_action(work, operator, "held an ad", f"ad/{id}", detail=body.reason)
    return _case(work, ad)


@route("POST", "/api/ops/ads/{id}/release")
def release_ad(work: Work, operator: SignedInOperator, id: Id, body: AdApproval) -> AdCase:
    """Approve the edition that the operator saw, and lift any hold."""
    ad = service.paid_ad(work, id)
    action = "approved an ad" if ad.hold_reason is None else "released an ad"
    service.approve(work, ad, body.edition)
    log_action(work, operator, action, f"ad/{id}")
    return _case(work, ad)


def _case(work: Work, ad: Ad) -> AdCase:
    return AdCase(
        ad=views.summary(work, ad),
        email=ad.email,
        edition=ad.edition,
        reviewed=work.get(service.review_key(ad)) is None,
        orders=views.paid_orders(work, ad),
    )
