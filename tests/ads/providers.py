"""Both payment providers on loopback, with the same controls for a test."""

import hmac
import json
from urllib.parse import parse_qsl

from chalicelib.local.checkout import till


class Provider:
    is_down = False

    def __init__(self, town):
        self.town = town

    def answer(self, path, body):
        return (500, "{}") if self.is_down else (200, json.dumps(self.reply(path, body)))

    def deliver(self, body, headers=None):
        headers = self.headers(body) if headers is None else headers
        return self.town.visitor.post(f"/api/webhooks/{self.name}", raw=body, headers=headers)


class Stripe(Provider):
    name = "stripe"
    secret = "whsec_test"
    bank_said_no = False

    def connect(self, address):
        self.town.set_parameters(
            stripe_secret_key="sk_test", stripe_webhook_secret=self.secret, stripe_api_base=address
        )

    def reply(self, path, body):
        if body:
            return till.create(dict(parse_qsl(body.decode())), "http://127.0.0.1").model_dump()
        if path.startswith("/v1/payment_intents/"):
            return {"status": "requires_payment_method" if self.bank_said_no else "processing"}
        return till.find(path.removeprefix("/v1/checkout/sessions/")).model_dump()

    def return_url(self, checkout):
        return till.find(checkout).success_url

    def charge(self, checkout, amount=None, currency=None):
        session = till.find(checkout)
        session.amount_total = amount or session.amount_total
        session.currency = (currency or session.currency).lower()
        till.pay(session)

    def wait_for_bank(self, checkout):
        session = till.find(checkout)
        till.pay(session)
        session.payment_status = "unpaid"
        till.save(session)

    def decline(self, checkout):
        self.wait_for_bank(checkout)
        self.bank_said_no = True

    def success(self, checkout, kind="completed"):
        """An event that claims success, whatever the session really says."""
        session = till.find(checkout).model_dump() | {"payment_status": "paid", "name": "Adéọlá"}
        return till.event(f"checkout.session.{kind}", session)

    def refund(self, checkout):
        return till.event("charge.refunded", till.charge_of(till.find(checkout)))

    def dispute(self, checkout):
        dispute = {"id": "dp_1", "payment_intent": till.find(checkout).payment_intent}
        return till.event("charge.dispute.created", dispute)

    def headers(self, body, secret=None, age_seconds=0):
        return {"Stripe-Signature": till.signature(body, secret or self.secret, age_seconds)}


class Paystack(Provider):
    name = "paystack"
    secret = "sk_test_paystack"

    def connect(self, address):
        self.transactions = {}
        self.town.set_parameters(paystack_secret_key=self.secret, paystack_api_base=address)

    def reply(self, path, body):
        if path == "/transaction/initialize":
            form = json.loads(body)
            self.transactions[form["reference"]] = form | {"status": "abandoned"}
            data = {"authorization_url": f"http://127.0.0.1/{form['reference']}"}
        else:
            data = self.transactions[path.removeprefix("/transaction/verify/")]
        return {"status": True, "data": data}

    def return_url(self, checkout):
        return self.transactions[checkout]["callback_url"]

    def charge(self, checkout, **changes):
        self.transactions[checkout] |= {"status": "success"} | changes

    def wait_for_bank(self, checkout):
        self.charge(checkout, status="pending")

    def decline(self, checkout):
        self.charge(checkout, status="failed")

    def success(self, checkout):
        claimed = {"reference": checkout, "status": "success", "customer": {"name": "Adéọlá"}}
        return _event("charge.success", claimed)

    def refund(self, checkout):
        return _event("refund.processed", {"transaction_reference": checkout, "id": 1})

    def dispute(self, checkout):
        return _event("charge.dispute.create", {"id": 1, "transaction": {"reference": checkout}})

    def headers(self, body, secret=None):
        key = (secret or self.secret).encode()
        return {"x-paystack-signature": hmac.new(key, body, "sha512").hexdigest()}


def _event(kind, data):
    return json.dumps({"event": kind, "data": data}, indent=2, ensure_ascii=False).encode()
