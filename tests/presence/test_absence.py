import pytest

from tests.places.going import go_into
from tests.support.social import befriend


def company(player):
    return [person["name"] for person in player.get("/api/rooms/mine").ok["room"]["people"]]


@pytest.fixture
def pair(town):
    ada, bayo = town.player("Ada"), town.player("Bayo")
    befriend(ada, bayo)
    for player in (ada, bayo):
        go_into(player, "club")
    return ada, bayo


def test_a_killed_browser_is_out_of_the_room_a_minute_after_its_last_socket_closes(town, pair):
    ada, bayo = pair
    for tab in ("phone", "laptop"):
        bayo.connect(tab)
    town.lambdas.disconnect("phone")
    town.wait(minutes=5)
    town.lambdas.disconnect("laptop")
    town.wait(seconds=59)
    assert company(ada) == ["Ada", "Bayo"]
    town.wait(seconds=1)
    assert company(ada) == ["Ada"]
    assert ada.get("/api/friends").ok["friends"][0]["spot"] is None
    bayo.put("/api/rooms/mine")
    assert company(ada) == ["Ada", "Bayo"]


def test_a_socket_whose_closing_is_never_reported_is_found_by_the_next_push(town, pair):
    ada, bayo = pair
    bayo.connect("phone")
    town.wait(seconds=10)
    town.cloud.sockets.detach("phone")
    ada.post("/api/chat/place", {"text": "Anyone here?"})
    town.wait(seconds=60)
    assert company(ada) == ["Ada"]


def test_reconnecting_keeps_the_seat_and_a_second_loss_is_noticed_too(town, pair):
    ada, bayo = pair
    bayo.post("/api/seats", {"seat": 0})
    bayo.connect("first")
    town.lambdas.disconnect("first")
    town.wait(seconds=20)
    bayo.connect("second")
    town.wait(seconds=100)
    assert ada.post("/api/seats", {"seat": 0}).code == "seat_taken"
    town.lambdas.disconnect("second")
    town.wait(seconds=60)
    assert company(ada) == ["Ada"]


def test_a_browser_with_no_socket_stays_for_as_long_as_it_polls(town, pair):
    ada, bayo = pair
    for _ in range(4):
        bayo.put("/api/rooms/mine")
        town.wait(seconds=45)
        assert company(ada) == ["Ada", "Bayo"]
    town.wait(seconds=15)
    assert company(ada) == ["Ada"]
