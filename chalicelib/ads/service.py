"""The life of a paid ad: going live, edits, review and holds."""

from chalicelib.ads import letters, pictures
from chalicelib.ads.models import Ad, AdListing, AdStatus
from chalicelib.ads.rules import WEEK, AdRules
from chalicelib.ads.wording import Wording
from chalicelib.core import clock, errors, table, tasks
from chalicelib.core.errors import Refusal
from chalicelib.core.items import Key
from chalicelib.core.work import Work

_MOST_SHOWING = 500
# Far enough into the day that the last requests of the day before have finished.
_REPORT_SECONDS = 15 * clock.MINUTE


class ReportAdDay(tasks.Task):
    ad_id: str
    day: int


def showing(now: int) -> list[Ad]:
    ranked = table.ranked(Ad, Ad.SHOWING, limit=_MOST_SHOWING)
    return [ad for ad in ranked if ad.status(now) is AdStatus.LIVE]


def paid_ad(work: Work, ad_id: str) -> Ad:
    ad = work.need(Ad.key(ad_id), "ad")
    if not ad.paid_orders:
        raise errors.not_found("ad")
    return ad


def store(work: Work, ad: Ad) -> None:
    """Save a change, and with it whatever follows from the ad now being on or off."""
    is_live = ad.status(work.now) is AdStatus.LIVE
    if is_live and ad.weeks_waiting:
        _start_weeks(work, ad)
    if is_live and not ad.report_queued:
        queue_report(work, ad)
    ad.rank_pk = Ad.SHOWING if is_live else None
    ad.rank_sk = f"{ad.taps_left:012d}" if is_live else None
    work.save(ad)


def queue_report(work: Work, ad: Ad) -> None:
    ad.report_queued = True
    due_at = (work.day + 1) * clock.DAY + _REPORT_SECONDS
    tasks.later(work, ReportAdDay(ad_id=ad.id, day=work.day), at=due_at)


def submit(work: Work, ad: Ad) -> None:
    """Put new words or a new picture before the operators."""
    ad.needs_approval = ad.needs_approval or AdRules.current().ad_review_first
    work.overwrite(review_key(ad).new(listed_id=ad.id))
    letters.tell_operator_of_ad(work, ad)


def edit(work: Work, ad: Ad, wording: Wording, picture: str | None) -> None:
    if wording == ad.wording and picture is None:
        return
    if picture and ad.picture:
        pictures.discard(work, pictures.public_key(ad.picture))
    ad.wording, ad.picture = wording, picture or ad.picture
    ad.edition += 1
    submit(work, ad)
    store(work, ad)


def abandon(work: Work, ad: Ad) -> None:
    """End an ad whose advertiser has gone. Its words, numbers and orders stay, for the books."""
    if ad.picture:
        pictures.discard(work, pictures.public_key(ad.picture))
    ad.email, ad.picture, ad.weeks_waiting = "", None, 0
    ad.ends_at = min(ad.ends_at or work.now, work.now)
    mark_reviewed(work, ad)
    store(work, ad)


def require_not_held(ad: Ad) -> None:
    if ad.hold_reason is not None:
        raise Refusal("ad_held", "This ad is on hold, and only Newtown can release it.", 403)


def set_paused(work: Work, ad: Ad, paused: bool) -> None:
    require_not_held(ad)
    ad.paused = paused
    store(work, ad)


def hold(work: Work, ad: Ad, reason: str) -> None:
    ad.hold_reason = reason
    letters.send_held(work, ad)
    store(work, ad)


def approve(work: Work, ad: Ad, edition: int) -> None:
    """Pass the edition that an operator has looked at, lifting any hold."""
    if edition != ad.edition:
        raise Refusal("ad_changed", "The advertiser has just changed this ad. Please look again.")
    if ad.hold_reason is not None:
        letters.send_released(work, ad)
    ad.hold_reason, ad.needs_approval = None, False
    mark_reviewed(work, ad)
    store(work, ad)


def mark_reviewed(work: Work, ad: Ad) -> None:
    if listing := work.get(review_key(ad)):
        work.delete(listing)


def _start_weeks(work: Work, ad: Ad) -> None:
    """Weeks count from when the ad can be seen, so that waiting for review costs nothing."""
    was_running = ad.ends_at is not None and ad.ends_at > work.now
    ad.starts_at = ad.starts_at or work.now
    ad.ends_at = (ad.ends_at if was_running else work.now) + ad.weeks_waiting * WEEK
    ad.weeks_waiting = 0
    if not was_running:
        letters.send_live(work, ad)


def review_key(ad: Ad) -> Key[AdListing]:
    return AdListing.at(AdListing.TO_REVIEW, ad.id)
