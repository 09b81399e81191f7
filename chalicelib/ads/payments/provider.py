"""What we need of a payment provider."""

from dataclasses import dataclass
from typing import Annotated, Literal, Protocol

from pydantic import Field

from chalicelib.ads.models import OrderState
from chalicelib.ads.money import Money
from chalicelib.core.calls import Call
from chalicelib.core.errors import Refusal

# Stripe's own bound. An id becomes part of a key, which DynamoDB limits.
ProviderId = Annotated[str, Field(max_length=255)]


@dataclass(frozen=True)
class Sale:
    order_id: str
    price: Money
    description: str
    email: str
    return_url: str
    cancel_url: str


@dataclass(frozen=True)
class Checkout:
    id: str
    url: str


@dataclass(frozen=True)
class Payment:
    """A checkout as the provider describes it now."""

    state: OrderState
    id: str
    money: Money


@dataclass(frozen=True)
class CheckoutNews:
    """Something happened to a checkout. What it was is asked of the provider, not of the event."""

    checkout_id: str


@dataclass(frozen=True)
class Reversal:
    payment_id: str
    kind: Literal["refunded", "disputed"]
    # The same for every delivery of one refund or dispute.
    id: str


class ProviderDown(Refusal):
    def __init__(self) -> None:
        message = "We could not reach the payment service. Please try again in a moment."
        super().__init__("payments_down", message, 503)


class BadWebhook(Refusal):
    def __init__(self) -> None:
        super().__init__("bad_signature", "That is not an event that the provider signed.", 400)


class Provider(Protocol):
    name: str
    largest_amount: int

    def can_charge(self, currency: str) -> bool:
        """Whether it has keys, and takes this currency."""

    def start(self, sale: Sale) -> Checkout: ...

    def look_up(self, checkout_id: str) -> Payment: ...

    def read_webhook(self, call: Call) -> CheckoutNews | Reversal | None:
        """Verify the raw body. An event of no interest gives None."""
