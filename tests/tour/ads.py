"""An advertiser's evening."""

from tests.ads.providers import Paystack
from tests.ads.shop import Shop, plain_picture, tap
from tests.support.web import web_service
from tests.tour.cast import done
from tests.tour.people import emailed_code


def advertise(cast):
    town, shop, root = cast.town, cast.shop, cast.town.root
    ad = shop.advertise()
    done(shop.edit(ad, picture=plain_picture("green"), link="buka.example.org"))
    top_up = shop.top_up(ad)
    shop.pay(top_up)
    receipt = shop.come_back(top_up)["order"]["id"]
    for paused in (True, False):
        done(shop.set_paused(ad, paused))
    done(root.post(f"/api/ops/ads/{ad}/hold", {"reason": "Checking the prices."}))
    done(root.post(f"/api/ops/ads/{ad}/release", {"edition": 2}))

    views = {"viewer": "phone", "seen": {ad: 3}, "opened": ad}
    done(town.visitor.post("/api/ad-views", views))
    tap(cast.ada, ad)
    done(shop.post("/api/advertiser/sign-outs"))
    done(shop.post("/api/advertiser/codes", {"email": shop.email}))
    code = emailed_code(town, shop.email)
    done(shop.post("/api/advertiser/sessions", {"email": shop.email, "code": code}))
    for page in (f"ads/{ad}", f"ads/{ad}/csv", f"receipts/{receipt}"):
        done(shop.get(f"/api/advertiser/{page}"))


def give_up_advertising(cast):
    shop = Shop(cast.town, cast.shop.provider, "stall@example.org")
    shop.advertise(brand="Pepper Stall")
    shop.move_to("kiosk@example.org")
    shop.delete_account()


def hear_from_paystack(cast):
    """About a payment for something other than an ad, which is acknowledged and ignored."""
    paystack = Paystack(cast.town)
    with web_service(paystack.answer) as address:
        paystack.connect(address)
        done(paystack.deliver(paystack.success("elsewhere")))
    cast.town.set_parameters(paystack_secret_key="")
