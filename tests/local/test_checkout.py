import json
from urllib.parse import urlsplit

from chalicelib.local.checkout import till
from tests.ads.shop import booking
from tests.running import serving
from tests.support.web import web_service


def test_the_test_checkout_is_swept_and_can_refund(tmp_path):
    with serving("--testing", "--data", tmp_path) as server:
        server.set_clock(1_798_200_000)
        shop = server.visitor()
        page = urlsplit(shop.ok("POST", "/api/ads", booking(brand="<b>Buka"))["checkout_url"]).path
        assert "&lt;b&gt;Buka" in shop.get(page).text

        shop.post(page, data={"action": "pay_quietly"}, allow_redirects=False)
        assert shop.ok("GET", "/api/billboards")["ads"] == []
        server.set_clock(1_798_200_120)
        assert len(shop.ok("GET", "/api/billboards")["ads"]) == 1

        shop.post(page, data={"action": "refund"}, allow_redirects=False)
        assert shop.ok("GET", "/api/billboards")["ads"] == []


def test_stripe_keys_in_the_environment_replace_the_test_checkout(tmp_path, monkeypatch):
    session = {
        "id": "cs_elsewhere",
        "url": "http://127.0.0.1/pay",
        "status": "complete",
        "payment_status": "paid",
        "amount_total": 5_000_00,
        "currency": "ngn",
    }
    with web_service(lambda path, body: (200, json.dumps(session))) as address:
        monkeypatch.setenv("STRIPE_SECRET_KEY", "sk_test_mine")
        monkeypatch.setenv("STRIPE_WEBHOOK_SECRET", "whsec_mine")
        monkeypatch.setenv("STRIPE_API_BASE", address)
        with serving("--testing", "--data", tmp_path) as server:
            shop = server.visitor()
            assert not shop.ok("GET", "/api/public/ad-offer")["test_checkout"]
            assert shop.ok("POST", "/api/ads", booking())["checkout_url"] == session["url"]
            event = till.event("checkout.session.completed", session)
            headers = {"Stripe-Signature": till.signature(event, "whsec_mine")}
            assert shop.post("/api/webhooks/stripe", data=event, headers=headers).ok
            assert len(shop.ok("GET", "/api/billboards")["ads"]) == 1
