from typing import get_args

import pytest

from chalicelib.core.errors import Refusal
from chalicelib.core.work import transact
from chalicelib.social import wardrobe
from chalicelib.social.avatars import Outfit
from tests.support.social import AVATAR


def test_a_saved_avatar_is_public_in_one_batch(town):
    ada, bayo = town.player("Ada"), town.player("Bayo")
    assert ada.put("/api/avatar", AVATAR).ok["avatar"] == AVATAR
    batch = town.visitor.get(f"/api/public/avatars?ids={ada.id}.{bayo.id}.nobody").ok
    assert batch == {"avatars": {ada.id: AVATAR}}
    too_many = ".".join(["abc"] * 101)
    assert town.visitor.get(f"/api/public/avatars?ids={too_many}").code == "invalid_input"


def test_only_listed_choices_are_accepted(town):
    ada = town.player("Ada")
    for wrong in ({"skin": 8}, {"hair": "<img>"}, {"outfit_colour": -1}):
        assert ada.put("/api/avatar", AVATAR | wrong).code == "invalid_input"
    assert ada.get("/api/avatar").ok["avatar"] is None


def test_a_premium_outfit_is_worn_only_once_unlocked(town):
    ada = town.player("Ada")
    dressed_up = AVATAR | {"outfit": "tuxedo"}
    assert ada.put("/api/avatar", dressed_up).code == "locked_item"
    transact(lambda work: wardrobe.unlock(work, ada.id, "tuxedo"))
    assert "tuxedo" not in ada.put("/api/avatar", dressed_up).ok["locked"]
    with pytest.raises(Refusal, match="already"):
        transact(lambda work: wardrobe.unlock(work, ada.id, "tuxedo"))


def test_every_premium_outfit_can_be_chosen():
    on_sale = {item.id for item in wardrobe.PREMIUM.values() if item.kind == "outfit"}
    assert on_sale < set(get_args(Outfit))


def test_every_ghosts_face_is_at_one_shared_address(town):
    ada, bayo, hunter = town.ghost("Ada"), town.ghost("Bayo"), town.player("Chidi")
    for player in (ada, hunter):
        player.put("/api/avatar", AVATAR)
    faces = town.visitor.get("/api/public/ghost-faces").ok["avatars"]
    assert faces == {ada.id: AVATAR, bayo.id: None}
