import pytest

from chalicelib.town import layout
from chalicelib.town.places import namesake, namesakes

ROUND = 499_500


def test_every_place_is_visited_before_any_comes_again():
    visited = {namesake(ROUND + hour) for hour in range(len(namesakes()))}
    assert len(visited) == len(namesakes()) >= 24
    assert len({place.country for place in visited}) == 6


def test_the_layout_names_its_streets_and_bank_after_the_servers_namesake():
    for round_number in range(ROUND, ROUND + len(namesakes())):
        place = namesake(round_number)
        bank = next(lot for lot in layout.directory(round_number, 400) if lot.kind == "bank")
        assert bank.name == f"Bank of {place.name}"
        assert bank.address.endswith(place.streets)


def test_every_tile_of_a_big_building_answers_with_the_same_lot():
    stadium = next(lot for lot in layout.directory(ROUND, 400) if lot.kind == "stadium")
    assert [layout.lot_at(ROUND, tile) for tile in range(400)].count(stadium) == 16
    assert layout.lot_at(ROUND, stadium.tile) == stadium


def test_the_directory_lists_only_what_is_built_and_stops_growing():
    assert max(lot.tile for lot in layout.directory(ROUND, 420)) < 420
    assert layout.directory(ROUND, 2_000_000) is layout.directory(ROUND, 4000)


def test_houses_get_their_own_lots():
    lots = layout.house_lots(ROUND, 10, 450)
    assert len({lot.tile for lot in lots}) == 10
    assert {lot.kind for lot in lots} <= {"cottage", "bungalow", "townhouse"}


def test_there_is_no_tile_before_the_first():
    with pytest.raises(ValueError, match="no tile"):
        layout.lot_at(ROUND, -1)
