import pytest
from pynamodb.exceptions import AttributeNullError
from pynamodb.models import Model

from chalicelib.accounts.models import Player
from chalicelib.core.items import Item
from chalicelib.rounds.models import Career


def test_items_are_read_and_written_as_pynamodb_would(town):
    town.hunter("Bayo").beat(town.ghost("Ada"))
    stored = town.cloud.database.items()
    assert len({raw["kind"]["S"] for raw in stored}) > 15
    for raw in stored:
        ours, theirs = Item.from_raw_data(raw), Item._instantiate(raw)
        assert (type(ours), ours.attribute_values) == (type(theirs), theirs.attribute_values)
        assert ours.serialize() == Model.serialize(theirs)


def test_items_are_made_as_pynamodb_would():
    theirs = object.__new__(Player)
    Model.__init__(theirs, "player#ada", "-", name="Ada", wrong_passwords=2)
    ours = Player("player#ada", "-", name="Ada", wrong_passwords=2)
    assert ours.attribute_values == theirs.attribute_values
    with pytest.raises(ValueError, match="A Player has no nmae"):
        Player.key("ada").new(nmae="Ada")


def test_an_item_of_another_kind_or_with_a_gap_is_refused():
    with pytest.raises(ValueError, match="Career is stored where a Player"):
        Player.from_raw_data(Career.key("ada").new().serialize())
    with pytest.raises(AttributeNullError):
        Player.key("ada").new().serialize()
