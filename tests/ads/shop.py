"""A business that advertises, acting only through the API and its mailbox."""

import base64
import io
import re
from dataclasses import dataclass

from PIL import Image

from tests.support.client import Client

OPERATOR_EMAIL = "operator@example.org"


def saved(picture, kind="JPEG", **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def encoded(data):
    return base64.b64encode(data).decode()


def plain_picture(colour="orange"):
    return encoded(saved(Image.new("RGB", (120, 50), colour)))


def booking(**changes):
    return {
        "email": "buka@example.org",
        "brand": "Corner Buka",
        "headline": "Jollof all day",
        "link": "https://buka.example.org/",
        "picture": plain_picture(),
        "weekly_budget": 5_000_00,
        "weeks": 1,
        "robot_token": "local",
    } | changes


def showing(town):
    return [ad["id"] for ad in town.visitor.get("/api/billboards").ok["ads"]]


def mails_to(town, address, subject=""):
    return [mail for mail in town.mails if mail.to == address and subject in mail.subject]


def tap(someone, ad_id):
    return someone.post(f"/api/ads/{ad_id}/taps").ok


@dataclass
class Order:
    ad: str
    checkout: str

    @classmethod
    def of(cls, reply):
        return cls(reply.ok["id"], reply.ok["checkout_url"].rpartition("/")[2])


class Shop(Client):
    def __init__(self, town, provider, email="buka@example.org"):
        super().__init__(town)
        self.provider, self.email = provider, email

    def book(self, **changes):
        return Order.of(self.post("/api/ads", booking(**{"email": self.email} | changes)))

    def pay(self, order):
        self.provider.charge(order.checkout)
        assert self.provider.deliver(self.provider.success(order.checkout)).status == 200

    def advertise(self, **changes):
        """Book, pay and follow the emailed link. Returns the ad's id."""
        order = self.book(**changes)
        self.pay(order)
        self.follow_link()
        return order.ad

    def top_up(self, ad_id, weeks=1):
        budget = {"weekly_budget": 5_000_00, "weeks": weeks}
        return Order.of(self.post(f"/api/advertiser/ads/{ad_id}/top-ups", budget))

    def edit(self, ad_id, **changes):
        words = {"brand": "Corner Buka", "headline": "Suya tonight"}
        return self.put(f"/api/advertiser/ads/{ad_id}", words | changes)

    def set_paused(self, ad_id, paused):
        return self.put(f"/api/advertiser/ads/{ad_id}/pause", {"paused": paused})

    def come_back(self, order):
        """What the return page is told."""
        order_id = self.provider.return_url(order.checkout).rpartition("/")[2]
        return self.post(f"/api/ad-orders/{order_id}/checks").ok

    def mails(self, subject=""):
        return mails_to(self.town, self.email, subject)

    @property
    def token(self):
        return re.search(r"/advertiser#pass=(\S+)", self.mails("receipt")[-1].text)[1]

    def follow_link(self):
        assert self.post("/api/advertiser/links", {"token": self.token}).status == 200

    def code(self, address=None):
        return mails_to(self.town, address or self.email, "code is")[-1].subject[-6:]

    def moving_form(self, email):
        assert self.post("/api/advertiser/move-codes", {"email": email}).status == 200
        return {"email": email, "code": self.code(), "new_code": self.code(email)}

    def move_to(self, email):
        assert self.post("/api/advertiser/moves", self.moving_form(email)).status == 200
        self.email = email

    def deletion_form(self):
        assert self.post("/api/advertiser/deletion-codes").status == 200
        return {"code": self.code()}

    def delete_account(self):
        assert self.post("/api/advertiser/deletions", self.deletion_form()).status == 200

    def own_ads(self):
        return [ad["id"] for ad in self.get("/api/advertiser/ads").ok["ads"]]

    def dashboard(self, ad_id):
        return self.get(f"/api/advertiser/ads/{ad_id}").ok
