import pytest

from chalicelib.core import table
from chalicelib.core.work import transact
from chalicelib.presence import service
from chalicelib.presence.models import Door
from chalicelib.presence.rules import Pose, PresenceRules
from tests.places.going import go_into
from tests.support.racing import at_once
from tests.support.social import befriend, pushed


def company(player):
    room = player.get("/api/rooms/mine").ok["room"]
    return room and [person["name"] for person in room["people"]]


def test_a_room_hears_who_comes_poses_and_goes(town):
    ada, bayo = town.player("Ada"), town.player("Bayo")
    go_into(ada, "club")
    heard = ada.connect()
    go_into(bayo, "club")
    assert company(ada) == ["Ada", "Bayo"]
    transact(lambda work: service.set_pose(work, bayo.id, Pose(move="spin", partner=ada.id)))
    go_into(bayo, "bank")
    came, posed, went = pushed(heard, "room")
    assert (came["occupant"]["name"], posed["occupant"]["pose"]["move"]) == ("Bayo", "spin")
    assert (went["occupant"], went["version"]) == (None, came["version"] + 2)
    assert (company(ada), company(bayo)) == (["Ada"], ["Bayo"])
    town.end_hour()
    assert company(ada) is None


def test_a_closed_tab_leaves_the_room_and_an_opened_one_returns(town):
    ada, bayo = town.player("Ada"), town.player("Bayo")
    assert bayo.put("/api/rooms/mine").ok["room"] is None
    go_into(ada, "club")
    go_into(bayo, "club")
    bayo.delete("/api/rooms/mine")
    assert company(ada) == ["Ada"]
    for _ in range(2):
        assert bayo.put("/api/rooms/mine").ok["room"]["version"] == 4
    assert company(ada) == ["Ada", "Bayo"]


@pytest.mark.parametrize(("method", "people"), [("DELETE", None), ("PUT", ["Ada"])])
def test_two_tabs_that_close_or_open_together_count_once(town, method, people):
    ada = town.player("Ada")
    club = go_into(ada, "club")
    if method == "PUT":
        ada.delete("/api/rooms/mine")

    def other_tab_goes_first(request):
        if b"place#" in request.body:
            town.cloud.faults.watchers.remove(other_tab_goes_first)
            ada.send(method, "/api/rooms/mine")

    town.cloud.faults.watchers.append(other_tab_goes_first)
    assert ada.send(method, "/api/rooms/mine").code is None
    assert company(ada) == people
    assert table.get(Door.key(town.round, club["tile"])).sizes == [len(people or [])]


def test_a_full_room_splits_and_friends_land_together(town):
    town.configure(PresenceRules, room_size=2)
    ada, bayo, chidi, dayo = map(town.player, ("Ada", "Bayo", "Chidi", "Dayo"))
    for player in (ada, bayo, chidi):
        go_into(player, "club")
    assert (company(ada), company(chidi)) == (["Ada", "Bayo"], ["Chidi"])
    bayo.post("/api/places/leave")
    befriend(chidi, dayo)
    go_into(dayo, "club")
    assert company(chidi) == ["Chidi", "Dayo"]


def test_a_crowd_at_the_door_never_overfills_a_room(town):
    town.configure(PresenceRules, room_size=2)
    crowd = [town.player(name) for name in ("Ada", "Bayo", "Chidi", "Dayo")]
    town.start_hunt()
    town.timers = False
    at_once(*(lambda player=player: go_into(player, "club") for player in crowd))
    assert [len(company(player)) for player in crowd] == [2, 2, 2, 2]


def test_a_places_chat_reaches_only_those_inside(town):
    ada, bayo, chidi = map(town.player, ("Ada", "Bayo", "Chidi"))
    assert ada.post("/api/chat/place", {"text": "hello"}).code == "not_inside"
    for player, kind in ((ada, "club"), (bayo, "club"), (chidi, "bank")):
        go_into(player, kind)
    bayo_hears, chidi_hears = bayo.connect(), chidi.connect()
    said = ada.post("/api/chat/place", {"text": "hello"}).ok
    assert pushed(bayo_hears, "place_message") == [said]
    assert bayo.get("/api/chat/place").ok["messages"] == [said]
    assert pushed(chidi_hears, "place_message") == chidi.get("/api/chat/place").ok["messages"] == []


def test_friends_are_told_where_you_go_unless_you_hide_it(town):
    ada, bayo, stranger = map(town.player, ("Ada", "Bayo", "Chidi"))
    befriend(ada, bayo)
    heard, overheard = ada.connect(), stranger.connect()
    club = go_into(bayo, "club")
    spot = {"tile": club["tile"], "name": club["name"]}
    assert ada.get("/api/friends").ok["friends"][0]["spot"] == spot
    bayo.put("/api/friends/hiding", {"hidden": True})
    go_into(bayo, "bank")
    assert [moved["spot"] for moved in pushed(heard, "friend_moved")] == [spot, None]
    assert ada.get("/api/friends").ok["friends"][0]["spot"] is None
    assert overheard == []


def test_a_room_sees_where_someone_walks_and_walking_gives_up_a_seat(town):
    ada, bayo = town.player("Ada"), town.player("Bayo")
    assert ada.put("/api/interior/spot", {"x": 0, "z": 0}).code == "not_inside"
    for player in (ada, bayo):
        go_into(player, "club")
    ada.post("/api/seats", {"seat": 0})
    heard = bayo.connect()
    assert ada.put("/api/interior/spot", {"x": 41, "z": 0}).code == "invalid_input"
    ada.put("/api/interior/spot", {"x": -3, "z": 5})
    [walked] = [change["occupant"]["pose"] for change in pushed(heard, "room")]
    assert (walked["at"], walked["seat"]) == ({"x": -3, "z": 5}, None)
    assert bayo.get("/api/rooms/mine").ok["room"]["people"][0]["pose"] == walked
