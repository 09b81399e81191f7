from chalicelib.core import table
from chalicelib.social.models import Circle
from chalicelib.social.rules import SocialRules
from tests.support.player import PASSWORD
from tests.support.racing import at_once
from tests.support.social import befriend, circle, pushed


def test_a_request_by_name_becomes_a_friendship_that_outlasts_the_town(town):
    ada, bayo = town.player("Ada"), town.player("Bayo")
    heard = bayo.connect()
    assert ada.post("/api/friends", {"name": " BAYO "}).code is None
    assert pushed(heard, "friend_request")[0]["sender"]["name"] == "Ada"
    assert (circle(ada, "asked"), circle(bayo, "asked_by"), circle(ada)) == (["Bayo"], ["Ada"], [])
    bayo.put(f"/api/friends/{ada.id}")
    town.wait(hours=2)
    assert (circle(ada), circle(bayo), circle(bayo, "asked_by")) == (["Bayo"], ["Ada"], [])
    bayo.delete(f"/api/friends/{ada.id}")
    assert circle(ada) == circle(bayo) == []


def test_two_who_ask_each_other_at_once_are_friends(town):
    ada, bayo = town.player("Ada"), town.player("Bayo")
    town.timers = False
    at_once(lambda: ada.put(f"/api/friends/{bayo.id}"), lambda: bayo.put(f"/api/friends/{ada.id}"))
    assert (circle(ada), circle(bayo)) == (["Bayo"], ["Ada"])


def test_requests_that_cannot_go_anywhere(town):
    town.configure(SocialRules, most_friends=1)
    ada, bayo, chidi = town.player("Ada"), town.player("Bayo"), town.player("Chidi")
    assert ada.put(f"/api/friends/{ada.id}").code == "yourself"
    assert ada.put("/api/friends/nobody").code == "not_found"
    assert ada.post("/api/friends", {"name": "Nobody"}).code == "not_found"
    ada.put(f"/api/friends/{chidi.id}")
    befriend(ada, bayo)
    assert chidi.put(f"/api/friends/{ada.id}").code == "too_many_friends"


def test_each_town_says_which_friends_are_in_it(town):
    ada, bayo = town.player("Ada"), town.player("Bayo")
    befriend(ada, bayo)
    heard = ada.connect()
    bayo.post("/api/friends/arrivals")
    bayo.post("/api/friends/arrivals")
    assert pushed(heard, "friend_moved") == [{"id": bayo.id, "spot": None}]
    assert ada.post("/api/friends/arrivals").ok["friends"][0]["in_town"]
    town.end_hour()
    assert not ada.post("/api/friends/arrivals").ok["friends"][0]["in_town"]


def test_the_people_list_has_this_towns_ghosts_and_hunters(town):
    ada, bayo, _away = town.ghost("Ada"), town.hunter("Bayo"), town.player("Chidi")
    for player in (ada, bayo):
        player.post("/api/friends/arrivals")
    people = town.visitor.get("/api/public/people").ok["people"]
    assert {each["name"]: each["role"] for each in people} == {"Ada": "ghost", "Bayo": "hunter"}
    town.end_hour()
    assert town.visitor.get("/api/public/people").ok["people"] == []


def test_someone_who_leaves_is_taken_off_every_list(town):
    ada, bayo, chidi = town.player("Ada"), town.player("Bayo"), town.player("Chidi")
    befriend(ada, bayo)
    ada.put(f"/api/friends/{chidi.id}")
    assert ada.post("/api/account/deletion", {"password": PASSWORD}).code is None
    assert [table.get(Circle.key(other.id)).ties for other in (bayo, chidi)] == [set(), set()]
    assert table.get(Circle.key(ada.id)) is None
