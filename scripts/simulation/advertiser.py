"""Books ads, and plays the Stripe that takes the money."""

import base64
import io
from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import patch

from PIL import Image

from chalicelib.ads.models import OrderState
from chalicelib.ads.money import Money
from chalicelib.ads.payments.provider import Checkout, Payment, Sale
from chalicelib.ads.payments.stripe_checkout import StripeCheckout
from chalicelib.local.checkout import till
from simulation.browser import Browser, Network
from simulation.tuning import AD_PRICE

_WEBHOOK_SECRET = "whsec_simulated"


class Advertiser:
    def __init__(self, network: Network) -> None:
        self._network = network
        self._prices: dict[str, Money] = {}
        self._paid: set[str] = set()

    @contextmanager
    def standing_in_for_stripe(self) -> Iterator[None]:
        self._network.hosting.cloud.parameters.update(
            stripe_secret_key="sk_test_simulated",
            stripe_webhook_secret=_WEBHOOK_SECRET,
            operator_email="operator@example.org",
        )
        with patch.multiple(StripeCheckout, start=self._start, look_up=self._look_up):
            yield

    def advertise(self) -> None:
        network, browser = self._network, Browser(self._network)
        booking = {
            "email": f"shop{len(self._prices)}@example.org",
            "brand": "Corner Shop",
            "headline": "Open all night",
            "picture": _picture(),
            "weekly_budget": AD_PRICE,
            "weeks": 1,
            "robot_token": "local",
        }
        if order := browser.post("/api/ads", booking):
            checkout_id = order["checkout_url"].rpartition("/")[2]
            self._paid.add(checkout_id)
            event = till.event("checkout.session.completed", {"id": checkout_id})
            headers = {"stripe-signature": till.signature(event, _WEBHOOK_SECRET)}
            # A webhook may be lost, or come twice at once.
            for _ in range(network.dice.choice((0, 1, 1, 2, 2))):
                network.scheduler.spawn(
                    lambda: browser.deliver("/api/webhooks/stripe", headers, event)
                )

    def _start(self, sale: Sale) -> Checkout:
        checkout_id = f"cs_{sale.order_id}"
        self._prices[checkout_id] = sale.price
        return Checkout(checkout_id, f"http://127.0.0.1/checkout/{checkout_id}")

    def _look_up(self, checkout_id: str) -> Payment:
        state = OrderState.PAID if checkout_id in self._paid else OrderState.OPEN
        return Payment(state, f"pi_{checkout_id}", self._prices[checkout_id])


def _picture() -> str:
    file = io.BytesIO()
    Image.new("RGB", (120, 50), "orange").save(file, "JPEG")
    return base64.b64encode(file.getvalue()).decode()
