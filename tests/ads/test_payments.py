from itertools import permutations

import pytest

from chalicelib.ads.rules import AdRules
from chalicelib.core import media, table
from tests.ads.providers import Paystack, Stripe
from tests.ads.shop import OPERATOR_EMAIL, booking, mails_to, plain_picture, showing
from tests.support.racing import at_once

EVERY_ORDER = list(permutations(["success", "refund", "dispute"]))

both = pytest.mark.parametrize("provider", [Stripe, Paystack], indirect=True)
paystack = pytest.mark.parametrize("provider", [Paystack], indirect=True)


def pending_picture():
    (ad,) = [row for row in table.scan(None)[0] if row["kind"]["S"] == "ad"]
    return f"pending/ads/{ad['picture']['S']}"


def assert_funded_once(shop, order):
    assert len(shop.mails("receipt")) == 1
    shop.follow_link()
    board = shop.dashboard(order.ad)
    assert (board["taps_left"], len(board["orders"])) == (200, 1)


@both
def test_a_paid_ad_goes_live_and_everyone_is_told(town, shop):
    order = shop.book()
    assert showing(town) == []
    assert town.mails == []
    shop.pay(order)
    assert showing(town) == [order.ad]
    assert "₦5,000" in shop.mails("receipt")[0].text
    assert "01 January 2027" in shop.mails("Your ad is live")[0].text
    assert len(mails_to(town, OPERATOR_EMAIL, "New ad: Corner Buka")) == 1


@both
def test_duplicate_events_fund_once_even_at_the_same_moment(town, shop, provider):
    order = shop.book()
    provider.charge(order.checkout)
    event = provider.success(order.checkout)
    town.timers = False
    replies = at_once(*[lambda: provider.deliver(event)] * 4, lambda: shop.come_back(order))
    town.timers = True
    assert [reply.status for reply in replies[:4]] == [200] * 4
    assert provider.deliver(event).status == 200
    assert_funded_once(shop, order)


@both
@pytest.mark.parametrize("events", EVERY_ORDER, ids="-".join)
def test_a_reversed_payment_ends_up_held_in_any_order(town, shop, provider, events):
    order = shop.book()
    provider.charge(order.checkout)
    for kind in events:
        assert provider.deliver(getattr(provider, kind)(order.checkout)).status == 200
    assert showing(town) == []
    assert_funded_once(shop, order)
    assert shop.dashboard(order.ad)["ad"]["status"] == "held"


@both
@pytest.mark.parametrize(("kind", "word"), [("refund", "refunded"), ("dispute", "disputed")])
def test_a_reversal_holds_the_ad_once(town, shop, provider, kind, word):
    order = shop.book()
    shop.pay(order)
    event = getattr(provider, kind)(order.checkout)
    provider.deliver(event)
    assert showing(town) == []
    assert word in shop.mails("on hold")[0].text
    assert word in mails_to(town, OPERATOR_EMAIL, "payment")[0].text
    assert town.operator().post(f"/api/ops/ads/{order.ad}/release", {"edition": 1}).ok
    provider.deliver(event)
    assert showing(town) == [order.ad]


@both
def test_a_tampered_or_unsigned_event_is_refused(town, shop, provider):
    order = shop.book()
    provider.charge(order.checkout)
    event = provider.success(order.checkout)
    assert "Adéọlá".encode() in event
    forgeries = [
        (event.replace(b"Ad", b"Ed"), provider.headers(event)),
        (event.replace(b"Ad", b"\xffd"), provider.headers(event)),
        (event, provider.headers(event, secret="another")),
        (event, dict.fromkeys(provider.headers(event), "t=é,v1=é")),
        (event, {}),
    ]
    assert [provider.deliver(*forgery).status for forgery in forgeries] == [400] * 5
    assert showing(town) == []
    assert provider.deliver(event).status == 200
    assert showing(town) == [order.ad]


def test_a_stale_stripe_signature_is_refused(town, shop, provider):
    order = shop.book()
    provider.charge(order.checkout)
    event = provider.success(order.checkout)
    assert provider.deliver(event, provider.headers(event, age_seconds=301)).status == 400
    assert showing(town) == []


@both
def test_a_stale_event_does_not_bring_a_finished_ad_back(town, shop, provider):
    order = shop.book()
    shop.pay(order)
    town.wait(days=200)
    town.cloud.database.expire(town.now)
    assert provider.deliver(provider.success(order.checkout)).status == 200
    assert showing(town) == []
    assert len(shop.mails("receipt")) == 1


@both
@pytest.mark.parametrize("wrong", [{"amount": 5_000}, {"currency": "USD"}], ids=str)
def test_the_wrong_money_funds_nothing_and_operators_are_told(town, shop, provider, wrong):
    order = shop.book()
    provider.charge(order.checkout, **wrong)
    for _ in range(2):
        assert provider.deliver(provider.success(order.checkout)).status == 200
    assert showing(town) == []
    (notice,) = mails_to(town, OPERATOR_EMAIL)
    (listed,) = town.operator().get("/api/ops/ad-mismatches").ok["orders"]
    assert listed["taken"] == ("₦50" if "amount" in wrong else "$5,000")
    assert listed["taken"] in notice.text


@both
def test_a_signed_event_is_believed_only_when_the_provider_agrees(town, shop, provider):
    order = shop.book()
    provider.wait_for_bank(order.checkout)
    provider.deliver(provider.success(order.checkout))
    assert showing(town) == []
    assert shop.come_back(order)["order"]["state"] == "processing"
    shop.pay(order)
    shop.pay(order)
    assert_funded_once(shop, order)


def test_a_checkout_completed_unpaid_is_funded_once_by_two_later_successes(town, shop, provider):
    order = shop.book()
    provider.wait_for_bank(order.checkout)
    assert provider.deliver(provider.success(order.checkout, "completed")).status == 200
    assert showing(town) == []
    provider.charge(order.checkout)
    for _ in range(2):
        event = provider.success(order.checkout, "async_payment_succeeded")
        assert provider.deliver(event).status == 200
    assert_funded_once(shop, order)


def test_late_stripe_events_of_any_kind_change_nothing(town, shop, provider):
    order = shop.book()
    provider.charge(order.checkout)
    for kind in ("async_payment_succeeded", "expired", "async_payment_failed", "completed"):
        assert provider.deliver(provider.success(order.checkout, kind)).status == 200
        assert showing(town) == [order.ad]
    assert_funded_once(shop, order)


@both
def test_a_declined_payment_is_said_to_have_failed(town, shop, provider):
    order = shop.book()
    provider.decline(order.checkout)
    assert shop.come_back(order)["order"]["state"] == "failed"
    assert showing(town) == []


@both
def test_the_return_page_recovers_a_lost_webhook(town, shop, provider):
    order = shop.book()
    assert shop.come_back(order)["order"]["state"] == "open"
    provider.charge(order.checkout)
    assert shop.come_back(order)["ad"]["status"] == "live"
    assert shop.get("/api/advertiser/ads").status == 401


@both
def test_the_sweep_recovers_a_lost_webhook_even_after_an_outage(town, shop, provider):
    order = shop.book()
    provider.charge(order.checkout)
    provider.is_down = True
    assert provider.deliver(provider.success(order.checkout)).status == 503
    town.wait(hours=26)
    assert showing(town) == []
    provider.is_down = False
    town.wait(hours=1)
    assert showing(town) == [order.ad]


def test_a_slow_bank_keeps_the_picture_waiting(town, shop, provider):
    order = shop.book()
    provider.wait_for_bank(order.checkout)
    town.wait(days=5)
    town.wait(hours=2)
    provider.charge(order.checkout)
    town.wait(days=1)
    assert showing(town) == [order.ad]


def test_an_upload_that_is_never_paid_for_expires(town, shop):
    shop.book()
    key = pending_picture()
    assert media.read(key)
    assert media.read(key.replace("pending/", "media/")) is None
    town.wait(hours=25)
    town.wait(hours=1)
    assert media.read(key) is None
    town.cloud.database.expire(town.now + 121 * 86400)
    assert not {"ad", "ad_order"} & {row["kind"]["S"] for row in table.scan(None)[0]}


@paystack
def test_a_very_late_payment_is_honoured_and_asks_for_the_picture(town, shop):
    order = shop.book()
    town.wait(days=10)
    shop.pay(order)
    assert "upload it again" in shop.mails("receipt")[0].text
    shop.follow_link()
    town.wait(days=1)
    ad = shop.edit(order.ad, picture=plain_picture()).ok
    assert (ad["status"], ad["ends_at"]) == ("live", town.now + 7 * 86400)


@paystack
def test_a_fee_that_paystack_adds_for_the_payer_is_no_mismatch(town, shop, provider):
    order = shop.book()
    provider.charge(order.checkout, amount=5_177_67, requested_amount=5_000_00)
    assert shop.come_back(order)["ad"]["status"] == "live"


def test_an_order_keeps_the_price_that_it_was_made_at(town, shop):
    order = shop.book()
    town.configure(AdRules, currency="USD", mint_price=1, tap_reward=1_00)
    shop.pay(order)
    assert_funded_once(shop, order)
    assert shop.dashboard(order.ad)["ad"]["reward"] == 5_00


def test_nothing_is_booked_without_a_working_provider(town, provider):
    provider.is_down = True
    assert town.visitor.post("/api/ads", booking()).json["error"]["code"] == "payments_down"
    town.configure(AdRules, provider="paystack")
    assert town.visitor.post("/api/ads", booking()).code == "payments_off"
    assert town.visitor.get("/api/public/ad-offer").ok["provider"] is None
