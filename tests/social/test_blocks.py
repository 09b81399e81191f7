import pytest

from tests.support.social import befriend, circle, hug, say, speak

CONTACTS = {
    "hug": hug,
    "handshake": lambda sender, to: hug(sender, to, "handshake"),
    "message": lambda sender, to: say(sender, "hello", to=to),
    "voice note": lambda sender, to: speak(sender, to=to),
    "gift": lambda sender, to: sender.post("/api/gifts", {"to": to.id, "amount": 100}),
    "request": lambda sender, to: sender.put(f"/api/friends/{to.id}"),
    "request by name": lambda sender, to: sender.post("/api/friends", {"name": to.name}),
}


@pytest.mark.parametrize("contact", CONTACTS.values(), ids=CONTACTS)
def test_a_block_stops_contact_both_ways_until_its_maker_lifts_it(town, contact):
    ada, bayo = town.player("Ada"), town.player("Bayo")
    ada.put(f"/api/blocks/{bayo.id}")
    bayo.delete(f"/api/blocks/{ada.id}")
    assert (contact(ada, bayo).code, contact(bayo, ada).code) == ("blocked", "blocked")
    ada.delete(f"/api/blocks/{bayo.id}")
    assert (contact(ada, bayo).code, contact(bayo, ada).code) == (None, None)


def test_a_block_ends_a_friendship_and_is_shown_only_to_its_maker(town):
    ada, bayo = town.player("Ada"), town.player("Bayo")
    befriend(ada, bayo)
    say(bayo, "hello", to=ada)
    ada.put(f"/api/blocks/{bayo.id}")
    assert circle(ada) == circle(bayo) == ada.get("/api/chat").ok["chats"] == []
    assert (circle(ada, "blocked"), circle(bayo, "blocked")) == (["Bayo"], [])


def test_a_hug_already_on_its_way_meets_the_block(town):
    ada, bayo = town.player("Ada"), town.player("Bayo")
    town.before_next_commit(lambda: ada.put(f"/api/blocks/{bayo.id}"))
    assert hug(bayo, ada).code == "blocked"
