"""Accounts, friends, wallets and moderation."""

from tests.support.client import Client
from tests.support.player import PASSWORD
from tests.support.social import AVATAR, befriend, build_house, hug, say
from tests.tour.cast import done


def emailed_code(town, address):
    return next(mail for mail in reversed(town.mails) if mail.to == address).subject[-6:]


def keep_accounts(cast):
    town, leaver = cast.town, cast.town.player("Leaver", gender="woman")
    laptop, email = Client(town), {"email": leaver.email}
    done(laptop.post("/api/accounts/lookup", email))
    answers = {"name": "Efe", "birth_date": "1990-05-17", "password": PASSWORD}
    done(laptop.post("/api/accounts/checks", email | answers))
    done(laptop.post("/api/password-codes", email))
    reset = email | {"password": PASSWORD, "code": emailed_code(town, leaver.email)}
    done(laptop.post("/api/password-resets", reset))
    done(laptop.delete("/api/sessions"))
    done(leaver.post("/api/sessions", email | {"password": PASSWORD}))
    done(leaver.post("/api/gifts", {"to": cast.ada.id, "amount": 7_50}))
    done(leaver.post("/api/account/deletion", {"password": PASSWORD}))


def make_friends(cast):
    ada, bayo, chai, kavya = cast.ada, cast.bayo, cast.chai, cast.kavya
    done(ada.put("/api/avatar", AVATAR))
    befriend(ada, bayo)
    done(chai.post("/api/friends", {"name": ada.name}))
    befriend(bayo, chai)
    done(bayo.delete(f"/api/friends/{chai.id}"))
    done(bayo.put("/api/friends/hiding", {"hidden": True}))
    done(ada.post("/api/friends/arrivals"))
    done(kavya.put(f"/api/blocks/{chai.id}"))
    done(kavya.delete(f"/api/blocks/{chai.id}"))
    done(hug(ada, chai, "handshake"))
    cast.do("thanked")
    done(build_house(bayo, sign="Ilé Báyọ̀"))
    done(ada.get(f"/api/public/avatars?ids={ada.id}.{bayo.id}"))
    done(ada.get("/api/public/ghost-faces"))
    for path in ("players/{}", "public/players/{}/badges", "public/players/{}/renown"):
        done(bayo.get(f"/api/{path.format(ada.id)}"))


def handle_money(cast):
    ada = cast.ada
    done(ada.post("/api/gifts", {"to": cast.bayo.id, "amount": 12_34}))
    for name in ("Rent", "Shoes"):
        pot = ada.post("/api/pots", {"name": name, "goal": 900_00}).ok["pots"][-1]["id"]
        done(ada.post(f"/api/pots/{pot}/deposits", {"amount": 40_00}))
    done(ada.post(f"/api/pots/{pot}/withdrawals", {"amount": 15_00}))
    done(ada.delete(f"/api/pots/{pot}"))
    cast.do("popped_balloon")


def moderate(cast):
    ada, root, troll = cast.ada, cast.town.root, cast.town.player("Troll")
    message = say(troll, "<b>Cheap mint</b>").ok["id"]
    for kind, thing in (("message", message), ("player", troll.id)):
        report = {"kind": kind, "id": thing, "reason": "spam", "note": "All evening"}
        done(ada.post("/api/reports", report))
    reports = root.get("/api/ops/reports?state=open").ok["reports"]
    about_message = next(each for each in reports if "Cheap" in each["evidence"]["text"])
    done(root.post(f"/api/ops/reports/{about_message['id']}/verdict", {"outcome": "removed"}))
    done(ada.put(f"/api/blocks/{troll.id}"))

    done(root.post("/api/ops/player-searches", {"text": troll.email}))
    file = f"/api/ops/players/{troll.id}"
    orders = {"name": {"name": "Lamb"}, "mute": {"hours": 48}, "ban": {"banned": True}}
    for action, order in orders.items():
        done(root.post(f"{file}/{action}", order | {"reason": "Spam"}))
    done(root.get(file))
    _ban_and_delete(cast)
    done(root.get(f"{file}/history"))
    done(root.delete("/api/ops/sessions"))
    # A one-time code works once, so the next sign-in needs the next one.
    cast.town.wait(seconds=30)


def _ban_and_delete(cast):
    cheat, order = cast.town.player("Cheat"), {"banned": True, "reason": "Scripts"}
    done(cast.town.root.post(f"/api/ops/players/{cheat.id}/ban", order))
    done(cheat.post("/api/account/access", {"email": cheat.email, "password": PASSWORD}))
    done(cheat.post("/api/account/deletion", {"password": PASSWORD}))
