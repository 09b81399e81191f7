import json

import pytest

from chalicelib.core import media
from tests.ads.shop import OPERATOR_EMAIL, Shop, mails_to, showing, tap
from tests.support.client import Client

NEW = "office@example.org"


def is_stored(town, text):
    return text in json.dumps(list(town.cloud.database.items()), default=str)


def test_ads_move_with_their_numbers_and_later_mail_follows(town, shop):
    ad, old, old_link = shop.advertise(), shop.email, shop.token
    tap(town.player("Ada"), ad)
    before = shop.dashboard(ad)

    shop.move_to(NEW)

    assert shop.get("/api/advertiser/ads").ok["email"] == NEW
    assert shop.dashboard(ad) == before
    assert showing(town) == [ad]
    assert Client(town).post("/api/advertiser/links", {"token": old_link}).code == "link_expired"
    assert "#pass=" not in mails_to(town, old, "new address")[0].text
    town.wait(days=1)
    assert (len(mails_to(town, old, "Daily report")), len(shop.mails("Daily report"))) == (0, 1)
    assert not is_stored(town, old)


def test_moving_to_an_address_that_has_ads_joins_the_accounts(town, shop, provider):
    office = Shop(town, provider, NEW)
    ads = {shop.advertise(), office.advertise()}
    shop.move_to(NEW)
    assert set(shop.own_ads()) == set(office.own_ads()) == ads


@pytest.mark.parametrize("wrong", ["code", "new_code"])
def test_a_move_needs_both_mailboxes_and_a_slip_spoils_neither_code(shop, wrong):
    shop.advertise()
    form = shop.moving_form(NEW)
    refused = shop.post("/api/advertiser/moves", form | {wrong: "guess"})
    assert refused.code == "wrong_code"
    assert (NEW in refused.text) == (wrong == "new_code")
    assert shop.get("/api/advertiser/ads").ok["email"] == shop.email
    assert shop.post("/api/advertiser/moves", form).status == 200


def test_a_code_agrees_to_one_destination(shop):
    shop.advertise()
    elsewhere = shop.moving_form("thief@example.org")
    agreed = shop.moving_form(NEW)
    assert shop.post("/api/advertiser/moves", elsewhere | {"code": agreed["code"]}).status == 403


@pytest.mark.parametrize("email", ["BUKA@example.org", "no address"])
def test_the_new_address_must_be_another_real_one(shop, email):
    shop.advertise()
    assert shop.post("/api/advertiser/move-codes", {"email": email}).code == "bad_email"


def test_more_ads_than_one_transaction_holds_all_move_and_all_end(town, shop):
    ads = set()
    for _ in range(34):
        ads.add(shop.advertise())
        town.wait(minutes=3)
    shop.move_to(NEW)
    assert set(shop.own_ads()) == ads
    shop.delete_account()
    assert showing(town) == []
    assert not is_stored(town, "buka@example.org")
    assert not is_stored(town, NEW)


def test_deleting_ends_the_ads_erases_the_advertiser_and_keeps_the_books(town, shop):
    ad, ada = shop.advertise(), town.player("Ada")
    before = shop.dashboard(ad)
    assert shop.post("/api/advertiser/deletions", {"code": "123456"}).code == "code_expired"

    shop.delete_account()

    assert shop.get("/api/advertiser/ads").status == 401
    assert showing(town) == []
    assert tap(ada, ad)["outcome"] == "ad_stopped"
    sent = len(town.mails)
    town.wait(days=2)
    assert len(town.mails) == sent
    assert media.read(before["ad"]["picture_url"].lstrip("/")) is None
    assert not is_stored(town, shop.email)
    (case,) = town.operator().get("/api/ops/ads?list=all").ok["cases"]
    assert (case["email"], case["ad"]["status"], case["orders"]) == ("", "ended", before["orders"])


def test_only_the_device_that_deleted_the_account_gets_its_reply_again(town, shop):
    shop.advertise()
    path, form, cookies = "/api/advertiser/deletions", shop.deletion_form(), dict(shop.cookies)
    assert shop.post(path, form, key="once").status == 200

    shop.cookies = cookies
    assert shop.post(path, form, key="once").status == 200
    assert shop.post(path, form, key="twice").code == "advertiser_sign_in"
    assert Client(town).post(path, form, key="once").code == "advertiser_sign_in"
    assert len(shop.mails("deleted")) == 1


def test_an_address_that_comes_back_starts_afresh_and_old_links_stay_dead(town, shop):
    shop.advertise()
    old_link = shop.token
    shop.delete_account()
    ad = shop.advertise()
    assert shop.own_ads() == [ad]
    assert Client(town).post("/api/advertiser/links", {"token": old_link}).code == "link_expired"


def test_a_top_up_paid_after_deletion_goes_to_the_operator_to_refund(town, shop):
    top_up = shop.top_up(shop.advertise())
    shop.delete_account()
    shop.pay(top_up)
    assert showing(town) == []
    assert shop.come_back(top_up)["order"]["state"] == "mismatched"
    assert "deleted their account" in mails_to(town, OPERATOR_EMAIL, "needs a look")[0].text


def test_a_refund_after_deletion_is_still_noted(town, shop, provider):
    order = shop.book()
    shop.pay(order)
    shop.follow_link()
    shop.delete_account()
    assert provider.deliver(provider.refund(order.checkout)).status == 200
    assert shop.come_back(order)["order"]["reversal"] == "refunded"


def test_an_ad_paid_for_during_a_move_is_not_left_without_an_account(town, shop):
    first, second = shop.advertise(), shop.book()
    form = shop.moving_form(NEW)
    town.before_next_commit(lambda: shop.pay(second))
    assert shop.post("/api/advertiser/moves", form).status == 200
    assert set(shop.own_ads()) == {first, second.ad}
