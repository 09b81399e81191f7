import pytest

from chalicelib.core.work import transact
from chalicelib.places import passes
from tests.places.going import go_into
from tests.support.client import mint


@pytest.fixture
def ada(town):
    town.start_hunt()
    return town.player("Ada")


def board(player, ride):
    return player.post("/api/rides", {"ride": ride})


def test_every_ride_costs_its_listed_fare_and_half_goes_to_the_pool(town, ada):
    listed = town.visitor.get("/api/public/fares").ok["by_ride"]
    assert len(listed) == 8
    assert {ride: board(ada, ride).ok["paid"] for ride in listed} == listed
    assert (ada.mint, town.pool) == (mint("197.50"), mint("1.25"))


def test_a_free_ride_counts_too(ada):
    assert board(ada, "balloon").ok == {"ride": "balloon", "paid": 0, "used_pass": False}
    assert ada.me["living"]["streak_days"] == 1


def test_a_pass_pays_for_one_ride_that_has_a_fare(ada):
    transact(lambda work: passes.grant(work, ada.id, "ride"))
    tickets = [board(ada, ride).ok for ride in ("bus", "train", "train")]
    assert [ticket["used_pass"] for ticket in tickets] == [False, True, False]
    assert ada.mint == mint(199)


def test_boarding_takes_you_out_of_a_place(ada):
    go_into(ada, "club")
    assert board(ada, "boat").ok
    assert ada.me["living"]["place"] is None


def test_rides_are_locked_in_the_join_window(town):
    ada = town.player("Ada")
    assert board(ada, "train").code == "still_building"
    assert ada.mint == mint(200)


def test_an_unknown_ride_is_refused(ada):
    assert board(ada, "rocket").status == 422
    assert ada.mint == mint(200)
