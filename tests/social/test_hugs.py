from chalicelib.social.rules import SocialRules
from tests.support.social import hug, pushed


def received(player):
    return player.get("/api/hugs/received").ok["gifts"]


def test_three_a_day_to_one_person_and_a_cap_in_all(town):
    town.configure(SocialRules, hugs_per_day=4)
    ada, bayo, chidi = town.player("Ada"), town.player("Bayo"), town.player("Chidi")
    assert [hug(ada, bayo, kind).ok["left"] for kind in ("hug", "handshake", "hug")] == [2, 1, 0]
    assert hug(ada, bayo).code == "hug_pair_cap"
    assert hug(ada, chidi).ok["left"] == 0
    assert hug(ada, chidi).code == "hug_cap"
    assert hug(ada, ada).code == "yourself"
    town.wait(days=1)
    assert hug(ada, bayo).ok["left"] == 2


def test_my_gifts_takes_one_thank_you_each(town):
    ada, bayo = town.player("Ada"), town.player("Bayo")
    heard = ada.connect()
    hug(ada, bayo, "handshake")
    [gift] = received(bayo)
    assert (gift["giver"]["name"], gift["kind"], gift["thanked"]) == ("Ada", "handshake", False)
    thanks = f"/api/hugs/received/{gift['id']}/thanks"
    assert ada.post(thanks).code == "not_found"
    assert bayo.post(thanks).code is None
    assert bayo.post(thanks).code == "already_thanked"
    assert "Bayo says thank you for the handshake!" in [
        notice["text"] for notice in pushed(heard, "notice")
    ]
    assert received(bayo)[0]["thanked"]


def test_a_gift_leaves_the_list_when_its_days_are_up(town):
    town.configure(SocialRules, gift_days=2)
    ada, bayo = town.player("Ada"), town.player("Bayo")
    hug(ada, bayo)
    town.wait(hours=47)
    assert len(received(bayo)) == 1
    town.wait(hours=1)
    assert received(bayo) == []


def test_mint_given_shows_in_my_gifts(town):
    ada, bayo = town.player("Ada"), town.player("Bayo")
    ada.post("/api/gifts", {"to": bayo.id, "amount": 12_50})
    assert [(gift["kind"], gift["amount"]) for gift in received(bayo)] == [("gift", 12_50)]
