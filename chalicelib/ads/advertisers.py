"""Advertisers' accounts, which are apart from players' and have no password.

An emailed link and a signed-in device hold the same kind of pass: `<id>.<until>.<signature>`.
Booking gives no pass, since anyone can type any email address.
"""

import hmac
import re
from typing import Annotated

from chalicelib.accounts import codes
from chalicelib.accounts.rules import email_address
from chalicelib.ads.models import Ad, AdListing, Advertiser
from chalicelib.ads.rules import AdRules
from chalicelib.core import chance, clock, parameters, table
from chalicelib.core.calls import Call
from chalicelib.core.errors import Refusal
from chalicelib.core.routing import Guard
from chalicelib.core.work import Work

COOKIE = "newtown_advertiser"

_CODE_PURPOSE = "advertiser"
_PASS = re.compile(r"([0-9a-f]{24})\.([0-9]{1,12})\.[0-9a-f]{40}")


def ensure(work: Work, email: str) -> Advertiser:
    """The account for an address that is gaining an ad."""
    advertiser_id = Advertiser.id_of(email)
    # At random, or an address that comes back would revive the links of its deleted account.
    generation = chance.dice().getrandbits(48)
    advertiser = work.get_or_new(
        Advertiser.key(advertiser_id), id=advertiser_id, generation=generation
    )
    # Even if unchanged, so that a deletion under way starts again and sees the new ad.
    work.save(advertiser)
    return advertiser


def email_of(work: Work, advertiser: Advertiser) -> str:
    """It is stored only on the ads, of which an account always has one."""
    for listing in table.page(AdListing, AdListing.of_advertiser(advertiser.id), limit=1).items:
        ad = work.need(Ad.key(listing.listed_id), "ad")
        if ad.advertiser_id == advertiser.id:
            return ad.email
    raise _signed_out()


def manage_link(work: Work, advertiser_id: str) -> str:
    advertiser = work.need(Advertiser.key(advertiser_id), "advertiser")
    # After the #, so that the pass reaches no server's log and no Referer header.
    return f"{parameters.need('site_url')}/advertiser#pass={_new_pass(work, advertiser)}"


def send_code(work: Work, typed_email: str) -> None:
    email = email_address(typed_email)
    if work.get(Advertiser.key(Advertiser.id_of(email))):
        codes.send(work, _CODE_PURPOSE, email, in_order_to="manage your ads")


def sign_in(work: Work, call: Call, advertiser: Advertiser) -> None:
    call.set_cookie(COOKIE, _new_pass(work, advertiser), _pass_seconds())


def sign_in_by_code(work: Work, call: Call, typed_email: str, code: str) -> None:
    email = email_address(typed_email)
    codes.redeem(work, _CODE_PURPOSE, email, code)
    sign_in(work, call, work.need(Advertiser.key(Advertiser.id_of(email)), "advertiser"))


def sign_in_by_link(work: Work, call: Call, sent_pass: str) -> None:
    if _holder(work, sent_pass) is None:
        message = "That link no longer works. Sign in with an emailed code instead."
        raise Refusal("link_expired", message, 403)
    # The link's own pass, so that using a link never makes it last longer.
    call.set_cookie(COOKIE, sent_pass, _pass_seconds())


def sign_out(work: Work, call: Call, advertiser: Advertiser, *, everywhere: bool) -> None:
    if everywhere:
        cancel_passes(work, advertiser)
    call.set_cookie(COOKIE, "", 0)


def cancel_passes(work: Work, advertiser: Advertiser) -> None:
    advertiser.generation += 1
    work.save(advertiser)


def identify(work: Work, call: Call) -> Advertiser:
    advertiser = _holder(work, call.cookie(COOKIE) or "")
    if advertiser is None:
        raise _signed_out()
    return advertiser


SignedInAdvertiser = Annotated[Advertiser, Guard("advertiser", COOKIE, identify)]


def _signed_out() -> Refusal:
    # Not the usual code, which would tell the page that its player has been signed out.
    return Refusal("advertiser_sign_in", "Please sign in to manage your ads.", 401)


def _holder(work: Work, sent_pass: str) -> Advertiser | None:
    parts = _PASS.fullmatch(sent_pass)
    if parts is None or int(parts[2]) <= work.now:
        return None
    advertiser = work.get(Advertiser.key(parts[1]))
    if advertiser and hmac.compare_digest(sent_pass, _pass(advertiser, int(parts[2]))):
        return advertiser
    return None


def _new_pass(work: Work, advertiser: Advertiser) -> str:
    return _pass(advertiser, work.now + _pass_seconds())


def _pass(advertiser: Advertiser, until: int) -> str:
    signature = parameters.sign("advertiser", f"{advertiser.id}/{advertiser.generation}/{until}")
    return f"{advertiser.id}.{until}.{signature[:40]}"


def _pass_seconds() -> int:
    return AdRules.current().link_days * clock.DAY
