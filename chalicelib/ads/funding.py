"""Turns what a provider says into a funded or a held ad, exactly once.

A webhook, the return page and the sweep all end in `reconcile`, which asks the provider itself.
So events may come in any order, any number of times, or never.
"""

from chalicelib.ads import advertisers, letters, pictures, pool, service
from chalicelib.ads.models import Ad, AdListing, AdOrder, OrderState, ProviderReference
from chalicelib.ads.payments import PROVIDERS
from chalicelib.ads.payments.provider import CheckoutNews, Payment, Reversal
from chalicelib.core import clock
from chalicelib.core.telemetry import measure
from chalicelib.core.work import Work

# A reversal of a payment that we never hear of belongs to something else on the same account.
_STRAY_KEPT_SECONDS = 90 * clock.DAY


def hear(work: Work, provider: str, news: CheckoutNews | Reversal | None) -> None:
    if isinstance(news, Reversal):
        _note_reversal(work, provider, news)
    elif news:
        reference = work.get(ProviderReference.key(provider, news.checkout_id))
        if order := _order_of(work, reference):
            reconcile(work, order)


def is_final(order: AdOrder) -> bool:
    """Failed and expired orders are not: money that does arrive must never be ignored."""
    return order.state in (OrderState.PAID, OrderState.MISMATCHED)


def reconcile(work: Work, order: AdOrder) -> None:
    if is_final(order):
        return
    payment = PROVIDERS[order.provider].look_up(order.checkout_id)
    if payment.state is OrderState.PAID:
        _take(work, order, payment)
    elif order.state not in (payment.state, OrderState.EXPIRED):
        order.state = payment.state
        work.save(order)


def _take(work: Work, order: AdOrder, payment: Payment) -> None:
    order.payment_id, order.taken = payment.id, str(payment.money)
    order.paid_at, order.expires_at = work.now, None
    work.save(order)
    for provider_id in (order.checkout_id, payment.id):
        reference = work.get_or_new(ProviderReference.key(order.provider, provider_id))
        reference.order_id, reference.expires_at = order.id, None
        work.save(reference)
    ad = work.need(Ad.key(order.ad_id), "ad")
    if payment.money != order.quote.price:
        _raise_mismatch(work, order, f"with {order.taken}")
    elif not ad.email:
        _raise_mismatch(work, order, "after its advertiser deleted their account")
    else:
        order.state = OrderState.PAID
        order.reversal = next(iter(reference.reversals.values()), None)
        _fund(work, ad, order)


def _fund(work: Work, ad: Ad, order: AdOrder) -> None:
    is_first = not ad.paid_orders
    # Judged by when the top-up was ordered, so that a slow bank cannot expire the old taps.
    if ad.has_ended(order.made_at):
        pool.replace(work, ad, order.quote.taps)
    else:
        pool.add(work, ad, order.quote.taps)
    ad.paid_orders.append(order.id)
    ad.taps_bought += order.quote.taps
    ad.weeks_waiting += order.quote.weeks
    if is_first:
        _publish(work, ad)
    letters.send_receipt(work, ad, order)
    if order.reversal:
        _hold_for_reversal(work, ad, order)
    else:
        service.store(work, ad)


def _publish(work: Work, ad: Ad) -> None:
    ad.expires_at = None
    if ad.picture:
        pending = pictures.pending_key(ad.picture)
        if not pictures.copy(pending, pictures.public_key(ad.picture)):
            ad.picture = None
        pictures.discard(work, pending)
    advertisers.ensure(work, ad.email)
    for partition in (AdListing.ALL, AdListing.of_advertiser(ad.advertiser_id)):
        _add_to_list(work, partition, ad.id)
    service.submit(work, ad)


def _raise_mismatch(work: Work, order: AdOrder, how: str) -> None:
    order.state = OrderState.MISMATCHED
    _add_to_list(work, AdListing.MISMATCHES, order.id)
    problem = f"An order for {order.quote.price} was paid {how}, so it is not funded."
    letters.tell_operator_of_payment(work, order, problem)
    work.after_commit(lambda: measure("PaymentMismatches"))


def _note_reversal(work: Work, provider: str, reversal: Reversal) -> None:
    reference = work.get_or_new(
        ProviderReference.key(provider, reversal.payment_id),
        expires_at=work.now + _STRAY_KEPT_SECONDS,
    )
    if reversal.id in reference.reversals:
        return
    reference.reversals[reversal.id] = reversal.kind
    work.save(reference)
    order = _order_of(work, reference)
    if order and order.state is OrderState.PAID:
        order.reversal = reversal.kind
        work.save(order)
        _hold_for_reversal(work, work.need(Ad.key(order.ad_id), "ad"), order)


def _hold_for_reversal(work: Work, ad: Ad, order: AdOrder) -> None:
    reason = f"The payment of {order.quote.price} for this ad was {order.reversal}."
    service.hold(work, ad, reason)
    letters.tell_operator_of_payment(work, order, f"{ad.wording.brand} is on hold. {reason}")


def _order_of(work: Work, reference: ProviderReference | None) -> AdOrder | None:
    return work.get(AdOrder.key(reference.order_id)) if reference and reference.order_id else None


def _add_to_list(work: Work, partition: str, listed_id: str) -> None:
    work.save(AdListing.at(partition, f"{work.now:011d}#{listed_id}").new(listed_id=listed_id))
