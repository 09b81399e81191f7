"""An advertiser leaves an address: their ads move to another, or end with the account.

A forwarded report signs its reader in, so either step also takes a code from the present mailbox.
"""

from chalicelib.accounts import codes
from chalicelib.accounts.rules import email_address
from chalicelib.ads import advertisers, letters, service
from chalicelib.ads.models import Ad, AdListing, Advertiser
from chalicelib.core import errors, table, tasks
from chalicelib.core.calls import Call
from chalicelib.core.work import Work

# An ad takes up to four of a transaction's hundred writes.
_ADS_A_COMMIT = 15
_MOVING = "advertiser_move"
_DELETING = "advertiser_deletion"


class HandOverAds(tasks.Task):
    advertiser_id: str
    # Named one by one, so that an ad paid for meanwhile is left alone.
    listings: list[str]
    # None ends them.
    email: str | None


def send_moving_codes(work: Work, advertiser: Advertiser, typed_email: str) -> None:
    old, new = _addresses(work, advertiser, typed_email)
    reasons = {old: f"move your ads to {new}", new: "manage your ads from this address"}
    for email, reason in reasons.items():
        codes.send(work, _MOVING, email, in_order_to=reason, terms=f"{old} {new}")


def move(
    work: Work, call: Call, advertiser: Advertiser, typed_email: str, code: str, new_code: str
) -> None:
    """If the new address has ads of its own, the two accounts become one."""
    old, new = _addresses(work, advertiser, typed_email)
    codes.redeem_together(work, _MOVING, {old: code, new: new_code}, terms=f"{old} {new}")
    _leave(work, advertiser, new)
    advertisers.sign_in(work, call, advertisers.ensure(work, new))
    letters.send_moved(work, old, new)


def send_deletion_code(work: Work, advertiser: Advertiser) -> None:
    email = advertisers.email_of(work, advertiser)
    codes.send(work, _DELETING, email, in_order_to="delete your account and end all your ads")


def delete(work: Work, call: Call, advertiser: Advertiser, code: str) -> None:
    email = advertisers.email_of(work, advertiser)
    codes.redeem(work, _DELETING, email, code)
    _leave(work, advertiser, None)
    advertisers.sign_out(work, call, advertiser, everywhere=False)
    letters.send_deleted(work, email)


@tasks.handler
def hand_over(work: Work, task: HandOverAds) -> None:
    advertiser = work.get(Advertiser.key(task.advertiser_id))
    if advertiser is None:
        return
    partition = AdListing.of_advertiser(advertiser.id)
    batch, rest = task.listings[:_ADS_A_COMMIT], task.listings[_ADS_A_COMMIT:]
    listings = work.get_all(AdListing.at(partition, sort_key) for sort_key in batch)
    work.want(*(Ad.key(listing.listed_id) for listing in listings))
    for listing in listings:
        work.delete(listing)
        _hand_over_one(work, listing, task.email)
    if rest:
        tasks.later(work, task.model_copy(update={"listings": rest}))
    elif set(_listings(advertiser)) <= set(batch):
        work.delete(advertiser)


def _leave(work: Work, advertiser: Advertiser, email: str | None) -> None:
    advertisers.cancel_passes(work, advertiser)
    listings = _listings(advertiser)
    hand_over(work, HandOverAds(advertiser_id=advertiser.id, listings=listings, email=email))


def _hand_over_one(work: Work, listing: AdListing, email: str | None) -> None:
    ad = work.need(Ad.key(listing.listed_id), "ad")
    if email is None:
        service.abandon(work, ad)
        return
    ad.email = email
    work.save(ad)
    partition = AdListing.of_advertiser(advertisers.ensure(work, email).id)
    work.save(AdListing.at(partition, listing.sk).new(listed_id=ad.id))


def _listings(advertiser: Advertiser) -> list[str]:
    return [each.sk for each in table.every(AdListing, AdListing.of_advertiser(advertiser.id))]


def _addresses(work: Work, advertiser: Advertiser, typed_email: str) -> tuple[str, str]:
    old, new = advertisers.email_of(work, advertiser), email_address(typed_email)
    if old == new:
        raise errors.invalid("bad_email", "That is the address that you have now.")
    return old, new
