"""Hosted checkouts. An order stays with the provider that it began with."""

from chalicelib.ads.payments.paystack import Paystack
from chalicelib.ads.payments.provider import Provider
from chalicelib.ads.payments.stripe_checkout import StripeCheckout
from chalicelib.ads.rules import AdRules

PROVIDERS: dict[str, Provider] = {"stripe": StripeCheckout(), "paystack": Paystack()}


def for_new_orders(rules: AdRules) -> Provider | None:
    allowed = PROVIDERS.values() if rules.provider == "auto" else [PROVIDERS[rules.provider]]
    return next((provider for provider in allowed if provider.can_charge(rules.currency)), None)


def largest_order(provider: Provider, rules: AdRules) -> int:
    return min(rules.most_an_order, provider.largest_amount)
