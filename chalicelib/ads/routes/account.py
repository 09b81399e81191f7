"""An advertiser's account: signing in and out, changing its address, and deleting it."""

from chalicelib.accounts.forms import Code, Email
from chalicelib.ads import advertisers, handover
from chalicelib.ads.advertisers import SignedInAdvertiser
from chalicelib.ads.wording import Typed
from chalicelib.core import clock
from chalicelib.core.calls import Call
from chalicelib.core.limits import Limit
from chalicelib.core.routing import route
from chalicelib.core.schema import Empty, Schema
from chalicelib.core.work import Work

_CODES = Limit("advertiser_code", 20, clock.HOUR)
_SIGN_INS = Limit("advertiser_sign_in", 60, clock.HOUR)


class AdvertiserEmail(Schema):
    email: Email


class AdvertiserCode(AdvertiserEmail):
    code: Code


class AdvertiserLink(Schema):
    token: Typed


class AdvertiserSignOut(Schema):
    everywhere: bool = False


class AdvertiserMove(AdvertiserCode):
    # The one sent to the new address. `code` is the one sent to the old.
    new_code: Code


class AdvertiserDeletion(Schema):
    code: Code


@route("POST", "/api/advertiser/codes", limit=_CODES)
def send_advertiser_code(work: Work, body: AdvertiserEmail) -> Empty:
    """Email a sign-in code, if this address has paid for an ad."""
    advertisers.send_code(work, body.email)
    return Empty()


@route("POST", "/api/advertiser/sessions", limit=_SIGN_INS, stores_nothing=True)
def sign_in_by_code(work: Work, call: Call, body: AdvertiserCode) -> Empty:
    """Sign in with an emailed code."""
    advertisers.sign_in_by_code(work, call, body.email, body.code)
    return Empty()


@route("POST", "/api/advertiser/links", limit=_SIGN_INS, stores_nothing=True)
def sign_in_by_link(work: Work, call: Call, body: AdvertiserLink) -> Empty:
    """Sign in with the pass in an emailed link."""
    advertisers.sign_in_by_link(work, call, body.token)
    return Empty()


@route("POST", "/api/advertiser/sign-outs", signs_out=True)
def sign_advertiser_out(
    work: Work, call: Call, advertiser: SignedInAdvertiser, body: AdvertiserSignOut
) -> Empty:
    """Sign this device out, or every device and every emailed link."""
    advertisers.sign_out(work, call, advertiser, everywhere=body.everywhere)
    return Empty()


@route("POST", "/api/advertiser/move-codes", limit=_CODES)
def send_moving_codes(work: Work, advertiser: SignedInAdvertiser, body: AdvertiserEmail) -> Empty:
    """Email one code to the account's address, and another to the one that it is to move to."""
    handover.send_moving_codes(work, advertiser, body.email)
    return Empty()


@route("POST", "/api/advertiser/moves", limit=_SIGN_INS, signs_out=True)
def move_advertiser(
    work: Work, call: Call, advertiser: SignedInAdvertiser, body: AdvertiserMove
) -> Empty:
    """Move every ad to a new address. Other devices and emailed links are signed out."""
    handover.move(work, call, advertiser, body.email, body.code, body.new_code)
    return Empty()


@route("POST", "/api/advertiser/deletion-codes", limit=_CODES)
def send_deletion_code(work: Work, advertiser: SignedInAdvertiser, body: Empty) -> Empty:
    """Email the code that deleting the account asks for."""
    handover.send_deletion_code(work, advertiser)
    return Empty()


@route("POST", "/api/advertiser/deletions", limit=_SIGN_INS, signs_out=True)
def delete_advertiser(
    work: Work, call: Call, advertiser: SignedInAdvertiser, body: AdvertiserDeletion
) -> Empty:
    """End every ad, and erase the address and the pictures. Unused taps are not refunded."""
    handover.delete(work, call, advertiser, body.code)
    return Empty()
