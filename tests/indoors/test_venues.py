from typing import get_args

from chalicelib.houses.rules import Room
from chalicelib.indoors.venues import menu_of, venues
from chalicelib.places.rules import FeeRules
from chalicelib.town.places import namesakes
from tests.indoors.doing import menu, order
from tests.places.going import enter, go_into
from tests.support.social import build_house


def test_every_place_with_a_door_has_exactly_one_room():
    housed = [kind for venue in venues().values() for kind in venue.kinds]
    assert sorted([*housed, "player_house"]) == sorted(FeeRules().entry_fees())
    assert set(get_args(Room)) <= set(venues())


def test_every_counter_has_its_own_menu_in_every_country():
    counters = {venue.menu: venue for venue in venues().values() if venue.menu}
    countries = {town.country for town in namesakes()}
    menus = [menu_of(venue, country) for venue in counters.values() for country in countries]
    assert len(set(menus)) == len(menus) == 24
    assert all({dish.course for dish in each} == {"food", "drink"} for each in menus)


def test_an_order_is_free_and_must_be_on_this_menu(clubbers, deeds):
    ada, _ = clubbers
    before, dish = ada.mint, menu(ada)[0]["id"]
    assert order(ada).ok["holding"] == dish
    assert (ada.mint, deeds) == (before, [("ordered", dish, "")])
    go_into(ada, "bank")
    assert ada.post("/api/menu-orders", {"dish": dish}).code == "not_on_menu"


def test_a_house_has_the_room_that_its_owner_chose(town):
    ada = town.player("Ada")
    build_house(ada, room="party_room")
    town.end_hour()
    town.start_hunt()
    [house] = town.visitor.get(f"/api/public/houses/{town.round}").ok["houses"]
    enter(ada, house["tile"])
    interior = ada.get("/api/interior").ok
    assert (interior["id"], interior["things"]) == ("party_room", ["dance_floor", "dj_deck"])
