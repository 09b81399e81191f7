"""The emails to advertisers and to the operator."""

from datetime import UTC, datetime

from chalicelib.ads import advertisers, pictures
from chalicelib.ads.counts import AdNumbers
from chalicelib.ads.models import Ad, AdOrder, AdStatus, Advertiser
from chalicelib.ads.rules import AdRules
from chalicelib.core import clock, parameters, tasks
from chalicelib.core.mail import Mail
from chalicelib.core.telemetry import logger
from chalicelib.core.work import Work
from chalicelib.ledger.accounts import written

_WAITING_FOR = {
    AdStatus.IN_REVIEW: "We look at each ad before it goes up, and will email you when it does.",
    AdStatus.NEEDS_PICTURE: "Your picture expired before the payment came. Please upload it again.",
}


def receipt_text(ad: Ad, order: AdOrder) -> str:
    quote = order.quote
    lines = [
        f"Newtown receipt {order.id}",
        "",
        f"Paid: {quote.price} ({quote.price.currency}) on {_moment(order.paid_at)}",
        f"By: {ad.wording.brand} ({ad.email})",
        f"Through: {order.provider.title()}, reference {order.payment_id}",
        f"For: {quote.weeks} week{'s' * (quote.weeks != 1)} on Newtown's billboards, and up to "
        f"{quote.taps:,} rewarded taps ({written(quote.taps * ad.reward)})",
    ]
    if order.reversal:
        lines.append(f"Since then: {order.reversal}")
    return "\n".join(lines)


def send_receipt(work: Work, ad: Ad, order: AdOrder) -> None:
    paragraphs = [receipt_text(ad, order)]
    if waiting_for := _WAITING_FOR.get(ad.status(work.now)):
        paragraphs.append(waiting_for)
    _to_advertiser(work, ad, f"Your receipt for {order.quote.price}", *paragraphs)


def send_live(work: Work, ad: Ad) -> None:
    text = (
        f"“{ad.wording.headline}” is on Newtown's billboards. It runs until "
        f"{_moment(ad.ends_at)}, or until its {ad.taps_left:,} rewarded taps are used."
    )
    _to_advertiser(work, ad, f"Your ad is live: {ad.wording.brand}", text)


def send_held(work: Work, ad: Ad) -> None:
    text = f"“{ad.wording.headline}” is off the billboards until we release it."
    subject = f"Your ad is on hold: {ad.wording.brand}"
    _to_advertiser(work, ad, subject, text, f"The reason: {ad.hold_reason}")


def send_released(work: Work, ad: Ad) -> None:
    text = f"We have lifted the hold on “{ad.wording.headline}”."
    _to_advertiser(work, ad, f"Your ad is released: {ad.wording.brand}", text)


def send_report(work: Work, ad: Ad, day: int, numbers: AdNumbers) -> None:
    date = f"{clock.date_at(day * clock.DAY):%d %B %Y}"
    figures = (
        f"“{ad.wording.headline}” on {date} (UTC)\n\n"
        f"Seen on billboards: {numbers.seen:,}\n"
        f"Opened: {numbers.opens:,}\n"
        f"New people: {numbers.people:,}\n"
        f"Rewarded taps: {numbers.paid_taps:,}\n"
        f"Free taps: {numbers.free_taps:,}\n"
        f"Link clicks: {numbers.clicks:,}"
    )
    if ad.has_ended(work.now):
        outlook = f"Its weeks are over, and {ad.taps_left:,} unused taps have expired."
    elif ad.taps_left == 0:
        outlook = "Its taps are all used, so it has stopped. A top-up starts it again."
    else:
        outlook = f"It has {ad.taps_left:,} rewarded taps left, until {_moment(ad.ends_at)}."
    _to_advertiser(work, ad, f"Daily report: {ad.wording.brand}, {date}", figures, outlook)


def send_moved(work: Work, old: str, new: str) -> None:
    subject = "Your ads have a new address"
    text = f"Your ads have moved from {old} to {new}. Links in earlier emails no longer work."
    tasks.later(work, Mail(to=old, subject=subject, text=text))
    _with_link(work, new, subject, text)


def send_deleted(work: Work, email: str) -> None:
    text = (
        "Your ads have ended, and we are erasing your address and pictures. We keep each ad's "
        "words, numbers and payments for our books. You can book again at any time."
    )
    tasks.later(work, Mail(to=email, subject="Your advertiser's account is deleted", text=text))


def tell_operator_of_ad(work: Work, ad: Ad) -> None:
    text = (
        f"{ad.wording.headline}\n"
        f"Link: {ad.wording.link or 'none'}\n"
        f"Advertiser: {ad.email}\n"
        f"Waiting for your approval: {'yes' if ad.needs_approval else 'no'}"
    )
    subject = f"{'New' if ad.edition == 1 else 'Edited'} ad: {ad.wording.brand}"
    _to_operator(work, subject, text, pictures.public_key(ad.picture) if ad.picture else None)


def tell_operator_of_payment(work: Work, order: AdOrder, problem: str) -> None:
    text = f"{problem}\n\nOrder {order.id}, {order.provider.title()} reference {order.payment_id}."
    _to_operator(work, "An ad payment needs a look", text)


def _to_advertiser(work: Work, ad: Ad, subject: str, *paragraphs: str) -> None:
    if ad.email:
        _with_link(work, ad.email, subject, *paragraphs)


def _with_link(work: Work, email: str, subject: str, *paragraphs: str) -> None:
    footer = (
        f"Manage your ad: {advertisers.manage_link(work, Advertiser.id_of(email))}\n"
        f"The link signs you in and works for {AdRules.current().link_days} days. Keep it private."
    )
    tasks.later(work, Mail(to=email, subject=subject, text="\n\n".join([*paragraphs, footer])))


def _to_operator(work: Work, subject: str, text: str, picture: str | None = None) -> None:
    address = parameters.get("operator_email")
    if address is None:
        logger.warning("No operator_email is set, so a notice is only in /ops", subject=subject)
        return
    text += f"\n\n{parameters.need('site_url')}/ops/ads"
    tasks.later(work, Mail(to=address, subject=subject, text=text, picture=picture))


def _moment(seconds: int) -> str:
    return f"{datetime.fromtimestamp(seconds, UTC):%d %B %Y, %H:%M} UTC"
