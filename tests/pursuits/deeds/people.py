from tests.indoors.doing import dance, spray
from tests.places.going import go_into
from tests.support.social import AVATAR, befriend, build_house, hug, say, speak


def chatted(doer, wish):
    to = doer.someone(wish) if wish.subject("city") == "private" else None
    sent = speak(doer.player, to=to) if wish.has("voice") else say(doer.player, "Good day", to=to)
    assert sent.ok
    doer.town.wait(seconds=5)


def befriended(doer, wish):
    befriend(doer.player, doer.stranger())


def greeted(doer, wish):
    assert hug(doer.player, doer.stranger(), wish.subject("hug")).ok


def received(doer, wish):
    assert hug(doer.someone(wish), doer.player).ok


def thanked(doer, wish):
    received(doer, wish)
    gift = doer.player.get("/api/hugs/received").ok["gifts"][0]
    assert doer.player.post(f"/api/hugs/received/{gift['id']}/thanks").code is None


def gave(doer, wish):
    to, amount = doer.someone(wish), wish.amount(1_00)
    if wish.subject("gift") == "gift":
        assert doer.player.post("/api/gifts", {"to": to.id, "amount": amount}).ok
        return
    for reveller in (doer.player, to):
        go_into(reveller, "club")
    assert dance(to).ok
    assert spray(doer.player, to, amount).ok


def changed_look(doer, wish):
    doer.town.wait(seconds=1)
    look = {"outfit": wish.subject("tee", "hoodie", "jersey"), "outfit_colour": doer.town.now % 10}
    assert doer.player.put("/api/avatar", AVATAR | look).ok


def built_house(doer, wish):
    assert build_house(doer.player, shown=False).ok
