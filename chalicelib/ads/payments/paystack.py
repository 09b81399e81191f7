"""Paystack's hosted checkout. The order's id is the reference of its checkout and its payment."""

import hmac
from typing import Generic, TypeVar

from pydantic import ValidationError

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
from chalicelib.core import parameters, web
from chalicelib.core.calls import Call
from chalicelib.core.schema import Schema
from chalicelib.core.telemetry import logger

T = TypeVar("T")

_API_BASE = "https://api.paystack.co"
_CURRENCIES = ("NGN", "GHS", "KES", "ZAR", "USD")
# Anything else, "abandoned" included, can still be paid.
_STATES = {
    "success": OrderState.PAID,
    "failed": OrderState.FAILED,
    "reversed": OrderState.FAILED,
    "pending": OrderState.PROCESSING,
    "processing": OrderState.PROCESSING,
    "queued": OrderState.PROCESSING,
}


class _Reply(Schema, Generic[T]):
    data: T


class _Started(Schema):
    authorization_url: str


class _Transaction(Schema):
    status: str
    amount: int
    currency: str
    # Less than `amount` where the account passes Paystack's fee on to the payer.
    requested_amount: int | None = None


class _Referenced(Schema):
    reference: ProviderId | None = None


class _Subject(_Referenced):
    id: int | ProviderId | None = None
    transaction_reference: ProviderId | None = None
    refund_reference: ProviderId | None = None
    transaction: _Referenced | int | None = None


class _Event(Schema):
    event: str
    data: _Subject


class Paystack:
    name = "paystack"
    largest_amount = 10**11

    def can_charge(self, currency: str) -> bool:
        return parameters.get("paystack_secret_key") is not None and currency in _CURRENCIES

    def start(self, sale: Sale) -> Checkout:
        form = {
            "reference": sale.order_id,
            "email": sale.email,
            "amount": sale.price.amount,
            "currency": sale.price.currency,
            "callback_url": sale.return_url,
            "metadata": {"cancel_action": sale.cancel_url},
        }
        started = _ask(_Reply[_Started], "POST", "/transaction/initialize", form)
        return Checkout(sale.order_id, started.authorization_url)

    def look_up(self, checkout_id: str) -> Payment:
        found = _ask(_Reply[_Transaction], "GET", f"/transaction/verify/{checkout_id}")
        amount = min(found.amount, found.requested_amount or found.amount)
        return Payment(
            state=_STATES.get(found.status, OrderState.OPEN),
            id=checkout_id,
            money=Money(amount=amount, currency=found.currency),
        )

    def read_webhook(self, call: Call) -> CheckoutNews | Reversal | None:
        # The signature holds no time, so a replay is harmless only because orders fund once.
        key = parameters.get("paystack_secret_key")
        sent = call.headers.get("x-paystack-signature", "").encode(errors="replace")
        if key is None or not hmac.compare_digest(sent, _signature(key, call.body)):
            raise BadWebhook
        try:
            event = _Event.model_validate_json(call.body)
        except ValidationError:
            return None
        subject = event.data
        if event.event == "charge.success" and subject.reference:
            return CheckoutNews(subject.reference)
        if event.event == "refund.processed" and subject.transaction_reference:
            refund_id = f"refund/{subject.refund_reference or subject.id}"
            return Reversal(subject.transaction_reference, "refunded", refund_id)
        disputed = getattr(subject.transaction, "reference", None)
        if event.event == "charge.dispute.create" and disputed:
            return Reversal(disputed, "disputed", f"dispute/{subject.id}")
        return None


def _signature(key: str, body: bytes) -> bytes:
    return hmac.new(key.encode(), body, "sha512").hexdigest().encode()


def _ask(shape: type[_Reply[T]], method: str, path: str, form: object = None) -> T:
    url = (parameters.get("paystack_api_base") or _API_BASE) + path
    headers = {"Authorization": f"Bearer {parameters.get('paystack_secret_key')}"}
    try:
        return shape.model_validate_json(web.fetch(method, url, json=form, headers=headers)).data
    except (web.Unreachable, ValidationError) as error:
        logger.warning("Paystack refused a call", kind=type(error).__name__)
        raise ProviderDown from error
