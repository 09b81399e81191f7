import re
from pathlib import Path

import pytest

from chalicelib.core.errors import Refusal
from chalicelib.core.work import transact
from chalicelib.places import fares, passes, service
from chalicelib.places.rules import FeeRules
from chalicelib.town import layout
from tests.places.going import enter, go_into, lots_of
from tests.support.client import mint
from tests.support.racing import at_once

KINDS = Path(__file__).parents[2] / "frontend/src/town/kinds.ts"


@pytest.fixture
def ada(town):
    town.start_hunt()
    return town.player("Ada")


def ride(player, name):
    return transact(lambda work: fares.charge_fare(work, player.id, name))


def test_every_building_with_an_inside_has_a_fee_from_a_house_to_the_airport():
    buildings = set(re.findall(r"(\w+): \{ label", KINDS.read_text()))
    fees = FeeRules().entry_fees()
    assert buildings - fees.keys() == {"water_tower", "radio_mast", "turbine", "billboard"}
    assert fees["cottage"] == min(fees.values()) == mint("0.10")
    assert fees["airport"] == max(fees.values()) == mint(5)


def test_a_fee_is_paid_once_a_town_and_half_goes_to_the_pool(town, ada):
    club = go_into(ada, "club")
    assert ada.me["living"]["place"] == club
    assert ada.post("/api/places/leave").ok == {}
    assert ada.me["living"]["place"] is None
    assert enter(ada, club["tile"]).ok["paid"] == 0
    assert (ada.mint, town.pool) == (mint(198), mint(1))
    assert ada.get("/api/passport").ok["visited"] == [club["tile"]]

    town.end_hour()
    assert ada.me["living"]["place"] is None
    assert enter(ada, 0).code == "still_building"
    go_into(ada, "club")
    assert ada.mint == mint(196)


def test_every_door_of_a_landmark_at_once_costs_one_fee(town, ada):
    stadium = lots_of(town, "stadium")[0]
    doors = [tile for tile in range(400) if layout.lot_at(town.round, tile) == stadium][:6]
    replies = at_once(*[lambda door=door: enter(ada, door) for door in doors])
    assert sorted(reply.ok["paid"] for reply in replies) == [0] * 5 + [mint(3)]
    board = town.visitor.get("/api/public/leaders/places/hour").ok["rows"]
    assert (ada.mint, board[0]["score"]) == (mint(197), 1)


def test_thirty_hundredths_pay_for_exactly_three_houses(town, ada):
    town.set_mint(ada, mint("0.30"))
    houses = lots_of(town, "cottage", "bungalow", "townhouse")[:4]
    codes = [enter(ada, house.tile).code for house in houses]
    assert codes == [None, None, None, "not_enough_mint"]
    assert (ada.mint, ada.me["living"]["place"]["tile"]) == (0, houses[2].tile)


def test_only_what_is_built_and_has_a_door_can_be_entered(town, ada):
    assert enter(ada, lots_of(town, "billboard")[0].tile).code == "no_way_in"
    assert [enter(ada, tile).code for tile in (5_000, 99_999_999)] == ["not_found"] * 2
    assert [enter(ada, tile).code for tile in (-1, "club", 10**30)] == ["invalid_input"] * 3
    assert ada.mint == mint(200)


def test_fares_are_paid_every_time_and_a_ride_keeps_the_streak(town, ada):
    assert [ride(ada, name) for name in ("train", "train", "monorail", "bus")] == [100, 100, 150, 0]
    town.after_request()
    assert (ada.mint, town.pool) == (mint("196.50"), mint("1.75"))
    assert ada.me["living"]["streak_days"] == 1


def test_a_pass_is_spent_only_where_there_is_something_to_pay(ada):
    go_into(ada, "club")
    for use in ("entry", "ride"):
        transact(lambda work, use=use: passes.grant(work, ada.id, use))
    for kind in ("stadium", "club"):
        go_into(ada, kind)
    assert [ride(ada, name) for name in ("bus", "train", "train")] == [0, 0, 100]
    go_into(ada, "bank")
    assert ada.mint == mint("196.50")


def test_listeners_share_the_unit_of_work(ada, monkeypatch):
    heard = []

    def doorman(work, player_id, place):
        if place.kind == "club":
            raise Refusal("full", "The club is full.")
        heard.append(f"into {place.kind}")

    monkeypatch.setattr(service, "_entering", [doorman])
    monkeypatch.setattr(service, "_leaving", [lambda _, __, at: heard.append(f"out of {at.kind}")])
    for kind in ("bank", "bank", "library"):
        go_into(ada, kind)
    assert heard == ["into bank", "out of bank", "into library"]
    assert enter(ada, lots_of(ada.town, "club")[0].tile).code == "full"
    assert (ada.mint, ada.me["living"]["place"]["kind"]) == (mint("199.30"), "library")
