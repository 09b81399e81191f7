import csv
import re

from chalicelib.ads.models import AdTally
from chalicelib.ads.rules import WEEK
from chalicelib.core import media, table
from chalicelib.core.routing import ROUTES
from tests.ads.shop import OPERATOR_EMAIL, Shop, booking, mails_to, plain_picture, showing, tap
from tests.support.client import Client


def test_one_advertiser_cannot_reach_anothers_ad(town, shop, provider):
    ad = shop.advertise()
    before = shop.dashboard(ad)
    rival = Shop(town, provider, "rival@example.org")
    own = rival.advertise()
    rival.book(email=shop.email)
    routes = [route for route in ROUTES if re.match(r"/api/advertiser/.*{id}", route.path)]
    assert len(routes) == 6
    for route in routes:
        target = before["orders"][0]["id"] if "receipts" in route.path else ad
        request = (route.method, route.path.format(id=target), booking(paused=True))
        assert rival.send(*request).code == "not_found"
        assert town.visitor.send(*request).status == 401
    assert [listed["id"] for listed in rival.get("/api/advertiser/ads").ok["ads"]] == [own]
    assert shop.dashboard(ad) == before

    forged = shop.token.partition(".")[0] + "." + rival.token.partition(".")[2]
    assert rival.post("/api/advertiser/links", {"token": forged}).code == "link_expired"


def test_an_emailed_link_works_for_thirty_days(town, shop):
    shop.advertise()
    town.wait(days=30, seconds=-1)
    shop.follow_link()
    town.wait(seconds=1)
    assert shop.post("/api/advertiser/links", {"token": shop.token}).code == "link_expired"
    assert shop.get("/api/advertiser/ads").status == 401


def test_signing_out_everywhere_cancels_emailed_links(shop):
    shop.advertise()
    shop.post("/api/advertiser/sign-outs")
    assert shop.get("/api/advertiser/ads").status == 401
    shop.follow_link()
    shop.post("/api/advertiser/sign-outs", {"everywhere": True})
    assert shop.post("/api/advertiser/links", {"token": shop.token}).code == "link_expired"


def test_a_code_signs_in_once_however_the_email_is_typed(town, shop):
    ads = {shop.advertise(), shop.advertise(email=" Buka@Example.ORG ")}
    laptop = Client(town)
    for email in ("BUKA@example.org", "stranger@example.org"):
        assert laptop.post("/api/advertiser/codes", {"email": email}).ok == {}
    assert mails_to(town, "stranger@example.org") == []
    form = {"email": shop.email, "code": shop.mails("code")[0].subject[-6:]}
    assert laptop.post("/api/advertiser/sessions", form | {"code": "x"}).code == "wrong_code"
    assert laptop.post("/api/advertiser/sessions", form).status == 200
    assert {ad["id"] for ad in laptop.get("/api/advertiser/ads").ok["ads"]} == ads
    assert laptop.post("/api/advertiser/sessions", form).code == "code_expired"


def test_an_edit_is_live_at_once_and_the_old_picture_goes(town, shop):
    ad = shop.advertise()
    old = shop.dashboard(ad)["ad"]["picture_url"]
    assert shop.edit(ad, link="javascript:1").code == "bad_link"
    shop.edit(ad, picture=plain_picture("green"))
    (shown,) = town.visitor.get("/api/billboards").ok["ads"]
    assert shown["headline"] == "Suya tonight"
    assert len(mails_to(town, OPERATOR_EMAIL, "Edited ad")) == 1
    town.wait(hours=1)
    assert media.read(old[1:]) is None
    assert media.read(shown["picture_url"][1:])


def test_a_paused_ad_is_not_shown_and_pays_nothing(town, shop):
    ada, ad = town.player("Ada"), shop.advertise()
    shop.set_paused(ad, True)
    assert (showing(town), tap(ada, ad)["reward"]) == ([], 0)
    shop.set_paused(ad, False)
    assert (showing(town), tap(ada, ad)["reward"]) == ([ad], 5_00)


def test_a_top_up_adds_taps_and_weeks_with_a_receipt_of_its_own(town, shop):
    ad, start = shop.advertise(), town.now
    town.wait(days=3)
    shop.pay(shop.top_up(ad, weeks=2))
    board = shop.dashboard(ad)
    assert (board["taps_left"], board["ad"]["ends_at"]) == (600, start + 3 * WEEK)
    receipt = shop.get(f"/api/advertiser/receipts/{board['orders'][0]['id']}").text
    assert "Paid: ₦10,000" in receipt
    assert "400 rewarded taps (₥2,000)" in receipt


def test_a_top_up_after_the_end_does_not_bring_expired_taps_back(town, shop):
    ad = shop.advertise()
    town.wait(days=8)
    shop.pay(shop.top_up(ad))
    board = shop.dashboard(ad)
    assert (board["taps_left"], board["ad"]["ends_at"]) == (200, town.now + WEEK)
    assert showing(town) == [ad]


def test_a_top_up_ordered_before_the_end_keeps_the_old_taps(town, shop):
    ad = shop.advertise()
    town.wait(days=7, minutes=-1)
    order = shop.top_up(ad)
    town.wait(minutes=5)
    shop.pay(order)
    assert shop.dashboard(ad)["taps_left"] == 400


def test_each_day_is_reported_once_until_the_ad_ends(town, shop):
    ad = shop.advertise()
    tap(town.player("Ada"), ad)
    for _ in range(20):
        tap(town.visitor, ad)
    totals = shop.dashboard(ad)["totals"]
    for _ in range(10):
        town.wait(days=1)
    reports = shop.mails("Daily report")
    assert len(reports) == 8
    assert "Rewarded taps: 1\nFree taps: 20" in reports[0].text
    assert "199 unused taps have expired" in reports[-1].text
    assert all("/advertiser#pass=" in mail.text for mail in shop.mails())
    assert shop.dashboard(ad)["totals"] == totals
    assert len(list(table.every(AdTally, AdTally.partition(ad)))) == 1


def test_the_export_has_every_day_and_no_formula(town, shop):
    ad = shop.advertise(brand="=1+1")
    town.wait(days=1)
    tap(town.player("Ada"), ad)
    rows = csv.DictReader(shop.get(f"/api/advertiser/ads/{ad}/csv").text[1:].splitlines())
    assert [(row["date_utc"], row["brand"], row["paid_taps"]) for row in rows] == [
        ("2026-12-25", "'=1+1", "0"),
        ("2026-12-26", "'=1+1", "1"),
    ]


def test_a_brand_stays_one_line_of_text(town, shop):
    ad = shop.advertise(brand="{other}\r\nBcc: x@example.org")
    assert shop.mails("live")[0].subject == "Your ad is live: {other} Bcc: x@example.org"
    ada = town.player("Ada")
    tap(ada, ad)
    assert ada.history[-1][0] == "Tapped an ad by {other} Bcc: x@example.org"
