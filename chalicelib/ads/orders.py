"""Making an order, and watching it until it is paid or given up."""

from typing import Annotated

from pydantic import Field

from chalicelib.ads import funding, payments, pictures, rules
from chalicelib.ads.models import Ad, AdOrder, OrderState, ProviderReference
from chalicelib.ads.payments.provider import Provider, ProviderDown, Sale
from chalicelib.ads.rules import AdRules, Quote
from chalicelib.core import chance, parameters, switches, tasks
from chalicelib.core.calls import Call
from chalicelib.core.clock import DAY, HOUR, MINUTE
from chalicelib.core.errors import Refusal
from chalicelib.core.schema import Schema
from chalicelib.core.switches import Switches
from chalicelib.core.work import Work

# The ages at which an order is looked up in case its webhook was lost. A checkout lasts a day.
_CHECK_AGES = (2 * MINUTE, 10 * MINUTE, HOUR, 6 * HOUR, 25 * HOUR)
# A bank debit can take two weeks, and is looked up daily.
_LONGEST_WAIT = 30 * DAY
_UNPAID_KEPT = 90 * DAY


class AdBudget(Schema):
    # The settings narrow both, and their refusals quote today's prices.
    weekly_budget: Annotated[int, Field(ge=0, le=10**12)]
    weeks: Annotated[int, Field(ge=0, le=1000)]


class CheckAdOrder(tasks.Task):
    order_id: str


def quote(budget: AdBudget, reward: int) -> Quote:
    switches.require(Switches.current().ads, "Ads")
    ad_rules = AdRules.current()
    limit = payments.largest_order(_provider(), ad_rules)
    return rules.quote(budget.weekly_budget, budget.weeks, reward, limit, ad_rules)


def place(work: Work, call: Call, ad: Ad, quoted: Quote) -> str:
    """Open a checkout for a new ad or a top-up, and return the address to pay at."""
    provider, site = _provider(), parameters.need("site_url")
    # Long, because knowing it is all that the return page asks for.
    order_id = call.once("order id", lambda: chance.new_id(20))
    sale = Sale(
        order_id=order_id,
        price=quoted.price,
        description=f"Newtown billboards: {ad.wording.brand}",
        email=ad.email,
        return_url=f"{site}/advertise/orders/{order_id}",
        cancel_url=f"{site}/advertiser" if ad.paid_orders else f"{site}/advertise?unpaid",
    )
    checkout = call.once("checkout", lambda: provider.start(sale))
    order = AdOrder.key(order_id).new(
        id=order_id,
        ad_id=ad.id,
        quote=quoted,
        provider=provider.name,
        checkout_id=checkout.id,
        made_at=work.now,
    )
    work.save(order)
    work.overwrite(ProviderReference.key(provider.name, checkout.id).new(order_id=order_id))
    tasks.later(work, CheckAdOrder(order_id=order_id), at=work.now + _CHECK_AGES[0])
    return checkout.url


@tasks.handler
def check(work: Work, task: CheckAdOrder) -> None:
    order = work.need(AdOrder.key(task.order_id), "order")
    try:
        funding.reconcile(work, order)
    except ProviderDown:
        is_undecided, pause = True, HOUR
    else:
        is_undecided, pause = order.state is OrderState.PROCESSING, DAY
    if funding.is_final(order):
        return
    ad = work.need(Ad.key(order.ad_id), "ad")
    age = work.now - order.made_at
    if later_ages := [check_age for check_age in _CHECK_AGES if check_age > age]:
        tasks.later(work, task, at=order.made_at + later_ages[0])
    elif is_undecided and age < _LONGEST_WAIT:
        tasks.later(work, task, at=work.now + pause)
        if not ad.paid_orders and ad.picture:
            # The bucket expires a pending picture by its age, which writing it again resets.
            pictures.copy(pictures.pending_key(ad.picture), pictures.pending_key(ad.picture))
    else:
        _give_up(work, order, ad)


def _give_up(work: Work, order: AdOrder, ad: Ad) -> None:
    """Let the rows expire, though not yet: a Paystack checkout can still be paid much later."""
    order.state = OrderState.EXPIRED
    order.expires_at = work.now + _UNPAID_KEPT
    work.save(order)
    reference = work.need(ProviderReference.key(order.provider, order.checkout_id), "order")
    reference.expires_at = order.expires_at
    work.save(reference)
    if not ad.paid_orders and ad.picture:
        pictures.discard(work, pictures.pending_key(ad.picture))
        # After the order, so that an order that can be read always has its ad.
        ad.picture, ad.expires_at = None, order.expires_at + 30 * DAY
        work.save(ad)


def _provider() -> Provider:
    provider = payments.for_new_orders(AdRules.current())
    if provider is None:
        raise Refusal("payments_off", "This town does not take payments for ads yet.", 403)
    return provider
