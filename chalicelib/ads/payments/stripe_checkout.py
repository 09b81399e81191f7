"""Stripe Checkout. The SDK is imported on first use, since it slows a cold start."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from chalicelib.ads.models import OrderState
from chalicelib.ads.money import Money
from chalicelib.ads.payments.provider import (
    BadWebhook,
    Checkout,
    CheckoutNews,
    Payment,
    ProviderDown,
    ProviderId,
    Reversal,
    Sale,
)
from chalicelib.core import parameters
from chalicelib.core.calls import Call
from chalicelib.core.schema import Schema
from chalicelib.core.telemetry import logger

if TYPE_CHECKING:
    from stripe import StripeClient
    from stripe.checkout import Session

# Two calls of two tries each must fit inside API Gateway's 29 seconds.
_TIMEOUT_SECONDS = 6
_TOLERANCE_SECONDS = 300
_FAILED_PAYMENTS = ("requires_payment_method", "canceled")


class _Subject(Schema):
    id: ProviderId = ""
    payment_intent: ProviderId | None = None
    amount_refunded: int = 0


class _Data(Schema):
    object: _Subject


class _Event(Schema):
    type: str
    data: _Data


class StripeCheckout:
    name = "stripe"
    largest_amount = 99_999_999

    def can_charge(self, currency: str) -> bool:
        return all(map(parameters.get, ("stripe_secret_key", "stripe_webhook_secret")))

    def start(self, sale: Sale) -> Checkout:
        with _client() as client:
            session = client.v1.checkout.sessions.create(
                {
                    "mode": "payment",
                    "client_reference_id": sale.order_id,
                    "customer_email": sale.email,
                    "success_url": sale.return_url,
                    "cancel_url": sale.cancel_url,
                    "line_items": [
                        {
                            "quantity": 1,
                            "price_data": {
                                "currency": sale.price.currency.lower(),
                                "unit_amount": sale.price.amount,
                                "product_data": {"name": sale.description},
                            },
                        }
                    ],
                },
                {"idempotency_key": sale.order_id},
            )
        return Checkout(session.id, str(session.url))

    def look_up(self, checkout_id: str) -> Payment:
        with _client() as client:
            session = client.v1.checkout.sessions.retrieve(checkout_id)
        payment_id = getattr(session, "payment_intent", None) or session.id
        return Payment(
            state=_state(session, payment_id),
            id=payment_id,
            money=Money(amount=session.amount_total or 0, currency=str(session.currency).upper()),
        )

    def read_webhook(self, call: Call) -> CheckoutNews | Reversal | None:
        import stripe

        header = call.headers.get("stripe-signature")
        secret = parameters.get("stripe_webhook_secret")
        try:
            stripe.WebhookSignature.verify_header(call.body, header, secret, _TOLERANCE_SECONDS)
            event = _Event.model_validate_json(call.body)
        except (stripe.SignatureVerificationError, ValueError) as error:
            raise BadWebhook from error
        subject = event.data.object
        if event.type.startswith("checkout.session."):
            return CheckoutNews(subject.id)
        if event.type == "charge.refunded" and subject.payment_intent:
            # Each partial refund is of the same charge, and raises its total.
            refund_id = f"{subject.id}/{subject.amount_refunded}"
            return Reversal(subject.payment_intent, "refunded", refund_id)
        if event.type == "charge.dispute.created" and subject.payment_intent:
            return Reversal(subject.payment_intent, "disputed", subject.id)
        return None


def _state(session: "Session", payment_id: str) -> OrderState:
    if session.payment_status == "paid":
        return OrderState.PAID
    if session.status == "expired":
        return OrderState.EXPIRED
    if session.status != "complete":
        return OrderState.OPEN
    # A session stays complete and unpaid after a bank says no: only its payment tells.
    with suppress(ProviderDown), _client() as client:
        if client.v1.payment_intents.retrieve(payment_id).status in _FAILED_PAYMENTS:
            return OrderState.FAILED
    return OrderState.PROCESSING


@contextmanager
def _client() -> Iterator["StripeClient"]:
    import requests
    import stripe

    key = parameters.get("stripe_secret_key")
    if key is None:
        raise ProviderDown
    stripe.enable_telemetry = False
    with requests.Session() as connection:
        # A laptop's proxy settings would take the test checkout's calls off the machine.
        connection.trust_env = False
        client = stripe.StripeClient(
            key,
            base_addresses={"api": parameters.get("stripe_api_base") or stripe.DEFAULT_API_BASE},
            http_client=stripe.RequestsClient(timeout=_TIMEOUT_SECONDS, session=connection),
            max_network_retries=1,
        )
        try:
            yield client
        except stripe.StripeError as error:
            logger.warning("Stripe refused a call", kind=type(error).__name__, code=error.code)
            raise ProviderDown from error
